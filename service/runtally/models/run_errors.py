"""Builds the `error` of a run that did not complete, with defaults for each known cause."""

from typing import NamedTuple

from runtally.contract.runs import RunError, RunStatus
from runtally.models.runs import Failure, RunState


class Explanation(NamedTuple):
    message: str
    retryable: bool
    next_step: str


_UNEXPLAINED = Explanation("The run failed.", False, "Look at the worker's logs for the cause.")
_CANCELLED = Explanation("The run was cancelled.", False, "Start a new run if it is still needed.")
_EXPLANATIONS = {
    "cancelled": _CANCELLED,
    "released": Explanation(
        "The worker handed the run back.", True, "Start a new run if it is still needed."
    ),
    "heartbeat_lost": Explanation(
        "The worker stopped sending heartbeats.", True, "Check the worker, then run it again."
    ),
    "queue_timeout": Explanation(
        "No worker started the run in time.", True, "Check that workers are up, then run it again."
    ),
    "input_timeout": Explanation(
        "The run's question was not answered and resumed in time.",
        True,
        "Run it again when someone can answer.",
    ),
    "max_duration": Explanation(
        "The run took longer than its `max_duration_s`.",
        False,
        "Split the work, or allow it more time.",
    ),
    "budget_exceeded": Explanation(
        "The run passed its budget, or one above it.", False, "Run it again with a larger budget."
    ),
    "insufficient_credits": Explanation(
        "The workspace ran out of credit.", False, "Add credit, then run it again."
    ),
    "shards_missing": Explanation(
        "Some shards were never uploaded.", True, "Run the missing jobs again as a new attempt."
    ),
    "tests_broke_off": Explanation(
        "The test tool did not run to its end.", True, "Run the tests again as a new attempt."
    ),
    "upstream_error": Explanation("The model's provider failed.", True, "Run it again shortly."),
    "platform_error": Explanation("The platform failed.", True, "Run it again shortly."),
}


def run_error(run: RunState, failure: Failure) -> RunError:
    fallback = _CANCELLED if run.status is RunStatus.CANCELLED else _UNEXPLAINED
    known = _EXPLANATIONS.get(failure.cause, fallback)
    if run.next_attempt_id is not None:  # so that nobody runs it a second time
        known = known._replace(next_step=f"Follow its next attempt, run {run.next_attempt_id}.")
    what = (failure.message or "").strip() or known.message
    charged = charge_sentence(
        run.gross or 0, run.refunded or 0, may_be_settling=run.trace is not None
    )
    return RunError(
        class_=failure.cause,
        message=f"{what}{'' if what[-1] in '.!?' else '.'} {charged}",
        retryable=known.retryable if failure.retryable is None else failure.retryable,
        next_step=failure.next_step or known.next_step,
        upgrade=failure.upgrade,
    )


def charge_sentence(gross: int, refunded: int, *, may_be_settling: bool = False) -> str:
    if not gross:
        return "Nothing has been charged so far." if may_be_settling else "Nothing was charged."
    if not refunded:
        return f"The work was charged: {gross} credits."
    if refunded == gross:
        return f"The {gross} credits charged were refunded."
    return f"Of the {gross} credits charged, {refunded} were refunded."
