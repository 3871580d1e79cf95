"""Keeps each workspace's custom prices in memory, so that pricing a call needs no query."""

import time
from bisect import bisect_right, insort
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from operator import attrgetter

from runtally.engine.batch_loader import BatchLoader
from runtally.engine.service import Service
from runtally.features.prices import queries
from runtally.models.prices import CustomPrice

# Short enough that a new price applies on every replica well within 5 s.
CACHE_TTL_S = 3
# Counts workspaces and their prices. Past it, those that were read longest ago are dropped.
MAX_CACHED = 100_000

_effective_at = attrgetter("effective_at")


@dataclass
class PriceList:
    """One workspace's custom prices, and its clock at the time that they were read."""

    clock: datetime
    read_at: float
    count: int = 0
    _by_model: dict[str, list[CustomPrice]] = field(default_factory=dict)

    @property
    def now(self) -> datetime:
        """Follows the database's clock, which dates prices and charges."""
        return self.clock + timedelta(seconds=time.monotonic() - self.read_at)

    def add(self, price: CustomPrice) -> None:
        insort(self._by_model.setdefault(price.model.casefold(), []), price, key=_effective_at)
        self.count = price.position

    def find(self, model: str, at: datetime) -> CustomPrice | None:
        """Returns the price that took effect last. Among equals, the one that was set last."""
        prices = self._by_model.get(model.casefold(), ())
        index = bisect_right(prices, at, key=_effective_at)
        return prices[index - 1] if index else None


class PriceCache:
    def __init__(self, service: Service) -> None:
        self._database = service.database
        self._lists: dict[str, PriceList] = {}
        self._size = 0
        self._loader = BatchLoader(self._load, KeyError, batch_size=10_000)

    async def get(self, workspace_id: str) -> PriceList:
        prices = self._lists.get(workspace_id)
        if prices is not None and prices.read_at > time.monotonic() - CACHE_TTL_S:
            return prices
        return await self.refresh(workspace_id)

    async def refresh(self, workspace_id: str) -> PriceList:
        return await self._loader.load(workspace_id, None)

    async def _load(self, workspace_id: str, _: set[None]) -> dict[None, PriceList]:
        known = self._lists.get(workspace_id)
        # On a write connection, so that slow reads cannot hold up charges.
        async with self._database.writing() as session:
            now, new = await queries.read_prices(session, workspace_id, known.count if known else 0)
        self._forget(workspace_id)
        prices = self._lists[workspace_id] = known or PriceList(now, 0)
        prices.clock, prices.read_at = now, time.monotonic()
        for price in new:
            prices.add(price)
        self._size += 1 + prices.count
        while self._size > MAX_CACHED:
            self._forget(next(iter(self._lists)))
        return {None: prices}

    def _forget(self, workspace_id: str) -> None:
        if prices := self._lists.pop(workspace_id, None):
            self._size -= 1 + prices.count
