"""Enforces plan limits, and builds the `Upgrade` that tells a caller how to lift a limit."""

import msgspec

from runtally.contract.errors import PlanLimit
from runtally.contract.plans import Offer, PlanLimits, Remedy, Upgrade
from runtally.engine.unit_of_work import UnitOfWork
from runtally.models.plans import Plan

_RAISE_BUDGET = "Raise a live run's `budget` with PATCH, or start a new run with a larger one."


def check_agent_limit(uow: UnitOfWork) -> None:
    limits = uow.plans.named(uow.workspace.plan).limits
    if limits is not None and uow.workspace.active_agents >= limits.max_agents:
        upgrade = _plan_upgrade(uow, "max_agents", limits.max_agents, "agents")
        raise PlanLimit(f"{upgrade.message} Archive an agent, or change the plan.", upgrade=upgrade)


def check_concurrency_limit(uow: UnitOfWork) -> None:
    upgrade = concurrency_upgrade(uow)
    if upgrade is not None:
        raise PlanLimit(
            f"{upgrade.message} Wait for a run to end, or change the plan.", upgrade=upgrade
        )


def concurrency_upgrade(uow: UnitOfWork) -> Upgrade | None:
    """Returns how to lift the limit on running runs, or None if it has not been reached."""
    limits = uow.plans.named(uow.workspace.plan).limits
    if limits is None or uow.workspace.running_runs < limits.max_concurrent_runs:
        return None
    return _plan_upgrade(uow, "max_concurrent_runs", limits.max_concurrent_runs, "running runs")


def credit_upgrade(uow: UnitOfWork) -> Upgrade:
    url = uow.plans.credits_url
    remedy = Remedy(kind="add_credits", message="Add credit with POST /v1/grants.", url=url)
    return Upgrade(
        limit="credits",
        plan=uow.workspace.plan,
        message="This prepaid workspace has too little credit.",
        remedies=[remedy],
        url=url,
    )


def customer_upgrade(uow: UnitOfWork, customer_id: str) -> Upgrade:
    message = "Top it up with POST /v1/grants, or raise its allowance."
    return Upgrade(
        limit="allowance",
        plan=uow.workspace.plan,
        message=f"The customer {customer_id!r} has too little credit.",
        remedies=[Remedy(kind="add_credits", message=message)],
    )


def budget_upgrade(uow: UnitOfWork) -> Upgrade:
    return Upgrade(
        limit="budget",
        plan=uow.workspace.plan,
        message="The run's budget, or one above it, is spent.",
        remedies=[Remedy(kind="raise_budget", message=_RAISE_BUDGET)],
    )


def upgrade_for(uow: UnitOfWork, cause: str) -> Upgrade | None:
    """Returns how to lift the limit that ended a run, or None if `cause` is not a limit."""
    match cause:
        case "insufficient_credits":
            return credit_upgrade(uow)
        case "budget_exceeded":
            return budget_upgrade(uow)
        case "plan_limit" | "queue_timeout":
            return concurrency_upgrade(uow)
    return None


def _plan_upgrade(uow: UnitOfWork, limit: str, allowed: int, noun: str) -> Upgrade:
    """Builds an `Upgrade` that lists every plan with a higher value for `limit`."""
    remedies = [
        _remedy(name, plan, limit, noun)
        for name, plan in uow.plans.plans.items()
        if plan.limits is None or getattr(plan.limits, limit) > allowed
    ]
    return Upgrade(
        limit=limit,
        plan=uow.workspace.plan,
        message=f"The plan {uow.workspace.plan!r} has reached its limit on {noun}, {allowed}.",
        remedies=remedies,
        offer=next((remedy.offer for remedy in remedies if remedy.offer), None),
        url=next((remedy.url for remedy in remedies if remedy.url), None),
    )


def _remedy(name: str, plan: Plan, limit: str, noun: str) -> Remedy:
    allowed = "any number of" if plan.limits is None else getattr(plan.limits, limit)
    return Remedy(
        kind="upgrade_plan",
        message=f"The plan {name!r} allows {allowed} {noun}.",
        plan=name,
        limits=PlanLimits(**msgspec.structs.asdict(plan.limits)) if plan.limits else None,
        usd_cents_per_month=plan.usd_cents_per_month,
        offer=Offer(**msgspec.structs.asdict(plan.offer)) if plan.offer else None,
        url=plan.url,
    )
