"""Sets and reads prices, and prices a command before it is queued for the workspace's lock."""

import asyncio
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from runtally.contract.credits import PlaceHold, ReportUsage
from runtally.contract.errors import NotFound
from runtally.contract.prices import Price, PriceQuery, SetPrice
from runtally.contract.workspaces import Scope
from runtally.engine.commands import Command, Outcome
from runtally.engine.idempotency import idempotent_by
from runtally.engine.service import Caller, Service
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.prices import rules
from runtally.features.prices.cache import PriceCache, PriceList
from runtally.models.prices import Cost, CustomPrice

if TYPE_CHECKING:
    from runtally.features.prices import pricing
else:
    pricing = None


async def set_price(caller: Caller, body: SetPrice) -> Outcome[Price]:
    def reply(uow: UnitOfWork, position: str) -> Price:
        if (price := uow.get(CustomPrice, position)) is None:
            raise NotFound(f"No price has the id {body.id!r}.")
        return rules.price_view(price)

    keys = idempotent_by(f"price:{body.id}", body, "This price's `id`")
    command = Command(lambda uow: rules.set_price(uow, body), reply, keys)
    outcome = await caller.submit(command, "price", body, scope=Scope.ADMIN)
    await caller.service.component(PriceCache).refresh(caller.workspace_id)
    return outcome


async def get_price(caller: Caller, query: PriceQuery) -> Price:
    await _load_table()
    prices = await caller.service.component(PriceCache).refresh(caller.workspace_id)
    return pricing.find_price(prices, query)


async def price_usage(caller: Caller, body: ReportUsage) -> tuple[ReportUsage, Cost | None]:
    """Returns the report with all its token counts, and its cost unless it gives `credits`."""
    if body.credits is not None and body.provider_usage is None:
        return body, None
    prices = await _load_prices(caller.service, caller.workspace_id)
    return pricing.price_usage(prices, body)


async def price_hold(caller: Caller, body: PlaceHold) -> Cost | None:
    if body.credits is not None:
        return None
    prices = await _load_prices(caller.service, caller.workspace_id)
    return pricing.price_hold(prices, body)


async def traced_call_pricer(
    service: Service, workspace_id: str
) -> Callable[[ReportUsage, str | None], Cost]:
    """Returns a function that prices a call, given its service tier."""
    prices = await _load_prices(service, workspace_id)
    return partial(pricing.price_traced_call, prices)


async def _load_prices(service: Service, workspace_id: str) -> PriceList:
    """Loads the price table, and returns the workspace's custom prices."""
    await _load_table()
    return await service.component(PriceCache).get(workspace_id)


async def _load_table() -> None:
    """The table is slow to load and large, so a process loads it on first use, in a thread."""
    global pricing
    if pricing is None:
        pricing = await asyncio.to_thread(import_module, "runtally.features.prices.pricing")
