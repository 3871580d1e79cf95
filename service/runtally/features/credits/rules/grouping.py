"""Parses the `group_by` of a usage report, and labels the report's lines."""

from typing import Self

from msgspec import Struct

from runtally.contract import limits
from runtally.contract.errors import InvalidRequest

COLUMNS = ("role", "agent", "model", "day")
_METADATA_PREFIX = "metadata."


class UsageLine(Struct, gc=False):
    """The sums for one group.

    Columns that are not grouped by are None. `metadata` has one value per metadata key in the
    grouping.
    """

    role: str | None
    agent: str | None
    model: str | None
    day: str | None
    metadata: list[str | None]
    gross: int
    refunded: int
    tokens: int
    calls: int


class Grouping(Struct, frozen=True):
    """The fields that a usage report is grouped by, in the order requested."""

    fields: tuple[str, ...]

    @classmethod
    def of(cls, group_by: list[str]) -> Self:
        fields = tuple(dict.fromkeys(_parse_field(term) for term in group_by if term))
        if len(fields) > len(COLUMNS) + limits.METADATA_PAIRS:
            raise InvalidRequest(f"`group_by` takes up to {limits.METADATA_PAIRS} metadata keys.")
        return cls(fields)

    @property
    def metadata_keys(self) -> list[str]:
        return [
            field.removeprefix(_METADATA_PREFIX) for field in self.fields if field not in COLUMNS
        ]

    def labels(self, line: UsageLine) -> list[str | None]:
        """Returns a line's value for each of `fields`."""
        values = iter(line.metadata)
        return [getattr(line, field) if field in COLUMNS else next(values) for field in self.fields]


def _parse_field(term: str) -> str:
    """Normalizes one `group_by` term. Only a metadata key is case-sensitive."""
    if term.lower() in COLUMNS:
        return term.lower()
    prefix, key = term[: len(_METADATA_PREFIX)], term[len(_METADATA_PREFIX) :]
    if prefix.lower() == _METADATA_PREFIX and key:
        return _METADATA_PREFIX + key
    raise InvalidRequest(
        f"`group_by` takes {', '.join(COLUMNS)} and metadata.KEY, not {term[:100]!r}."
    )
