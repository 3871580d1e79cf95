"""The `upgrade` part of an error: which limit was reached, and how to raise it."""

from msgspec import UNSET, UnsetType

from runtally.contract.base import Reply


class PlanLimits(Reply, kw_only=True):
    max_concurrent_runs: int
    """The most agent runs that may be `running` at once."""
    max_agents: int
    """The most agents, not counting archived ones."""
    max_active_workflows: int
    """The most active workflows. It is only reported, not enforced."""
    disk_gb: int
    """Storage, in gigabytes. It is only reported, not enforced."""


class Offer(Reply, kw_only=True):
    discount_code: str
    """The code that gives the discount."""
    first_period_price_micro_usd: int
    """The price of the first billing period, in credits."""
    message: str
    """The offer, for people."""


class Remedy(Reply, kw_only=True):
    """One way to resolve a limit error."""

    kind: str
    """`upgrade_plan`, `add_credits` or `raise_budget`."""
    message: str
    """The remedy, for people."""
    plan: str | None = None
    """The plan to move to."""
    limits: PlanLimits | UnsetType | None = UNSET
    """That plan's limits. Null for an unlimited plan."""
    usd_cents_per_month: int | None = None
    """That plan's monthly price, in US cents and not credits."""
    offer: Offer | None = None
    """A discount on that plan."""
    url: str | None = None
    """The page at which to do it."""


class Upgrade(Reply, kw_only=True):
    limit: str
    """`max_concurrent_runs`, `max_agents`, `credits`, `allowance` or `budget`."""
    plan: str
    """The workspace's current plan."""
    message: str
    """Which limit was reached, for people."""
    remedies: list[Remedy]
    """The ways to raise it."""
    offer: Offer | None = None
    """The first offer among the remedies."""
    url: str | None = None
    """The first URL among the remedies."""
