"""The background thread that sends heartbeats and commands for a client's live runs.

Sending heartbeats from a thread keeps a run alive while the agent is busy or its event loop is
blocked. Commands are sent in order, and stay queued during an outage. A run's steps join the queue
just before its next heartbeat or command, and so share that request.
"""

import logging
import threading
import time
from dataclasses import replace

from runtally.client.dispatch import send_commands
from runtally.client.forks import reset_after_fork
from runtally.client.heartbeat_state import MAX_INTERVAL_S, HeartbeatState
from runtally.client.lease import Instant
from runtally.client.pending_command import PendingCommand, log_lost
from runtally.client.session import HttpSession, backoff_s
from runtally.client.shutdown import exit_guard
from runtally.client.steps import EndedStep
from runtally.client.transport import BlockingTransport, Transport, run_blocking
from runtally.contract import limits
from runtally.contract.commands import BatchResult, Operation
from runtally.contract.errors import (
    IdempotencyConflict,
    InvalidRequest,
    InvalidTransition,
    NotFound,
    RateLimited,
    RuntallyError,
    TooLarge,
    Unavailable,
)

log = logging.getLogger("runtally")

COMMANDS_PER_BATCH = 200
HEARTBEATS_PER_BATCH = limits.BATCH_COMMANDS - COMMANDS_PER_BATCH
BYTES_PER_BATCH = 2 * limits.MIB
MAX_QUEUED_COMMANDS = 50_000
MAX_QUEUED_BYTES = 64 * limits.MIB
STEPS_QUEUE_SHARE = 0.5  # so that steps never crowd out charges
PROGRESS_INTERVAL_S = 1.0
MIN_TIMEOUT_S = 0.5
INITIAL_TIMEOUT_S = 3.0
IDLE_TIMEOUT_S = 1.0
PARENT_POLL_INTERVAL_S = 0.25
MAX_PARENT_POLLS = 60  # 15 s: longer than the parent's maximum backoff plus timeout
QUEUE_FULL = "The client's command queue is full."


