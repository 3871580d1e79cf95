"""Customers and erasure"""

from runtally.contract.base import Page
from runtally.contract.customers import Customer, CustomersQuery, EraseRequest, SetCustomer
from runtally.contract.runs import Run
from runtally.contract.workspaces import Scope
from runtally.engine.service import Caller
from runtally.features.customers import service as customers
from runtally.features.erasure import service as erasure
from runtally.http.routing import route


@route("list_customers", "GET", "/v1/customers", Scope.READ)
async def list_customers(caller: Caller, query: CustomersQuery) -> Page[Customer]:
    """List customers by id, each with its balance."""
    return await customers.list_customers(caller, query)


@route("get_customer", "GET", "/v1/customers/{customer}", Scope.READ, for_customers=True)
async def get_customer(caller: Caller, customer: str) -> Customer:
    """Read a customer's allowance and balance."""
    return await customers.get_customer(caller, customer)


@route("set_customer", "PUT", "/v1/customers/{customer}", Scope.ADMIN)
async def set_customer(caller: Caller, customer: str, body: SetCustomer) -> Customer:
    """Set a customer's allowance. What it has spent in the current period still counts."""
    return await customers.set_customer(caller, customer, body)


@route("erase_customer", "POST", "/v1/customers/{customer}/erase", Scope.ADMIN, status=202)
async def erase_customer(caller: Caller, customer: str, body: EraseRequest) -> Customer:
    """Erase the texts of all a customer's runs, and cancel the live ones. This cannot be undone.

    Amounts and times stay. The customer has `erased_at` once it is done.
    """
    return await erasure.erase_customer(caller, customer)


@route("erase_run", "POST", "/v1/runs/{run}/erase", Scope.ADMIN, status=202)
async def erase_run(caller: Caller, run: str, body: EraseRequest) -> Run:
    """Erase the texts of a run, its attempts and their descendants, and cancel the live ones.

    This cannot be undone. Amounts and times stay. The run has `erased_at` once it is done.
    """
    return await erasure.erase_run(caller, run)
