"""Reads single runs, combining a workspace's concurrent reads into one query."""

import asyncio

from runtally.engine.batch_loader import BatchLoader
from runtally.engine.service import Service
from runtally.features.common import no_such_run
from runtally.features.runs.queries import runs as queries
from runtally.features.runs.queries.runs import StoredRun

RUNS_PER_QUERY = 32


class RunReader:
    def __init__(self, service: Service) -> None:
        self._read_pool = service.read_pool
        self._loader = BatchLoader(self._query, no_such_run, RUNS_PER_QUERY)

    def read(self, workspace_id: str, run_id: str) -> asyncio.Future[StoredRun]:
        return self._loader.load(workspace_id, run_id)

    async def _query(self, workspace_id: str, run_ids: set[str]) -> dict[str, StoredRun]:
        async with self._read_pool.reading(workspace_id) as session:
            return await queries.read_runs(session, workspace_id, run_ids)
