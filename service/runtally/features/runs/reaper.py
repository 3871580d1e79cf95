"""The reaper: it ends overdue runs, closes expired holds and stops large trees."""

import asyncio
import time
from collections.abc import Hashable
from datetime import datetime
from functools import partial

from runtally.contract.errors import RuntallyError, Unavailable
from runtally.engine.background_writer import BackgroundWriter
from runtally.engine.service import Service
from runtally.engine.tasks import cancel_all
from runtally.engine.unit_of_work import UnitOfWork
from runtally.engine.workspace_tasks import WorkspaceTasks
from runtally.engine.write_queue import STALL_S
from runtally.features.runs.liveness import LivenessReporter
from runtally.features.runs.queries import reaping as queries
from runtally.features.runs.rules.reaping import close_due_holds, reap
from runtally.features.runs.rules.stopping import CANCELLED, close_stop, deliver_stop
from runtally.models.liveness import CLOCK_STEP, Liveness
from runtally.models.stops import PendingStop

PASS_S = 0.4
# For each kind of work: the most rows that a pass fetches, and the most workspaces in progress.
ITEMS_PER_PASS = 5_000
STOPS_PER_PASS = 200
DESCENDANTS_PER_PASS = 20_000


class Reaper:
    """Every process runs one, and they divide the workspaces among them.

    Partitions overlap briefly when a reaper starts or stops, so the rules recheck under the lock.
    """

    def __init__(self, service: Service) -> None:
        self._service = service
        self._liveness = LivenessReporter(service)
        self._background = BackgroundWriter(service)
        self._checking = WorkspaceTasks("reaper")
        self._closing = WorkspaceTasks("reaper")
        self._stopping = WorkspaceTasks("reaper")
        self._rescheduling = WorkspaceTasks("reaper")
        self._rescheduled: Hashable = None
        # True in one process at a time, for work that is not divided by workspace.
        self.is_leader = False
        # What the last pass found, for other work that is divided in the same way.
        self.liveness: Liveness | None = None

    async def run_pass(self) -> None:
        """Starts due work without waiting for it, so that a stuck workspace delays no other."""
        liveness = self.liveness = await self._liveness.report()
        self.is_leader = liveness.partition.index == 0
        async with self._service.database.writing() as session:
            runs = await queries.runs_due(
                session, liveness, self._checking, self._checking.fetch_limit(ITEMS_PER_PASS)
            )
            for id_, run_ids in runs.items():
                self._checking.start(id_, partial(self._check_runs, id_, run_ids, liveness))

            busy = self._stopping
            for id_ in await queries.workspaces_with_pending_stops(
                session, liveness, busy, busy.fetch_limit(ITEMS_PER_PASS)
            ):
                busy.start(id_, partial(self._deliver_stops, id_))

            if liveness.trusted_at is None or liveness.trusted_at <= liveness.now:
                due = await queries.holds_due(
                    session, liveness, self._closing, self._closing.fetch_limit(ITEMS_PER_PASS)
                )
                for id_, holds in due.items():
                    self._closing.start(id_, partial(self._close_holds, id_, holds, liveness))

        if liveness.rewound_at is not None and not self._rescheduling:
            # Repeat if the partition changes, and once commits spanning the step have finished.
            version = (
                liveness.rewound_at,
                liveness.partition,
                liveness.now > liveness.rewound_at + CLOCK_STEP,
            )
            if version != self._rescheduled:
                self._rescheduling.start("any", partial(self._reschedule, liveness, version))

    async def join(self) -> None:
        """Waits for the work that passes have started."""
        await asyncio.gather(*self._tasks())

    async def close(self) -> None:
        await cancel_all(self._tasks())

    def _tasks(self) -> list[asyncio.Task[bool]]:
        kinds = (self._checking, self._closing, self._stopping, self._rescheduling)
        return [task for busy in kinds for task in busy.values()]

    async def _check_runs(self, workspace_id: str, run_ids: list[str], liveness: Liveness) -> None:
        async def attempt(chunk: list[str], timeout_s: float) -> int | None:
            """Returns how many runs got more time, or None if the command waited too long."""
            async with self._background.slots:
                too_late = time.monotonic() + timeout_s

                def apply(uow: UnitOfWork) -> int | None:
                    return None if time.monotonic() > too_late else reap(uow, chunk, liveness)

                return await self._service.writer.submit_background(workspace_id, apply)

        async def commit(chunk: list[str]) -> None:
            extended = await attempt(chunk, STALL_S)
            if extended is None:
                # The same delay may have blocked heartbeats in other processes. Wait for their
                # next pass to record that stall, and then check however long it takes.
                await asyncio.sleep(2 * PASS_S)
                extended = await attempt(chunk, float("inf"))
            self._service.metrics.deadlines_extended.inc(extended or 0)

        await self._background.in_chunks(workspace_id, run_ids, commit)

    async def _close_holds(
        self, workspace_id: str, holds: queries.HoldIds, liveness: Liveness
    ) -> None:
        async def commit(run_ids: list[str]) -> None:
            identities = [identity for run_id in run_ids for identity in holds[run_id]]
            close = partial(close_due_holds, identities=identities, liveness=liveness)
            await self._background.submit(workspace_id, close)

        await self._background.in_chunks(workspace_id, list(holds), commit)

    async def _deliver_stops(self, workspace_id: str) -> None:
        async with self._background.session() as session:
            requests = await queries.pending_stops(session, workspace_id, STOPS_PER_PASS)
        failure = None
        for request in requests:
            try:
                await self._deliver_stop(workspace_id, request)
            except Unavailable:
                raise
            except RuntallyError as error:  # a corrupt run must not block other trees
                failure = error
        if failure is not None:
            raise failure

    async def _deliver_stop(self, workspace_id: str, request: PendingStop) -> None:
        async def commit(run_ids: list[str]) -> None:
            deliver = partial(deliver_stop, run_ids=run_ids, request=request)
            await self._background.submit(workspace_id, deliver)

        async with self._background.session() as session:
            run_ids = await queries.descendants_to_stop(
                session, workspace_id, request, request.cause == CANCELLED, DESCENDANTS_PER_PASS
            )
        await self._background.in_chunks(workspace_id, run_ids, commit)
        if len(run_ids) < DESCENDANTS_PER_PASS:
            close = partial(close_stop, request=request)
            await self._background.submit(workspace_id, close)

    async def _reschedule(self, liveness: Liveness, version: Hashable) -> None:
        """Checks every run with a deadline, since a wrong clock may have scheduled any of them."""
        after: datetime | None = liveness.now
        complete = True
        while after is not None:
            async with self._background.session() as session:
                runs, after = await queries.runs_due_later(session, liveness, after, ITEMS_PER_PASS)
            checks = (
                self._rescheduling.attempt(id_, partial(self._check_runs, id_, run_ids, liveness))
                for id_, run_ids in runs.items()
            )
            complete &= all(await asyncio.gather(*checks))
        if complete:
            self._rescheduled = version
