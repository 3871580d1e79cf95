"""The lease that lets one process at a time deliver a workspace's webhooks."""

import asyncio
from datetime import UTC, datetime, timedelta

from runtally.engine.background_writer import BackgroundWriter
from runtally.features.runs.queries.activity import read_clock
from runtally.features.webhooks import queries
from runtally.models.webhooks import Progress

TTL_S = 6
# The holder stops this long before the lease ends, so that it never overlaps with the next.
MARGIN_S = 1


class LeaseLost(Exception):
    pass


class DispatchLease:
    """Also follows the database's clock, which all stored times use, between its readings.

    `renewed_at` and `deadline` are times of the event loop, which no step of a clock moves.
    """

    def __init__(self, background: BackgroundWriter, workspace_id: str, holder: str) -> None:
        self._background = background
        self._workspace_id = workspace_id
        self._holder = holder
        self._time = asyncio.get_running_loop().time
        self._reading = datetime.now(UTC), self._time()
        self.renewed_at = float("-inf")

    @property
    def deadline(self) -> float:
        return self.renewed_at + TTL_S - MARGIN_S

    def now(self) -> datetime:
        then, read_at = self._reading
        return then + timedelta(seconds=self._time() - read_at)

    def note_clock(self, now: datetime) -> None:
        self._reading = now, self._time()

    def check(self) -> None:
        if self._time() >= self.deadline:
            raise LeaseLost

    async def take(self) -> None:
        await self._hold(TTL_S, [], may_take=True)

    async def renew(self, progress: list[Progress]) -> None:
        await self._hold(TTL_S, progress, may_take=False)

    async def release(self, progress: list[Progress]) -> None:
        await self._hold(0, progress, may_take=False)

    async def _hold(self, ttl_s: float, progress: list[Progress], *, may_take: bool) -> None:
        async with self._background.session() as session:
            started = self._time()
            self.note_clock(now := await read_clock(session))
            if not await queries.hold_lease(
                session, self._workspace_id, self._holder, now, ttl_s, progress, may_take=may_take
            ):
                raise LeaseLost
        self.renewed_at = started
