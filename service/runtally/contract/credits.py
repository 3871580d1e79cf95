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
    """The role's charges, in credits."""
    tokens: int
    """Its input and output tokens."""
    calls: int
    """The number of its model calls."""


class UsageByRole(Reply, kw_only=True):
    """Usage per role, before refunds. Refunds are not attributed to a role."""

    executor: RoleUsage
    """Usage reported with the role `executor`."""
    advisor: RoleUsage
    """Usage reported with the role `advisor`."""
    reviewer: RoleUsage
    """Usage reported with the role `reviewer`."""


class ReportUsage(Request, kw_only=True):
    """A charge to record. Send `credits`, or `model` with its token counts, or both."""

    id: Identifier
    """Your id for the charge, unique in the run. Sending it again charges nothing more."""
    role: Role
    """The part of the agent that made the call. Use `executor` if it has only one."""
    credits: Amount | None = None
    """The cost, in credits: 12 cents is 120000. Without it, the tokens are priced by `model`."""
    tokens: Amount | None = None
    """All the tokens. By default `input_tokens` plus `output_tokens`."""
    input_tokens: Amount | None = None
    """All input tokens, including `cached_tokens` and `cache_write_tokens`."""
    output_tokens: Amount | None = None
    """All output tokens, including `reasoning_tokens`."""
    cached_tokens: Amount | None = None
    """The input tokens that were read from a cache."""
    calls: Amount = 1
    """How many model calls this charge adds up."""
    model: Identifier | None = None
    """The model's name, such as `gpt-4o`."""
    hold_id: Identifier | None = None
    """The `id` of the hold that this charge closes."""
    occurred_at: datetime | None = None
    """When the call was made, which decides its price and its period in reports. By default now."""
    provider: Identifier | None = None
    """Who served the call, such as `azure`. By default the model's name implies it."""
    cache_write_tokens: Amount | None = None
    """The input tokens that were written to a cache."""
    reasoning_tokens: Amount | None = None
    """The output tokens that were reasoning."""
    response_id: Identifier | None = None
    """The provider's id for its reply, so that a span of the same call is not charged too."""
    provider_usage: dict[str, Any] | None = None
    """The provider's own usage object, up to 16 KiB. It supplies the counts that are left out."""
    unpriced: bool = False
    """Record a call whose cost cannot be known, such as a stream that ended without its usage."""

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
    status: str
    """The run's status."""
    stop: bool
    """Whether the worker must stop: the run has ended, or has been asked to stop."""
    credits: int
    """The run's total so far, after refunds, in credits."""
    advisor_exhausted: bool
    """Whether the run's advisor has reached its limit on calls or on spend."""
    priced: bool | None = None
    """False if the call was recorded with 0 credits because its price is unknown."""


class PlaceHold(Request, kw_only=True):
    """Send `credits`, or `model`, `input_tokens` and `max_output_tokens` to hold their price."""

    id: Identifier
    """Your id for the hold, unique in the run. The charge names it as `hold_id`."""
    role: Role
    """The part of the agent that will make the call."""
    credits: Amount | None = None
    """The most that the call can cost, in credits: 12 cents is 120000."""
    ttl_s: Seconds = 600
    """How long the hold lasts if nothing closes it, in seconds."""
    model: Identifier | None = None
    """The model that will be called."""
    provider: Identifier | None = None
    """Who will serve the call. By default the model's name implies it."""
    input_tokens: Amount | None = None
    """The call's input tokens."""
    max_output_tokens: Amount | None = None
    """The most output tokens that the call may produce."""

    def __post_init__(self) -> None:
        if self.credits is None and None in (self.model, self.input_tokens, self.max_output_tokens):
            raise ValueError("Send `credits`, or `model`, `input_tokens` and `max_output_tokens`")


class Hold(Reply, kw_only=True):
    id: str
    """The `id` that it was placed with."""
    run_id: str
    """The run that it is for."""
    role: Role
    """The part of the agent that it is for."""
    credits: int
    """The amount reserved, in credits."""
    expires_at: datetime
    """When it closes, unless something closes it first."""


class RefundRun(Request, kw_only=True):
    id: Identifier
    """Your id for the refund, unique in the run. Sending it again refunds nothing more."""
    reason: Note
    """Why it is refunded."""
    credits: Amount | None = None
    """The amount, in credits: 12 cents is 120000. By default all that is not yet refunded."""


class GrantCredits(Request, kw_only=True):
    id: Identifier
    """Your id for the grant, unique in the workspace. Sending it again adds nothing more."""
    credits: Amount
    """The amount to add, in credits: $1 is 1000000."""
    note: Note | None = None
    """A note for the ledger."""
    customer: CustomerId | None = None
    """Makes the grant a top-up for this customer too."""


