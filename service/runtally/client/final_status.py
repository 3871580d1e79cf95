"""Builds a run's `finish` command from the way its `with` block exited."""

import asyncio
import logging
import traceback
from typing import Any

from runtally.client import wire
from runtally.client.arguments import ErrorFields, FinalStatusName, FinishOptions
from runtally.client.errors import NonRetryable, RunStopped
from runtally.client.pending_command import PendingCommand
from runtally.contract import limits
from runtally.contract.commands import FinishRun, Operation
from runtally.contract.errors import (
    AdvisorLimit,
    BudgetExceeded,
    InputExpired,
    InsufficientCredits,
    InvalidRequest,
    PlanLimit,
)

log = logging.getLogger("runtally")

MAX_MESSAGE_CHARS = 4_000
LIMIT_ERRORS = (AdvisorLimit, BudgetExceeded, InsufficientCredits, PlanLimit)


def final_status_for(
    error: BaseException | None, *, stop_seen: bool, retryable: bool
) -> tuple[FinalStatusName, FinishOptions]:
    """Maps the exception that left the block, if any, to a status and `finish` options.

    A run that finishes before the agent sees a stop request counts as completed. With
    `retryable`, the agent's own exceptions ask for another attempt.
    """
    error = _unwrap_stop(error)
    if error is None or (isinstance(error, SystemExit) and not error.code):
        return ("cancelled" if stop_seen else "completed"), {}
    if isinstance(error, RunStopped):
        return "cancelled", {}
    if isinstance(error, InputExpired):
        return "cancelled", {"stop_reason": "input_expired"}
    if isinstance(error, KeyboardInterrupt):
        return "cancelled", {"stop_reason": "interrupted"}
    if isinstance(error, asyncio.CancelledError | GeneratorExit):
        return "cancelled", {"stop_reason": "task_cancelled"}
    fields: ErrorFields = {
        "class": error.code if isinstance(error, LIMIT_ERRORS) else "agent_error",
        "message": format_error(error)[:MAX_MESSAGE_CHARS],
    }
    if _contains(error, NonRetryable):
        fields["retryable"] = False
    elif retryable and not _contains(error, LIMIT_ERRORS):
        fields["retryable"] = True
    return "error", {"error": fields}


def is_interruption(error: BaseException | None) -> bool:
    """Whether the worker was interrupted, which says nothing about its job."""
    interruptions = KeyboardInterrupt | asyncio.CancelledError | GeneratorExit
    return isinstance(_unwrap_stop(error), interruptions)


def _unwrap_stop(error: BaseException | None) -> BaseException | None:
    while isinstance(error, BaseExceptionGroup) and _contains_only_stops(error):
        error = error.exceptions[0]
    return error


def _contains(error: BaseException, kinds: type[Exception] | tuple[type[Exception], ...]) -> bool:
    if isinstance(error, BaseExceptionGroup):
        return error.subgroup(kinds) is not None
    return isinstance(error, kinds)


def _contains_only_stops(group: BaseExceptionGroup[Any]) -> bool:
    return group.split((RunStopped, KeyboardInterrupt))[1] is None


def format_error(error: BaseException) -> str:
    if isinstance(error, BaseExceptionGroup):
        return "\n".join(map(format_error, error.exceptions))
    return "".join(traceback.format_exception_only(error)).strip()


def finish_command(run_id: str, body: dict[str, object]) -> PendingCommand:
    """Returns a `finish` that ends the run even if its output cannot be saved."""
    if failure_code := _output_failure_code(body["output"]):
        log.warning("runtally: run %s ends without its output: %s.", run_id, failure_code)
        body = _without_output(body, failure_code)
    wire.validate({**body, "output": None}, FinishRun)
    fallback = None if body["output"] is None else _without_output(body, "output_refused")
    return PendingCommand(Operation.FINISH, run_id, body, fallback)


def _output_failure_code(output: object) -> str | None:
    """Returns the `save_failure` code for an output that cannot be saved, or None."""
    try:
        return "output_too_large" if len(wire.encode(output)) > limits.RUN_OUTPUT_BYTES else None
    except InvalidRequest:
        return "output_not_json"


def _without_output(body: dict[str, object], failure_code: str) -> dict[str, object]:
    """Replaces the output with a `save_failure`, so that the run can still end."""
    failure = {
        "code": failure_code,
        "content_refusals": [{"path": "output", "cause": failure_code}],
    }
    return {**body, "output": None, "save_failure": failure}
