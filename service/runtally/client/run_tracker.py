"""The shared implementation of `LiveRun` and `AsyncLiveRun`."""

import logging
import os
import secrets
import socket
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from runtally.client import wire
from runtally.client.amounts import round_amounts
from runtally.client.arguments import FinalStatusName, FinishOptions, RoleName, RunOptions
from runtally.client.background_sender import BackgroundSender
from runtally.client.errors import RunStopped
from runtally.client.final_status import final_status_for, output_failure_code, without_output
from runtally.client.heartbeat_state import HeartbeatState
from runtally.client.pending_command import PendingCommand, log_at_risk
from runtally.client.routes import Routes
from runtally.client.routes.events import LONG_POLL_S
from runtally.client.session import TRANSIENT_ERRORS, HttpSession, backoff_s
from runtally.client.shutdown import exit_guard
from runtally.contract.commands import CreateRun, FinishRun, Operation, PauseRun
from runtally.contract.credits import PlaceHold, ReportUsage
from runtally.contract.errors import (
    InputExpired,
    InvalidTransition,
    NotFound,
    RuntallyError,
    Unavailable,
)
from runtally.contract.runs import InputStatus, Run, RunStatus

log = logging.getLogger("runtally")

COMMAND_WAIT_S = 10.0  # the longest that an agent blocks on a queued command
EXIT_GUARD_DELAY_S = 0.1
HOLD_TIMEOUT_S = 3.0


