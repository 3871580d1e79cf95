"""Decides how a run that a trace created has ended."""

from datetime import datetime, timedelta

from msgspec.structs import replace

from runtally.contract.runs import RunStatus
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.runs.rules.deadlines import CLOCK_SKEW, TRACE_INCOMPLETE
from runtally.features.runs.rules.endings import end_run
from runtally.features.runs.rules.steps import record_step
from runtally.models.runs import Ending, Failure, OuterSpan, RunState, Trace
from runtally.models.steps import AGENT, StoredStep, step_texts

# JavaScript's SDK rounds each start to a millisecond, so a span can seem to outlast its parent.
ROUNDING = timedelta(milliseconds=2)

_INCOMPLETE = Failure(
    cause=TRACE_INCOMPLETE,
    message="The trace's outer spans never arrived.",
    retryable=True,
    next_step="Check whether the process died, or exited before it had exported its spans.",
)


def end_traced_run(uow: UnitOfWork, run: RunState) -> None:
    """Call it when the root has arrived, or when no more spans are expected."""
    trace, failure = run.trace, None
    assert trace is not None
    outermost = trace.root or _enclosing_entry(trace)
    if trace.root is None and not has_top_agent(trace):
        failure = _INCOMPLETE
        if trace.first_agent is not None:
            record_sub_agent(uow, run, trace.first_agent)
    elif failed := _first_failed(trace.last_agent, _top_agents_turn(trace), outermost):
        failure = Failure(cause="agent_error", message=failed.error)
    if run.stop is not None:
        run.stop = replace(run.stop, state="done")
    ended_at = not_ahead(outermost.ended_at if outermost else trace.last_at, uow.now)
    status = RunStatus.ERROR if failure else RunStatus.COMPLETED
    end_run(uow, run, status, Ending(failure=failure), ended_at)


def has_top_agent(trace: Trace) -> bool:
    """Whether the outermost agent has arrived. A sub-agent leaves some of its trace outside it."""
    first, last = trace.first_agent, trace.last_agent or trace.first_agent
    if first is None or last is None:
        return False
    has_outermost = last.is_entry or trace.root or _enclosing_entry(trace)
    return bool(has_outermost) or _encloses(trace, first, last)


def record_sub_agent(uow: UnitOfWork, run: RunState, agent: OuterSpan) -> None:
    """For an agent that was held back, since it might have been the outermost."""
    step = StoredStep(
        run_id=run.id,
        kind=AGENT,
        id=agent.id,
        name=agent.name or AGENT,
        status="error" if agent.failed else "ok",
        started_at=agent.started_at,
        ended_at=agent.ended_at,
        texts=step_texts(error=agent.error),
    )
    record_step(uow, run, step)


def not_ahead(moment: datetime, now: datetime) -> datetime:
    """A span cannot be rejected for its sender's wrong clock, so a time far ahead becomes now."""
    return moment if moment <= now + CLOCK_SKEW else now


def _first_failed(*spans: OuterSpan | None) -> OuterSpan | None:
    return next((span for span in spans if span and span.failed), None)


def _top_agents_turn(trace: Trace) -> OuterSpan | None:
    turn, agent = trace.failed_turn, trace.last_agent
    return turn if turn and agent and turn.parent_id == agent.id else None


def _enclosing_entry(trace: Trace) -> OuterSpan | None:
    """An entry that encloses only part of the trace belongs to a service that the agent called."""
    return trace.entry if trace.entry and _encloses(trace, trace.entry, trace.entry) else None


def _encloses(trace: Trace, first: OuterSpan, last: OuterSpan) -> bool:
    starts_first = first.started_at - ROUNDING <= trace.first_at
    ends_last = trace.last_at <= last.ended_at + ROUNDING or trace.last_parent_id == last.id
    return starts_first and ends_last
