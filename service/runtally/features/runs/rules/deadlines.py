"""Computes when a live run becomes overdue, and for what cause."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from runtally.contract.limits import CLOCK_SKEW_S
from runtally.contract.runs import RunStatus
from runtally.features.runs.rules.availability import NEVER, needs_worker
from runtally.models.liveness import CLOCK_STEP
from runtally.models.runs import RunState
from runtally.models.spans import SETTLING_TIME

STOP_GRACE = timedelta(seconds=30)
# The most that an outage extends a queue or input timeout by. Those timeouts may be days long.
OUTAGE_GRACE = timedelta(seconds=60)
CLOCK_SKEW = timedelta(seconds=CLOCK_SKEW_S)
LONG_AGO = datetime.min.replace(tzinfo=UTC)
# How long a traced run waits for its next span.
TRACE_TIMEOUT = timedelta(minutes=10)

STOP_IGNORED = "stop_ignored"
TRACE_INCOMPLETE = "trace_incomplete"


class Deadline(NamedTuple):
    at: datetime
    cause: str


class Timeline(NamedTuple):
    """The times that deadlines depend on: the workspace's clock, and those of `Liveness`."""

    now: datetime
    resumed_at: datetime = LONG_AGO
    trusted_at: datetime = LONG_AGO
    rewound_at: datetime | None = None

    def start_of(self, stored: datetime, slack: timedelta = CLOCK_STEP) -> datetime:
        """Returns `stored`, or the time of the clock's step back if that left it in the future.

        The stored time is not rewritten, so it is correct again if the clock is restored.
        """
        return self.rewound_at if self.rewound_at and stored > self.now + slack else stored


def next_deadline(run: RunState, timeline: Timeline) -> Deadline | None:
    if run.ended_at is not None:
        return None
    return min(_deadlines(run, timeline), default=None)


def next_check(run: RunState, now: datetime) -> datetime | None:
    """Returns the earliest time that a run could need the reaper, whatever the clock has done."""
    check_at = check_time(run, next_deadline(run, Timeline(now, rewound_at=LONG_AGO)))
    return check_at and max(check_at, now)


def check_time(run: RunState, deadline: Deadline | None) -> datetime | None:
    """Returns the time of the deadline, or of the end of the run's delay if that is sooner."""
    soonest = min(deadline.at if deadline else NEVER, run.delayed_until or NEVER)
    return None if soonest == NEVER else soonest


def _deadlines(run: RunState, timeline: Timeline) -> Iterator[Deadline]:
    limits = run.limits
    if run.stop is not None:
        yield Deadline(_silence_deadline(run.stop.requested_at, STOP_GRACE, timeline), STOP_IGNORED)
    if limits.max_duration_s is not None and run.running_at is not None:
        running_at = timeline.start_of(run.running_at, CLOCK_SKEW)  # callers may postdate it
        ends_at = running_at + timedelta(seconds=limits.max_duration_s)
        yield Deadline(max(ends_at, timeline.trusted_at), "max_duration")

    if run.status is RunStatus.AWAITING_INPUT:
        question = run.pause and run.pause.question
        if question and question.expires_at and not _awaits_claim(run):
            timeout = question.expires_at - question.asked_at
            yield Deadline(_wait_deadline(question.asked_at, timeout, timeline), "input_timeout")
    elif run.status is RunStatus.RUNNING:
        if limits.heartbeat_timeout_s is not None:
            timeout = timedelta(seconds=limits.heartbeat_timeout_s)
            yield Deadline(_silence_deadline(run.last_seen_at, timeout, timeline), "heartbeat_lost")
        if run.trace is not None:
            timeout = SETTLING_TIME if run.trace.root else TRACE_TIMEOUT
            yield Deadline(_silence_deadline(run.last_seen_at, timeout, timeline), TRACE_INCOMPLETE)
    elif limits.queued_at is not None and limits.queue_timeout_s is not None:
        timeout = timedelta(seconds=limits.queue_timeout_s)
        if run.available_at is not None:  # no worker could start it before then
            timeout += run.available_at - limits.queued_at
        yield Deadline(_wait_deadline(limits.queued_at, timeout, timeline), "queue_timeout")


def _awaits_claim(run: RunState) -> bool:
    """Whether the run is answered, and is meant to outlive its worker."""
    has_retries = run.retry is not None and run.retry.max_attempts > 1
    return needs_worker(run) and (has_retries or run.released_at is not None)


def _silence_deadline(since: datetime, timeout: timedelta, timeline: Timeline) -> datetime:
    return max(timeline.start_of(since), timeline.resumed_at) + timeout


def _wait_deadline(since: datetime, timeout: timedelta, timeline: Timeline) -> datetime:
    return max(timeline.start_of(since) + timeout, timeline.resumed_at + min(timeout, OUTAGE_GRACE))
