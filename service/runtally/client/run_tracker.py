"""The shared implementation of `LiveRun` and `AsyncLiveRun`."""

import logging
import os
import secrets
import socket
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, Self

from msgspec import structs

from runtally.client import holds, wire
from runtally.client.amounts import round_amounts
from runtally.client.answers import Answered, earlier_answers
from runtally.client.arguments import FinalStatusName, FinishOptions, RoleName, RunOptions
from runtally.client.background_sender import BackgroundSender
from runtally.client.errors import RunStopped
from runtally.client.fencing import confirm_lease
from runtally.client.final_status import (
    final_status_for,
    finish_command,
    is_interruption,
)
from runtally.client.forks import reset_after_fork
from runtally.client.heartbeat_state import HeartbeatState
from runtally.client.job import Job
from runtally.client.lease import Instant, Lease
from runtally.client.pending_command import PendingCommand
from runtally.client.routes import Routes
from runtally.client.session import TRANSIENT_ERRORS, HttpSession
from runtally.client.steps import LiveStep
from runtally.client.usage_body import usage_body
from runtally.client.waiting import wait_for_answer, wait_for_result, wait_unless_outage
from runtally.contract.commands import CreateRun, Operation, PauseRun
from runtally.contract.credits import PlaceHold, ReportUsage
from runtally.contract.errors import (
    IdempotencyConflict,
    InvalidTransition,
    RuntallyError,
    Unavailable,
)
from runtally.contract.runs import Run, RunStatus

log = logging.getLogger("runtally")

LOOKUP_TIMEOUT_S = 3.0


