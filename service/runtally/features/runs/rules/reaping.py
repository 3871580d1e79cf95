"""Ends overdue runs, makes delayed ones available, and closes expired holds."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from runtally.contract.runs import RunStatus
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.credits.rules.holds import close_hold
from runtally.features.runs.rules.attempts import retry_if_allowed
from runtally.features.runs.rules.availability import delayed_until
from runtally.features.runs.rules.deadlines import (
    LONG_AGO,
    STOP_GRACE,
    STOP_IGNORED,
    TRACE_INCOMPLETE,
    Deadline,
    Timeline,
    check_time,
    next_deadline,
)
from runtally.features.runs.rules.endings import close_test_run, end_run
from runtally.features.runs.rules.stopping import PARENT_REPLACED, enforce_stop, stop_tree
from runtally.features.runs.rules.traced import end_traced_run
from runtally.features.runs.rules.transitions import announce_if_available
from runtally.models.credits import HoldState
from runtally.models.liveness import CLOCK_STEP, Liveness, Stall
from runtally.models.runs import Ending, Failure, RunState

# A check that runs this late was itself delayed, which implies an outage.
LATE_CHECK = timedelta(seconds=5)
# How long after a run's grace has ended a continuous stall still extends its deadline.
MAX_CONTINUOUS_STALL = timedelta(minutes=10)


def reap(uow: UnitOfWork, run_ids: Iterable[str], liveness: Liveness) -> int:
    """Ends the runs that were overdue when the reaper's pass began.

    Returns how many had their deadline extended because of an outage.
    """
    runs = uow.get_all(RunState, run_ids)
    alive_at, timeline = min(liveness.now, uow.now), _timeline(uow, liveness)
    stall = uow.get(Stall)
    if stall is not None and stall.stalled_at > uow.now + CLOCK_STEP:
        stall = None  # from before the clock stepped back
    extended = 0
    for run in runs:
        if run.ended_at is not None:
            continue
        deadline = next_deadline(run, timeline._replace(resumed_at=LONG_AGO))
        if deadline is None or deadline.at > alive_at:
            _reschedule(uow, run, deadline, None)
            continue
        deadline, grace_until = _with_grace(uow, run, timeline, stall)
        if deadline.at > alive_at:
            _reschedule(uow, run, deadline, grace_until)
            extended += 1
        else:
            _end_overdue(uow, run, deadline.cause)
    return extended


def close_due_holds(uow: UnitOfWork, identities: Iterable[str], liveness: Liveness) -> None:
    alive_at, timeline = min(liveness.now, uow.now), _timeline(uow, liveness)
    for hold in uow.get_all(HoldState, identities):
        placed_at = hold.placed_at or LONG_AGO
        if timeline.start_of(placed_at) + (hold.expires_at - placed_at) <= alive_at:
            close_hold(uow, hold)


def _timeline(uow: UnitOfWork, liveness: Liveness) -> Timeline:
    """Uses the workspace's clock, since writes made after the pass began are not in the future."""
    # The clock has stepped back since the pass began, or this workspace only now follows it.
    if liveness.now > uow.now + CLOCK_STEP or uow.clock_rewound:
        return Timeline(uow.now, min(liveness.resumed_at, uow.now), rewound_at=uow.now)
    return Timeline(
        uow.now, liveness.resumed_at, liveness.trusted_at or LONG_AGO, liveness.rewound_at
    )


def _with_grace(
    uow: UnitOfWork, run: RunState, timeline: Timeline, stall: Stall | None
) -> tuple[Deadline, datetime]:
    """Returns an overdue run's extended deadline, and the time after which outages stop counting.

    The first outage restarts the timeout, and so do those that end within it. Later ones do not:
    a stall every few seconds would otherwise keep a dead run alive for ever.
    """

    def after(resumed_at: datetime) -> Deadline:
        deadline = next_deadline(run, timeline._replace(resumed_at=resumed_at))
        assert deadline is not None
        return deadline

    stalled_at = stall.stalled_at if stall else LONG_AGO
    until = run.grace_until
    if until is None or abs(uow.now - (run.check_at or uow.now)) > LATE_CHECK:
        deadline = after(max(timeline.resumed_at, stalled_at))
        return deadline, deadline.at + LATE_CHECK
    continuous = stall is not None and (stall.began_at or stalled_at) <= until
    stalled_at = min(stalled_at, until + MAX_CONTINUOUS_STALL if continuous else until)
    return after(max(min(timeline.resumed_at, until), stalled_at)), until


def _reschedule(
    uow: UnitOfWork, run: RunState, deadline: Deadline | None, grace_until: datetime | None
) -> None:
    was_delayed, run.delayed_until = run.delayed_until, delayed_until(run, uow.now)
    run.check_at, run.grace_until = check_time(run, deadline), grace_until
    if was_delayed:
        announce_if_available(uow, run)


def _end_overdue(uow: UnitOfWork, run: RunState, cause: str) -> None:
    if run.stop is not None:
        # A child that died with its parent keeps that cause, and so its automatic refund.
        died_too = cause == "heartbeat_lost" and run.stop.failure == PARENT_REPLACED
        failure = Failure(cause=cause) if died_too else None
        enforce_stop(uow, run, _forced_stop_message(cause), failure)
        stop_tree(uow, run, run.stop.failure)  # children created since the stop request
    elif cause == TRACE_INCOMPLETE:
        end_traced_run(uow, run)
    elif cause in ("heartbeat_lost", "queue_timeout") and run.build and run.build.shards:
        close_test_run(uow, run)
    else:
        end_run(uow, run, RunStatus.ERROR, Ending(failure=Failure(cause=cause)))
        retry_if_allowed(uow, run)


def _forced_stop_message(cause: str) -> str:
    if cause == STOP_IGNORED:
        return f"The worker did not finish the run within {STOP_GRACE.seconds} s of the request."
    return f"The worker had not finished the run when it fell due ({cause})."
