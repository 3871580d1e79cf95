"""The requests and replies of OTLP/HTTP."""

import gzip
import json

import pytest
from google.protobuf import json_format
from google.rpc.code_pb2 import Code
from google.rpc.status_pb2 import Status

from runtally.contract import limits
from runtally.features.traces import service as traces
from tests.support.api import ok
from tests.support.traces import (
    CALL_CREDITS,
    JSON,
    PROTOBUF,
    Trace,
    as_json,
    charges,
    export,
    post,
    request_of,
    send,
    steps_of,
)

GZIP = {"Content-Encoding": "gzip"}


def whole(trace, **attributes):
    return request_of(
        trace.model("call", "agent", 1, 2, attributes), trace.agent("agent", None, 0, 3)
    )


def status_of(response, http_status):
    assert response.status_code == http_status, response.content
    assert response.headers["content-type"] == "application/x-protobuf"
    status = Status.FromString(response.content)
    return Code.Name(status.code), status.message


async def chunks(body):
    for start in range(0, len(body), 1_000):
        yield body[start : start + 1_000]


@pytest.mark.parametrize("prompt_bytes", [10, traces.INLINE_BYTES])
async def test_every_encoding_gives_the_same_run_and_is_answered_in_kind(api, settle, prompt_bytes):
    for media_type in PROTOBUF, JSON, {"Content-Type": "Application/JSON; charset=utf-8"}:
        for pack, encoding in (bytes, {}), (gzip.compress, GZIP), (chunks, {}):
            request = whole(Trace(), prompt="x" * prompt_bytes)
            is_binary = media_type is PROTOBUF
            body = (
                request.SerializeToString() if is_binary else json.dumps(as_json(request)).encode()
            )
            reply = await api.post("/v1/traces", content=pack(body), headers=media_type | encoding)
            assert (reply.status_code, reply.content) == (200, b"" if is_binary else b"{}")
            assert (
                reply.headers["content-type"] == (PROTOBUF if is_binary else JSON)["Content-Type"]
            )
    await settle()
    runs = await api.paginate("/v1/runs")
    assert [(run["status"], run["credits"]) for run in runs] == [("completed", CALL_CREDITS)] * 9


@pytest.mark.parametrize("error_code", [2, "2", "STATUS_CODE_ERROR"])
async def test_json_may_spell_numbers_ids_and_enums_in_every_way_that_otlp_allows(
    api, settle, trace, error_code
):
    document = as_json(whole(trace))
    call, agent = document["resourceSpans"][0]["scopeSpans"][0]["spans"]
    call |= {"traceId": trace.id.upper(), "startTimeUnixNano": int(call["startTimeUnixNano"])}
    call["attributes"][-1]["value"] = {"intValue": 100}
    call["attributes"].append({"key": "prompt", "value": {"stringValue": "cut \ud83d"}})
    agent |= {"parentSpanId": None, "status": {"code": error_code}, "newField": [1]}
    assert (await post(api, document)).json() == {}
    await settle()
    run = await api.reread(trace.run)
    assert (run["status"], run["credits"]) == ("error", CALL_CREDITS)


async def test_the_limit_is_of_the_unpacked_size(api, trace):
    def body(size_bytes):
        return whole(trace, prompt="x" * size_bytes).SerializeToString()

    over = body(limits.OTLP_BYTES)
    for content, encoding in (over, {}), (gzip.compress(over, 1), GZIP):
        reply = await api.post("/v1/traces", content=content, headers=PROTOBUF | encoding)
        assert status_of(reply, 413)[0] == "RESOURCE_EXHAUSTED"
    assert await api.paginate("/v1/runs") == []

    under = gzip.compress(body(limits.OTLP_BYTES - 1_000), 1)
    assert (await api.post("/v1/traces", content=under, headers=PROTOBUF | GZIP)).status_code == 200
    assert (await api.reread(trace.run))["status"] == "completed"


async def test_an_error_is_a_status_that_names_its_cause(api, connect, trace):
    body = whole(trace).SerializeToString()
    reader = await connect(api, "read")
    for client, content, headers, expected, cause in (
        (api, b"\xff\xff", {}, (400, "INVALID_ARGUMENT"), "not OTLP traces in protobuf"),
        (api, body, GZIP, (400, "INVALID_ARGUMENT"), "gzip"),
        (api, body, {"Content-Type": "text/plain"}, (415, "INVALID_ARGUMENT"), "Content-Type"),
        (api, body, {"Authorization": "Bearer no"}, (401, "UNAUTHENTICATED"), "key"),
        (reader, body, {}, (403, "PERMISSION_DENIED"), "write"),
    ):
        reply = await client.post("/v1/traces", content=content, headers=PROTOBUF | headers)
        code, message = status_of(reply, expected[0])
        assert code == expected[1] and cause in message, message
    assert await api.paginate("/v1/runs") == []


