"""Charges usage to a run. The spend has happened, so an overrun stops the run and is recorded."""

from decimal import Context, Decimal
from math import ceil

from msgspec.structs import replace

from runtally.contract.credits import (
    EntryKind,
    LedgerEntry,
    Pricing,
    ReportUsage,
    RoleUsage,
    UsageByRole,
    UsageReply,
)
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.common import require_run, touch_run
from runtally.features.credits.rules import allowances
from runtally.features.credits.rules.holds import budgets_covering, close_hold
from runtally.features.credits.rules.ledger import post_entry
from runtally.features.customers.rules import customer_of
from runtally.features.runs.rules.attempts import stop_attempts
from runtally.features.runs.rules.stopping import OVER_BUDGET, stop_run
from runtally.models.credits import ChargedResponse, HoldState, hold_identity, response_identity
from runtally.models.customers import CustomerState
from runtally.models.prices import Cost
from runtally.models.runs import Failure, RunState

_ZERO = RoleUsage(credits=0, tokens=0, calls=0)
NO_USAGE = UsageByRole(executor=_ZERO, advisor=_ZERO, reviewer=_ZERO)
# Ends the stored subject of an unpriced charge, so that the reply to a retry says so too.
_UNPRICED_MARK = ":unpriced"
# The default precision would round a sum of very large costs.
_EXACT = Context(prec=60)


def prefetch(uow: UnitOfWork, run_id: str, body: ReportUsage) -> None:
    uow.get(RunState, run_id)
    if body.hold_id:
        uow.get(HoldState, hold_identity(run_id, body.hold_id))


def charge(uow: UnitOfWork, run_id: str, body: ReportUsage, cost: Cost | None) -> str:
    """`cost` is that of the report's tokens, if it gives no `credits`."""
    hold = uow.get(HoldState, hold_identity(run_id, body.hold_id)) if body.hold_id else None
    run = require_run(uow, run_id)
    if hold is not None:
        close_hold(uow, hold)
    touch_run(uow, run)
    if run.has_traced_calls and is_charged(uow, run.id, body.response_id, by_span=True):
        return run_id
    entry = post_charge(uow, run, body, cost)
    return run_id + _UNPRICED_MARK if entry.pricing is Pricing.UNPRICED else run_id


def is_charged(uow: UnitOfWork, run_id: str, response_id: str | None, *, by_span: bool) -> bool:
    """Whether a span, or else a report, has charged the run for a provider's reply."""
    if response_id is None:
        return False
    stored = uow.get(ChargedResponse, response_identity(run_id, response_id, is_traced=by_span))
    return stored is not None or any(
        (entry.run_id, entry.trace_id is not None) == (run_id, by_span)
        for entry in uow.ledger
        if entry.response_id == response_id
    )


def post_charge(
    uow: UnitOfWork, run: RunState, body: ReportUsage, cost: Cost | None
) -> LedgerEntry:
    credits = _add_exact_cost(run, cost.credits) if cost else body.credits or 0
    _add_to_run(run, body, credits)
    entry = _post_entry(uow, run, body, credits, cost)
    uow.emit("run.charged", run)
    if customer := customer_of(uow, run):
        entry.topup_credits = allowances.draw(uow, customer, run, credits)
    if run.trace is None:  # a traced run goes on whatever it is told, so its spans say how it ends
        _enforce_limits(uow, run, customer, credits)
    return entry


def _enforce_limits(
    uow: UnitOfWork, run: RunState, customer: CustomerState | None, credits: int
) -> None:
    for payer, budget in budgets_covering(uow, run):
        payer.budget = replace(budget, spent=budget.spent + credits)
        if payer.budget.spent > budget.limit:
            stop_attempts(uow, payer, OVER_BUDGET)
            stop_run(uow, run, OVER_BUDGET)  # a large tree is stopped later, by the reaper
    if customer and allowances.is_overdrawn(uow, customer):
        message = f"The customer {customer.id!r} ran out of credit."
        stop_attempts(uow, run, Failure(cause="insufficient_credits", message=message))
    if uow.workspace.prepaid and uow.workspace.balance < 0:
        stop_attempts(uow, run, Failure(cause="insufficient_credits"))


def _add_exact_cost(run: RunState, exact: Decimal) -> int:
    """Returns the credits that bring the run's priced charges to their total, rounded up."""
    before = run.priced_cost or Decimal(0)
    run.priced_cost = _EXACT.add(before, exact)
    return ceil(run.priced_cost) - ceil(before)


def _add_to_run(run: RunState, body: ReportUsage, credits: int) -> None:
    usage = run.usage_by_role or NO_USAGE
    before: RoleUsage = getattr(usage, body.role)
    after = RoleUsage(
        credits=before.credits + credits,
        tokens=before.tokens + body.total_tokens,
        calls=before.calls + body.calls,
    )
    run.usage_by_role = replace(usage, **{body.role.value: after})
    run.gross = (run.gross or 0) + credits


def _post_entry(
    uow: UnitOfWork, run: RunState, body: ReportUsage, credits: int, cost: Cost | None
) -> LedgerEntry:
    entry = post_entry(uow, EntryKind.CHARGE, credits, run, body.occurred_at)
    entry.id, entry.role, entry.hold_id = body.id, body.role, body.hold_id
    entry.model, entry.provider, entry.response_id = body.model, body.provider, body.response_id
    entry.tokens, entry.calls = body.total_tokens, body.calls
    entry.input_tokens, entry.output_tokens = body.input_tokens, body.output_tokens
    entry.cached_tokens, entry.cache_write_tokens = body.cached_tokens, body.cache_write_tokens
    entry.reasoning_tokens, entry.pricing = body.reasoning_tokens, Pricing.REPORTED
    if cost is not None:
        entry.pricing, entry.exact_credits = cost.pricing, cost.credits
        entry.price_version, entry.price_id = cost.price_version, cost.price_id
    return entry


def usage_reply(uow: UnitOfWork, subject: str) -> UsageReply:
    run = require_run(uow, subject.removesuffix(_UNPRICED_MARK))
    advisor = (run.usage_by_role or NO_USAGE).advisor
    cap = run.limits.advisor_credits
    return UsageReply(
        status=run.status,
        stop=run.must_stop,
        credits=run.net_credits,
        advisor_exhausted=advisor.calls >= run.limits.advisor_calls
        or (cap is not None and advisor.credits >= cap),
        priced=not subject.endswith(_UNPRICED_MARK),
    )
