"""Terminates the PostgreSQL backends that hold a workspace's lock for a frozen process."""

import logging

from runtally.engine.service import Service
from runtally.features.maintenance.queries import monitoring as queries

# A process that is only busy resumes its transaction much sooner than this.
SILENT_S = 4

log = logging.getLogger(__name__)


async def free_frozen_locks(service: Service, silent_s: float = SILENT_S) -> None:
    async with service.database.monitoring() as session:
        ended = await queries.end_frozen_backends(session, silent_s)
    for pid in ended:
        service.metrics.backends_ended.inc()
        log.warning("Ended the backend %d, which held a lock for a frozen process", pid)
