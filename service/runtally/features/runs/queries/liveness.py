"""Queries that record outages, stalls and steps of the clock. They take no workspace's lock."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from runtally.engine.postgres.database import Session, decode
from runtally.models.liveness import CLOCK_SETTLING, CLOCK_STEP, LONG_OUTAGE, Liveness, Partition

# A reaper that has made no pass for this long loses its partition of the workspaces to the others.
REAPER_TIMEOUT_S = 2


class ClockReading(NamedTuple):
    """`alive_at` is the latest pass of any reaper, and `jumped_at` the last step forward."""

    now: datetime
    alive_at: datetime
    jumped_at: datetime | None


async def read_liveness(session: Session) -> ClockReading:
    return ClockReading(*await session.row("read_liveness"))


async def mark_clock_step(session: Session, reading: ClockReading, schema_version: int) -> bool:
    """Records a step of the clock. Returns False if another reaper already has."""
    query = "mark_clock_jumped" if reading.now > reading.alive_at else "mark_clock_rewound"
    times = {"now": reading.now, "alive_at": reading.alive_at, "step": CLOCK_STEP}
    return bool(await session.value(query, **times, schema_version=schema_version))


async def mark_stalled(
    session: Session, workspace_ids: Collection[str], since: datetime, now: datetime
) -> None:
    times = {"since": since, "now": now, "latest": now + CLOCK_STEP}
    # Sorted, so that two reapers cannot deadlock.
    stalls = ({"workspace_id": id_, **times} for id_ in sorted(workspace_ids))
    await session.rows_for_each("mark_stalled", stalls)


async def mark_alive(
    session: Session, reaper_id: str, now: datetime, outage_s: float, schema_version: int
) -> tuple[Liveness, dict[int, int]]:
    """Records a pass. Also returns the count of heartbeats of each schema version in use."""
    row = await session.row(
        "mark_alive",
        reaper_id=reaper_id,
        now=now,
        outage_s=outage_s,
        long_outage=LONG_OUTAGE,
        reaper_timeout_s=REAPER_TIMEOUT_S,
        schema_version=schema_version,
    )
    resumed_at, jumped_at, rewound_at, rewound_from, reaper_ids, versions, long_outage_end = row
    liveness = Liveness(
        now=now,
        resumed_at=resumed_at,
        trusted_at=jumped_at and jumped_at + CLOCK_SETTLING,
        rewound_at=rewound_at if rewound_from and rewound_from > now else None,
        partition=Partition(sorted(reaper_ids).index(reaper_id), len(reaper_ids)),
        long_outage_ended_at=long_outage_end,
    )
    return liveness, decode(dict[int, int], versions)
