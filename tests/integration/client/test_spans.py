"""`attach_spans`, with the real OpenTelemetry SDK."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context

import pytest
from opentelemetry import context, propagate, trace
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from runtally import AsyncClient, NotConfigured
from tests.support.clients import eventually, wait_for_output


class Provider(TracerProvider):
    """Keeps its spans in memory."""

    def __init__(self):
        super().__init__(shutdown_on_exit=False)
        self.exporter = InMemorySpanExporter()
        self.add_span_processor(SimpleSpanProcessor(self.exporter))
        self.tracer = self.get_tracer("test")

    def emit(self, name, **options):
        self.tracer.start_span(name, **options).end()

    def run_ids(self):
        spans = self.exporter.get_finished_spans()
        return {span.name: span.attributes.get("runtally.run_id") for span in spans}


@pytest.fixture
def provider():
    return Provider()


def test_a_span_attaches_to_the_innermost_block_that_it_starts_in(client, provider):
    with client.run("parent") as run:
        early = provider.tracer.start_span("started before")
        with run.attach_spans(provider):
            early.end()
            with run.child("child") as child, child.attach_spans(provider):
                provider.emit("in the child")
            late = provider.tracer.start_span("ended after")
        late.end()
        provider.emit("after")
    assert provider.run_ids() == {
        "started before": None,
        "in the child": child.id,
        "ended after": run.id,
        "after": None,
    }


def test_an_exception_ends_the_block(client, provider):
    with pytest.raises(KeyError), client.run("agent") as run, run.attach_spans(provider):
        raise KeyError
    provider.emit("after")
    assert provider.run_ids() == {"after": None}


def test_a_span_attaches_whatever_its_opentelemetry_context(client, provider):
    outside = trace.set_span_in_context(provider.tracer.start_span("outside"))
    with client.run("agent") as run, run.attach_spans(provider):
        provider.emit("explicit parent", context=outside)
        token = context.attach(context.Context())
        provider.emit("replaced context")
        context.detach(token)
    assert provider.run_ids() == {"explicit parent": run.id, "replaced context": run.id}


def test_only_a_thread_with_the_blocks_context_attaches(client, provider):
    with ThreadPoolExecutor(1) as thread:
        thread.submit(int).result()  # starts it here, as a new thread may inherit the context
        with client.run("agent") as run, run.attach_spans(provider):
            thread.submit(copy_context().run, provider.emit, "with").result()
            thread.submit(provider.emit, "without").result()
    assert provider.run_ids() == {"with": run.id, "without": None}


async def test_concurrent_runs_stay_apart(client, provider):
    both_inside = asyncio.Barrier(2)

    async def work(name):
        async with async_client.run(name) as run:
            with run.attach_spans(provider):
                await both_inside.wait()
                await asyncio.create_task(asyncio.to_thread(provider.emit, name))
                await both_inside.wait()
        return name, run.id

    async with AsyncClient() as async_client:
        expected = dict(await asyncio.gather(work("first"), work("second")))
    assert provider.run_ids() == expected


def test_the_run_id_stays_out_of_outgoing_headers(client, provider):
    headers = {}
    with (
        client.run("agent") as run,
        run.attach_spans(provider),
        provider.tracer.start_as_current_span("request"),
    ):
        propagate.inject(headers)
    assert headers.keys() == {"traceparent"}


def test_each_provider_gets_one_processor(client):
    class Wrapper:
        __hash__ = None

        def __init__(self):
            self.processors = []
            self.add_span_processor = self.processors.append

    wrappers = [Wrapper(), Wrapper()]
    with client.run("agent") as run:
        for wrapper in wrappers * 2:
            with run.attach_spans(wrapper):
                pass
    assert [len(wrapper.processors) for wrapper in wrappers] == [1, 1]


def test_the_global_provider_is_the_default_once_it_is_set(start_program):
    program = start_program("""
        from opentelemetry import trace
        from opentelemetry.sdk.trace import TracerProvider
        from runtally import Client, NotConfigured

        with Client() as client, client.run("agent") as run:
            try:
                with run.attach_spans():
                    pass
            except NotConfigured as error:
                print(error)
            trace.set_tracer_provider(TracerProvider())
            with run.attach_spans():
                span = trace.get_tracer("test").start_span("span")
            assert span.attributes == {"runtally.run_id": run.id}
    """)
    assert "opentelemetry-instrument" in wait_for_output(program)[0]


def test_a_missing_sdk_is_named(client, monkeypatch):
    monkeypatch.setitem(sys.modules, "opentelemetry.sdk.trace", None)
    with (
        client.run("agent") as run,
        pytest.raises(NotConfigured, match="opentelemetry-sdk"),
        run.attach_spans(),
    ):
        pass


def test_storing_trace_content_is_a_workspace_setting(client):
    assert not client.get_workspace().store_trace_content
    assert client.update_workspace(store_trace_content=True).store_trace_content


def test_exported_spans_become_the_runs_steps_and_charges(client, cluster, api_key, provider):
    headers = {"Authorization": f"Bearer {api_key}"}
    exporter = OTLPSpanExporter(f"{cluster.urls[0]}/v1/traces", headers=headers)
    provider.add_span_processor(BatchSpanProcessor(exporter))
    call = {
        "gen_ai.operation.name": "chat",
        "gen_ai.request.model": "gpt-4o",
        "gen_ai.usage.input_tokens": 1_000,
        "gen_ai.usage.output_tokens": 200,
    }
    tool = {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": "find_order"}
    with client.run("agent") as run, run.attach_spans(provider):
        provider.emit("chat", attributes=call)
        provider.emit("execute_tool", attributes=tool)
    provider.shutdown()  # so the spans arrive after the run has ended, as a last batch does

    eventually(lambda: client.get_run(run.id).credits)
    [stored] = client.iter_runs()
    assert (stored.id, stored.status, stored.credits) == (run.id, "completed", 4_500)
    assert {step.kind for step in client.iter_steps(run.id)} == {"model", "tool"}
