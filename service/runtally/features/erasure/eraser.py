"""Carries out pending erasures, in bounded steps.

An erasure goes through its runs twice: to remove their texts, and then to set their `erased_at`.
Its position is kept in memory only. Every step can be repeated, so after a crash it starts again,
and takes no lock for the runs that are already erased.
"""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Mapping
from functools import partial

from runtally.contract.errors import Unavailable
from runtally.engine.background_writer import RUNS_PER_COMMAND, BackgroundWriter
from runtally.engine.batching import batches_by_size
from runtally.engine.service import Service
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.erasure import queries, rules
from runtally.features.erasure.queries import CoveredRun
from runtally.features.erasure.rules import Erasure

PASS_S = 5
TURN_S = 0.5
ERASURES_PER_WORKSPACE = 16
# Erasing a run's metadata reads its ledger entries under the workspace's lock.
ENTRIES_PER_COMMAND = 10_000

log = logging.getLogger(__name__)


class _Superseded(Exception):
    """Another process has completed the erasure."""


async def erase_pending(service: Service) -> None:
    await service.component(Eraser).run_pass()


class Eraser:
    def __init__(self, service: Service) -> None:
        self._background = BackgroundWriter(service)
        self._steps: dict[Erasure, AsyncGenerator[None, None]] = {}

    async def run_pass(self) -> None:
        """Advances the pending erasures for about `PASS_S`. Workspaces take turns."""
        deadline = time.monotonic() + PASS_S
        failed: set[Erasure] = set()
        while pending := await self._find_pending(failed):
            turn_ends = min(time.monotonic() + TURN_S, deadline)
            await asyncio.gather(*(self._take_turn(each, turn_ends, failed) for each in pending))
            if time.monotonic() > deadline:
                return

    async def _find_pending(self, failed: set[Erasure]) -> list[list[Erasure]]:
        """Returns a list for each workspace."""
        async with self._background.session() as session:
            found = await queries.pending_erasures(session, ERASURES_PER_WORKSPACE)
        self._steps = {each: self._steps.get(each) or self._erase(each) for each in found}
        by_workspace = defaultdict(list)
        for erasure in found:
            if erasure not in failed:
                by_workspace[erasure.workspace_id].append(erasure)
        return list(by_workspace.values())

    async def _take_turn(self, erasures: list[Erasure], ends: float, failed: set[Erasure]) -> None:
        """Takes a step of each of one workspace's erasures, and again until the time is up."""
        while erasures := [each for each in erasures if await self._take_step(each, failed)]:
            if time.monotonic() > ends:
                return

    async def _take_step(self, erasure: Erasure, failed: set[Erasure]) -> bool:
        """Returns whether the erasure has more steps in this pass."""
        try:
            await anext(self._steps[erasure])
            return True
        except (StopAsyncIteration, _Superseded):
            pass
        except Unavailable as error:
            log.warning("An erasure in workspace %s must wait: %s", erasure.workspace_id, error)
            failed.add(erasure)
        except Exception:
            log.exception("An erasure in workspace %s failed", erasure.workspace_id)
            failed.add(erasure)
        del self._steps[erasure]
        return False

    async def _erase(self, erasure: Erasure) -> AsyncGenerator[None, None]:
        """Yields after each bounded step."""
        async for runs in self._pages(erasure):
            entries = [(run.id, run.entries) for run in runs if not run.is_erased]
            for run_ids in batches_by_size(entries, ENTRIES_PER_COMMAND):
                await self._commit(erasure, rules.erase_rows, run_ids)
                yield
            if run_ids := [run.id for run in runs if not run.is_done]:
                async for _ in self._erase_texts(erasure, queries.RUN_TEXTS, run_ids):
                    yield
            yield
        if erasure.customer is not None:
            async for _ in self._erase_texts(erasure, queries.CUSTOMER_TEXTS, []):
                yield
        async for runs in self._pages(erasure):
            await self._commit(erasure, rules.mark_erased, [r.id for r in runs if not r.is_done])
            yield
        await self._background.submit(
            erasure.workspace_id, partial(rules.complete, erasure=erasure)
        )

    async def _commit(
        self,
        erasure: Erasure,
        rule: Callable[[UnitOfWork, Erasure, list[str]], bool],
        run_ids: list[str],
    ) -> None:
        async def commit(chunk: list[str]) -> None:
            workspace_id = erasure.workspace_id
            if not await self._background.submit(
                workspace_id, lambda uow: rule(uow, erasure, chunk)
            ):
                raise _Superseded

        await self._background.in_chunks(erasure.workspace_id, run_ids, commit)

    async def _erase_texts(
        self, erasure: Erasure, statements: Mapping[str, int], run_ids: list[str]
    ) -> AsyncIterator[None]:
        """It needs no lock, since no write stores new texts for these runs."""
        for name, limit in statements.items():
            while True:
                async with self._background.session() as session:
                    if await queries.erase_texts(session, name, erasure, run_ids, limit):
                        break
                yield

    def _pages(self, erasure: Erasure) -> AsyncIterator[list[CoveredRun]]:
        if erasure.run_id is not None:
            return self._tree_pages(erasure)
        return self._paginate(partial(queries.runs_of_customer, erasure=erasure))

    async def _paginate(
        self, read_page: Callable[..., Awaitable[list[CoveredRun]]]
    ) -> AsyncIterator[list[CoveredRun]]:
        last = None
        while True:
            async with self._background.session() as session:
                page = await read_page(session, after=last, limit=RUNS_PER_COMMAND)
            if not page:
                return
            yield page
            last = page[-1]

    async def _tree_pages(self, erasure: Erasure) -> AsyncIterator[list[CoveredRun]]:
        """Reads a run's children after the run is erased, since later ones start out erased."""
        async with self._background.session() as session:
            attempts = await queries.attempts_of_run(session, erasure)
        for first in range(0, len(attempts), RUNS_PER_COMMAND):
            yield attempts[first : first + RUNS_PER_COMMAND]
        waiting = [run.id for run in attempts]
        while parent_ids := waiting[-RUNS_PER_COMMAND:]:
            del waiting[-RUNS_PER_COMMAND:]
            children = partial(queries.children_of_runs, erasure=erasure, parent_ids=parent_ids)
            async for page in self._paginate(children):
                yield page
                waiting += [run.id for run in page]
