"""Creates the run of a trace, and updates it as spans arrive in any order."""

from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from runtally.contract.runs import Origin, RunKind, RunStatus, Source
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.runs.rules.deadlines import TRACE_INCOMPLETE, next_check
from runtally.features.runs.rules.erasing import erase_new_run, erase_row
from runtally.features.runs.rules.steps import record_step
from runtally.features.runs.rules.traced import (
    ROUNDING,
    end_traced_run,
    has_top_agent,
    not_ahead,
    record_sub_agent,
)
from runtally.features.runs.rules.transitions import add_run
from runtally.features.traces.rules.labels import take_labels
from runtally.features.traces.rules.steps import save_content, span_step
from runtally.features.workspaces.rules.agents import agent_id_of, find_agent, fold_name, is_uuid
from runtally.models.customers import CustomerState
from runtally.models.runs import PAUSED_RUNS, RUNS_PAUSED_BESIDE, Limits, OuterSpan, RunState, Trace
from runtally.models.spans import ROOT_ID, SETTLING_TIME, PendingSpan, Span, SpanKind, span_key
from runtally.models.workspaces import AgentState


def prefetch(uow: UnitOfWork, span: Span) -> None:
    """Reads what the span's run needs, whether or not it exists yet."""
    uow.get(RunState, span.target_run_id)
    if span.run_id is not None:
        return
    uow.get(AgentState, agent_id_of(uow.workspace_id, span.agent))
    pending_root(uow, span.trace_id)
    if span.customer is not None:
        uow.get(CustomerState, span.customer)
    if span.is_root:
        uow.prefetch(RUNS_PAUSED_BESIDE, span.trace_id)
    if span.texts.conversation is not None:
        uow.prefetch(PAUSED_RUNS, span.texts.conversation)


def pending_root(uow: UnitOfWork, trace_id: str) -> list[Span]:
    """Returns the trace's root, if it arrived before the trace had a run."""
    pending = uow.get(PendingSpan, span_key(trace_id, ROOT_ID))
    return [pending.span] if pending and pending.span else []


def create_run(uow: UnitOfWork, spans: Sequence[Span], arrived_at: datetime) -> RunState:
    """The work has been done, so no balance or plan limit applies.

    Lists are ordered by `started_at`, so a span that arrives later cannot move it.
    """
    recorded = [span for span in spans if span.is_recorded]
    first = min(recorded, key=lambda span: span.started_at)
    roots = (span.started_at for span in spans if span.is_root)
    started_at = not_ahead(min((first.started_at, *roots)), uow.now)
    agent = _agent(uow, first.agent)
    run = RunState(
        id=first.trace_id,
        agent_id=agent.id,
        agent_name=agent.name,
        kind=RunKind.AGENT,
        status=RunStatus.RUNNING,
        origin=Origin.USER,
        source=Source.OTEL,
        session_id=first.trace_id,
        started_at=started_at,
        running_at=started_at,
        last_seen_at=arrived_at,
        limits=Limits(),
        trace=Trace(first_at=first.started_at, last_at=first.ended_at),
    )
    customer = take_labels(uow, run, spans)
    add_run(uow, run, agent)
    if customer is not None and _is_covered_by_erasure(customer, arrived_at):
        erase_new_run(uow, run)
    return run


def add_spans(uow: UnitOfWork, run: RunState, spans: Sequence[Span]) -> None:
    """Records all but the model calls, which are posted once they have settled."""
    if (customer := take_labels(uow, run, spans)) and customer.is_being_erased:
        erase_row(uow, run)
        run.erasure_pending = True  # its customer's erasure may have passed its place in the list
    for span in spans:
        if span.kind is SpanKind.TOOL or (span.kind is SpanKind.AGENT and _is_step(run, span)):
            record_step(uow, run, span_step(uow, run, span))
        if run.trace is not None and _follows_trace(run, span):
            run.trace = _with_span(uow, run, run.trace, span)
    if run.trace is not None and (agent := run.trace.first_agent) is not None:
        # A late span may show that the agent was not the outermost after all.
        is_top = has_top_agent(run.trace) or _has_ended_with_its_outer_spans(run)
        run.name = agent.name if is_top else None
        for span in spans:
            if is_top and span.id == agent.id and span.trace_id == run.id:
                save_content(uow, run, span)