class RunTracker:
    """Tracks one run for the worker that executes it, and sends its commands."""

    def __init__(
        self, session: HttpSession, sender: BackgroundSender, run_id: str, worker: str | None
    ) -> None:
        self.id = run_id
        self.job = Job()
        self.output: Any = None
        self.paused = False
        self.released = False
        self._session = session
        self._sender = sender
        self._worker = worker or ""
        self._ancestors: tuple[RunTracker, ...] = ()
        self._pid: int | None = None
        self._create_body: dict[str, object] | None = None
        self._create_command: PendingCommand | None = None
        self._heartbeat: HeartbeatState | None = None
        self._claimed = False
        self._entered = False
        self._unused_answers: list[Answered] | None = None
        self._stop_seen = False
        self._ended = False
        # Orders a release, which another thread may make, against a finish or a resume.
        self._lock = threading.RLock()
        reset_after_fork(self)

    def after_fork(self) -> None:
        self._lock = threading.RLock()

    @classmethod
    def for_new_run(
        cls, session: HttpSession, sender: BackgroundSender, agent: str, options: RunOptions
    ) -> Self:
        run_id = (options.get("id") or wire.new_id()).lower()
        tracker = cls(session, sender, run_id, options.get("worker"))
        tracker.job = Job.from_options(agent, options)
        tracker._create_body = wire.without_nulls(
            {**options, "agent": agent, "id": run_id}, "customer"
        )
        return tracker

    @classmethod
    def for_claimed_run(
        cls, session: HttpSession, sender: BackgroundSender, run: Run, sent_at: Instant | None
    ) -> Self:
        """Starts heartbeats at once. `sent_at` is when the claim was first sent, if known."""
        tracker = cls(session, sender, run.id, run.worker)
        tracker.job, tracker._claimed, tracker._pid = Job.from_run(run), True, os.getpid()
        tracker._track_heartbeats(run.heartbeat_timeout_s, sent_at)
        silent_s = sent_at.elapsed_s() if sent_at else tracker.heartbeat.interval_s
        sender.start_heartbeats(tracker.heartbeat, silent_s)
        return tracker

    def child(self, agent: str, options: RunOptions) -> "RunTracker":
        self.check_stop()
        options = {"origin": "agent", **options, "parent_run_id": self.id}
        child = RunTracker.for_new_run(self._session, self._sender, agent, options)
        child._ancestors = (*self._ancestors, self)
        child._inherit_customer(self.job.customer)
        return child

    @property
    def heartbeat(self) -> HeartbeatState:
        if self._heartbeat is None:
            raise RuntimeError("The run has not started: use it in `with` or `async with`")
        return self._heartbeat

    @property
    def _inherited(self) -> bool:
        """Whether this is a forked child's copy of a run that its parent will end."""
        return self._pid not in (None, os.getpid())

    @property
    def _retryable(self) -> bool:
        """Whether the run is a job that another worker may have to do again."""
        return self._claimed or self.job.max_attempts > 1

    async def enter(self) -> None:
        if self._entered:
            raise RuntimeError("A run can be entered only once")
        if self._claimed:
            self._entered = True
            return
        # Set on entry, so that forked children sharing one `take_run` get distinct worker names.
        self._worker, self._pid = self._worker or default_worker(), os.getpid()
        if self._create_body is None:
            await self._start_queued()
        else:
            body = {**self._create_body, "status": "running", "worker": self._worker}
            await self._look_up_customer(body.get("parent_run_id") or body.get("resume_run_id"))
            await self._start_new(body)
        self._sender.start_heartbeats(self.heartbeat)

    async def _look_up_customer(self, from_run_id: object) -> None:
        """Reads the customer that this run will inherit, since a batched `create` returns none."""
        if from_run_id and not (self.job.customer or self._ancestors or self._sender.in_outage):
            routes = Routes(replace(self._session, timeout_s=LOOKUP_TIMEOUT_S, retries=0))
            with suppress(RuntallyError):  # the `create` reports any error that matters
                self._inherit_customer((await routes.get_run(str(from_run_id))).customer)

    def _inherit_customer(self, customer: str | None) -> None:
        self.job = structs.replace(self.job, customer=self.job.customer or customer)

    async def _start_queued(self) -> None:
        """Starts a queued run. Raises in an outage, since only the service can pick the winner."""
        routes, sent_at = Routes(self._session), Instant.now()
        run = await routes.get_run(self.id)
        await routes.start_run(run.id, worker=self._worker)
        self.id, self.job, self._entered = run.id, Job.from_run(run), True
        self._track_heartbeats(run.heartbeat_timeout_s, sent_at)

    async def _start_new(self, body: dict[str, object]) -> None:
        body = round_amounts(body)
        self._track_heartbeats(wire.validate(body, CreateRun).heartbeat_timeout_s, Instant.now())
        self._entered = True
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

    def _track_heartbeats(self, heartbeat_timeout_s: float | None, sent_at: Instant | None) -> None:
        lease = Lease(heartbeat_timeout_s, sent_at) if self._retryable else None
        self._heartbeat = HeartbeatState(self.id, self._worker, heartbeat_timeout_s, lease)

    async def exit(self, error: BaseException | None) -> None:
        # A forked child does not end its parent's run, unless the program has daemonized: the
        # parent is gone, and the child is not leaving through `sys.exit`.
        daemonized = os.getppid() != self._pid and not isinstance(error, SystemExit)
        if self._inherited and not daemonized:
            return
        if self._claimed and is_interruption(error):
            await self.release()
        else:
            await self.finish(
                *final_status_for(error, stop_seen=self._stop_seen, retryable=self._retryable)
            )

    async def finish(self, status: FinalStatusName, options: FinishOptions) -> None:
        if self._ended:
            return
        body = {"output": self.output, **options, "status": status, "worker": self._worker}
        command = finish_command(self.id, body)
        if self._end_with(command):
            self.heartbeat.end_lease(command, completed=status == "completed")
            await self._wait_for_end(command)

    async def release(self) -> None:
        if command := self._begin_release():
            await self._wait_for_end(command)

    def _begin_release(self) -> PendingCommand | None:
        command = PendingCommand(Operation.RELEASE, self.id, {"worker": self._worker})
        return command if self._end_with(command) else None

    def _end_with(self, command: PendingCommand) -> bool:
        """Queues the run's last command. Returns False if it already has one."""
        with self._lock:
            if self._ended:
                return False
            self._sender.stop_heartbeats(self.heartbeat)
            self._ended, self.released = True, command.op is Operation.RELEASE
            self._sender.enqueue(command, self.heartbeat)
            return True

    async def _wait_for_end(self, command: PendingCommand) -> None:
        await wait_unless_outage(self._session.transport, command)
        if not command.is_resolved:
            log.warning("runtally: run %s has ended, but its commands are still queued.", self.id)

    @property
    def _gave_up_job(self) -> bool:
        """Whether this worker must leave the run's job alone, in its child runs too."""
        return self.released or (self.heartbeat.lease is not None and self.heartbeat.stop)

    def stop_requested(self) -> bool:
        lineage = (*self._ancestors, self)
        self._stop_seen |= self.heartbeat.stop or any(run._gave_up_job for run in lineage)
        return self._stop_seen

    def check_stop(self) -> None:
        if self.stop_requested():
            reason = "released" if self.released else "asked to stop"
            raise RunStopped(f"Run {self.id} was {reason}.")

    @contextmanager
    def tool(self, name: str, input: object) -> Iterator[LiveStep]:
        self._fence()
        call, step, failure = self.heartbeat.start_tool(name, input), LiveStep(), None
        self._sender.send_progress_soon(self.heartbeat)
        try:
            yield step
        except BaseException as error:
            failure = error
            raise
        finally:
            if not self._inherited:
                self._sender.add_step(self.heartbeat, call.end(step.output, failure))
            self.heartbeat.end_tool(call)
            self._sender.send_progress_soon(self.heartbeat)

    def _fence(self) -> None:
        """Returns only if this worker still holds the run, and each run above it."""
        self.check_stop()
        for run in (*self._ancestors, self):
            if not confirm_lease(self._sender, run.heartbeat, self.check_stop):
                run._begin_release()
                raise RunStopped(f"Run {run.id} was released, because the service is unreachable.")
        self.check_stop()

    async def usage(self, role: RoleName, details: Mapping[str, object], response: object) -> bool:
        """Returns False if the charge is known to have been rejected, or to be a repeat."""
        heartbeat, body = self.heartbeat, usage_body(self.id, {"role": role, **details}, response)
        wire.validate(body, ReportUsage)
        command = PendingCommand(Operation.USAGE, self.id, body)
        # Its first report may have had another hold or time.
        command.may_be_repeat = response is not None and not details.get("id")
        await self._send(command)
        heartbeat.stop |= command.stop
        return command.error is None

    async def place_hold(self, hold: PlaceHold, *, required: bool) -> bool:
        """Returns True if the hold was granted, or False if an outage prevented it."""
        self.check_stop()
        if self._create_command is not None and self._create_command.error is not None:
            raise self._create_command.error
        creating = self._create_command is not None and not self._create_command.is_resolved
        try:
            # A forked child cannot see whether its parent's `create` arrived, so it tries anyway.
            if self._sender.in_outage or (creating and not self._inherited):
                raise Unavailable("The service is unreachable.")
            await holds.place(self._session, self.id, hold, run_may_be_missing=creating)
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
            await holds.release(self._session, self.id, hold_id)

    async def ask(self, question: str, timeout_s: float | None) -> Any:
        self.check_stop()
        if self._unused_answers is None:
            self._unused_answers = await earlier_answers(Routes(self._session), self.id, self.job)
        for index, answered in enumerate(self._unused_answers):
            if answered.question == question:
                return self._unused_answers.pop(index).answer
        question_id = await self.pause(question, timeout_s)
        try:
            run = await wait_for_answer(self._session, self.id, question_id, self._check_held)
        except RunStopped as error:
            raise self._mark_stopped(error.detail) from None
        await self._transition(Operation.RESUME, {"id": question_id, "worker": self._worker})
        return run.answer

    async def pause(self, question: str, timeout_s: float | None) -> str:
        """Returns the question's id."""
        self.check_stop()
        question_id = wire.new_id()
        body = {"id": question_id, "question": question, "timeout_s": timeout_s}
        wire.validate(body, PauseRun)
        await self._transition(Operation.PAUSE, {**body, "worker": self._worker})
        return question_id

    async def _transition(self, op: Operation, body: Mapping[str, object]) -> None:
        """Pauses or resumes the run. Waits for the result even through an outage."""
        command = PendingCommand(op, self.id, body)
        command.caller_waiting = True
        with self._lock:
            self._check_held()
            self._sender.enqueue(command, self.heartbeat)
            self.paused = op is Operation.PAUSE
        error = await wait_for_result(self._session.transport, command)
        if isinstance(error, InvalidTransition):
            if op is Operation.PAUSE and error.run_status == RunStatus.AWAITING_INPUT:
                raise error  # another of the agent's tasks already has a question open
            raise self._mark_stopped(error.detail) from error
        if isinstance(error, IdempotencyConflict):
            raise self._mark_stopped(f"Another worker has resumed run {self.id}.") from error
        if error is not None:
            raise error

    def _check_held(self) -> None:
        if self.released:
            self.check_stop()

    async def _send(self, command: PendingCommand) -> None:
        self._sender.enqueue(command, self.heartbeat)
        await wait_unless_outage(self._session.transport, command)

    def _mark_stopped(self, detail: str) -> RunStopped:
        self.heartbeat.stop = self._stop_seen = True
        return RunStopped(detail)


def default_worker(unique: str | None = None) -> str:
    """Returns a unique worker name. With a shared one, two threads could both hold a run."""
    return f"{socket.gethostname()[:100]}:{os.getpid()}:{unique or secrets.token_hex(4)}"
