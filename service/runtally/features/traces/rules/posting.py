"""Posts the model calls that have settled, each to one run."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from msgspec.structs import replace

from runtally.contract.credits import ReportUsage, Role
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.runs.rules.charges import is_charged, post_charge
from runtally.features.runs.rules.steps import record_step, store_step
from runtally.features.runs.rules.traced import not_ahead
from runtally.features.traces.rules import runs
from runtally.features.traces.rules.calls import merged_call
from runtally.features.traces.rules.steps import span_step, step_id
from runtally.models.credits import ChargedResponse, response_identity
from runtally.models.prices import Cost
from runtally.models.runs import RunState
from runtally.models.spans import SETTLING_TIME, PairedSpan, PendingSpan, SettledSpan, Span

Pricer = Callable[[ReportUsage, str | None], Cost]


class PricedCall(NamedTuple):
    """`cost` is None for a call that failed without tokens."""

    copies: list[Span]
    usage: ReportUsage
    cost: Cost | None


class Settlement(NamedTuple):
    """Pending spans to delete, by key, and the calls that they stand for. A root has no `spans`."""

    keys: list[str]
    spans: list[Span]
    calls: list[PricedCall]
    paired: list[str]


class _Rank(NamedTuple):
    """The sort key of a call's copies. The run of the first one is charged."""

    is_unattached: bool
    has_no_agent: bool
    has_no_run: bool
    is_root: bool
    is_from_sdk: bool
    negated_duration: timedelta
    key: str


def price_call(copies: list[Span], price: Pricer, now: datetime) -> PricedCall:
    call = merged_call(copies)
    model, tokens = call.response_model or call.request_model, call.tokens
    usage = ReportUsage(
        id=copies[0].id,
        role=call.role or Role.EXECUTOR,
        model=model,
        provider=call.provider,
        response_id=call.response_id,
        occurred_at=not_ahead(min(span.started_at for span in copies), now),
        unpriced=True,
    )
    if tokens is not None:
        usage.input_tokens, usage.output_tokens, usage.cached_tokens = tokens[:3]
        usage.cache_write_tokens, usage.reasoning_tokens = tokens[3:]
        usage.unpriced = False
    elif all(span.failed for span in copies):
        return PricedCall(copies, usage, None)
    return PricedCall(copies, usage, price(usage, call.service_tier))


def settle(uow: UnitOfWork, settlements: Sequence[Settlement]) -> None:
    """Skips one that another process has settled any part of. Its rest is found again."""
    done = {each.identity for each in uow.in_use(SettledSpan, lambda _: True)}
    for settlement in settlements:
        pending = uow.get_all(PendingSpan, settlement.keys)
        for span in settlement.spans:
            _prefetch(uow, span)
        if len(pending) < len(settlement.keys) or not done.isdisjoint(settlement.keys):
            continue
        arrived_at = min(each.due_at for each in pending) - SETTLING_TIME
        for call in settlement.calls:
            _post(uow, call, settlement.spans, arrived_at)
        for each in pending:
            uow.save(SettledSpan(trace_id=each.trace_id, id=each.id))
        uow.workspace.pending_spans -= len(pending)
        for key in settlement.paired:
            trace_id, _, id_ = key.partition(":")
            uow.save(PairedSpan(trace_id=trace_id, id=id_))


def _prefetch(uow: UnitOfWork, span: Span) -> None:
    runs.prefetch(uow, span)
    if span.call is not None and span.call.response_id is not None:
        run_id = span.target_run_id
        uow.get(ChargedResponse, response_identity(run_id, span.call.response_id, is_traced=False))


def _post(uow: UnitOfWork, call: PricedCall, cluster: list[Span], arrived_at: datetime) -> None:
    span = min(call.copies, key=lambda copy: _rank(uow, copy))
    run_id = span.target_run_id
    response_ids = {copy.call.response_id for copy in call.copies if copy.call}
    if any(_is_reported(uow, copy, id_) for copy in call.copies for id_ in response_ids):
        return
    spans = [each for each in cluster if each.target_run_id == run_id]
    # A copy in another trace may be the only one that got the customer, from baggage.
    labelled = [replace(span, customer=copy.customer) for copy in call.copies if copy.customer]
    run = uow.get(RunState, run_id)
    if run is None and span.run_id is not None:
        return  # the rule runs again once the run is loaded
    if run is None:
        spans += runs.pending_root(uow, run_id)
        run = runs.create_run(uow, [*spans, *labelled], arrived_at)
    runs.add_spans(uow, run, [*spans, *labelled])

    step = span_step(uow, run, replace(span, name=call.usage.model))
    if call.cost is None:
        record_step(uow, run, step)
    else:
        entry = post_charge(uow, run, call.usage, call.cost)
        entry.id, entry.trace_id = step_id(run_id, span), span.trace_id.replace("-", "")
        entry.ended_at = entry.occurred_at + (span.ended_at - span.started_at)
        run.has_traced_calls = True
        if span.failed or step.texts is not None:
            store_step(uow, run, replace(step, started_at=entry.occurred_at, position=entry.seq))
    runs.end_if_complete(uow, run)


def _is_reported(uow: UnitOfWork, span: Span, response_id: str | None) -> bool:
    return is_charged(uow, span.target_run_id, response_id, by_span=False)


def _rank(uow: UnitOfWork, copy: Span) -> _Rank:
    run = uow.get(RunState, copy.target_run_id)
    return _Rank(
        is_unattached=copy.run_id is None,
        has_no_agent=not (run and (run.tool_steps or (run.trace and run.trace.first_agent))),
        has_no_run=run is None,
        is_root=copy.is_root,
        is_from_sdk=copy.call is not None and copy.call.is_from_sdk,
        negated_duration=copy.started_at - copy.ended_at,
        key=copy.key,
    )
