"""The concurrency and memory limits of one worker process."""

from runtally.contract import limits
from runtally.engine.admission.arrival_queue import ArrivalQueue, Traffic
from runtally.engine.admission.fair_semaphore import FairSemaphore
from runtally.engine.metrics import Metrics
from runtally.engine.writer import MAX_COMMANDS_PER_COMMIT, Writer

MAX_REQUESTS = 2_048
# One slot per connection, so that invalid keys cannot crowd out a valid one that is not cached yet.
# A request holds such a slot only during its key lookup.
UNIDENTIFIED_REQUESTS = 8_192
ANONYMOUS_BODIES = 64
# When one workspace holds its maximum, another can still fit an upload of the largest size.
BODY_BYTES = 300 * limits.MIB
WORKSPACE_BODY_BYTES = 160 * limits.MIB
BODY_WAIT_S = 10
LARGE_HISTORIES = 3
# A report can keep a core of the database busy for seconds.
USAGE_REPORTS = 4
WORKSPACE_USAGE_REPORTS = 2
QUEUED_PER_WORKSPACE = 256
# About this many batched reads cost as much as one that has a connection to itself.
READS_PER_QUERY = 4
# A workspace's new requests wait on arrival while this many of its earlier ones are queued: for a
# connection, for a report's slot, or for a commit. A batch counts once for each slice.
BACKLOG = {
    Traffic.READ: 8,
    Traffic.REPORT: 2,
    Traffic.URGENT: 2 * MAX_COMMANDS_PER_COMMIT,
    Traffic.WRITE: MAX_COMMANDS_PER_COMMIT,
    Traffic.BATCH: 8,
}


class AdmissionController:
    """Holds a semaphore for each limit.

    Reads and writes have separate slots, so that a flood of reads cannot block heartbeats.
    """

    def __init__(
        self, max_requests: int, writer: Writer, read_connections: FairSemaphore, metrics: Metrics
    ) -> None:
        self.arrivals = ArrivalQueue(self._is_backed_up, writer.note_stalled)
        self.reads = FairSemaphore("slots for reads", max_requests)
        self.writes = FairSemaphore("slots for writes", max_requests)
        self.unidentified = FairSemaphore("slots for unchecked keys", UNIDENTIFIED_REQUESTS)
        self.anonymous_bodies = FairSemaphore("slots for forms without a key", ANONYMOUS_BODIES)
        self.body_bytes = FairSemaphore(
            "memory for request bodies",
            BODY_BYTES,
            max_held=WORKSPACE_BODY_BYTES,
            max_waiting=QUEUED_PER_WORKSPACE,
            timeout_s=BODY_WAIT_S,
        )
        self.large_histories = FairSemaphore(
            "slots for large test histories", LARGE_HISTORIES, max_waiting=QUEUED_PER_WORKSPACE
        )
        self.usage_reports = FairSemaphore(
            "slots for usage reports",
            USAGE_REPORTS,
            max_held=WORKSPACE_USAGE_REPORTS,
            max_waiting=QUEUED_PER_WORKSPACE,
        )
        self.batched_reads: dict[str | None, int] = {}  # by workspace
        self.metrics = metrics
        self.writer = writer
        self._read_connections = read_connections

    @property
    def in_flight(self) -> int:
        """Counts requests in progress, except waiting readers, which have their own limit."""
        slots = (self.reads, self.writes, self.unidentified, self.anonymous_bodies)
        return self.arrivals.waiting + sum(each.in_use for each in slots)

    def _is_backed_up(self, workspace_id: str, traffic: Traffic) -> bool:
        if traffic is Traffic.READ:
            waiting = self._read_connections.waiting_of(workspace_id)
            waiting += self.batched_reads.get(workspace_id, 0) // READS_PER_QUERY
        elif traffic is Traffic.REPORT:
            waiting = self.usage_reports.waiting_of(workspace_id)
        else:
            waiting = self.writer.waiting_of(workspace_id, bulk=traffic is Traffic.BATCH)
        return waiting >= BACKLOG[traffic]
