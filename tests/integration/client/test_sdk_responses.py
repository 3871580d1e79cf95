"""Charging from what the real OpenAI and Anthropic SDKs return, with a mock of their APIs."""

import asyncio
import copy
from collections.abc import Callable
from typing import NamedTuple

import anthropic
import openai
import pytest

from runtally import AsyncClient, Client
from runtally.client.usage_ids import UsageIds
from tests.support.model_host import ModelHost

MESSAGES = [{"role": "user", "content": "Hi"}]
GPT, CLAUDE = "gpt-4o", "claude-haiku-4-5"
WITH_USAGE = {"stream_options": {"include_usage": True}}


class Api(NamedTuple):
    resource: Callable
    arguments: dict
    stream_arguments: dict
    final: str


APIS = {
    "chat": Api(
        lambda sdks: sdks.openai.chat.completions,
        {"model": GPT, "messages": MESSAGES},
        WITH_USAGE,
        "get_final_completion",
    ),
    "responses": Api(
        lambda sdks: sdks.openai.responses, {"model": GPT, "input": "Hi"}, {}, "get_final_response"
    ),
    "messages": Api(
        lambda sdks: sdks.anthropic.messages,
        {"model": CLAUDE, "messages": MESSAGES, "max_tokens": 500},
        {},
        "get_final_message",
    ),
}


class Sdks(NamedTuple):
    openai: object
    anthropic: object


class Model:
    """Calls one API in each of its three ways."""

    def __init__(self, sdks, name):
        self.api = APIS[name]
        self._resource = self.api.resource(sdks)

    def whole(self):
        return self._resource.create(**self.api.arguments)

    def raw(self, **extra):
        return self._resource.create(stream=True, **self._streaming(extra))

    def helper(self, **extra):
        return self._resource.stream(**self._streaming(extra))

    def _streaming(self, extra):
        return self.api.arguments | self.api.stream_arguments | extra


@pytest.fixture
def host():
    with ModelHost() as host:
        yield host


@pytest.fixture
def sdks(host):
    options = {"base_url": host.url, "api_key": "test"}
    with openai.OpenAI(**options) as first, anthropic.Anthropic(**options) as second:
        yield Sdks(first, second)


@pytest.fixture(params=APIS)
def model(request, sdks):
    return Model(sdks, request.param)


@pytest.fixture
def run(client):
    with client.run("agent") as run:
        yield run


def charges(client):
    return list(client.iter_ledger(kind="charge"))[::-1]


def assert_fully_charged(client, calls, caplog):
    found = [
        (each.input_tokens, each.cached_tokens, each.output_tokens, each.pricing, each.credits > 0)
        for each in charges(client)
    ]
    assert found == [(1_000, 300, 200, "table", True)] * calls
    assert len({each.exact_credits for each in charges(client)}) == 1
    assert "runtally:" not in caplog.text


def test_every_form_of_a_response_is_charged_alike(client, run, model, host, caplog):
    run.usage(response=model.whole())
    [charge] = charges(client)
    assert (charge.response_id, charge.model) == (host.last_id, model.api.arguments["model"])
    run.usage(response=model.whole().model_dump())
    run.usage(response=list(model.raw()))
    run.usage(response=[event.model_dump() for event in model.raw()])
    with model.helper() as stream:
        run.usage(response=list(stream))
    with model.helper() as stream:
        run.usage(response=getattr(stream, model.api.final)())
    with model.helper() as stream:
        stream.until_done()
    run.usage(response=stream)
    client.report_usage(run.id, response=model.whole())
    assert_fully_charged(client, 8, caplog)


def test_meter_passes_every_event_on_and_charges_once(client, run, model, host, caplog):
    host.fixed_id = "same"
    with run.meter(model.raw(), "advisor") as events:
        assert list(events) == list(model.raw())
    with model.helper() as stream, run.meter(stream) as events:
        assert list(events)
    with model.helper() as stream, run.meter(stream):
        stream.until_done()
    with run.hold(credits=9) as hold:
        with hold.meter(model.raw()) as events:
            list(events)
        assert client.get_workspace().held == 0
    assert_fully_charged(client, 4, caplog)
    assert [each.role for each in charges(client)] == ["advisor", *["executor"] * 3]


@pytest.mark.parametrize("name", APIS)
async def test_the_async_sdks(client, host, name, caplog):
    options = {"base_url": host.url, "api_key": "test"}
    async with (
        openai.AsyncOpenAI(**options) as first,
        anthropic.AsyncAnthropic(**options) as second,
        AsyncClient() as async_client,
        async_client.run("agent") as run,
    ):
        model = Model(Sdks(first, second), name)
        await run.usage(response=await model.whole())
        async with run.meter(await model.raw()) as events:
            assert [event async for event in events]
        async with model.helper() as stream:
            await stream.until_done()
        await run.usage(response=stream)
        async with (
            run.hold(credits=9) as hold,
            model.helper() as stream,
            hold.meter(stream) as events,
        ):
            assert [event async for event in events]
        assert_fully_charged(client, 4, caplog)

        async def cancelled_midway():
            async with run.meter(await model.raw()) as events:
                async for _ in events:
                    asyncio.current_task().cancel()
                    await asyncio.sleep(1)

        with pytest.raises(asyncio.CancelledError):
            await asyncio.create_task(cancelled_midway())
    assert "unfinished" in caplog.text and charges(client)[4].response_id == host.last_id


