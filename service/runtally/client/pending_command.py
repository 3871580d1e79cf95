"""A queued command, and the log messages for commands that could not be sent."""

import logging
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from datetime import UTC, datetime, timedelta

import msgspec

from runtally.client import wire
from runtally.client.dispatch import OutgoingCommand
from runtally.contract import limits
from runtally.contract.commands import Operation
from runtally.contract.errors import (
    IdempotencyConflict,
    InvalidRequest,
    InvalidTransition,
    RuntallyError,
    TooLarge,
)

log = logging.getLogger("runtally")

LATE_AFTER = timedelta(seconds=2)
TIMESTAMP_FIELDS = {
    Operation.CREATE: "started_at",
    Operation.USAGE: "occurred_at",
    Operation.FINISH: "ended_at",
}
PRIVATE_FIELDS = ("input", "output", "question", "steps")
# Not worth replaying: a heartbeat is out of date, and steps are private.
UNLOGGED_OPERATIONS = (Operation.HEARTBEAT, Operation.STEPS)
CONTENT_ERRORS = (InvalidRequest, TooLarge, IdempotencyConflict)


class PendingCommand:
    """A command that the service has not yet accepted or rejected.

    `fallback` is a reduced body, sent if the service rejects the content of the first.
    """

    def __init__(
        self,
        op: Operation,
        run_id: str,
        body: Mapping[str, object],
        fallback: Mapping[str, object] | None = None,
    ) -> None:
        self.op = op
        self.run_id = run_id
        self.error: RuntallyError | None = None
        self.stop = False
        self.caller_waiting = False  # if so, that caller raises the error and it is not logged
        self.may_be_repeat = False  # if so, a conflict of ids means that it is already stored
        self.is_resolved = False  # lock-free, unlike the future, so safe after a fork
        self.resolved = uncancellable_future()  # accepted, rejected or dropped
        self.unblocked = uncancellable_future()  # resolved, or delayed by an outage
        # Encoded now, so that later changes to the caller's objects cannot alter a retry.
        self._bodies = [wire.encode(each) for each in (body, fallback) if each is not None]
        self._created_at = datetime.now(UTC)
        self._can_add_timestamp = op in TIMESTAMP_FIELDS and not body.get(TIMESTAMP_FIELDS[op])
        self._timestamp_added = False
        self._redacted_body = {key: body[key] for key in body if key not in PRIVATE_FIELDS}
        self.size_bytes = len(self._bodies[0])

    def to_outgoing(self) -> OutgoingCommand:
        """Adds the client's timestamp if the command is late. Otherwise the service sets it."""
        if self._can_add_timestamp and datetime.now(UTC) - self._created_at > LATE_AFTER:
            self._can_add_timestamp, self._timestamp_added = False, True
            timestamp = wire.encode({TIMESTAMP_FIELDS[self.op]: self._created_at})
            self._bodies.insert(0, self._bodies[0][:-1] + b"," + timestamp[1:])
        return OutgoingCommand(self.op, self.run_id, msgspec.Raw(self._bodies[0]))

    def use_fallback(self, error: RuntallyError | None) -> bool:
        """Switches to the next body if that may avoid `error`. Returns whether it did.

        This also removes an added timestamp. The service rejects one if the clocks disagree,
        or if it already stored the command without it and only the response was lost. For a
        `finish`, it reports the second case as an invalid transition.
        """
        may_be_stored = self._timestamp_added and isinstance(error, InvalidTransition)
        if len(self._bodies) == 1 or not (may_be_stored or isinstance(error, CONTENT_ERRORS)):
            return False
        self._can_add_timestamp = self._timestamp_added = False
        del self._bodies[0]
        return True

    def unblock(self) -> None:
        if not self.unblocked.done():
            self.unblocked.set_result(None)

    def resolve(self, error: RuntallyError | None = None, *, stop: bool = False) -> None:
        self.error, self.stop, self.is_resolved = error, stop, True
        self.resolved.set_result(None)
        self.unblock()

    @property
    def credits(self) -> int:
        credits = self._redacted_body.get("credits")
        return credits if isinstance(credits, int) else 0

    @property
    def fields(self) -> Mapping[str, object]:
        return self._redacted_body

    @property
    def needs_pricing(self) -> bool:
        return self.op is Operation.USAGE and "credits" not in self._redacted_body

    def redacted(self) -> dict[str, object]:
        """Returns the command without user content, for logging."""
        body = self._redacted_body
        if self.needs_pricing:  # a later replay must get the prices of the time of the call
            body = {"occurred_at": self._created_at, **body}
        return {"op": self.op, "run_id": self.run_id, "body": body}


def log_lost(commands: Sequence[PendingCommand], reason: object) -> None:
    """Logs commands as a batch request that can be replayed. Their ids make it idempotent."""
    commands = [command for command in commands if command.op not in UNLOGGED_OPERATIONS]
    for start in range(0, len(commands), limits.BATCH_COMMANDS):
        chunk = commands[start : start + limits.BATCH_COMMANDS]
        to_price = sum(command.needs_pricing for command in chunk)
        log.error(
            "runtally: %d command(s) with %d credits of usage%s were NOT recorded. %s "
            "To record them, POST this to /v1/batch: %s",
            len(chunk),
            sum(command.credits for command in chunk),
            f", and {to_price} charge(s) yet to be priced," if to_price else "",
            reason,
            _batch_body(chunk),
        )


def log_at_risk(command: PendingCommand) -> None:
    log.warning(
        "runtally: a queued command will be lost if this process is terminated. "
        "In that case, POST this to /v1/batch: %s",
        _batch_body([command]),
    )


def _batch_body(commands: Sequence[PendingCommand]) -> str:
    return wire.encode({"commands": [command.redacted() for command in commands]}).decode()


def uncancellable_future() -> Future[None]:
    future: Future[None] = Future()
    future.set_running_or_notify_cancel()  # so a waiter that times out cannot cancel it
    return future
