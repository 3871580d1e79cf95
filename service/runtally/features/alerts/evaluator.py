"""Checks the alert rules of the workspaces in this process's partition."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime
from functools import partial

from runtally.contract.alerts import AlertKind
from runtally.engine.background_writer import BackgroundWriter
from runtally.engine.postgres.database import Session
from runtally.engine.read_pool import Connect
from runtally.engine.service import Service
from runtally.engine.tasks import cancel_all
from runtally.engine.workspace_tasks import WorkspaceTasks
from runtally.features.alerts import queries
from runtally.features.alerts.queries import Filters, WindowSource
from runtally.features.alerts.rules.conditions import Reading, read_sums, read_waits
from runtally.features.alerts.rules.definitions import change_states
from runtally.features.alerts.windows import Window, can_drift
from runtally.models.alerts import AlertRuleState
from runtally.models.liveness import Liveness

PASS_S = 4
QUERIES_AT_ONCE = 2

_WindowKey = tuple[WindowSource, float, Filters]


class WorkspaceMonitor:
    """One workspace's rules, and the windows that they share."""

    def __init__(self, workspace_id: str, connect: Connect) -> None:
        self._workspace_id = workspace_id
        self._connect = connect
        self._rules: list[AlertRuleState] = []
        self._windows: dict[_WindowKey, Window] = {}
        self._revision: int | None = None
        # What the last complete check saw, and when time alone may change its result.
        self._checked: tuple[int, int] | None = None
        self._checked_at: datetime | None = None
        self._due_at: datetime | None = None

    def is_due(self, counters: tuple[int, int], now: datetime) -> bool:
        """A workspace in which nothing happens costs nothing."""
        if counters != self._checked or (self._checked_at or now) > now:
            return True
        return self._due_at is not None and now >= self._due_at

    async def find_changes(
        self, counters: tuple[int, int], liveness: Liveness
    ) -> list[tuple[AlertRuleState, Reading]]:
        if counters[1] != self._revision:
            async with self._connect() as session:
                self._rules = await queries.read_rules(session, self._workspace_id)
            self._revision = counters[1]
        readings = [*await self._read_windows(liveness), *await self._read_waits(liveness.now)]
        times = [it.due_at for _, it in readings] + [it.due_at for it in self._windows.values()]
        changes = [(rule, it) for rule, it in readings if it.is_firing != rule.is_firing]
        # Changes that then fail to commit must be found again.
        self._checked, self._checked_at = None if changes else counters, liveness.now
        self._due_at = min(filter(None, times), default=None)
        return changes

    async def _read_windows(self, liveness: Liveness) -> list[tuple[AlertRuleState, Reading]]:
        sharing = defaultdict(list)
        for rule in self._rules:
            if rule.kind is not AlertKind.WAITING:
                source = (
                    WindowSource.SPEND if rule.kind is AlertKind.SPEND else WindowSource.ENDINGS
                )
                # Sums that can drift are read again, so they share no window with the rest.
                sharing[source, rule.window_s, can_drift(source, Filters.of([rule]))].append(rule)
        windows = {}
        for (source, window_s, _), rules in sharing.items():
            key = source, window_s, Filters.of(rules)
            window = Window(self._workspace_id, source, rules[0].window, key[2])
            windows[key] = self._windows.get(key, window)
        self._windows = windows
        readings = []
        for window, rules in zip(windows.values(), sharing.values(), strict=True):
            await window.move(self._connect, liveness.now)
            readings += [(rule, read_sums(rule, window.sums, liveness)) for rule in rules]
        return readings

    async def _read_waits(self, now: datetime) -> list[tuple[AlertRuleState, Reading]]:
        rules = [rule for rule in self._rules if rule.kind is AlertKind.WAITING]
        if not rules:
            return []
        async with self._connect() as session:
            waits = await queries.longest_waits(session, self._workspace_id, Filters.of(rules))
        return [(rule, read_waits(rule, waits, now)) for rule in rules]


class Evaluator:
    """Partitions overlap briefly, so the rule that changes a state checks it under the lock."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._background = BackgroundWriter(service)
        self._slots = asyncio.Semaphore(QUERIES_AT_ONCE)
        self._tasks = WorkspaceTasks("alert evaluator")
        self._monitors: dict[str, WorkspaceMonitor] = {}

    async def run_pass(self, liveness: Liveness | None) -> None:
        """The time is that of the reaper's last pass, which has recorded any outage before it."""
        if liveness is None:
            return
        async with self._service.read_pool.reading(None) as session:
            found = await queries.workspaces_with_rules(session, liveness)
        self._monitors = {
            id_: self._monitors.get(id_) or WorkspaceMonitor(id_, partial(self._reading, id_))
            for id_ in found
        }
        for id_, monitor in self._monitors.items():
            if id_ not in self._tasks and monitor.is_due(found[id_], liveness.now):
                self._tasks.start(id_, partial(self._check, id_, monitor, found[id_], liveness))

    async def join(self) -> None:
        await asyncio.gather(*self._tasks.values())

    async def close(self) -> None:
        await cancel_all(self._tasks.values())

    @asynccontextmanager
    async def _reading(self, workspace_id: str) -> AsyncIterator[Session]:
        async with self._slots, self._service.read_pool.reading(workspace_id) as session:
            yield session

    async def _check(
        self, id_: str, monitor: WorkspaceMonitor, counters: tuple[int, int], liveness: Liveness
    ) -> None:
        metrics = self._service.metrics
        with metrics.alert_failures.count_exceptions(Exception):
            if changes := await monitor.find_changes(counters, liveness):
                commit = partial(change_states, changes=changes)
                for is_firing in await self._background.submit(id_, commit):
                    metrics.alert_changes.labels("firing" if is_firing else "ok").inc()
