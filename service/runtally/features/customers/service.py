"""Reads customers, and sets their allowances."""

import msgspec

from runtally.contract import limits
from runtally.contract.base import CustomerId, Page
from runtally.contract.codec.cursors import read_cursor, write_cursor
from runtally.contract.customers import Customer, CustomersQuery, SetCustomer
from runtally.contract.errors import InvalidRequest
from runtally.contract.workspaces import Scope
from runtally.engine.commands import Command, NewFeature, no_reply
from runtally.engine.service import Caller
from runtally.features.customers import queries, rules

# An older replica would charge a customer's run without counting it against the allowance.
CUSTOMERS = NewFeature("Naming a customer", since_version=7)


def checked_id(customer_id: str) -> str:
    try:
        return msgspec.convert(customer_id, CustomerId)
    except msgspec.ValidationError:
        raise InvalidRequest(
            f"A customer's id is 1 to {limits.IDENTIFIER_CHARS} characters, without `/` or NUL."
        ) from None


async def get_customer(caller: Caller, customer_id: str) -> Customer:
    customer = None
    if caller.key.customer in (None, checked_id(customer_id)):
        async with caller.database.reading() as session:
            customer = await queries.read_customer(session, caller.workspace_id, customer_id)
    if customer is None:
        raise rules.no_such_customer(customer_id)
    return customer


async def list_customers(caller: Caller, query: CustomersQuery) -> Page[Customer]:
    scope = ("customers", caller.workspace_id)
    after = "" if query.cursor is None else read_cursor(query.cursor, CustomerId, *scope)
    async with caller.database.reading() as session:
        found = await queries.list_customers(session, caller.workspace_id, after, query.limit + 1)
    page = Page(items=found[: query.limit])
    if len(found) > query.limit:
        page.next_cursor = write_cursor(page.items[-1].id, *scope)
    return page


async def set_customer(caller: Caller, customer_id: str, body: SetCustomer) -> Customer:
    checked_id(customer_id)
    command = Command(
        lambda uow: rules.set_allowance(uow, customer_id, body.allowance),
        no_reply,
        new_feature=CUSTOMERS,
    )
    await caller.submit(command, "customer", customer_id, body, scope=Scope.ADMIN)
    return await get_customer(caller, customer_id)
