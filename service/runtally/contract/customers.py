"""End customers, and their allowances."""

from datetime import datetime

from runtally.contract.base import Amount, Choice, LongPageSize, Reply, Request


class AllowancePeriod(Choice):
    DAY = "day"
    MONTH = "month"


class Allowance(Reply, kw_only=True):
    """Credits for each UTC day or month. What is left at its end lapses."""

    credits: int
    """What the customer may spend in each period, in credits."""
    period: AllowancePeriod
    """A UTC day or month."""


class SetAllowance(Request, kw_only=True):
    credits: Amount
    """What the customer may spend in each period, in credits: $5 is 5000000."""
    period: AllowancePeriod
    """A UTC day or month. What is left at its end lapses."""


class SetCustomer(Request, kw_only=True):
    allowance: SetAllowance | None
    """The limit on its spend. Null sets none, and only meters it."""


class Customer(Reply, kw_only=True):
    """An end customer, and its balance."""

    id: str
    """Your id for the customer."""
    created_at: datetime
    """When it was first named."""
    allowance: Allowance | None
    """The limit on its spend. Null if it has none."""
    period_start: datetime
    """The start of the current period. Without an allowance, the period is the month."""
    period_end: datetime
    """The end of the current period, exclusive."""
    spent: int
    """The period's charges less their refunds, in credits. It includes what top-ups paid."""
    topup_balance: int
    """Its top-ups less what was drawn from them, in credits. Negative after an overrun."""
    held: int
    """What its runs' open holds reserve, in credits."""
    available: int | None
    """The unused allowance plus `topup_balance` less `held`, in credits. Null if unlimited."""
    erased_at: datetime | None = None
    """When its erasure was completed."""


class CustomersQuery(Request, kw_only=True):
    limit: LongPageSize = 20
    """The most items in a page."""
    cursor: str | None = None
    """The previous page's `next_cursor`. Send the same filters with it."""


class EraseRequest(Request, kw_only=True):
    """It has no fields, so that an option such as `dry_run` is rejected, and not ignored."""
