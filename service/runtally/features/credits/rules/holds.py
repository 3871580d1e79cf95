"""Places and closes holds, which reserve credits before they are spent."""

from datetime import timedelta
from math import ceil

from msgspec.structs import replace

from runtally.contract.credits import Hold, PlaceHold, Pricing, Role
from runtally.contract.errors import (
    AdvisorLimit,
    BudgetExceeded,
    HoldClosed,
    InsufficientCredits,
    InvalidRequest,
    NotFound,
)
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.common import (
    has_replaced_ancestor,
    invalid_transition,
    require_run,
    touch_run,
)
from runtally.features.credits.rules.allowances import too_little_credit
from runtally.features.customers.rules import customer_of
from runtally.features.workspaces.rules import plans
from runtally.models.credits import EXPIRED_HOLDS, OPEN_HOLDS, HoldState, hold_identity
from runtally.models.customers import CustomerState
from runtally.models.prices import Cost
from runtally.models.runs import Budget, HoldTotals, RunState


def budgets_covering(uow: UnitOfWork, run: RunState) -> list[tuple[RunState, Budget]]:
    """Returns the budgets that a run's spend counts against, with their runs, outermost first."""
    payers = uow.get_all(RunState, run.lineage.payer_ids) if run.lineage else []
    return [(payer, payer.budget) for payer in payers if payer.budget]


def place_hold(uow: UnitOfWork, run_id: str, body: PlaceHold, cost: Cost | None) -> str:
    """`cost` is that of the hold's tokens, if it gives no `credits`."""
    run = require_run(uow, run_id)
    if cost is not None and cost.pricing is Pricing.UNPRICED:
        raise InvalidRequest(
            f"The model {body.model!r} has no known price. Send `credits` or a `provider`, or set "
            "its price with POST /v1/prices."
        )
    credits = ceil(cost.credits) if cost else body.credits or 0
    if run.ended_at is not None:
        raise invalid_transition(
            run, "an ended run cannot place a hold. Report what it spent as usage."
        )
    if run.stop is not None and has_replaced_ancestor(uow, run):
        raise invalid_transition(
            run, "a run above it has a new attempt, which may need these credits. Stop the run."
        )
    close_expired_holds(uow)
    _check_budgets(uow, run, credits)
    if body.role is Role.ADVISOR:
        _check_advisor_limits(run, credits)
    if error := _credit_error(uow, customer_of(uow, run), credits, f"not {credits}"):
        raise error
    hold = HoldState(
        run_id=run_id,
        id=body.id,
        role=body.role,
        credits=credits,
        expires_at=uow.now + timedelta(seconds=body.ttl_s),
        placed_at=uow.now,
        customer=run.customer,
    )
    _update_totals(uow, hold, +1)
    touch_run(uow, run)
    return hold.identity


def _check_budgets(uow: UnitOfWork, run: RunState, credits: int) -> None:
    for payer, budget in budgets_covering(uow, run):
        if budget.spent + budget.held + credits > budget.limit:
            raise BudgetExceeded(
                f"Run {payer.id} has a budget of {budget.limit}, with {budget.spent} spent and "
                f"{budget.held} held, so {credits} more would exceed it.",
                upgrade=plans.budget_upgrade(uow),
            )


def _check_advisor_limits(run: RunState, credits: int) -> None:
    held = run.holding or HoldTotals()
    used = run.usage_by_role and run.usage_by_role.advisor
    calls = held.advisor_holds + (used.calls if used else 0)
    spent = held.advisor_credits + (used.credits if used else 0)
    cap = run.limits.advisor_credits
    if calls >= run.limits.advisor_calls:
        raise AdvisorLimit(
            f"The advisor's {run.limits.advisor_calls} calls are used or held. Continue without it."
        )
    if cap is not None and spent + credits > cap:
        raise AdvisorLimit(
            f"The advisor has a cap of {cap}, with {spent} spent or held, "
            f"so {credits} more would exceed it."
        )


