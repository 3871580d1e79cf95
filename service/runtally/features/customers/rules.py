"""Registers customers, sets their allowances, and announces the thresholds that they reach."""

from runtally.contract.customers import Allowance, SetAllowance
from runtally.contract.errors import NotFound
from runtally.engine.unit_of_work import UnitOfWork
from runtally.models.customers import CustomerState, midnight
from runtally.models.runs import RunState

THRESHOLD_PERCENTS = (80, 100)


def no_such_customer(customer_id: str) -> NotFound:
    return NotFound(
        f"No customer in this workspace has the id {customer_id!r}. "
        "A customer is registered by the first write that names it."
    )


def register_customer(uow: UnitOfWork, customer_id: str) -> CustomerState:
    """Returns a customer. A new one starts with the workspace's default allowance."""
    customer = uow.get(CustomerState, customer_id)
    if customer is None:
        allowance = uow.workspace.default_allowance
        customer = CustomerState(id=customer_id, created_at=uow.now, allowance=allowance)
        uow.save(customer)
    return customer


def customer_of(uow: UnitOfWork, run: RunState) -> CustomerState | None:
    return None if run.customer is None else uow.get(CustomerState, run.customer)


def has_allowance(uow: UnitOfWork, run: RunState) -> bool:
    customer = customer_of(uow, run)
    return customer is not None and customer.allowance is not None


def stored_allowance(given: SetAllowance | None) -> Allowance | None:
    return None if given is None else Allowance(credits=given.credits, period=given.period)


def set_allowance(uow: UnitOfWork, customer_id: str, allowance: SetAllowance | None) -> str:
    customer = register_customer(uow, customer_id)
    customer.allowance = stored_allowance(allowance)
    announce_thresholds(uow, customer)
    return customer_id


def announce_thresholds(uow: UnitOfWork, customer: CustomerState) -> None:
    allowance = customer.allowance
    if allowance is None or not allowance.credits:
        return
    balance = customer.balance(uow.now)
    period = f"{balance.start}/{balance.end}"
    used = balance.allowance_used + max(-customer.topup_balance, 0)  # a debt leaves less to spend
    for percent in THRESHOLD_PERCENTS:
        is_new = customer.notified_period != period or customer.notified_percent < percent
        if is_new and 100 * used >= percent * allowance.credits:
            customer.notified_period, customer.notified_percent = period, percent
            event = uow.emit("customer.threshold")
            event.customer = customer.id
            event.details = {
                "percent": percent,
                "allowance": allowance,
                "spent": balance.spent,
                "topup_balance": customer.topup_balance,
                "period_start": midnight(balance.start),
                "period_end": midnight(balance.end),
            }
