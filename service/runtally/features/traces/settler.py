"""Posts model calls once the other copies of each have had time to arrive."""

import asyncio
from datetime import datetime
from functools import partial

from runtally.engine.background_writer import BackgroundWriter, commit_each
from runtally.engine.service import Service
from runtally.engine.tasks import cancel_all
from runtally.engine.workspace_tasks import WorkspaceTasks
from runtally.engine.write_queue import MAX_BYTES_PER_COMMIT
from runtally.features.prices.service import traced_call_pricer
from runtally.features.traces import queries
from runtally.features.traces.queries import LinkedSpan
from runtally.features.traces.rules.calls import MAX_NESTING, find_clusters
from runtally.features.traces.rules.posting import Settlement, price_call, settle
from runtally.features.traces.rules.receiving import ROOT_WAIT
from runtally.models.liveness import Liveness
from runtally.models.spans import ROOT_ID, SETTLING_TIME

PASS_S = 0.2
SPANS_PER_PASS = 5_000
SPANS_PER_COMMAND = 96
# What a call counts against a commit's size limit, so that one full command fills a commit.
CALL_BYTES = MAX_BYTES_PER_COMMIT // SPANS_PER_COMMAND + 1
# So that one command is planned while another commits.
CONCURRENCY = 2
# The most that a command reads of their possible copies. Only made-up traces come near it.
LINKED_SPANS = 4_096


class Settler:
    """Every process runs one, for the workspaces of its reaper."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._background = BackgroundWriter(service)
        self._busy = WorkspaceTasks("settler")

    async def run_pass(self, liveness: Liveness | None) -> None:
        """Starts due work without waiting for it."""
        # An outage may have kept a copy from arriving, so it restarts the settling time.
        if liveness is None or liveness.now < liveness.resumed_at + SETTLING_TIME:
            return
        limit = self._busy.fetch_limit(SPANS_PER_PASS)
        async with self._service.database.writing() as session:
            latest = liveness.now + 2 * ROOT_WAIT  # only a step back of the clock leaves one later
            due = await queries.spans_due(session, liveness, latest, self._busy, limit)
        for workspace_id, keys in due.items():
            self._busy.start(workspace_id, partial(self._settle, workspace_id, keys, liveness.now))

    async def join(self) -> None:
        """Waits for the work that passes have started."""
        await asyncio.gather(*self._busy.values())

    async def close(self) -> None:
        await cancel_all(list(self._busy.values()))

    async def _settle(self, workspace_id: str, keys: list[str], now: datetime) -> None:
        async def commit(chunk: list[str]) -> None:
            if settlements := await self._plan(workspace_id, chunk, now):
                rule = partial(settle, settlements=settlements)
                await self._background.submit(workspace_id, rule, len(chunk) * CALL_BYTES)

        starts = range(0, len(keys), SPANS_PER_COMMAND)
        chunks = [keys[start : start + SPANS_PER_COMMAND] for start in starts]
        commits = (commit_each(chunks[n::CONCURRENCY], commit) for n in range(CONCURRENCY))
        for error in filter(None, await asyncio.gather(*commits, return_exceptions=True)):
            raise error

    async def _plan(self, workspace_id: str, keys: list[str], now: datetime) -> list[Settlement]:
        """Finds and prices the calls of some due spans, outside the workspace's lock."""
        roots = {key for key in keys if key.partition(":")[2] == ROOT_ID}
        due = set(keys) - roots
        linked = await self._read_with_copies(workspace_id, due)
        pending = {key: each.pending for key, each in linked.items() if each.pending}
        stored = {key: each.stored for key, each in linked.items()}
        price = await traced_call_pricer(self._service, workspace_id)

        settlements = [Settlement([key], [], [], []) for key in roots]
        clusters = find_clusters(stored, stored.keys() - pending.keys())
        for cluster in sorted(clusters, key=lambda each: stored[each.keys[0]].started_at):
            waiting = [key for key in cluster.keys if key in pending]
            if not due.isdisjoint(waiting):
                copies = ([pending[key] for key in call] for call in cluster.calls)
                calls = [price_call(each, price, now) for each in copies]
                spans = [pending[key] for key in waiting]
                settlements.append(Settlement(waiting, spans, calls, cluster.paired))
        return settlements

    async def _read_with_copies(self, workspace_id: str, keys: set[str]) -> dict[str, LinkedSpan]:
        found: dict[str, LinkedSpan] = {}
        async with self._background.session() as session:
            for depth in range(MAX_NESTING):
                if not (wanted := list(keys - found.keys())[: LINKED_SPANS - len(found)]):
                    break
                spans = await queries.read_linked_spans(session, workspace_id, wanted)
                found |= {each.stored.identity: each for each in spans}
                keys = {key for each in spans for key in each.links}
                if depth == 0:
                    stored = (each.stored for each in spans)
                    keys |= await queries.pairing_candidates(session, workspace_id, stored)
        return found