def _credit_error(
    uow: UnitOfWork, customer: CustomerState | None, credits: int, need: str
) -> InsufficientCredits | None:
    """Returns an error if the customer or a prepaid workspace has less than `credits` available.

    `need` ends the error's first sentence.
    """
    if customer and (available := customer.available(uow.now)) is not None and credits > available:
        return too_little_credit(uow, customer, need)
    workspace = uow.workspace
    if workspace.prepaid and credits > workspace.available:
        return InsufficientCredits(
            f"This prepaid workspace has {workspace.available} credits available, {need}. "
            "Add credit with POST /v1/grants.",
            upgrade=plans.credit_upgrade(uow),
        )
    return None


def require_credit_for_run(uow: UnitOfWork, customer: CustomerState | None) -> None:
    """A new run needs `available` above zero, from its customer and from a prepaid workspace."""
    need = "and a new run needs more than 0"
    if _credit_error(uow, customer, 1, need):
        close_expired_holds(uow)
        if error := _credit_error(uow, customer, 1, need):
            raise error


def require_open_hold(uow: UnitOfWork, identity: str) -> Hold:
    """Returns a hold for the reply. Rejects a closed or expired one, which reserves nothing."""
    hold = uow.get(HoldState, identity)
    if hold is None or hold.closed_at is not None or hold.expires_at < uow.now:
        raise HoldClosed("This hold is closed or has expired. Place a new one with another `id`.")
    return Hold(
        id=hold.id,
        run_id=hold.run_id,
        role=hold.role,
        credits=hold.credits,
        expires_at=hold.expires_at,
    )


def release_hold(uow: UnitOfWork, run_id: str, hold_id: str) -> str:
    hold = uow.get(HoldState, hold_identity(run_id, hold_id))
    run = require_run(uow, run_id)
    if hold is None:
        raise NotFound(f"Run {run_id} has no hold with the id {hold_id!r}.")
    if hold.closed_at is None:
        close_hold(uow, hold)
        touch_run(uow, run)
    return hold.identity


def close_hold(uow: UnitOfWork, hold: HoldState) -> None:
    if hold.closed_at is None:
        hold.closed_at = uow.now
        _update_totals(uow, hold, -1)
        if hold.awaited_by is not None and (successor := uow.get(RunState, hold.awaited_by)):
            _shorten_wait(uow, successor)


def _shorten_wait(uow: UnitOfWork, run: RunState) -> None:
    """Once the holds of earlier attempts have closed, a run need not wait for their expiry."""
    retry = run.retry
    if run.delayed_until is None or run.pause is not None or retry is None:
        return
    run.retry = replace(retry, awaited_holds=retry.awaited_holds - 1)
    if run.retry.awaited_holds == 0:
        # The reaper then announces that the run is available.
        until = min(run.delayed_until, max(retry.backoff_until or uow.now, uow.now))
        run.available_at = run.delayed_until = run.check_at = until


def close_run_holds(uow: UnitOfWork, run: RunState) -> None:
    if run.holding is not None:
        for hold in uow.find(OPEN_HOLDS, run.id, lambda hold: hold.run_id == run.id):
            close_hold(uow, hold)


def close_expired_holds(uow: UnitOfWork) -> None:
    """Closes expired holds that the reaper has not reached yet, to free their credits."""
    for hold in uow.find(EXPIRED_HOLDS, "", lambda hold: hold.expires_at <= uow.now):
        close_hold(uow, hold)


def _update_totals(uow: UnitOfWork, hold: HoldState, sign: int) -> None:
    """Adds a hold to every total that it counts in (`sign` +1), or removes it (-1)."""
    run = uow.get(RunState, hold.run_id)
    if run is None:
        # Not loaded yet. Returning instead of raising lets one query load the runs of many holds.
        return
    credits = sign * hold.credits
    before = run.holding or HoldTotals()
    is_advisor = hold.role is Role.ADVISOR
    after = HoldTotals(
        holds=before.holds + sign,
        advisor_holds=before.advisor_holds + (sign if is_advisor else 0),
        advisor_credits=before.advisor_credits + (credits if is_advisor else 0),
    )
    run.holding = after if after.holds else None
    for payer, budget in budgets_covering(uow, run):
        payer.budget = replace(budget, held=budget.held + credits)
    if customer := customer_of(uow, run):
        customer.held += credits
    uow.workspace.held += credits
    uow.save(hold)
