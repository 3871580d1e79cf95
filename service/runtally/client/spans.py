"""Attaches OpenTelemetry spans to a run, by giving them its id as an attribute."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any
from weakref import WeakValueDictionary

from runtally.client.errors import NotConfigured

RUN_ID_ATTRIBUTE = "runtally.run_id"

# Not baggage, which is sent on in outgoing headers. Nor a value in OpenTelemetry's context, which
# an instrumentation may replace with one of its own.
_run_id: ContextVar[str | None] = ContextVar("runtally_span_run_id", default=None)

# Keyed by id, because a provider need not be hashable. There is no lock: a race adds a second
# processor, which sets the same attribute.
_prepared_providers: WeakValueDictionary[int, Any] = WeakValueDictionary()


@contextmanager
def attach_spans(run_id: str, tracer_provider: object) -> Iterator[None]:
    _add_processor_once(tracer_provider)
    token = _run_id.set(run_id)
    try:
        yield
    finally:
        _run_id.reset(token)


def with_run_id(resource_attributes: str, run_id: str) -> str:
    """Returns a value of OTEL_RESOURCE_ATTRIBUTES that names this run, and no other."""
    others = [
        pair
        for pair in resource_attributes.split(",")
        if pair.strip() and pair.partition("=")[0].strip() != RUN_ID_ATTRIBUTE
    ]
    return ",".join([*others, f"{RUN_ID_ATTRIBUTE}={run_id}"])


def _add_processor_once(provider: Any) -> None:
    try:
        from opentelemetry.sdk.trace import Span, SpanProcessor
        from opentelemetry.trace import get_tracer_provider
    except ImportError as error:
        raise NotConfigured(
            f"attach_spans needs the package opentelemetry-sdk, which cannot be imported: {error}."
        ) from error

    if provider is None:
        provider = get_tracer_provider()
    if id(provider) in _prepared_providers:
        return
    # Not `isinstance`, since some vendors wrap the SDK's provider.
    if not hasattr(provider, "add_span_processor"):
        raise NotConfigured(
            f"attach_spans needs an OpenTelemetry SDK tracer provider, but found a "
            f"{type(provider).__name__}. Start the program with `opentelemetry-instrument`, call "
            "`set_tracer_provider` first, or pass your provider as `tracer_provider`."
        )

    class RunIdProcessor(SpanProcessor):
        def on_start(self, span: Span, parent_context: object = None) -> None:
            if run_id := _run_id.get():
                span.set_attribute(RUN_ID_ATTRIBUTE, run_id)

    provider.add_span_processor(RunIdProcessor())
    _prepared_providers[id(provider)] = provider