class LedgerEntry(Reply, kw_only=True):
    """A grant, charge or refund."""

    seq: int
    """Its position in the workspace's ledger, from 1."""
    kind: EntryKind
    """A `charge` lowers the balance. A `grant` or a `refund` raises it."""
    credits: int
    """The amount, in credits. It is never negative."""
    at: datetime
    """When it was recorded."""
    occurred_at: datetime
    """The time that reports count it at. Only a charge's can differ from `at`."""
    balance_after: int
    """The workspace's balance after it, in credits."""
    id: str | None = None
    """The `id` that its request gave, or else the id of its span."""
    run_id: str | None = None
    """The run that was charged or refunded."""
    agent_id: str | None = None
    """That run's agent."""
    role: Role | None = None
    """The part of the agent that made the call."""
    model: str | None = None
    """The model that was called."""
    tokens: int | None = None
    """All the charge's tokens."""
    input_tokens: int | None = None
    """Its input tokens, including cache reads and writes."""
    output_tokens: int | None = None
    """Its output tokens, including reasoning."""
    cached_tokens: int | None = None
    """The input tokens that were read from a cache."""
    calls: int | None = None
    """How many model calls the charge adds up."""
    hold_id: str | None = None
    """The hold that the charge named."""
    reason: str | None = None
    """Why a refund was made. For an automatic one, the run's `cause`."""
    automatic: bool | None = None
    """True for a refund that the service made, because of `auto_refund_causes`."""
    note: str | None = None
    """A grant's note."""
    customer: str | None = None
    """The customer of the run, or of the top-up."""
    topup_credits: int | None = None
    """The part of a charge that top-ups paid, or of a refund that returned to them, in credits."""
    provider: str | None = None
    """The `provider` that the charge named."""
    cache_write_tokens: int | None = None
    """The input tokens that were written to a cache."""
    reasoning_tokens: int | None = None
    """The output tokens that were reasoning."""
    response_id: str | None = None
    """The provider's id for its reply."""
    pricing: Pricing | None = None
    """Where a charge's amount came from."""
    price_version: str | None = None
    """The version of the price table that was consulted."""
    price_id: str | None = None
    """The `id` of the custom price that applied."""
    exact_credits: Decimal | None = None
    """A priced charge's cost before rounding, in credits, as a decimal string."""
    trace_id: str | None = None
    """The trace, if the charge came from a span."""
    ended_at: datetime | None = None
    """When that span ended. It began at `occurred_at`."""


class Layout(Choice):
    JSON = "json"
    CSV = "csv"


class PeriodQuery(TimeRangeQuery, kw_only=True):
    """A range of `occurred_at`, and of the ledger's `seq`."""

    format: Layout = Layout.JSON
    """The format of the reply."""
    customer: CustomerId | None = None
    """Only this customer's entries."""
    after_ledger_seq: Seq | None = None
    """Only ledger entries with a higher `seq`."""
    through_ledger_seq: Seq | None = None
    """Only ledger entries up to and including this `seq`, so that the figures stay fixed."""


class LedgerQuery(PeriodQuery, kw_only=True):
    """CSV output is not paginated: it has every matching entry, and ignores `limit`."""

    run_id: Uuid | None = None
    """Only this run's entries. It takes the full id."""
    kind: EntryKind | None = None
    """Only entries of this kind."""
    limit: LongPageSize = 20
    """The most items in a page. CSV ignores it."""
    cursor: str | None = None
    """The previous page's `next_cursor`. Send the same filters with it."""


class UsageQuery(PeriodQuery, kw_only=True):
    group_by: list[str] = []
    """Any of `role`, `agent`, `model`, `day` (UTC), `customer` and `metadata.KEY`, with commas."""
    agent: str | None = None
    """Only this agent's spend, by name or id."""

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
    """Spend per group."""

    items: list[dict[str, str | int | None]]
    """One item for each group, with a field for each `group_by` value. Its totals are
    `gross_micro_usd`, `refunded_micro_usd` and their difference `credits`, all in credits, and the
    counts `tokens`, `calls`, `input_tokens`, `output_tokens`, `cached_tokens`, `cache_write_tokens`
    and `unpriced_calls`.
    """
    from_: datetime = field(name="from")
    """The start of the period, inclusive."""
    to: datetime
    """The end of the period, exclusive."""
    through_ledger_seq: int | None = None
    """The last ledger entry that the report covers. Send it back to get the same figures."""
