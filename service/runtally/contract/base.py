"""Base classes, constrained field types and validators shared by the wire types."""

from datetime import UTC, datetime
from enum import StrEnum
from typing import Annotated, Generic, Self, TypeVar

from msgspec import Meta, Struct, field

from runtally.contract import limits

T = TypeVar("T")

IDENTIFIER_PATTERN = r"^[^\u0000]*$"
CUSTOMER_PATTERN = r"^[^\u0000/]*$"
UUID_PATTERN = r"^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$(?!\n)"

Identifier = Annotated[
    str, Meta(min_length=1, max_length=limits.IDENTIFIER_CHARS, pattern=IDENTIFIER_PATTERN)
]
CustomerId = Annotated[
    str, Meta(min_length=1, max_length=limits.IDENTIFIER_CHARS, pattern=CUSTOMER_PATTERN)
]
Uuid = Annotated[str, Meta(pattern=UUID_PATTERN, extra_json_schema={"format": "uuid"})]
Note = Annotated[str, Meta(max_length=limits.NOTE_CHARS)]
Reason = Annotated[str, Meta(min_length=1, max_length=limits.REASON_CHARS)]
Amount = Annotated[int, Meta(ge=0, le=limits.AMOUNT)]
Seconds = Annotated[float, Meta(gt=0, le=10 * 365 * 86_400)]
HeartbeatTimeout = Annotated[float, Meta(ge=1, le=86_400)]
Metadata = Annotated[dict[str, str], Meta(max_length=limits.METADATA_PAIRS)]
PageSize = Annotated[int, Meta(ge=1, le=100)]
LongPageSize = Annotated[int, Meta(ge=1, le=1_000)]
Seq = Annotated[int, Meta(ge=0, le=2**63 - 1)]
WaitSeconds = Annotated[float, Meta(ge=0, le=limits.WAIT_S)]


class Request(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Base class of requests. Unknown fields are rejected, so that typos are not ignored."""


class Reply(Struct, kw_only=True, omit_defaults=True):
    """Base class of responses. Unknown fields are ignored, so that releases can add fields."""


class Page(Reply, Generic[T], kw_only=True):
    """One page of a list. The last page has no `next_cursor`."""

    items: list[T]
    """This page's items."""
    next_cursor: str | None = None
    """Send it as `cursor` to get the next page. The last page has none."""


class PageQuery(Request, kw_only=True):
    limit: PageSize = 20
    """The most items in a page."""
    cursor: str | None = None
    """The previous page's `next_cursor`. Send the same filters with it."""


class TimeRangeQuery(Request, kw_only=True):
    from_: datetime | None = field(default=None, name="from")
    """The start of the period, inclusive."""
    to: datetime | None = None
    """The end of the period, exclusive."""

    def __post_init__(self) -> None:
        self.from_, self.to = in_utc(self.from_), in_utc(self.to)
        if self.from_ is not None and self.to is not None and self.from_ > self.to:
            raise ValueError("`from` is later than `to`: swap them")


class Choice(StrEnum):
    """A string enum that is parsed case-insensitively."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        word = str(value).lower().replace("canceled", "cancelled")
        return next((member for member in cls if member.value == word), None)


def in_utc(value: datetime | None) -> datetime | None:
    """Converts a time to UTC. A time without a zone is assumed to be UTC."""
    if value is None:
        return None
    if not 1 < value.year < 9999:  # converting the zone could overflow `datetime`
        raise ValueError(f"The time {value.isoformat()} is out of range")
    return value.replace(tzinfo=UTC) if value.tzinfo is None else value.astimezone(UTC)


def check_metadata_size(metadata: dict[str, str], field: str = "metadata") -> None:
    size = sum(len(key.encode()) + len(value.encode()) for key, value in metadata.items())
    if len(metadata) > limits.METADATA_PAIRS or size > limits.METADATA_BYTES:
        raise ValueError(
            f"`{field}` has {len(metadata)} pairs in {size} bytes; "
            f"the limit is {limits.METADATA_PAIRS} pairs in {limits.METADATA_BYTES} bytes"
        )
