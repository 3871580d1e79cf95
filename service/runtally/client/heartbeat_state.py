"""The heartbeat schedule, lease, tool progress and stop flag of one live run."""

import secrets
import threading
from datetime import UTC, datetime
from itertools import count, islice

from runtally.client.dispatch import OutgoingCommand
from runtally.client.forks import reset_after_fork
from runtally.client.lease import Instant, Lease
from runtally.client.pending_command import PendingCommand
from runtally.client.steps import StepBuffer, ToolCall
from runtally.contract.commands import Operation

MAX_INTERVAL_S = 5.0  # also the longest delay before a stop request is noticed
HEARTBEATS_PER_TIMEOUT = 4
MAX_REPORTED_TOOLS = 1_000


class HeartbeatState:
    """Shared between the agent's threads and the background sender's thread.

    Only a run that another worker could take over has a `lease`.
    """

    def __init__(
        self, run_id: str, worker: str, heartbeat_timeout_s: float | None, lease: Lease | None
    ) -> None:
        self.run_id = run_id
        self.worker = worker
        self.lease = lease
        self.steps = StepBuffer(run_id)
        self.interval_s = MAX_INTERVAL_S
        if heartbeat_timeout_s is not None:
            self.interval_s = min(heartbeat_timeout_s / HEARTBEATS_PER_TIMEOUT, MAX_INTERVAL_S)
        self.sent_at = 0.0
        self.due_at = 0.0
        self.stop = False
        self.reports_progress = True
        self.last_error_code: str | None = None
        self._lock = threading.Lock()
        # Step ids are unique within a run, which several workers may hold in turn.
        self._tool_id_prefix = secrets.token_hex(6)
        self._tool_numbers = count(1)
        self._active: dict[str, ToolCall] = {}
        self._completed_count = 0
        self._last_completed_at: datetime | None = None
        reset_after_fork(self)

    def after_fork(self) -> None:
        self._lock = threading.Lock()

    def acknowledge(self, sent_at: Instant, *, stop: bool) -> None:
        """Records the service's response to a heartbeat."""
        if stop:
            self.stop = True
        elif lease := self.lease:
            lease.renew(sent_at)

    def end_lease(self, finish: PendingCommand, *, completed: bool) -> None:
        """Lets child runs go on only if their job is done, so that it can have no successor."""

        def settle(_resolved: object) -> None:
            if finish.error is None:
                self.lease = None
            else:
                self.stop = True

        if self.lease is None:
            return
        if completed:
            finish.resolved.add_done_callback(settle)
        else:
            self.stop = True

    def start_tool(self, name: str, input: object) -> ToolCall:
        call = ToolCall(f"{self._tool_id_prefix}-{next(self._tool_numbers)}", name, input)
        with self._lock:
            self._active[call.id] = call
        return call

    def end_tool(self, call: ToolCall) -> None:
        with self._lock:
            del self._active[call.id]
            self._completed_count += 1
            self._last_completed_at = datetime.now(UTC)

    def to_outgoing(self) -> OutgoingCommand:
        body: dict[str, object] = {"worker": self.worker}
        with self._lock:
            if self.reports_progress and (self._active or self._completed_count):
                body["tool_progress"] = {
                    "active_tools": [
                        {"id": call.id, "name": call.name, "started_at": call.started_at}
                        for call in islice(self._active.values(), MAX_REPORTED_TOOLS)
                    ],
                    "completed_count": self._completed_count,
                    "last_completed_at": self._last_completed_at,
                }
        return OutgoingCommand(Operation.HEARTBEAT, self.run_id, body)