class RunTracker:
    """Tracks one run for the worker that executes it, and sends its commands."""

    def __init__(
        self, session: HttpSession, sender: BackgroundSender, run_id: str, worker: str | None
    ) -> None:
        self.id = run_id
        self.input: Any = None
        self.output: Any = None
        self._session = session
        self._sender = sender
        self._worker = worker or ""
        self._pid: int | None = None
        self._create_body: dict[str, object] | None = None
        self._create_command: PendingCommand | None = None
        self._heartbeat: HeartbeatState | None = None
        self._stop_seen = False
        self._ended = False

    @classmethod
    def for_new_run(
        cls, session: HttpSession, sender: BackgroundSender, agent: str, options: RunOptions
    ) -> "RunTracker":
        run_id = (options.get("id") or wire.new_id()).lower()
        tracker = cls(session, sender, run_id, options.get("worker"))
        tracker.input = options.get("input")
        tracker._create_body = {**options, "agent": agent, "id": run_id}
        return tracker

    def child(self, agent: str, options: RunOptions) -> "RunTracker":
        self.check_stop()
        options = {"origin": "agent", **options, "parent_run_id": self.id}
        return RunTracker.for_new_run(self._session, self._sender, agent, options)

    @property
    def heartbeat(self) -> HeartbeatState:
        if self._heartbeat is None:
            raise RuntimeError("The run has not started: use it in `with` or `async with`")
        return self._heartbeat

    @property
    def _inherited(self) -> bool:
        """Whether this is a forked child's copy of a run that its parent will end."""
        return self._pid not in (None, os.getpid())

    async def enter(self) -> None:
        if self._heartbeat is not None:
            raise RuntimeError("A run can be entered only once")
        # Set on entry, so that forked children sharing one `take_run` get distinct worker names.
        self._worker, self._pid = self._worker or default_worker(), os.getpid()
        if self._create_body is None:
            await self._start_queued()
        else:
            body = {**self._create_body, "status": "running", "worker": self._worker}
            await self._start_new(body)
        self._sender.start_heartbeats(self.heartbeat)

    async def _start_queued(self) -> None:
        """Claims a queued run. Raises in an outage, since only the service can pick the winner."""
        routes = Routes(self._session)
        run = await routes.get_run(self.id)
        await routes.start_run(run.id, worker=self._worker)
        self.id, self.input = run.id, run.input
        self._heartbeat = HeartbeatState(self.id, self._worker, run.heartbeat_timeout_s)

    async def _start_new(self, body: dict[str, object]) -> None:
        body = round_amounts(body)
        timeout_s = wire.validate(body, CreateRun).heartbeat_timeout_s
        self._heartbeat = HeartbeatState(self.id, self._worker, timeout_s)
        self._create_command = PendingCommand(Operation.CREATE, self.id, body)
        self._create_command.caller_waiting = True
        try:
            await self._send(self._create_command)
        except BaseException as error:  # interrupted while the `create` is still queued
            await self.exit(error)
            raise
        finally:
            self._create_command.caller_waiting = False
        if self._create_command.error and not isinstance(self._create_command.error, Unavailable):
            raise self._create_command.error

    async def exit(self, error: BaseException | None) -> None:
        # A forked child does not end its parent's run, unless the program has daemonized: the
        # parent is gone, and the child is not leaving through `sys.exit`.
        daemonized = os.getppid() != self._pid and not isinstance(error, SystemExit)
        if not self._inherited or daemonized:
            await self.finish(*final_status_for(error, stop_seen=self._stop_seen))

    async def finish(self, status: FinalStatusName, options: FinishOptions) -> None:
        if self._ended:
            return
        body: dict[str, object] = {"output": self.output, **options}
        body |= {"status": status, "worker": self._worker}
        if failure_code := output_failure_code(body["output"]):
            log.warning("runtally: run %s ends without its output: %s.", self.id, failure_code)
            body = without_output(body, failure_code)
        wire.validate({**body, "output": None}, FinishRun)
        fallback = None if body["output"] is None else without_output(body, "output_refused")
        command = PendingCommand(Operation.FINISH, self.id, body, fallback)
        self._sender.stop_heartbeats(self.heartbeat)
        self._ended = True
        await self._send(command)
        if not command.is_resolved:
            log.warning("runtally: run %s has ended, but its commands are still queued.", self.id)

    def stop_requested(self) -> bool:
        self._stop_seen |= self.heartbeat.stop
        return self._stop_seen

    def check_stop(self) -> None:
        if self.stop_requested():
            raise RunStopped(f"Run {self.id} was asked to stop.")

    @contextmanager
    def tool(self, name: str) -> Iterator[None]:
        self.check_stop()
        tool_id = self.heartbeat.start_tool(name)
        self._sender.send_progress_soon(self.heartbeat)
        try:
            yield
        finally:
            self.heartbeat.end_tool(tool_id)
            self._sender.send_progress_soon(self.heartbeat)

    async def usage(self, role: RoleName, details: Mapping[str, object]) -> None:
        heartbeat, body = self.heartbeat, wire.with_id(round_amounts({"role": role, **details}))
        wire.validate(body, ReportUsage)
        command = PendingCommand(Operation.USAGE, self.id, body)
        await self._send(command)
        heartbeat.stop |= command.stop

    async def place_hold(self, hold: PlaceHold, *, required: bool) -> bool:
        """Returns True if the hold was granted, or False if an outage prevented it."""
        self.check_stop()
        if self._create_command is not None and self._create_command.error is not None:
            raise self._create_command.error
        create_pending = self._create_command is not None and not self._create_command.is_resolved
        try:
            # A forked child cannot see whether its parent's `create` arrived, so it tries anyway.
            if self._sender.in_outage or (create_pending and not self._inherited):
                raise Unavailable("The service is unreachable.")
            try:
                await self._hold_routes().place_hold(
                    self.id, hold.role, credits=hold.credits, ttl_s=hold.ttl_s, id=hold.id
                )
            except NotFound as error:
                if create_pending:
                    raise Unavailable("The parent process has not created the run yet.") from error
                raise
        except InvalidTransition as error:
            raise self._mark_stopped(error.detail) from error
        except TRANSIENT_ERRORS as error:
            if required:
                raise
            log.warning("runtally: run %s continues without a hold. %s", self.id, error)
            return False
        return True

    async def release_hold(self, hold_id: str) -> None:
        if not self._sender.in_outage:
            with suppress(RuntallyError):  # the hold also closes on expiry or on `finish`
                await self._hold_routes().release_hold(self.id, hold_id)

    async def ask(self, question: str, timeout_s: float | None) -> Any:
        self.check_stop()
        ids = {"id": wire.new_id(), "worker": self._worker}
        body = {**ids, "question": question, "timeout_s": timeout_s}
        wire.validate(body, PauseRun)
        await self._send_and_wait(PendingCommand(Operation.PAUSE, self.id, body))
        run = await self._wait_for_answer()
        await self._send_and_wait(PendingCommand(Operation.RESUME, self.id, ids))
        return run.answer

    async def _wait_for_answer(self) -> Run:
        routes, failures = Routes(replace(self._session, retries=0)), 0
        while True:
            try:
                run = await routes.get_run(self.id, wait_s=LONG_POLL_S, until="answered")
            except TRANSIENT_ERRORS as error:
                await self._session.transport.sleep(backoff_s(failures, error.retry_after_s))
                failures += 1
                continue
            failures = 0
            if run.status is not RunStatus.AWAITING_INPUT:
                reason = run.cause or run.stop_reason or "another worker took it over"
                raise self._mark_stopped(
                    f"Run {self.id} is no longer waiting for an answer: {reason}."
                )
            if run.input_status == InputStatus.ANSWERED:
                return run
            if run.input_expired:
                raise InputExpired("The question expired, because its conversation has moved on.")

    async def _send(self, command: PendingCommand) -> None:
        """Queues a command and waits for its result, but returns early during an outage."""
        self._sender.enqueue(command)
        try:
            await self._session.transport.wait(command.unblocked, EXIT_GUARD_DELAY_S)
            if not command.unblocked.done():
                exit_guard.protect()
                await self._session.transport.wait(command.unblocked, COMMAND_WAIT_S)
        finally:
            if command.is_resolved:
                exit_guard.release()
            elif not exit_guard.protect():
                log_at_risk(command)

    async def _send_and_wait(self, command: PendingCommand) -> None:
        """Queues a command and waits for its result, even through an outage. Raises its error."""
        command.caller_waiting = True
        self._sender.enqueue(command)
        while not command.is_resolved:
            await self._session.transport.wait(command.resolved, COMMAND_WAIT_S)
        error = command.error
        if isinstance(error, InvalidTransition):
            if command.op is Operation.PAUSE and error.run_status == RunStatus.AWAITING_INPUT:
                raise error  # another of the agent's tasks already has a question open
            raise self._mark_stopped(error.detail) from error
        if error is not None:
            raise error

    def _mark_stopped(self, detail: str) -> RunStopped:
        self.heartbeat.stop = self._stop_seen = True
        return RunStopped(detail)

    def _hold_routes(self) -> Routes:
        return Routes(replace(self._session, timeout_s=HOLD_TIMEOUT_S, retries=1))


def default_worker() -> str:
    """Returns a unique worker name. With a shared one, two threads could both claim a run."""
    return f"{socket.gethostname()[:100]}:{os.getpid()}:{secrets.token_hex(4)}"
