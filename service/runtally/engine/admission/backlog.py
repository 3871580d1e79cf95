"""Says whether a workspace already has enough requests of one kind under way.

If so, its next ones wait in the arrival queue, where they can be overtaken and shed.
"""

import time
from collections.abc import Hashable, Mapping
from itertools import islice
from typing import NamedTuple

from runtally.engine.admission.arrival_queue import Traffic
from runtally.engine.admission.fair_semaphore import FairSemaphore
from runtally.engine.write_queue import MAX_COMMANDS_PER_COMMIT
from runtally.engine.writer import Writer

# The most that may be queued for the next resource.
QUEUED_COMMANDS = MAX_COMMANDS_PER_COMMIT
QUEUED_URGENT_COMMANDS = 2 * MAX_COMMANDS_PER_COMMIT
QUEUED_SLICES = 192
QUEUED_BULK_COMMANDS = 1_024  # more than large batches alone can queue
QUEUED_READS = 8
QUEUED_LONG_QUERIES = 2


class _Limit(NamedTuple):
    """An older request is probably waiting for something slow, such as its client."""

    requests: int
    counted_for_s: float


# The most that may be in progress, of the requests that no queue shows. A heavy one can occupy the
# event loop for 10 ms at a time. Reads count only while they wait for a query that they share.
IN_PROGRESS = {
    Traffic.HEAVY: _Limit(2, 0.3),
    Traffic.OVERVIEW: _Limit(2, 2),
    Traffic.LARGE_BATCH: _Limit(2, 1),
    Traffic.SMALL_EXPORT: _Limit(32, 1),
    Traffic.READ: _Limit(32, 2),
}


class Backlog:
    def __init__(
        self,
        writer: Writer,
        read_connections: FairSemaphore,
        long_queries: Mapping[Traffic, FairSemaphore],
    ) -> None:
        self._writer = writer
        self._read_connections = read_connections
        self._long_queries = long_queries
        # By workspace and kind, when each request started, oldest first.
        self._tracked: dict[tuple[str, Traffic], dict[Hashable, float]] = {}

    def is_full(self, workspace_id: str, traffic: Traffic) -> bool:
        if traffic is Traffic.URGENT:
            return self._writer.queued_singles(workspace_id) >= QUEUED_URGENT_COMMANDS
        if traffic is Traffic.WRITE:
            return self._writer.queued_singles(workspace_id) >= QUEUED_COMMANDS
        if traffic is Traffic.SMALL_BATCH:
            slices = self._writer.queued_slices(workspace_id)
            return len(slices) >= QUEUED_SLICES or sum(slices) >= QUEUED_BULK_COMMANDS
        if traffic in (Traffic.LARGE_BATCH, Traffic.SMALL_EXPORT):
            return self._has_most_in_progress(workspace_id, traffic)
        if traffic in self._long_queries:
            return self._long_queries[traffic].waiting_of(workspace_id) >= QUEUED_LONG_QUERIES
        queued_reads = self._read_connections.waiting_of(workspace_id)
        return queued_reads >= QUEUED_READS or self._has_most_in_progress(workspace_id, traffic)

    def track(self, workspace_id: str, traffic: Traffic, request: Hashable) -> None:
        self._tracked.setdefault((workspace_id, traffic), {})[request] = time.monotonic()

    def untrack(self, workspace_id: str, traffic: Traffic, request: Hashable) -> None:
        requests = self._tracked[workspace_id, traffic]
        del requests[request]
        if not requests:
            del self._tracked[workspace_id, traffic]

    def _has_most_in_progress(self, workspace_id: str, traffic: Traffic) -> bool:
        starts, limit = self._tracked.get((workspace_id, traffic), {}), IN_PROGRESS[traffic]
        if len(starts) < limit.requests:
            return False
        nth_newest = next(islice(reversed(starts.values()), limit.requests - 1, None))
        return nth_newest > time.monotonic() - limit.counted_for_s