class BackgroundSender:
    def __init__(self, session: HttpSession, flush_timeout_s: float) -> None:
        self._session = session
        self.flush_timeout_s = flush_timeout_s
        self._parent_polls_left = 0
        self._step_warnings: set[str] = set()
        self._reset()
        reset_after_fork(self)
        exit_guard.register(self)

    def after_fork(self) -> None:
        """Clears the child's queue and heartbeats, since the parent still sends them."""
        if any(command.op is Operation.CREATE for command in self._queue):
            self._parent_polls_left = MAX_PARENT_POLLS
        self._reset()

    def _reset(self) -> None:
        self._changed = threading.Condition()
        self._queue: dict[PendingCommand, None] = {}  # an ordered set
        self._queued_bytes = 0
        self._heartbeats: set[HeartbeatState] = set()
        self._running = False
        self._failures = 0

    @property
    def in_outage(self) -> bool:
        return self._failures > 1  # the first failure is retried immediately

    @property
    def has_pending(self) -> bool:
        return bool(self._queue)

    def enqueue(self, command: PendingCommand, heartbeat: HeartbeatState) -> None:
        """Queues a command, after the steps that its run has buffered."""
        with self._changed:
            self._enqueue_steps(heartbeat)
            queued = self._try_enqueue(command)
        if not queued:
            error = Unavailable(QUEUE_FULL)
            log_lost([command], error)
            command.resolve(error)

    def add_step(self, heartbeat: HeartbeatState, step: EndedStep) -> None:
        with self._changed:
            heartbeat.steps.add(step)
            # A tool may outlast its run, and then no heartbeat will follow.
            if heartbeat.steps.is_full or heartbeat not in self._heartbeats:
                self._enqueue_steps(heartbeat)

    def _enqueue_steps(self, heartbeat: HeartbeatState) -> None:
        command = heartbeat.steps.drain()
        if command is not None and not self._try_enqueue(command, STEPS_QUEUE_SHARE):
            self._warn_of_lost_steps(Unavailable(QUEUE_FULL))

    def _try_enqueue(self, command: PendingCommand, share: float = 1) -> bool:
        used = max(len(self._queue) / MAX_QUEUED_COMMANDS, self._queued_bytes / MAX_QUEUED_BYTES)
        if used >= share:
            return False
        self._queue[command] = None
        self._queued_bytes += command.size_bytes
        if self.in_outage:
            command.unblock()
        self._wake()
        return True

    def start_heartbeats(self, heartbeat: HeartbeatState, silent_s: float = 0) -> None:
        """`silent_s` is how long the service may already have gone without a sign of life."""
        with self._changed:
            heartbeat.due_at = time.monotonic() + max(heartbeat.interval_s - silent_s, 0)
            self._heartbeats.add(heartbeat)
            self._wake()

    def stop_heartbeats(self, heartbeat: HeartbeatState) -> None:
        with self._changed:
            self._heartbeats.discard(heartbeat)

    def send_progress_soon(self, heartbeat: HeartbeatState) -> None:
        """Moves the next heartbeat earlier, because tool progress has changed."""
        with self._changed:
            if (soon := heartbeat.sent_at + PROGRESS_INTERVAL_S) < heartbeat.due_at:
                heartbeat.due_at = soon
                self._changed.notify()

    def flush_at_exit(self, timeout_s: float) -> None:
        transport = BlockingTransport(self._session.connection.url)
        run_blocking(self._flush(transport, timeout_s))
        run_blocking(transport.close())

    async def flush(self, transport: Transport) -> None:
        await self._flush(transport, self.flush_timeout_s)
        exit_guard.release()

    async def _flush(self, transport: Transport, timeout_s: float) -> None:
        """Waits up to `timeout_s` for the queued commands, then drops and logs those unsent."""
        with self._changed:
            waiting = list(self._queue)
        if not waiting:
            return
        try:
            await transport.wait(waiting[-1].resolved, timeout_s)
        finally:
            error = Unavailable(f"The service at {self._session.connection.url} is unreachable.")
            lost = [command for command in waiting if self._resolve(command, error)]
            log_lost(lost, error)
            if any(command.op is Operation.STEPS for command in lost):
                self._warn_of_lost_steps(error)

    def _wake(self) -> None:
        if not self._running:
            threading.Thread(target=self._run, name="runtally-sender", daemon=True).start()
            self._running = True
        self._changed.notify()

    def _run(self) -> None:
        url = self._session.connection.url
        transport = BlockingTransport(url)
        while batch := self._next_batch():
            try:
                self._send_batch(transport, *batch)
            except Exception as error:  # no error may stop the heartbeats
                run_blocking(transport.close())
                transport = BlockingTransport(url)
                self._back_off(error, batch[1])
            else:
                self._end_outage()
        run_blocking(transport.close())

    def _next_batch(self) -> tuple[list[PendingCommand], list[HeartbeatState]] | None:
        """Blocks until there is something to send. Returns None when idle, to end the thread."""
        with self._changed:
            while not self._queue:
                if self._heartbeats:
                    wait_s = min(each.due_at for each in self._heartbeats) - time.monotonic()
                    if wait_s <= 0:
                        break
                    self._changed.wait(wait_s)
                elif not self._changed.wait_for(
                    lambda: self._queue or self._heartbeats, IDLE_TIMEOUT_S
                ):
                    self._running, self._failures = False, 0
                    return None
            now = time.monotonic()
            # Include heartbeats that are nearly due, so that many runs share one request.
            due = [each for each in self._heartbeats if each.due_at - now < each.interval_s / 2]
            heartbeats = sorted(due, key=lambda each: each.due_at)[:HEARTBEATS_PER_BATCH]
            for heartbeat in heartbeats:
                self._enqueue_steps(heartbeat)
            commands: list[PendingCommand] = []
            size_bytes = 0
            for command in self._queue:
                commands.append(command)
                size_bytes += command.size_bytes
                if len(commands) == COMMANDS_PER_BATCH or size_bytes >= BYTES_PER_BATCH:
                    break
            return commands, heartbeats

    def _send_batch(
        self, transport: Transport, commands: list[PendingCommand], heartbeats: list[HeartbeatState]
    ) -> None:
        sent_at = Instant.now()
        outgoing = [command.to_outgoing() for command in commands]
        outgoing += [heartbeat.to_outgoing() for heartbeat in heartbeats]
        session = replace(
            self._session, transport=transport, timeout_s=self._timeout_s(), retries=0
        )
        results = run_blocking(send_commands(session, outgoing))
        if not any(result.problem for result in results):
            self._end_outage()  # before any caller is woken, and sends its next command
        for heartbeat, result in zip(heartbeats, results[len(commands) :], strict=True):
            self._handle_heartbeat_result(heartbeat, result, sent_at)
        # Once a command needs a retry, later ones stay queued too: they may depend on it, and
        # are idempotent.
        blocked = False
        for command, result in zip(commands, results[: len(commands)], strict=True):
            error = RuntallyError.from_problem(result.problem) if result.problem else None
            if command.use_fallback(error):
                blocked = True
            elif not blocked and isinstance(error, NotFound) and self._parent_polls_left:
                # The parent process may not have delivered this run's `create` yet.
                blocked = True
                self._parent_polls_left -= 1
                time.sleep(PARENT_POLL_INTERVAL_S)
            elif not blocked:
                self._session.unpriced.check(result.priced, command.fields)
                self._handle_command_result(command, error, stop=bool(result.stop))

    def _handle_heartbeat_result(
        self, heartbeat: HeartbeatState, result: BatchResult, sent_at: Instant
    ) -> None:
        with self._changed:
            heartbeat.sent_at = sent_at.monotonic_s
            heartbeat.due_at = heartbeat.sent_at + heartbeat.interval_s
        if result.problem is None:
            heartbeat.acknowledge(sent_at, stop=bool(result.stop))
        else:
            # Only tool progress can make a heartbeat invalid. Omit it to keep the run alive.
            if result.status in (InvalidRequest.status, TooLarge.status):
                heartbeat.reports_progress = False
            if result.problem.code != heartbeat.last_error_code:
                log.warning(
                    "runtally: a heartbeat of run %s was rejected. %s",
                    heartbeat.run_id,
                    result.problem.detail,
                )
            heartbeat.last_error_code = result.problem.code

    def _handle_command_result(
        self, command: PendingCommand, error: RuntallyError | None, *, stop: bool
    ) -> None:
        if isinstance(error, Unavailable | RateLimited):
            raise error
        if error is not None and not command.caller_waiting:
            if command.op is Operation.STEPS:
                self._warn_of_lost_steps(error)
            elif command.op is Operation.FINISH and isinstance(error, InvalidTransition):
                log.warning("runtally: the run's final status was not recorded. %s", error)
            elif command.op is Operation.RELEASE and isinstance(error, InvalidTransition):
                log.warning("runtally: the run was not released. %s", error)
            elif command.may_be_repeat and isinstance(error, IdempotencyConflict):
                log.warning(
                    "runtally: run %s reported a response twice. The first report stands.",
                    command.run_id,
                )
            else:
                log_lost([command], error)
        self._resolve(command, error, stop=stop)

    def _warn_of_lost_steps(self, error: RuntallyError) -> None:
        """Warns once for each kind of error, since an older replica rejects every step."""
        if error.code not in self._step_warnings:
            self._step_warnings.add(error.code)
            log.warning("runtally: some tool steps were not recorded. %s", error)

    def _resolve(
        self, command: PendingCommand, error: RuntallyError | None, stop: bool = False
    ) -> bool:
        with self._changed:
            if command not in self._queue:
                return False
            del self._queue[command]
            self._queued_bytes -= command.size_bytes
            command.resolve(error, stop=stop)
            return True

    def _end_outage(self) -> None:
        if self.in_outage:
            log.warning("runtally: the service is reachable again.")
        self._failures = 0

    def _back_off(self, error: Exception, heartbeats: list[HeartbeatState]) -> None:
        with self._changed:
            was_in_outage = self.in_outage
            self._failures += 1
            for heartbeat in heartbeats:
                heartbeat.due_at = min(heartbeat.due_at, time.monotonic())
            outage_began = self.in_outage and not was_in_outage
        if outage_began:
            log.warning("runtally: queuing commands until the service is back. %s", error)
            with self._changed:
                for command in self._queue:
                    command.unblock()
        retry_after_s = error.retry_after_s if isinstance(error, RuntallyError) else None
        if self.in_outage or retry_after_s:
            time.sleep(backoff_s(self._failures - 1, retry_after_s, self._interval_s()))

    def _interval_s(self) -> float:
        with self._changed:
            return min((each.interval_s for each in self._heartbeats), default=MAX_INTERVAL_S)

    def _timeout_s(self) -> float:
        """Starts short to leave time for a retry, and grows in case the service is only slow."""
        timeout_s = min(self._interval_s(), INITIAL_TIMEOUT_S) * min(max(self._failures, 1), 3)
        return max(timeout_s, MIN_TIMEOUT_S)
