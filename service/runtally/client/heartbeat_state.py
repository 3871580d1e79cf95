"""The heartbeat schedule, tool progress and stop flag of one live run."""

import threading
from datetime import UTC, datetime
from itertools import count, islice

from runtally.client.arguments import ActiveToolFields
from runtally.client.dispatch import OutgoingCommand
from runtally.client.forks import reset_after_fork
from runtally.contract import limits
from runtally.contract.commands import Operation

MAX_INTERVAL_S = 5.0  # also the longest delay before a stop request is noticed
HEARTBEATS_PER_TIMEOUT = 4
MAX_REPORTED_TOOLS = 1_000


class HeartbeatState:
    """Shared between the agent's threads and the background sender's thread."""

    def __init__(self, run_id: str, worker: str, heartbeat_timeout_s: float | None) -> None:
        self.run_id = run_id
        self.worker = worker
        self.interval_s = MAX_INTERVAL_S
        if heartbeat_timeout_s is not None:
            self.interval_s = min(heartbeat_timeout_s / HEARTBEATS_PER_TIMEOUT, MAX_INTERVAL_S)
        self.sent_at = 0.0
        self.due_at = 0.0
        self.stop = False
        self.reports_progress = True
        self.last_error_code: str | None = None
        self._lock = threading.Lock()
        self._tool_ids = count(1)
        self._active: dict[str, ActiveToolFields] = {}
        self._completed_count = 0
        self._last_completed_at: datetime | None = None
        reset_after_fork(self)

    def after_fork(self) -> None:
        self._lock = threading.Lock()

    def start_tool(self, name: str) -> str:
        # Sanitize the name: an invalid one would get the whole heartbeat rejected.
        name = name.encode(errors="replace").decode().replace("\0", "")
        name = name[: limits.IDENTIFIER_CHARS] or "tool"
        with self._lock:
            tool_id = str(next(self._tool_ids))
            self._active[tool_id] = {"id": tool_id, "name": name, "started_at": datetime.now(UTC)}
        return tool_id

    def end_tool(self, tool_id: str) -> None:
        with self._lock:
            del self._active[tool_id]
            self._completed_count += 1
            self._last_completed_at = datetime.now(UTC)

    def to_outgoing(self) -> OutgoingCommand:
        body: dict[str, object] = {"worker": self.worker}
        with self._lock:
            if self.reports_progress and (self._active or self._completed_count):
                body["tool_progress"] = {
                    "active_tools": list(islice(self._active.values(), MAX_REPORTED_TOOLS)),
                    "completed_count": self._completed_count,
                    "last_completed_at": self._last_completed_at,
                }
        return OutgoingCommand(Operation.HEARTBEAT, self.run_id, body)
