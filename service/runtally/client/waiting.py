"""The ways in which a live run waits for the service: for a command's result, or an answer."""

from collections.abc import Callable
from dataclasses import replace

from runtally.client.errors import RunStopped
from runtally.client.pending_command import PendingCommand, log_at_risk
from runtally.client.routes import Routes
from runtally.client.routes.events import LONG_POLL_S
from runtally.client.session import TRANSIENT_ERRORS, HttpSession, backoff_s
from runtally.client.shutdown import exit_guard
from runtally.client.transport import Transport
from runtally.contract.errors import InputExpired, RuntallyError
from runtally.contract.runs import InputStatus, Run, RunStatus

COMMAND_WAIT_S = 10.0  # the longest that an agent blocks on a queued command
EXIT_GUARD_DELAY_S = 0.1


async def wait_unless_outage(transport: Transport, command: PendingCommand) -> None:
    """Waits for a queued command's result, but returns early during an outage."""
    try:
        await transport.wait(command.unblocked, EXIT_GUARD_DELAY_S)
        if not command.unblocked.done():
            exit_guard.protect()
            await transport.wait(command.unblocked, COMMAND_WAIT_S)
    finally:
        if command.is_resolved:
            exit_guard.release()
        elif not exit_guard.protect():
            log_at_risk(command)


async def wait_for_result(transport: Transport, command: PendingCommand) -> RuntallyError | None:
    """Waits for a queued command even through an outage, and returns its error."""
    while not command.is_resolved:
        await transport.wait(command.resolved, COMMAND_WAIT_S)
    return command.error


async def wait_for_answer(
    session: HttpSession, run_id: str, question_id: str, check_held: Callable[[], None]
) -> Run:
    """Returns the run once its question is answered. `check_held` raises to end the wait."""
    routes, failures = Routes(replace(session, retries=0)), 0
    while True:
        check_held()
        try:
            run = await routes.get_run(run_id, wait_s=LONG_POLL_S, until="answered")
        except TRANSIENT_ERRORS as error:
            await session.transport.sleep(backoff_s(failures, error.retry_after_s))
            failures += 1
            continue
        failures = 0
        same_question = run.question is not None and run.question.id == question_id
        if run.status is not RunStatus.AWAITING_INPUT or not same_question:
            reason = run.cause or run.stop_reason or "another worker took it over"
            raise RunStopped(f"Run {run_id} is no longer waiting for an answer: {reason}.")
        if run.input_status == InputStatus.ANSWERED:
            return run
        if run.input_expired:
            raise InputExpired("The question expired, because its conversation has moved on.")
