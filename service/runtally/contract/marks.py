"""Marks, with which people overrule the gate for one test."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta

from runtally.contract import limits
from runtally.contract.base import Choice, Reason, Reply, Request, in_utc

MARKS_PER_AGENT = 1_000

# Only the request's size limits a name, since the whole of a long one identifies its test.
TestName = Annotated[str, Meta(min_length=1)]
Variant = Annotated[str, Meta(max_length=limits.IDENTIFIER_CHARS)]


class Mark(Choice):
    QUARANTINED = "quarantined"
    NEVER_EXCUSE = "never_excuse"


class MarkTest(Request, kw_only=True):
    suite: str | None = None
    """The test's suite, exactly as in its results. Omit it only if it has none."""
    name: TestName
    """The test's name, exactly as in its results."""
    variant: Variant | None = None
    """Only this variant. By default, every variant that has no mark of its own."""
    mark: Mark
    """A `quarantined` test never fails the gate. Any failure of a `never_excuse` test does."""
    reason: Reason
    """Why it is marked."""
    expires_at: datetime | None = None
    """When the mark ends, in the future. By default never."""

    def __post_init__(self) -> None:
        self.expires_at = in_utc(self.expires_at)


class UnmarkTest(Request, kw_only=True):
    suite: str | None = None
    """The `suite` that the test was marked with, if any."""
    name: TestName | None = None
    """The `name` that the test was marked with. Either the query or the body must give it."""
    variant: Variant | None = None
    """The `variant` that the test was marked with, if any."""


class MarkedTest(Reply, kw_only=True):
    """A test and its mark."""

    id: str
    """The mark's id. It is the same whenever this test and variant are marked."""
    suite: str | None
    """The test's suite, if it has one."""
    name: str
    """The test's name."""
    variant: str | None
    """The variant that is marked. Null for every variant that has no mark of its own."""
    mark: Mark
    """A `quarantined` test never fails the gate. Any failure of a `never_excuse` test does."""
    reason: str
    """Why it is marked."""
    marked_at: datetime
    """When it was marked."""
    expires_at: datetime | None
    """When the mark ends. Null for never."""
