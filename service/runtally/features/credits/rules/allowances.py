"""Draws a customer's charges from its allowance and its top-ups, and returns refunds to them."""

from runtally.contract.errors import InsufficientCredits
from runtally.contract.plans import Upgrade
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.customers.rules import announce_thresholds, customer_of
from runtally.features.workspaces.rules import plans
from runtally.models.customers import KEPT_DAYS, CustomerState, DaySpend, utc_day
from runtally.models.runs import RunState


def draw(uow: UnitOfWork, customer: CustomerState, run: RunState, credits: int) -> int:
    """Counts a charge in the current period. Returns the part that the top-ups pay."""
    topup = 0
    if customer.allowance is not None:
        unused = customer.balance(uow.now).left - customer.topup_balance
        topup = max(credits - unused, 0)
    if credits:
        spend = DaySpend(utc_day(uow.now), credits - topup, topup)
        customer.topup_balance -= topup
        customer.daily_spend = _added(customer.daily_spend, spend)[-KEPT_DAYS:]
        run.daily_spend = _with_old_days_merged(_added(run.daily_spend or (), spend))
        announce_thresholds(uow, customer)
    return topup


def give_back(customer: CustomerState, run: RunState, credits: int) -> int:
    """Undoes a run's draws, latest first. Returns the part that goes back to the top-ups.

    What a closed period's allowance paid goes back to that period, and so lapses.
    """
    returned = 0
    for drawn in reversed(run.daily_spend or ()):
        topup = min(credits, drawn.topup)
        allowance = min(credits - topup, drawn.allowance)
        credits, returned = credits - topup - allowance, returned + topup
        refund = DaySpend(drawn.day, -allowance, -topup)
        run.daily_spend = _added(run.daily_spend or (), refund)
        if any(each.day == drawn.day for each in customer.daily_spend):
            customer.daily_spend = _added(customer.daily_spend, refund)
    customer.topup_balance += returned
    return returned


def _added(days: tuple[DaySpend, ...], new: DaySpend) -> tuple[DaySpend, ...]:
    same_day = next((each for each in reversed(days) if each.day == new.day), None)
    others = [each for each in days if each is not same_day]
    return tuple(sorted([*others, _sum(new, same_day) if same_day else new]))


def _with_old_days_merged(days: tuple[DaySpend, ...]) -> tuple[DaySpend, ...]:
    """Bounds a long run's list. The merged days are older than any that its customer keeps."""
    return days if len(days) <= KEPT_DAYS + 1 else (_sum(days[0], days[1]), *days[2:])


def _sum(first: DaySpend, second: DaySpend) -> DaySpend:
    return DaySpend(first.day, first.allowance + second.allowance, first.topup + second.topup)


def is_overdrawn(uow: UnitOfWork, customer: CustomerState) -> bool:
    return customer.allowance is not None and customer.balance(uow.now).left < 0


def too_little_credit(uow: UnitOfWork, customer: CustomerState, need: str) -> InsufficientCredits:
    upgrade = plans.customer_upgrade(uow, customer.id)
    return InsufficientCredits(
        f"The customer {customer.id!r} has {customer.available(uow.now)} credits available, "
        f"{need}. {upgrade.remedies[0].message}",
        upgrade=upgrade,
    )


def upgrade_for(uow: UnitOfWork, run: RunState, cause: str) -> Upgrade | None:
    """Returns how to lift the limit that ended a run: its customer's, if that is the tighter."""
    workspace = uow.workspace
    if cause == "insufficient_credits" and (customer := customer_of(uow, run)):
        available = customer.available(uow.now)
        if available is not None and not (workspace.prepaid and workspace.available < available):
            return plans.customer_upgrade(uow, customer.id)
    return plans.upgrade_for(uow, cause)
