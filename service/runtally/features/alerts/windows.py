"""Keeps the sums of a sliding window exactly, reading only the rows that enter and leave it."""

import time
from collections import Counter, defaultdict
from datetime import UTC, datetime, timedelta

from runtally.engine.postgres.database import Session
from runtally.engine.read_pool import Connect
from runtally.features.alerts import queries
from runtally.features.alerts.queries import Filters, WindowSource
from runtally.features.alerts.rules.conditions import Group

ROWS_PER_QUERY = 20_000
# A run's name or customer can change after it is counted, by erasure or a late span. So sums that
# depend on them are made afresh, as often as reading this many rows a second allows.
REREAD_ROWS_PER_S = 1_000

_END_OF_TIME = datetime(9999, 1, 1, tzinfo=UTC)
_NO_MARK = 2**62


def can_drift(source: WindowSource, filters: Filters) -> bool:
    """Whether a row may change after it is counted. A ledger entry's customer never does."""
    return bool(filters.run_names or (filters.customers and source is WindowSource.ENDINGS))


class Window:
    """`sums` cover the rows later than `_since` that were committed by `_mark`.

    They are only a cache. A new window starts empty at the end of time, and grows backwards.
    """

    def __init__(
        self, workspace_id: str, source: WindowSource, length: timedelta, filters: Filters
    ) -> None:
        self._workspace_id = workspace_id
        self._source = source
        self._length = length
        self._filters = filters
        # When its oldest row leaves it.
        self.due_at: datetime | None = None
        self._clear()

    async def move(self, connect: Connect, now: datetime) -> None:
        """Takes a connection for each query, so that a long window holds up no other workspace."""
        if can_drift(self._source, self._filters) and time.monotonic() >= self._reread_at:
            self._clear()
        target = now - self._length
        is_there = False
        while not is_there:
            async with connect() as session:
                is_there = await self._step(session, target)
        async with connect() as session:
            oldest = await queries.oldest_after(
                session, self._workspace_id, self._source, target, _END_OF_TIME
            )
        self.due_at = oldest and oldest + self._length

    def _clear(self) -> None:
        self.sums: defaultdict[Group, Counter[str]] = defaultdict(Counter)
        self._since, self._mark = _END_OF_TIME, _NO_MARK
        self._reread_at = time.monotonic()

    async def _step(self, session: Session, target: datetime) -> bool:
        move = await queries.move_window(
            session,
            self._workspace_id,
            self._source,
            self._filters,
            mark=self._mark,
            since=self._since,
            target=target,
            limit=ROWS_PER_QUERY,
        )
        if self._source is WindowSource.ENDINGS and move.expired_through > self._mark:
            self._clear()  # retention has removed events that were not yet counted
            return False
        for agent_id, run_name, customer, outcome, amount in move.sums:
            self.sums[Group(agent_id, run_name, customer)][outcome] += amount
        grows, self._mark = target < self._since, move.mark
        self._reread_at += grows * move.slice_rows / REREAD_ROWS_PER_S
        if move.slice_rows < ROWS_PER_QUERY or not (move.slice_first and move.slice_last):
            self._since = target
        else:
            self._since = move.slice_first - timedelta.resolution if grows else move.slice_last
        return self._since == target
