"""Charges usage to a run. The spend has happened, so an overrun stops the run and is recorded."""

from msgspec.structs import replace

from runtally.contract.credits import EntryKind, ReportUsage, RoleUsage, UsageByRole, UsageReply
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.common import require_run, touch_run
from runtally.features.credits.rules.holds import budgets_covering, close_hold
from runtally.features.credits.rules.ledger import post_entry
from runtally.features.runs.rules.attempts import stop_attempts
from runtally.features.runs.rules.stopping import OVER_BUDGET, stop_run
from runtally.models.credits import HoldState, hold_identity
from runtally.models.runs import Failure, RunState

_ZERO = RoleUsage(credits=0, tokens=0, calls=0)
NO_USAGE = UsageByRole(executor=_ZERO, advisor=_ZERO, reviewer=_ZERO)


def prefetch(uow: UnitOfWork, run_id: str, body: ReportUsage) -> None:
    uow.get(RunState, run_id)
    if body.hold_id:
        uow.get(HoldState, hold_identity(run_id, body.hold_id))


def charge(uow: UnitOfWork, run_id: str, body: ReportUsage) -> str:
    hold = uow.get(HoldState, hold_identity(run_id, body.hold_id)) if body.hold_id else None
    run = require_run(uow, run_id)
    if hold is not None:
        close_hold(uow, hold)
    _add_to_run(run, body)
    touch_run(uow, run)
    _post_charge(uow, run, body)
    uow.emit("run.charged", run)

    for payer, budget in budgets_covering(uow, run):
        payer.budget = replace(budget, spent=budget.spent + body.credits)
        if payer.budget.spent > budget.limit:
            stop_attempts(uow, payer, OVER_BUDGET)
            stop_run(uow, run, OVER_BUDGET)  # a large tree is stopped later, by the reaper
    if uow.workspace.prepaid and uow.workspace.balance < 0:
        stop_attempts(uow, run, Failure(cause="insufficient_credits"))
    return run_id


def _add_to_run(run: RunState, body: ReportUsage) -> None:
    usage = run.usage_by_role or NO_USAGE
    before: RoleUsage = getattr(usage, body.role)
    after = RoleUsage(
        credits=before.credits + body.credits,
        tokens=before.tokens + body.total_tokens,
        calls=before.calls + body.calls,
    )
    run.usage_by_role = replace(usage, **{body.role.value: after})
    run.gross = (run.gross or 0) + body.credits


def _post_charge(uow: UnitOfWork, run: RunState, body: ReportUsage) -> None:
    entry = post_entry(uow, EntryKind.CHARGE, body.credits, run, body.occurred_at)
    entry.id, entry.role, entry.model, entry.hold_id = body.id, body.role, body.model, body.hold_id
    entry.tokens, entry.calls = body.total_tokens, body.calls
    entry.input_tokens, entry.output_tokens = body.input_tokens, body.output_tokens
    entry.cached_tokens = body.cached_tokens


def usage_reply(uow: UnitOfWork, run_id: str) -> UsageReply:
    run = require_run(uow, run_id)
    advisor = (run.usage_by_role or NO_USAGE).advisor
    cap = run.limits.advisor_credits
    return UsageReply(
        status=run.status,
        stop=run.must_stop,
        credits=run.net_credits,
        advisor_exhausted=advisor.calls >= run.limits.advisor_calls
        or (cap is not None and advisor.credits >= cap),
    )