@pytest.mark.parametrize("body", ["{", "[]", '{"resourceSpans": 1}', "[" * 100_000])
async def test_an_error_in_json_is_answered_in_json(api, body):
    reply = await api.post("/v1/traces", content=body, headers=JSON)
    assert (reply.status_code, reply.headers["content-type"]) == (400, "application/json")
    assert json_format.Parse(reply.text, Status()).code == Code.Value("INVALID_ARGUMENT")


@pytest.mark.parametrize("signal", ["traces", "metrics", "logs"])
async def test_an_empty_request_of_any_signal_is_accepted(api, signal):
    for headers, body in (PROTOBUF, b""), (JSON, b"{}"):
        reply = await api.post(f"/v1/{signal}", content=body, headers=headers)
        assert (reply.status_code, reply.content) == (200, body)
    assert (await api.read("/v1/events"))["items"] == []


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("trace_id", b"short", "trace id"),
        ("trace_id", bytes(16), "all zeros"),
        ("span_id", b"", "8 bytes"),
        ("parent_span_id", b"\1", "parent"),
    ],
)
async def test_a_span_that_cannot_be_stored_costs_the_others_nothing(
    api, trace, field, value, cause
):
    bad = trace.tool("bad", "agent", 1, 2)
    setattr(bad, field, value)
    partial = await export(api, bad, trace.tool("good", "agent", 1, 2))
    assert partial.rejected_spans == 1 and cause in partial.error_message
    assert await steps_of(api, trace.run) == [("tool", "good", "ok")]


async def test_a_malformed_span_in_json_costs_the_others_nothing(api, trace):
    document = as_json(request_of(trace.tool("good", "agent", 1, 2)))
    spans = document["resourceSpans"][0]["scopeSpans"][0]["spans"]
    spans += [7, spans[0] | {"endTimeUnixNano": "soon"}, spans[0] | {"traceId": "q83vEjRWeJA="}]
    assert (await post(api, document)).json()["partialSuccess"]["rejectedSpans"] == "3"
    assert await steps_of(api, trace.run) == [("tool", "good", "ok")]


async def test_a_span_that_is_not_utf8_costs_the_others_nothing(api, trace):
    request = request_of(
        trace.tool("good", "agent", 1, 2), trace.span("bad", "agent", 1, 2, name="né")
    )
    body = request.SerializeToString().replace("né".encode(), b"n\xff\xff")
    reply = await api.post("/v1/traces", content=body, headers=PROTOBUF)
    assert reply.status_code == 200 and b"malformed" in reply.content
    assert await steps_of(api, trace.run) == [("tool", "good", "ok")]


async def test_a_request_has_a_limit_of_spans(api, trace, monkeypatch):
    monkeypatch.setattr(limits, "OTLP_SPANS", 1)
    assert "at most 1 spans" in status_of(await post(api, whole(trace)), 413)[1]


async def test_odd_texts_and_times_are_stored_as_well_as_they_can_be(api, settle, trace):
    text = "a\0<b>'" + "é" * 50_000
    attributes = {"gen_ai.request.model": text, "session.id": text, "gen_ai.response.id": text}
    call = trace.model("call", "agent", 2, 1, attributes)
    tool = trace.tool("tool", "agent", 1, 2, {"gen_ai.tool.name": text}, error=text)
    agent = trace.agent("agent", None, 0, 3)
    tool.start_time_unix_nano, agent.end_time_unix_nano = 0, 2**64 - 1
    await send(api, call, tool, agent, resource={"service.name": text})
    await settle()
    run = await api.reread(trace.run)
    assert run["status"] == "completed" and run["ended_at"] < "2200"
    assert [kind for kind, *_ in await steps_of(api, run)] == ["model", "tool"]


async def test_a_full_backlog_is_a_503_and_the_retry_loses_nothing(api, settle, monkeypatch):
    monkeypatch.setattr(limits, "PENDING_SPANS", 2)
    spans = [Trace().model("call", None, 0, 1) for _ in range(3)]
    reply = await post(api, request_of(*spans))
    assert status_of(reply, 503)[0] == "UNAVAILABLE" and "retry-after" in reply.headers
    await settle()
    await send(api, *spans)
    await settle()
    assert len(await charges(api)) == 3


async def test_a_rate_limit_is_a_429_that_exporters_retry(api):
    key = {"name": "slow", "scope": "write", "rate_limit": 1}
    api_key = ok(await api.post("/v1/keys", json=key), 201)["api_key"]
    headers = PROTOBUF | {"Authorization": f"Bearer {api_key}"}
    replies = [await api.post("/v1/traces", headers=headers) for _ in range(20)]
    limited = next(reply for reply in replies if reply.status_code != 200)
    assert status_of(limited, 429)[0] == "RESOURCE_EXHAUSTED" and "retry-after" in limited.headers


async def test_other_traces_store_nothing(api, sql, trace):
    before = await sql.fetchval("SELECT xmin::text FROM workspaces")
    await send(api, trace.span("query", "GET /", 1, 2), trace.span("GET /", None, 0, 3))
    assert await sql.fetchval("SELECT xmin::text FROM workspaces") == before
    assert await api.paginate("/v1/runs") == []
