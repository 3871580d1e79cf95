"""Stored records for holds, daily usage sums and the automatic refund limit."""

from datetime import datetime
from typing import ClassVar

from runtally.contract.credits import Role
from runtally.models.records import Lookup, Record


def hold_identity(run_id: str, hold_id: str) -> str:
    return f"{run_id}:{hold_id}"


class HoldState(Record, kw_only=True):
    table: ClassVar[str] = "holds"
    primary_key: ClassVar[tuple[str, ...]] = ("run_id", "id")

    run_id: str
    id: str
    role: Role
    credits: int
    expires_at: datetime
    placed_at: datetime | None = None
    closed_at: datetime | None = None
    awaited_by: str | None = None  # the attempt that replaced the one that left it open
    customer: str | None = None

    @property
    def identity(self) -> str:
        return hold_identity(self.run_id, self.id)


OPEN_HOLDS = Lookup("open_holds", HoldState)
EXPIRED_HOLDS = Lookup("expired_holds", HoldState)


def response_identity(run_id: str, response_id: str, *, is_traced: bool) -> str:
    return f"{run_id}:{is_traced:d}:{response_id}"


class ChargedResponse(Record, kw_only=True):
    """A provider's reply that a run was charged for, by a span or by a report. Never saved."""

    table: ClassVar[str] = "charged_responses"

    run_id: str
    response_id: str
    is_traced: bool

    @property
    def identity(self) -> str:
        return response_identity(self.run_id, self.response_id, is_traced=self.is_traced)


class UsageRollup(Record, kw_only=True):
    """A run with new ledger entries. Saving it adds them to the daily usage sums."""

    table: ClassVar[str] = "usage_days"

    run_id: str
    metadata: dict[str, str] | None

    @property
    def identity(self) -> str:
        return self.run_id


class LedgerRange(Record, kw_only=True):
    """Entries that earlier commits stored. Saving it adds them to the sums without metadata."""

    table: ClassVar[str] = "usage_totals"

    after_seq: int
    through_seq: int

    @property
    def identity(self) -> int:
        return self.after_seq


class RecentRefunds(Record, kw_only=True):
    """The total of automatic refunds in the last 24 hours. Computed on load, and never saved."""

    table: ClassVar[str] = "recent_refunds"

    credits: int

    @property
    def identity(self) -> str:
        return ""
