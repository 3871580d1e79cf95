"""Charges, holds, refunds and grants. One credit is one micro-USD."""

from datetime import datetime
from decimal import Decimal
from typing import Any

from msgspec import field, json

from runtally.contract import limits
from runtally.contract.base import (
    Amount,
    Choice,
    CustomerId,
    Identifier,
    LongPageSize,
    Note,
    Reply,
    Request,
    Seconds,
    Seq,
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


class Pricing(Choice):
    """Where a charge's amount came from. An `unpriced` charge is of 0 credits."""

    REPORTED = "reported"
    TABLE = "table"
    CUSTOM = "custom"
    UNPRICED = "unpriced"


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
    """A charge to record. Without `credits`, it is priced from `model` and its token counts.

    `input_tokens` includes `cached_tokens` and `cache_write_tokens`, and `output_tokens` includes
    `reasoning_tokens`. `provider_usage`, a provider's own usage object, supplies the counts that
    are left out. `tokens` defaults to `input_tokens` plus `output_tokens`. `unpriced` records a
    call whose cost cannot be known, such as a stream that ended without its usage.
    """

    id: Identifier
    role: Role
    credits: Amount | None = None
    tokens: Amount | None = None
    input_tokens: Amount | None = None
    output_tokens: Amount | None = None
    cached_tokens: Amount | None = None
    calls: Amount = 1
    model: Identifier | None = None
    hold_id: Identifier | None = None
    occurred_at: datetime | None = None
    provider: Identifier | None = None
    cache_write_tokens: Amount | None = None
    reasoning_tokens: Amount | None = None
    response_id: Identifier | None = None
    provider_usage: dict[str, Any] | None = None
    unpriced: bool = False

    def __post_init__(self) -> None:
        self.occurred_at = in_utc(self.occurred_at)
        if len(json.encode(self.provider_usage)) > limits.PROVIDER_USAGE_BYTES:
            raise ValueError(
                f"`provider_usage` is over {limits.PROVIDER_USAGE_BYTES} bytes. Send only the "
                "`usage` object of the provider's reply"
            )
        counts = self.input_tokens, self.output_tokens, self.provider_usage
        has_tokens = self.model is not None and counts != (None, None, None)
        if self.credits is None and not has_tokens and not self.unpriced:
            raise ValueError(
                "Send `credits`, or `model` with `input_tokens` and `output_tokens` or with "
                "`provider_usage`"
            )
        if self.total_tokens > limits.AMOUNT:
            raise ValueError(f"Input and output tokens add up to more than {limits.AMOUNT}")

    @property
    def total_tokens(self) -> int:
        if self.tokens is not None:
            return self.tokens
        return (self.input_tokens or 0) + (self.output_tokens or 0)


class UsageReply(Reply, kw_only=True):
    """`credits` is the run's total so far. `priced` is false if the model has no known price."""

    status: str
    stop: bool
    credits: int
    advisor_exhausted: bool
    priced: bool | None = None


class PlaceHold(Request, kw_only=True):
    """Without `credits`, it holds the price of `input_tokens` and `max_output_tokens`."""

    id: Identifier
    role: Role
    credits: Amount | None = None
    ttl_s: Seconds = 600
    model: Identifier | None = None
    provider: Identifier | None = None
    input_tokens: Amount | None = None
    max_output_tokens: Amount | None = None

    def __post_init__(self) -> None:
        if self.credits is None and None in (self.model, self.input_tokens, self.max_output_tokens):
            raise ValueError("Send `credits`, or `model`, `input_tokens` and `max_output_tokens`")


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
    """With a `customer`, the grant is also a top-up for that customer."""

    id: Identifier
    credits: Amount
    note: Note | None = None
    customer: CustomerId | None = None


class LedgerEntry(Reply, kw_only=True):
    """A grant, charge or refund. `id` is the id sent in its request.

    `exact_credits` is a priced charge's cost before rounding. `topup_credits` is the part of a
    charge that its customer's top-ups paid, or of a refund that returned to them. A charge that
    came from a span has its `trace_id`, and lasted from `occurred_at` to `ended_at`.
    """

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
    customer: str | None = None
    topup_credits: int | None = None
    provider: str | None = None
    cache_write_tokens: int | None = None
    reasoning_tokens: int | None = None
    response_id: str | None = None
    pricing: Pricing | None = None
    price_version: str | None = None
    price_id: str | None = None
    exact_credits: Decimal | None = None
    trace_id: str | None = None
    ended_at: datetime | None = None


class Layout(Choice):
    JSON = "json"
    CSV = "csv"


class PeriodQuery(TimeRangeQuery, kw_only=True):
    """A range of `occurred_at`: `from` is inclusive and `to` is exclusive.

    It covers the ledger entries after `after_ledger_seq`, up to and including `through_ledger_seq`.
    """

    format: Layout = Layout.JSON
    customer: CustomerId | None = None
    after_ledger_seq: Seq | None = None
    through_ledger_seq: Seq | None = None


class LedgerQuery(PeriodQuery, kw_only=True):
    """CSV output is not paginated: it has every matching entry, and ignores `limit`."""

    run_id: Uuid | None = None
    kind: EntryKind | None = None
    limit: LongPageSize = 20
    cursor: str | None = None


class UsageQuery(PeriodQuery, kw_only=True):
    """`group_by` takes `role`, `agent`, `model`, `day`, `customer` and `metadata.KEY`."""

    group_by: list[str] = []
    agent: str | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.through_ledger_seq is not None and None in (self.from_, self.to):
            raise ValueError(
                "`through_ledger_seq` needs `from` and `to`, since the default period moves"
            )


USAGE_SUMS = (
    *("gross_micro_usd", "refunded_micro_usd", "credits", "tokens", "calls"),
    *("input_tokens", "output_tokens", "cached_tokens", "cache_write_tokens", "unpriced_calls"),
)


class UsageReport(Reply, kw_only=True):
    """Spend per group. Each item has one field per `group_by` value, and the totals.

    The totals are `gross_micro_usd`, `refunded_micro_usd`, `credits`, `tokens`, `calls`,
    `input_tokens`, `output_tokens`, `cached_tokens`, `cache_write_tokens` and `unpriced_calls`.
    `through_ledger_seq` is the last ledger entry that the report covers.
    """

    items: list[dict[str, str | int | None]]
    from_: datetime = field(name="from")
    to: datetime
    through_ledger_seq: int | None = None
