"""End customers, and their allowances."""

from collections.abc import AsyncGenerator

from runtally.client.amounts import round_amounts
from runtally.client.arguments import AllowanceFields
from runtally.client.session import RouteGroup
from runtally.client.wire import path_segment
from runtally.contract.base import Page
from runtally.contract.customers import Customer


class CustomerRoutes(RouteGroup):
    async def set_customer(self, customer: str, *, allowance: AllowanceFields | None) -> Customer:
        """Sets a customer's allowance. With None it is only metered. Needs an admin key."""
        body = round_amounts({"allowance": allowance})
        return await self._session.call("PUT", _path(customer), Customer, body=body)

    async def get_customer(self, customer: str) -> Customer:
        """Returns a customer, with its spend and balance in the current period."""
        return await self._session.call("GET", _path(customer), Customer)

    async def list_customers(self, *, limit: int = 20, cursor: str | None = None) -> Page[Customer]:
        """Returns one page of customers."""
        query = {"limit": limit, "cursor": cursor}
        return await self._session.call("GET", "/v1/customers", Page[Customer], query=query)

    def iter_customers(self) -> AsyncGenerator[Customer, None]:
        """Yields every customer."""
        return self._session.paginate("/v1/customers", Page[Customer], {"limit": 1_000})

    async def erase_customer(self, customer: str) -> Customer:
        """Starts to erase a customer's texts. `erased_at` shows when done. Needs an admin key."""
        return await self._session.call("POST", f"{_path(customer)}/erase", Customer)


def _path(customer: str) -> str:
    return f"/v1/customers/{path_segment(customer)}"
