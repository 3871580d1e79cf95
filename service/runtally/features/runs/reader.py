"""Reads runs and pages of them, combining a workspace's concurrent reads into one query."""

import asyncio
from typing import Any

from runtally.contract import limits
from runtally.contract.run_queries import Order
from runtally.engine.batch_loader import BatchLoader
from runtally.engine.service import Service
from runtally.features.common import no_such_run
from runtally.features.runs.keyset import KeyRange, Position
from runtally.features.runs.queries import pages
from runtally.features.runs.queries import runs as queries
from runtally.features.runs.queries.pages import Filters, Found
from runtally.features.runs.queries.runs import StoredRun

RUNS_PER_QUERY = 32
PAGES_PER_QUERY = 8
# Reads of the same run in a batch share its sum, so many waiters cost few queries.
TREE_READS_PER_BATCH = 1_000

# A workspace, an order, a limit, and filters as pairs.
_Listing = tuple[str, Order, int, tuple[tuple[str, Any], ...]]


class RunReader:
    def __init__(self, service: Service) -> None:
        self._read_pool = service.read_pool
        self._loader = BatchLoader(self._query, no_such_run, RUNS_PER_QUERY)

    def read(self, workspace_id: str, run_id: str) -> asyncio.Future[StoredRun]:
        return self._loader.load(workspace_id, run_id)

    async def _query(self, workspace_id: str, run_ids: set[str]) -> dict[str, StoredRun]:
        async with self._read_pool.reading(workspace_id) as session:
            return await queries.read_runs(session, workspace_id, run_ids)


class TreeReader:
    """Sums the cost of a run's descendants, one large tree of a workspace at a time."""

    def __init__(self, service: Service) -> None:
        self._read_pool = service.read_pool
        self._loader = BatchLoader(self._query, no_such_run, TREE_READS_PER_BATCH)

    def read(self, workspace_id: str, run_id: str) -> asyncio.Future[int | None]:
        return self._loader.load(workspace_id, run_id)

    async def _query(self, workspace_id: str, run_ids: set[str]) -> dict[str, int | None]:
        return {run_id: await self._sum(workspace_id, run_id) for run_id in run_ids}

    async def _sum(self, workspace_id: str, run_id: str) -> int | None:
        async with self._read_pool.reading(workspace_id) as session:
            return await queries.read_descendant_credits(
                session, workspace_id, run_id, limits.TREE_RUNS
            )


class PageReader:
    """Reads pages that have indexed filters. A page is None if it has a large run."""

    def __init__(self, service: Service) -> None:
        self._read_pool = service.read_pool
        self._loader = BatchLoader(self._query, KeyError, PAGES_PER_QUERY)

    def read(
        self, workspace_id: str, filters: Filters, keys: KeyRange, limit: int
    ) -> asyncio.Future[Found | None]:
        """Reads from the start of the range. The page may run past its end."""
        listing = workspace_id, keys.order, limit, tuple(filters.items())
        return self._loader.load(listing, keys.start)

    async def _query(
        self, listing: _Listing, positions: set[Position]
    ) -> dict[Position, Found | None]:
        workspace_id, order, limit, filters = listing
        async with self._read_pool.reading(workspace_id) as session:
            return await pages.find_small_runs(
                session, workspace_id, dict(filters), order, positions, limit
            )
