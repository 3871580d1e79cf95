"""End customers, and their allowances."""

from datetime import datetime

from runtally.contract.base import Amount, Choice, LongPageSize, Reply, Request


class AllowancePeriod(Choice):
    DAY = "day"
    MONTH = "month"


class Allowance(Reply, kw_only=True):
    """Credits for each UTC day or month. What is left at its end lapses."""

    credits: int
    period: AllowancePeriod


class SetAllowance(Request, kw_only=True):
    credits: Amount
    period: AllowancePeriod


class SetCustomer(Request, kw_only=True):
    """A null `allowance` sets no limit, and only meters the customer's spend."""

    allowance: SetAllowance | None


class Customer(Reply, kw_only=True):
    """`spent` is the period's net spend, top-ups included.

    `available` is what is left of the allowance, plus `topup_balance`, less `held`. Without an
    allowance it is null, and the period is the month. `erased_at` is set once an erasure is done.
    """

    id: str
    created_at: datetime
    allowance: Allowance | None
    period_start: datetime
    period_end: datetime
    spent: int
    topup_balance: int
    held: int
    available: int | None
    erased_at: datetime | None = None


class CustomersQuery(Request, kw_only=True):
    limit: LongPageSize = 20
    cursor: str | None = None


class EraseRequest(Request, kw_only=True):
    """It has no fields, so that an option such as `dry_run` is rejected, and not ignored."""
