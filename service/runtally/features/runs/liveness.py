"""Records that the service is up, and tells an outage from a step of the database's clock."""

import logging
import time
from datetime import datetime, timedelta
from secrets import token_hex

from runtally.contract.errors import RuntallyError
from runtally.engine.postgres.database import Session
from runtally.engine.service import Service
from runtally.engine.write_queue import STALL_S
from runtally.features.runs.queries import liveness as queries
from runtally.models.liveness import CLOCK_SETTLING, CLOCK_STEP, Liveness

# If no reaper makes a pass for this long, that is an outage.
OUTAGE_S = 5
# A reaper that has just started or reconnected counts a shorter gap as an outage too, because a
# heartbeat timeout may be as short as 1 s.
OUTAGE_AFTER_RECONNECT_S = 1

log = logging.getLogger(__name__)


class LivenessReporter:
    """Updates the `liveness` row for one reaper."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._upgrades = service.upgrades
        self._id = token_hex(4)
        self._outage_s = OUTAGE_AFTER_RECONNECT_S
        # The database's time at the last pass, and the monotonic time just before it was read.
        self._last_pass: tuple[datetime, float] | None = None

    async def report(self) -> Liveness:
        """Records a pass, and the workspaces that have stalled in this process since the last."""
        writer = self._service.writer
        stalled = writer.take_stalled()
        try:
            async with self._service.database.writing() as session:
                read_at = time.monotonic()
                reading = await queries.read_liveness(session)
                now = reading.now
                if self._has_clock_stepped(reading):
                    await self._record_clock_step(session, reading)
                if stalled:
                    since = min(self._last_pass[0], now) if self._last_pass else now
                    since -= timedelta(seconds=STALL_S)  # a delay is noticed only after this long
                    await queries.mark_stalled(session, stalled, since, now)
                liveness, replica_versions = await queries.mark_alive(
                    session, self._id, now, self._outage_s, self._upgrades.version
                )
                await self._upgrades.observe(session, replica_versions)
        except RuntallyError:
            writer.note_stalled(*stalled)
            self._upgrades.note_database_error()
            self._outage_s = OUTAGE_AFTER_RECONNECT_S
            raise
        self._outage_s, self._last_pass = OUTAGE_S, (now, read_at)
        return liveness

    def _has_clock_stepped(self, reading: queries.ClockReading) -> bool:
        gap = reading.now - reading.alive_at
        # In an outage the monotonic clock advances too. In a step it does not.
        if gap > CLOCK_STEP and self._last_pass is not None:
            then, read_at = self._last_pass
            elapsed = timedelta(seconds=time.monotonic() - read_at)
            return reading.now - then - elapsed > CLOCK_STEP
        return gap < -CLOCK_STEP

    async def _record_clock_step(self, session: Session, reading: queries.ClockReading) -> None:
        if await queries.mark_clock_step(session, reading, self._upgrades.version):
            step_s = (reading.now - reading.alive_at).total_seconds()
            self._service.metrics.clock_steps.inc()
            log.warning(
                "The database's clock stepped %s by about %d s",
                "forward" if step_s > 0 else "back",
                abs(step_s),
            )


async def is_clock_settled(service: Service) -> bool:
    """Checks that the clock has not just stepped forward.

    A gap since the last pass may be such a step, until a reaper has examined it.
    """
    async with service.database.reading() as session:
        now, alive_at, jumped_at = await queries.read_liveness(session)
    return now - alive_at <= CLOCK_STEP and (jumped_at is None or now >= jumped_at + CLOCK_SETTLING)
