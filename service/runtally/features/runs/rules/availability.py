"""Computes when a run is available to claims."""

from datetime import UTC, datetime, timedelta

from runtally.contract.runs import InputStatus, RunKind, RunStatus
from runtally.models.liveness import CLOCK_STEP
from runtally.models.runs import RunState

NEVER = datetime(9999, 1, 1, tzinfo=UTC)


def needs_worker(run: RunState) -> bool:
    """Whether a claim may take the run, now or after its delay. Mirrors the index runs_to_claim."""
    if run.status is RunStatus.AWAITING_INPUT and run.pause is not None:
        return run.kind is RunKind.AGENT and run.pause.input_status is InputStatus.ANSWERED
    return run.kind is RunKind.AGENT and run.status is RunStatus.QUEUED


def delayed_until(run: RunState, now: datetime) -> datetime | None:
    """Returns when a run that needs a worker will be available, or None if it need not wait."""
    if not needs_worker(run) or run.released_at is not None:
        return None
    if run.pause is None:
        since, until = run.started_at, run.available_at or now
    elif (timeout_s := run.limits.heartbeat_timeout_s) is None:
        return NEVER  # nothing shows that its worker is gone
    else:
        since, until = run.pause.updated_at, run.pause.updated_at + timedelta(seconds=timeout_s)
    # A delay that began in the future predates a step back of the clock.
    return until if now < until and since <= now + CLOCK_STEP else None


def is_available(run: RunState, now: datetime) -> bool:
    return needs_worker(run) and delayed_until(run, now) is None
