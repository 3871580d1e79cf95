"""Starts a dispatcher for each workspace of this process's partition whose webhooks have work."""

import asyncio
import time
from contextlib import suppress
from functools import partial
from secrets import token_hex

from runtally.engine.background_writer import BackgroundWriter
from runtally.engine.service import Service
from runtally.engine.tasks import cancel_all
from runtally.engine.workspace_tasks import WorkspaceTasks
from runtally.features.webhooks import queries
from runtally.features.webhooks.endpoint import Feed
from runtally.features.webhooks.lease import LeaseLost
from runtally.features.webhooks.notifications import subscribe
from runtally.features.webhooks.workspace_dispatcher import WorkspaceDispatcher
from runtally.models.liveness import Liveness, Partition

PASS_S = 0.25
# While notifications arrive, polling only finds retries, and the notifications that were lost.
POLL_INTERVAL_WITH_NOTIFICATIONS_S = 1
MAX_WORKSPACES = 2_000
# Workspaces whose cursors only need to move past unwanted events. Nothing waits for that.
IDLE_WORKSPACES_PER_POLL = 5
STOP_TIMEOUT_S = 2


class Dispatcher:
    """The partition only spreads the work. The lease is what keeps two processes apart."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._id = token_hex(8)
        self._background = BackgroundWriter(service)
        self._tasks = WorkspaceTasks("webhook dispatcher")
        self._running: dict[str, WorkspaceDispatcher] = {}
        self._partition: Partition | None = None
        self._next_poll_at = 0.0
        self._is_closed = False
        subscribe(service, self._wake)

    async def run_pass(self, liveness: Liveness | None) -> None:
        if liveness is None or time.monotonic() < self._next_poll_at:
            return
        self._partition = liveness.partition
        async with self._service.read_pool.reading(None) as session:
            due = await queries.workspaces_to_dispatch(
                session, liveness, self._tasks, self._tasks.fetch_limit(MAX_WORKSPACES)
            )
        idle = [workspace_id for workspace_id, is_urgent in due if not is_urgent]
        for workspace_id, is_urgent in due:
            if is_urgent:
                self._wake(workspace_id)
        for workspace_id in idle[:IDLE_WORKSPACES_PER_POLL]:
            self._start(workspace_id)
        if self._service.redis.listening or liveness.partition.count == 1:
            self._next_poll_at = time.monotonic() + POLL_INTERVAL_WITH_NOTIFICATIONS_S - PASS_S

    async def close(self) -> None:
        """Gives the dispatchers time to store their progress and release their leases."""
        self._is_closed = True
        for dispatcher in self._running.values():
            dispatcher.wake()
        if self._tasks:
            await asyncio.wait(self._tasks.values(), timeout=STOP_TIMEOUT_S)
        await cancel_all(self._tasks.values())

    def _owns(self, workspace_id: str) -> bool:
        partition = self._partition
        return not self._is_closed and partition is not None and partition.includes(workspace_id)

    def _wake(self, workspace_id: str) -> None:
        self._start(workspace_id)
        if dispatcher := self._running.get(workspace_id):
            dispatcher.wake()

    def _start(self, workspace_id: str) -> None:
        has_room = len(self._tasks) < MAX_WORKSPACES
        if has_room and workspace_id not in self._tasks and self._owns(workspace_id):
            feed = Feed(self._service, self._background, workspace_id, self._id)
            dispatcher = WorkspaceDispatcher(feed, lambda: not self._owns(workspace_id))
            self._running[workspace_id] = dispatcher
            self._tasks.start(workspace_id, partial(self._run, workspace_id, dispatcher))

    async def _run(self, workspace_id: str, dispatcher: WorkspaceDispatcher) -> None:
        try:
            with suppress(LeaseLost, TimeoutError):  # a later poll finds the workspace again
                await dispatcher.run()
                # A notification may have arrived while it released the lease.
                while dispatcher.woken.is_set() and self._owns(workspace_id):
                    await dispatcher.run()
        finally:
            del self._running[workspace_id]
