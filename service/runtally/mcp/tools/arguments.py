"""Argument types that several tools share."""

from typing import Annotated, Any

from msgspec import Meta, field

from runtally.contract import limits
from runtally.contract.base import Identifier, Request
from runtally.contract.runs import RunKind
from runtally.mcp.truncation import page_chars


def describe(description: str) -> Meta:
    return Meta(description=description)


RunId = Annotated[Identifier, describe("The run's id, or its first 8 or more characters.")]

AgentName = Annotated[Identifier, describe("The agent's name or UUID.")]
Customer = Annotated[Identifier | None, describe("Only those of this end customer.")]
Kind = Annotated[RunKind | None, describe("Only agent runs, or only test runs.")]
TestName = Annotated[
    str, Meta(min_length=1, max_length=limits.NOTE_CHARS), describe("The test's exact name.")
]
Suite = Annotated[str, Meta(max_length=limits.NOTE_CHARS)]

MaxChars = Annotated[
    Annotated[int, Meta(ge=10_000)] | None,
    describe("The most characters to return. Omit it, unless a reply was truncated."),
]

DateOrTime = Annotated[str, Meta(max_length=40)]
CommaSeparated = Annotated[str, Meta(max_length=1_000)]

DATE_CHARS = len("2026-01-31")
DEFAULT_PAGE_ITEMS = 20
MAX_PAGE_ITEMS = 100
RUN_HINT = "get_run_result with max_chars returns a whole run."


class PaginationArguments(Request, kw_only=True):
    limit: Annotated[int, Meta(ge=1), describe("How many to return, at most 100.")] = (
        DEFAULT_PAGE_ITEMS
    )
    cursor: Annotated[
        Annotated[str, Meta(max_length=4_096)] | None,
        describe("The previous page's next_cursor, with the same filters. Omit it to start."),
    ] = None

    def __post_init__(self) -> None:
        self.limit = min(self.limit, MAX_PAGE_ITEMS)

    @property
    def page_chars(self) -> int:
        return page_chars(self.limit, DEFAULT_PAGE_ITEMS)


class PeriodArguments(Request, kw_only=True):
    from_: Annotated[
        DateOrTime | None,
        describe("The first date or RFC 3339 time, in UTC. By default 31 days back."),
    ] = field(default=None, name="from")
    to: Annotated[
        DateOrTime | None, describe("The end, which is not included. By default now.")
    ] = None
    max_chars: MaxChars = None

    @property
    def period(self) -> dict[str, Any]:
        return {"from": date_to_midnight(self.from_), "to": date_to_midnight(self.to)}


def date_to_midnight(value: str | None) -> str | None:
    return f"{value}T00:00:00" if value and len(value) == DATE_CHARS else value


def as_list(words: list[str] | str | None) -> list[str]:
    """Models send a list, or one string with commas."""
    if isinstance(words, str):
        return [word.strip() for word in words.split(",")]
    return words or []
