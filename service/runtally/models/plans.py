"""The plans that the operator defines in the plans file."""

from typing import Annotated

from msgspec import Meta, Struct, field

from runtally.contract.base import IDENTIFIER_PATTERN

Quantity = Annotated[int, Meta(ge=0, le=2**63 - 1)]
# Plan texts are stored on runs that hit a limit, and PostgreSQL rejects NUL characters.
Text = Annotated[str, Meta(pattern=IDENTIFIER_PATTERN)]


class Section(Struct, kw_only=True, frozen=True, forbid_unknown_fields=True):
    """Base class for a TOML table in the plans file."""


class LimitsSection(Section, kw_only=True, frozen=True):
    max_concurrent_runs: Quantity
    max_agents: Quantity
    max_active_workflows: Quantity
    disk_gb: Quantity


class OfferSection(Section, kw_only=True, frozen=True):
    discount_code: Text
    first_period_price_micro_usd: Quantity
    message: Text


class Plan(Section, kw_only=True, frozen=True):
    limits: LimitsSection | None = None
    usd_cents_per_month: Quantity | None = None
    offer: OfferSection | None = None
    url: Text | None = None


class Plans(Section, kw_only=True, frozen=True):
    """The whole plans file. `credits_url` is the page where users add credit."""

    default_plan: str = "default"
    credits_url: Text | None = None
    plans: dict[str, Plan] = field(default_factory=lambda: {"default": Plan()})

    def named(self, name: str) -> Plan:
        """Returns the plan with this name, or the default plan if the file no longer has it."""
        return self.plans.get(name) or self.plans[self.default_plan]
