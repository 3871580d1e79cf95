"""Prices"""

from runtally.contract.prices import Price, PriceQuery, SetPrice
from runtally.contract.workspaces import Scope
from runtally.engine.commands import Outcome
from runtally.engine.service import Caller
from runtally.features.prices import service as prices
from runtally.http.routing import route


@route("set_price", "POST", "/v1/prices", Scope.ADMIN)
async def set_price(caller: Caller, body: SetPrice) -> Outcome[Price]:
    """Set the workspace's own price for a model. It applies on every replica within 5 s.

    Charges that are already recorded do not change.
    """
    return await prices.set_price(caller, body)


@route("get_price", "GET", "/v1/prices", Scope.READ)
async def get_price(caller: Caller, query: PriceQuery) -> Price:
    """Read the price that applies to a model, and where it comes from."""
    return await prices.get_price(caller, query)
