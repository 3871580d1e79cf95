"""Detects replicas of older releases, so that a feature can stay off until an upgrade is complete.

Every worker process updates the `liveness` row on each pass of its reaper, and announces its
release's schema version in `replica_versions`. The release of version 1 announces nothing: it is
recognized by an update whose transaction id is not the one in `announced_by`.

A version stays listed until a newer process has seen no heartbeat from it for a while. That
silence is timed on the process's monotonic clock, and only while its own updates of the row
succeed. So a restart, a database outage or a step of the clock cannot be mistaken for it.
"""

import logging
import time
from collections.abc import Mapping
from dataclasses import dataclass

from runtally.contract.errors import Unavailable
from runtally.engine.commands import NewFeature
from runtally.engine.migrations import schema_version
from runtally.engine.postgres.database import Database, Session
from runtally.engine.singleflight import SingleFlight

# For a version that has sent no heartbeat since a newer one started: its replicas were stopped.
SHORT_SILENCE_S = 5
# For one that has, and after a database error. A reaper whose connection went silent takes 35 s to
# give it up, while its replica may be serving on other connections.
LONG_SILENCE_S = 60
# A longer gap between passes counts as only this much, as older replicas may have stalled too.
MAX_PASS_GAP_S = 1
RETRY_AFTER_S = 5

log = logging.getLogger(__name__)


@dataclass
class _Silence:
    """How long an older version's count of heartbeats has stayed the same."""

    heartbeats: int
    duration_s: float = 0
    interrupted: bool = False

    @property
    def is_conclusive(self) -> bool:
        is_short = self.heartbeats == 0 and not self.interrupted
        return self.duration_s >= (SHORT_SILENCE_S if is_short else LONG_SILENCE_S)


class UpgradeMonitor:
    """One process's view of the older releases. The reaper updates it on each pass."""

    def __init__(self, database: Database) -> None:
        self.version = schema_version()
        # As of the last pass, for the log and the gauge. None before the first pass.
        self.is_complete: bool | None = None
        self._database = database
        self._reads: SingleFlight[int | None] = SingleFlight()
        self._silences: dict[int, _Silence] = {}
        self._observed_at = time.monotonic()

    async def require_complete(self, feature: NewFeature) -> None:
        """Raises Unavailable while a replica that predates the feature may be running."""
        # Reads the row, not a cache, so that a returning replica counts from its first pass.
        oldest = await self._reads.join(None, self._read_oldest_version)
        if oldest is not None and oldest < feature.since_version:
            raise Unavailable(
                f"{feature.name} is unavailable while a replica of an older release may still be "
                "running. Retry when the upgrade is complete.",
                retry_after_s=RETRY_AFTER_S,
            )

    async def observe(self, session: Session, heartbeats: Mapping[int, int]) -> None:
        """Takes the counts by version that a pass has just stored, and retires silent versions."""
        now = time.monotonic()
        elapsed_s, self._observed_at = min(now - self._observed_at, MAX_PASS_GAP_S), now
        earlier, self._silences = self._silences, {}
        for version, count in heartbeats.items():
            if version < self.version:
                silence = earlier.get(version)
                if silence is not None and silence.heartbeats == count:
                    silence.duration_s += elapsed_s
                else:
                    silence = _Silence(count)
                self._silences[version] = silence
        for version, silence in list(self._silences.items()):
            if silence.is_conclusive and await session.value(
                "retire_version", version=str(version), heartbeats=silence.heartbeats
            ):
                del self._silences[version]
        self._log_change()

    def note_database_error(self) -> None:
        """Restarts the timing: older replicas may take longer to reconnect than this one."""
        for silence in self._silences.values():
            silence.duration_s, silence.interrupted = 0, True

    async def _read_oldest_version(self) -> int | None:
        async with self._database.monitoring() as session:
            oldest: int | None = await session.value("oldest_replica_version")
            return oldest

    def _log_change(self) -> None:
        was_complete, self.is_complete = self.is_complete, not self._silences
        if self._silences and was_complete is not False:
            log.warning(
                "A replica of an older release (schema version %d) may be running. "
                "Features that it would break stay off until it has stopped",
                min(self._silences),
            )
        elif self.is_complete and was_complete is False:
            log.info("The upgrade is complete: no replica of an older release is running")
