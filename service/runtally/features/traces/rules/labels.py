"""Gives a traced run the customer and metadata that its spans name."""

from collections.abc import Sequence

from msgspec.structs import replace

from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.customers.rules import register_customer
from runtally.features.traces.conventions.labels import merged_metadata
from runtally.models.customers import CustomerAgent, CustomerState
from runtally.models.runs import RunState
from runtally.models.spans import Span


def take_labels(uow: UnitOfWork, run: RunState, spans: Sequence[Span]) -> CustomerState | None:
    """Returns the run's customer, if it has just got one.

    The first model call overrides what other spans had from their resource. Charges and holds
    cannot be moved, so the first of them fixes both labels.
    """
    if run.trace is None:
        return None
    customer = None
    is_open = run.gross is None and not (run.holding and run.holding.holds)
    own = (span for span in spans if span.is_recorded and span.trace_id == run.id)
    for span in sorted(own, key=lambda span: (span.call is None, span.started_at)):
        overrides = span.call is not None and not run.trace.has_call
        if overrides:
            run.trace = replace(run.trace, has_call=True)
        if is_open and run.erasure_requested_at is None and span.texts.metadata:
            _add_metadata(uow, run, span.texts.metadata, overrides=overrides)
        if span.customer is None or span.customer == run.customer:
            continue
        if is_open and (overrides or run.customer is None):
            run.customer, customer = span.customer, register_customer(uow, span.customer)
            uow.save(CustomerAgent(customer=customer.id, agent_id=run.agent_id))
        elif span.call is not None:
            uow.warnings.append(
                f"`runtally.customer` {span.customer!r} was ignored: all the calls of run "
                f"{run.id} belong to the customer that its first ones named, or to none."
            )
    return customer


def _add_metadata(
    uow: UnitOfWork, run: RunState, pairs: dict[str, str], *, overrides: bool
) -> None:
    known = run.metadata or {}
    try:
        run.metadata = merged_metadata(known, pairs) if overrides else merged_metadata(pairs, known)
    except ValueError as error:
        uow.warnings.append(f"Over one trace, {error}. The later ones were ignored.")
