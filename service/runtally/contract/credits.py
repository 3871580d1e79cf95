"""Charges, holds, refunds and grants. One credit is one micro-USD."""

from datetime import datetime

from msgspec import field

from runtally.contract import limits
from runtally.contract.base import (
    Amount,
    Choice,
    Identifier,
    LongPageSize,
    Note,
    Reply,
    Request,
    Seconds,
    TimeRangeQuery,
    Uuid,
    in_utc,
)


class Role(Choice):
    EXECUTOR = "executor"
    ADVISOR = "advisor"
    REVIEWER = "reviewer"


class EntryKind(Choice):
    GRANT = "grant"
    CHARGE = "charge"
    REFUND = "refund"


class RoleUsage(Reply, kw_only=True):
    credits: int
    tokens: int
    calls: int


class UsageByRole(Reply, kw_only=True):
    """Usage per role, before refunds. Refunds are not attributed to a role."""

    executor: RoleUsage
    advisor: RoleUsage
    reviewer: RoleUsage


class ReportUsage(Request, kw_only=True):
    """A charge to record. `tokens` defaults to `input_tokens` plus `output_tokens`."""

    id: Identifier
    role: Role
    credits: Amount
    tokens: Amount | None = None
    input_tokens: Amount | None = None
    output_tokens: Amount | None = None
    cached_tokens: Amount | None = None
    calls: Amount = 1
    model: Identifier | None = None
    hold_id: Identifier | None = None
    occurred_at: datetime | None = None

    def __post_init__(self) -> None:
        self.occurred_at = in_utc(self.occurred_at)
        if self.total_tokens > limits.AMOUNT:
            raise ValueError(f"Input and output tokens add up to more than {limits.AMOUNT}")

    @property
    def total_tokens(self) -> int:
        if self.tokens is not None:
            return self.tokens
        return (self.input_tokens or 0) + (self.output_tokens or 0)


class UsageReply(Reply, kw_only=True):
    """`credits` is the run's total so far."""

    status: str
    stop: bool
    credits: int
    advisor_exhausted: bool


class PlaceHold(Request, kw_only=True):
    id: Identifier
    role: Role
    credits: Amount
    ttl_s: Seconds = 600


class Hold(Reply, kw_only=True):
    id: str
    run_id: str
    role: Role
    credits: int
    expires_at: datetime


class RefundRun(Request, kw_only=True):
    """`credits` defaults to the run's whole remaining charge."""

    id: Identifier
    reason: Note
    credits: Amount | None = None


class GrantCredits(Request, kw_only=True):
    id: Identifier
    credits: Amount
    note: Note | None = None


class LedgerEntry(Reply, kw_only=True):
    """A grant, charge or refund. `id` is the id sent in its request."""

    seq: int
    kind: EntryKind
    credits: int
    at: datetime
    occurred_at: datetime
    balance_after: int
    id: str | None = None
    run_id: str | None = None
    agent_id: str | None = None
    role: Role | None = None
    model: str | None = None
    tokens: int | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    cached_tokens: int | None = None
    calls: int | None = None
    hold_id: str | None = None
    reason: str | None = None
    automatic: bool | None = None
    note: str | None = None


class Layout(Choice):
    JSON = "json"
    CSV = "csv"


class PeriodQuery(TimeRangeQuery, kw_only=True):
    """A range of `occurred_at`: `from` is inclusive and `to` is exclusive."""

    format: Layout = Layout.JSON


class LedgerQuery(PeriodQuery, kw_only=True):
    """CSV output is not paginated: it has every matching entry, and ignores `limit`."""

    run_id: Uuid | None = None
    kind: EntryKind | None = None
    limit: LongPageSize = 20
    cursor: str | None = None


class UsageQuery(PeriodQuery, kw_only=True):
    """`group_by` takes `role`, `agent`, `model`, `day` and `metadata.KEY`."""

    group_by: list[str] = []
    agent: str | None = None


USAGE_SUMS = ("gross_micro_usd", "refunded_micro_usd", "credits", "tokens", "calls")


class UsageReport(Reply, kw_only=True):
    """Spend per group. Each item has one field per `group_by` value, and the totals.

    The totals are `gross_micro_usd`, `refunded_micro_usd`, `credits`, `tokens` and `calls`.
    """

    items: list[dict[str, str | int | None]]
    from_: datetime = field(name="from")
    to: datetime
