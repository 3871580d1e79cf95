"""Stored records for customers, and the balance that follows from them."""

from datetime import UTC, date, datetime, time, timedelta
from typing import ClassVar, NamedTuple

from runtally.contract.customers import Allowance, AllowancePeriod, Customer
from runtally.models.records import Record

# More than any period has.
KEPT_DAYS = 40


class DaySpend(NamedTuple):
    """What the charges committed on one UTC day drew from each source, less their refunds."""

    day: date
    allowance: int
    topup: int


class Balance(NamedTuple):
    """A customer's current period. `left` is its unused allowance plus its top-up balance."""

    start: date
    end: date
    spent: int
    allowance_used: int
    left: int


class CustomerState(Record, kw_only=True, omit_defaults=False):
    """A row of `customers`.

    `daily_spend` has the latest `KEPT_DAYS` days with spend, in order. A period is summed from it
    on each use, so nothing has to be reset when the period ends or its length changes.
    `notified_percent` is the highest threshold that was announced in `notified_period`.
    """

    table: ClassVar[str] = "customers"
    primary_key: ClassVar[tuple[str, ...]] = ("id",)
    common_updates: ClassVar[tuple[tuple[str, ...], ...]] = (
        ("daily_spend", "topup_balance", "held"),
    )

    id: str
    created_at: datetime
    allowance: Allowance | None = None
    daily_spend: tuple[DaySpend, ...] = ()
    topup_balance: int = 0
    held: int = 0
    notified_period: str | None = None
    notified_percent: int = 0
    events_expired_through: int = 0
    erasure_requested_at: datetime | None = None
    erased_at: datetime | None = None

    @property
    def identity(self) -> str:
        return self.id

    @property
    def is_being_erased(self) -> bool:
        return self.erasure_requested_at is not None and self.erased_at is None

    def balance(self, now: datetime) -> Balance:
        allowance, today = self.allowance, utc_day(now)
        if allowance is not None and allowance.period is AllowancePeriod.DAY:
            start, end = today, today + timedelta(days=1)
        else:
            start = today.replace(day=1)
            end = (start + timedelta(days=31)).replace(day=1)
        used = topped_up = 0
        for each in self.daily_spend:
            if start <= each.day < end:
                used, topped_up = used + each.allowance, topped_up + each.topup
        unused = max(allowance.credits - used, 0) if allowance else 0
        return Balance(start, end, used + topped_up, used, unused + self.topup_balance)

    def available(self, now: datetime) -> int | None:
        """None if the customer has no allowance, and so no limit."""
        return None if self.allowance is None else self.balance(now).left - self.held


class CustomerAgent(Record, kw_only=True):
    table: ClassVar[str] = "customer_agents"

    customer: str
    agent_id: str

    @property
    def identity(self) -> tuple[str, str]:
        return self.customer, self.agent_id


def utc_day(moment: datetime) -> date:
    return moment.astimezone(UTC).date()


def midnight(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)


def customer_view(customer: CustomerState, now: datetime) -> Customer:
    balance = customer.balance(now)
    return Customer(
        id=customer.id,
        created_at=customer.created_at,
        allowance=customer.allowance,
        period_start=midnight(balance.start),
        period_end=midnight(balance.end),
        spent=balance.spent,
        topup_balance=customer.topup_balance,
        held=customer.held,
        available=customer.available(now),
        erased_at=customer.erased_at,
    )
