"""The concurrency and memory limits of one worker process."""

from runtally.contract import limits
from runtally.engine.admission.arrival_queue import ArrivalQueue, Traffic
from runtally.engine.admission.backlog import Backlog
from runtally.engine.admission.fair_semaphore import FairSemaphore
from runtally.engine.metrics import Metrics
from runtally.engine.writer import Writer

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
# Of usage reports, and as many again of lists with unindexed filters.
LONG_QUERIES = 4
WORKSPACE_LONG_QUERIES = 2
QUEUED_PER_WORKSPACE = 256


class AdmissionController:
    """Holds a semaphore for each limit.

    Reads and writes have separate slots, so that a flood of reads cannot block heartbeats.
    """

    def __init__(
        self, max_requests: int, writer: Writer, read_connections: FairSemaphore, metrics: Metrics
    ) -> None:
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
        self.long_queries = {
            traffic: FairSemaphore(
                f"slots for {name}",
                LONG_QUERIES,
                max_held=WORKSPACE_LONG_QUERIES,
                max_waiting=QUEUED_PER_WORKSPACE,
            )
            for traffic, name in ((Traffic.REPORT, "usage reports"), (Traffic.SCAN, "scans"))
        }
        self.backlog = Backlog(writer, read_connections, self.long_queries)
        self.arrivals = ArrivalQueue(self.backlog.is_full, writer.note_stalled)
        self.metrics = metrics
        self.writer = writer

    @property
    def in_flight(self) -> int:
        """Counts requests in progress, except waiting readers, which have their own limit."""
        slots = (self.reads, self.writes, self.unidentified, self.anonymous_bodies)
        return self.arrivals.waiting + sum(each.in_use for each in slots)
