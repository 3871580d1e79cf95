"""The `upgrade` part of an error: which limit was reached, and how to raise it."""

from msgspec import UNSET, UnsetType

from runtally.contract.base import Reply


class PlanLimits(Reply, kw_only=True):
    max_concurrent_runs: int
    max_agents: int
    max_active_workflows: int
    disk_gb: int


class Offer(Reply, kw_only=True):
    discount_code: str
    first_period_price_micro_usd: int
    message: str


class Remedy(Reply, kw_only=True):
    """One way to resolve a limit error. `limits` is null for an unlimited plan."""

    kind: str
    message: str
    plan: str | None = None
    limits: PlanLimits | UnsetType | None = UNSET
    usd_cents_per_month: int | None = None
    offer: Offer | None = None
    url: str | None = None


class Upgrade(Reply, kw_only=True):
    limit: str
    plan: str
    message: str
    remedies: list[Remedy]
    offer: Offer | None = None
    url: str | None = None