@pytest.mark.parametrize("name", ["chat", "responses"])
def test_openais_last_event_is_enough(client, run, sdks, name, caplog):
    *_, last = Model(sdks, name).raw()
    run.usage(response=last)
    assert_fully_charged(client, 1, caplog)
    assert charges(client)[0].reasoning_tokens == 50


def test_anthropics_cache_writes_and_beta_helper(client, run, sdks, caplog):
    with sdks.anthropic.beta.messages.stream(**APIS["messages"].arguments) as stream:
        assert "".join(stream.text_stream) == "Hello there"
    run.usage(response=stream)
    assert_fully_charged(client, 1, caplog)
    assert charges(client)[0].cache_write_tokens == 100


def test_a_response_cut_off_by_its_token_limit_is_charged_through_meter(client, run, sdks, caplog):
    model = Model(sdks, "responses")
    with model.helper(max_output_tokens=200) as stream, run.meter(stream) as events:
        list(events)
    assert_fully_charged(client, 1, caplog)
    run.usage(response=stream)  # this helper keeps only a completed response
    assert "no completed response" in caplog.text


def test_embeddings_have_no_id_and_each_call_is_charged(client, run, sdks):
    client.set_price("embedder", input_per_million=20_000, output_per_million=0)
    for _ in range(2):
        reply = sdks.openai.embeddings.create(model="embedder", input="Hi")
        run.usage(response=reply)
        run.usage(response=reply)
    assert [(each.input_tokens, each.credits) for each in charges(client)] == [(1_000, 20)] * 2


def test_a_response_reported_again_is_charged_once(client, run, model, caplog):
    reply = model.whole()
    run.usage(response=reply)
    run.usage(response=copy.copy(reply))
    with Client() as other:
        other.report_usage(run.id, response=reply)
    with model.helper() as stream, run.meter(stream) as events:
        list(events)
    run.usage(response=stream)
    assert_fully_charged(client, 2, caplog)
    with run.hold(credits=9) as hold:
        hold.usage(response=reply)
    assert (len(charges(client)), client.get_workspace().held) == (2, 0)
    assert "first report stands" in caplog.text and "NOT recorded" not in caplog.text


def test_a_response_is_charged_once_across_a_restart(client, run, model, monkeypatch, caplog):
    reply = model.whole()
    run.usage(response=reply)
    monkeypatch.setattr("runtally.client.usage_body.usage_ids", UsageIds())
    run.usage(response=reply.model_dump())
    assert_fully_charged(client, 1, caplog)


@pytest.mark.parametrize(
    "repeated_id", ["chatcmpl-1", "chatcmpl-B9MBs8CjcvOU2jLn4n570S5q", "x" * 900]
)
def test_calls_that_repeat_an_id_and_usage_are_all_charged(client, run, model, host, repeated_id):
    host.fixed_id = repeated_id
    for _ in range(3):
        run.usage(response=model.whole())
    run.usage(response=list(model.raw()))
    assert [each.output_tokens for each in charges(client)] == [200] * 4


def test_a_stream_that_breaks_off_is_recorded_with_a_warning(client, run, model, host, caplog):
    with pytest.raises(KeyError), model.raw() as stream, run.meter(stream) as events:
        next(events)
        raise KeyError
    host.events_sent = 3
    run.usage(response=list(model.raw()))
    with model.helper() as stream, run.meter(stream) as events:
        list(events)
    assert caplog.text.count("the response is unfinished") == 3
    # Only Anthropic gives the input's counts at the start.
    known = (1_000, 1) if model.api is APIS["messages"] else (None, None)
    assert [(each.input_tokens, each.output_tokens) for each in charges(client)] == [known] * 3
    assert charges(client)[-1].response_id == host.last_id


def test_a_chat_stream_without_usage_names_the_missing_option(client, run, sdks, caplog):
    model = Model(sdks, "chat")
    with run.meter(model.raw(stream_options={})) as chunks:
        collected = list(chunks)
    with model.helper(stream_options={}) as stream:
        stream.until_done()
    run.usage(response=stream)
    assert caplog.text.count("NOT charged") == caplog.text.count("include_usage") == 2
    caplog.clear()
    run.usage(response=collected, input_tokens=1_000, output_tokens=0)
    assert [each.credits for each in charges(client)] == [0, 0, 2_500] and not caplog.text
    assert client.get_usage().items[0]["unpriced_calls"] == 2


def test_usage_never_reads_a_stream(run, model, caplog):
    with model.raw() as stream:
        run.usage(response=stream)
        assert len(list(stream)) == len(list(model.raw()))
    with model.helper() as stream:
        run.usage(response=stream)
        assert list(stream)
    assert "a raw stream keeps no usage" in caplog.text and "no completed response" in caplog.text


def test_the_callers_fields_override_the_responses(client, run, model):
    run.usage("reviewer", response=model.whole(), credits=5, model="alias", provider="own", id="1")
    [charge] = charges(client)
    assert (charge.id, charge.credits, charge.model, charge.provider) == ("1", 5, "alias", "own")
    assert (charge.pricing, charge.input_tokens) == ("reported", 1_000)