def end_if_complete(uow: UnitOfWork, run: RunState) -> None:
    """A root may succeed above an agent that failed, so it waits a while for a missing one."""
    trace = run.trace
    if trace is None or trace.root is None or run.ended_at is not None:
        return
    may_lack_agent = trace.first_agent is None and trace.last_parent_id not in (None, trace.root.id)
    if may_lack_agent and not trace.root.failed and uow.now < run.last_seen_at + SETTLING_TIME:
        run.check_at = next_check(run, uow.now)
    else:
        end_traced_run(uow, run)


def _has_ended_with_its_outer_spans(run: RunState) -> bool:
    failure = run.ending and run.ending.failure
    return run.ended_at is not None and not (failure and failure.cause == TRACE_INCOMPLETE)


def _agent(uow: UnitOfWork, name: str) -> AgentState:
    if is_uuid(name) and uow.get(AgentState, name.lower()) is None:
        name = f"service-{name}"  # an agent's name cannot be an id
    return find_agent(uow, name)


def _is_covered_by_erasure(customer: CustomerState, arrived_at: datetime) -> bool:
    requested_at = customer.erasure_requested_at
    return customer.is_being_erased or (requested_at is not None and requested_at >= arrived_at)


def _follows_trace(run: RunState, span: Span) -> bool:
    """Whether the span may name or end the run, which one that is attached to it may not."""
    return run.trace is not None and run.id == span.trace_id and run.erasure_requested_at is None


def _is_step(run: RunState, agent: Span) -> bool:
    """On a run's own trace, an agent that may be the outermost is held back in `run.trace`."""
    return not _follows_trace(run, agent) if agent.is_sub_agent is None else agent.is_sub_agent


def _with_span(uow: UnitOfWork, run: RunState, trace: Trace, span: Span) -> Trace:
    if span.is_recorded and span.started_at < trace.first_at:
        trace = replace(trace, first_at=span.started_at)
    if span.is_recorded and span.ended_at >= trace.last_at:
        trace = replace(trace, last_at=span.ended_at, last_parent_id=span.parent_id)
    since = trace.conversation_at
    if span.texts.conversation and (since is None or span.started_at < since):
        run.session_id = span.texts.conversation
        trace = replace(trace, conversation_at=span.started_at)

    is_outermost = span.is_root or span.has_remote_parent
    is_agent = span.kind is SpanKind.AGENT or (span.kind is SpanKind.WORKFLOW and bool(span.name))
    is_turn = span.kind is SpanKind.FAILED_TURN
    if span.is_sub_agent or not (is_agent or is_outermost or is_turn):
        return trace
    is_live = run.ended_at is None
    outer = OuterSpan(
        id=span.id,
        started_at=span.started_at,
        ended_at=span.ended_at,
        parent_id=span.parent_id,
        name=span.name,
        is_entry=span.has_remote_parent and fold_name(span.agent) == fold_name(run.agent_name),
        failed=span.failed,
        error=span.texts.error if is_live else None,
    )
    if is_agent:
        trace = _with_first_agent(uow, run, trace, outer, span)
    if not is_live:
        return trace
    if is_agent and _ends_last(outer, trace.last_agent):
        trace = replace(trace, last_agent=outer)
    if is_turn and _ends_last(outer, trace.failed_turn):
        trace = replace(trace, failed_turn=outer)
    if span.is_root:
        return replace(trace, root=outer)
    is_entry = span.has_remote_parent and _starts_first(outer, trace.entry)
    return replace(trace, entry=outer) if is_entry else trace


def _with_first_agent(
    uow: UnitOfWork, run: RunState, trace: Trace, agent: OuterSpan, span: Span
) -> Trace:
    first = trace.first_agent
    if first is not None and first.id == agent.id:
        return trace
    if not _starts_first(agent, first):
        record_step(uow, run, span_step(uow, run, replace(span, kind=SpanKind.AGENT)))
        return trace
    if first is not None:
        record_sub_agent(uow, run, first)
    return replace(trace, first_agent=agent)


def _starts_first(span: OuterSpan, other: OuterSpan | None) -> bool:
    if other is None or span.parent_id is None or other.parent_id == span.id:
        return True
    if other.parent_id is None or span.parent_id == other.id:
        return False
    return (span.started_at, other.ended_at) < (other.started_at, span.ended_at)


def _ends_last(span: OuterSpan, other: OuterSpan | None) -> bool:
    """Of two that end together, the outer one does."""
    if other is None or span.parent_id is None:
        return True
    if _starts_first(span, other):
        return span.ended_at + ROUNDING >= other.ended_at
    return other.parent_id is not None and span.ended_at > other.ended_at + ROUNDING
