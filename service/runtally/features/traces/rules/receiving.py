"""Commits the spans of one trace. Steps are recorded at once, and model calls are queued."""

from collections.abc import Sequence
from datetime import timedelta

from msgspec.structs import replace

from runtally.contract import limits
from runtally.contract.errors import Unavailable
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.common import touch_run
from runtally.features.traces.rules import runs
from runtally.features.traces.rules.steps import step_identity
from runtally.models.customers import CustomerState
from runtally.models.runs import RunState
from runtally.models.spans import (
    ROOT_ID,
    SETTLING_TIME,
    ModelSpan,
    PendingSpan,
    Span,
    SpanKind,
    SpanTexts,
)
from runtally.models.steps import StoredStep

# How long a root waits for its trace to get a run.
ROOT_WAIT = timedelta(seconds=60)
RETRY_AFTER_S = 5


def prefetch(uow: UnitOfWork, trace_id: str, spans: Sequence[Span]) -> None:
    if not spans:
        uow.get(RunState, trace_id)
    for span in spans:
        runs.prefetch(uow, span)
        if span.kind is SpanKind.MODEL:
            uow.get(ModelSpan, span.key)
        elif span.kind is SpanKind.TOOL or span.is_sub_agent:
            uow.get(StoredStep, step_identity(span.target_run_id, span))


def receive(uow: UnitOfWork, trace_id: str, spans: Sequence[Span]) -> str:
    """The spans all name the same run, or none. Without any, it notes that the trace is alive."""
    run_id = spans[0].run_id if spans else None
    if run_id is not None and uow.get(RunState, run_id) is None:
        uow.warnings.append(
            f"`runtally.run_id` was ignored: no run in this workspace has the id {run_id}."
        )
        run_id, spans = None, [replace(span, run_id=None) for span in spans]
    run = uow.get(RunState, run_id or trace_id)
    if run is None:
        known = [*spans, *runs.pending_root(uow, trace_id)]
        if _starts_run(known):
            run, spans = runs.create_run(uow, known, uow.now), known
        else:
            _keep_root(uow, spans)
    elif run.trace is not None and run.id == trace_id:
        touch_run(uow, run)
    if run is not None:
        runs.add_spans(uow, run, spans)
        runs.end_if_complete(uow, run)
    for span in spans:
        if span.call is not None and uow.get(ModelSpan, span.key) is None:
            _queue_call(uow, span)
    return trace_id


def _starts_run(spans: Sequence[Span]) -> bool:
    """A trace of only model calls may be a copy of another's, and then must make no run.

    So it gets one when a call is posted, unless the call is a framework's, with its agent to come.
    """
    if any(span.kind in (SpanKind.TOOL, SpanKind.AGENT) for span in spans):
        return True
    if any(span.is_root and span.kind is not SpanKind.WORKFLOW for span in spans):
        return False
    return any(
        span.call and not (span.call.is_from_sdk and span.call.response_id) for span in spans
    )


def _keep_root(uow: UnitOfWork, spans: Sequence[Span]) -> None:
    for span in spans:
        if span.is_root and span.call is None and not runs.pending_root(uow, span.trace_id):
            _queue(uow, span, ROOT_ID, ROOT_WAIT)


def _queue_call(uow: UnitOfWork, span: Span) -> None:
    assert span.call is not None
    uow.save(
        ModelSpan(
            trace_id=span.trace_id,
            id=span.id,
            started_at=span.started_at,
            ended_at=span.ended_at,
            is_billable=not span.failed or span.call.tokens is not None,
            is_from_sdk=span.call.is_from_sdk,
            parent_id=span.parent_id,
            response_id=span.call.response_id,
            fingerprint=span.call.fingerprint,
        )
    )
    _queue(uow, span, span.id, SETTLING_TIME)


def _queue(uow: UnitOfWork, span: Span, id_: str, wait: timedelta) -> None:
    if uow.workspace.pending_spans >= limits.PENDING_SPANS:
        raise Unavailable(
            f"This workspace has {limits.PENDING_SPANS:,} spans waiting to settle. Retry shortly.",
            retry_after_s=RETRY_AFTER_S,
        )
    uow.workspace.pending_spans += 1
    run_id = span.target_run_id
    run = uow.get(RunState, run_id)
    customer = uow.get(CustomerState, span.customer) if span.customer and run is None else None
    if (run and run.erasure_requested_at) or (customer and customer.is_being_erased):
        span = replace(span, texts=SpanTexts())
    elif run is not None and span.texts.metadata:  # which the run has taken already
        span = replace(span, texts=replace(span.texts, metadata=None))
    uow.save(
        PendingSpan(trace_id=span.trace_id, id=id_, run_id=run_id, due_at=uow.now + wait, span=span)
    )
