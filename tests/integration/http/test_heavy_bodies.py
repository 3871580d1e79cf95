"""Heavy JSON, with very many values, is decoded in a child process with the same result."""

import gzip
import json
from uuid import uuid4

import msgspec
import pytest

from runtally.contract.commands import AnswerRun, CreateRun, FinishRun, Operation
from runtally.engine.idempotency import digest_of
from tests.support.api import ok, rejected
from tests.support.dashboard import signed_in
from tests.support.tool_calls import HEADERS, call_body, tool_call

RUN_ID = "6f1c0e52-8a53-4c0b-9d0e-0f6f1d3c2b7a"
# One size for each decoding path: plain values, encoded payloads, and a child process.
SIZES = [1, 5_000, 60_000]


def value_of(size, text="é😀"):
    return {"z": [{}] * size, "a": {"y": 1.0, text: [text, 10**30, -1e-7, None]}}


async def digests(sql):
    return dict(await sql.fetch("SELECT key, digest FROM receipts"))


async def paused(api):
    run = await api.running(id=RUN_ID)
    return await api.do(run, "pause", id="q", question="Which?")


async def post_json(api, path, body, **headers):
    return await api.post(path, content=json.dumps(body), headers=headers)


@pytest.fixture
def no_child_processes(service):
    """Makes every job for a child process fail with 503."""
    service.offloader.slots.capacity = service.offloader.slots.max_waiting = 0


@pytest.mark.parametrize("size", SIZES)
async def test_payloads_keep_their_key_order_and_digests_at_any_size(api, sql, size):
    sent, sanitized = value_of(size, "😀\0\ud800"), value_of(size, "😀\ufffd\ufffd")
    create = {"agent": "a", "id": RUN_ID, "status": "running", "heartbeat_timeout_s": 60.0}
    ok(await post_json(api, "/v1/runs", create | {"input": sent}, **{"Idempotency-Key": "k"}), 201)
    await api.do({"id": RUN_ID}, "pause", id="q", question="Which?")
    ok(await post_json(api, f"/v1/runs/{RUN_ID}/answer", {"id": "q", "answer": value_of(size)}))
    finish = {"op": "finish", "run_id": RUN_ID, "body": {"status": "cancelled", "output": sent}}
    reply = await post_json(api, "/v1/batch", {"commands": [finish]}, **{"Idempotency-Key": "b"})
    assert ok(reply)["results"] == [{"status": 200, "run_id": RUN_ID}]

    run = await api.reread({"id": RUN_ID})
    assert json.dumps([run["input"], run["output"]]) == json.dumps([sanitized, sanitized])
    created = msgspec.json.decode(json.dumps(create | {"input": sanitized}), type=CreateRun)
    finished = msgspec.convert({"status": "cancelled", "output": sanitized}, FinishRun)
    stored = await digests(sql)
    assert stored[f"create:{RUN_ID}"] == digest_of(created)
    assert stored["key:k"] == digest_of("create", created)
    assert stored[f"finish:{RUN_ID}"] == digest_of(finished)
    assert stored["batch:0:b"] == digest_of(Operation.FINISH, RUN_ID, finished)
    assert digest_of(AnswerRun(id="q", answer=value_of(size))) in stored.values()


async def test_a_heavy_create_in_a_batch_can_be_retried_as_a_single_request(api):
    body = {"agent": "a", "input": value_of(60_000)}
    assert (await api.batch(("create", RUN_ID, body)))[0]["status"] == 201
    ok(await api.post("/v1/runs", json=body | {"id": RUN_ID}), 200)
    other = {"agent": "a", "id": RUN_ID, "input": value_of(60_001)}
    rejected(await api.post("/v1/runs", json=other), 422, "idempotency_conflict")


async def test_a_bad_command_in_a_heavy_batch_fails_alone(api):
    entries = [
        {"op": "create", "run_id": RUN_ID, "body": {"agent": "a", "inptu": value_of(60_000)}},
        {"op": "create", "run_id": RUN_ID, "body": {"agent": "a\0"}},
        [{}],
        {"op": "create", "run_id": RUN_ID, "body": {"agent": "a", "name": "n\ud800"}},
    ]
    results = ok(await post_json(api, "/v1/batch", {"commands": entries}))["results"]
    assert [result["status"] for result in results] == [400, 400, 400, 201]
    assert "Unknown field `inptu`" in results[0]["problem"]["detail"]
    assert (await api.reread({"id": RUN_ID}))["name"] == "n\ufffd"


@pytest.mark.parametrize("first", [b"{}", b'"\\ud800"'])
async def test_too_many_commands_are_rejected_without_being_decoded(api, first):
    # Decoding the last command would be a 400: its number is out of range.
    body = b'{"commands": [' + first + b",{}" * 3_400_000 + b",1e999]}"
    zipped = {"content": gzip.compress(body), "headers": {"Content-Encoding": "gzip"}}
    for sent in ({"content": body}, zipped):
        problem = rejected(await api.post("/v1/batch", **sent), 413, "too_large")
        assert "the limit is 1000" in problem["detail"]


async def test_a_heavy_batch_at_the_command_limit_is_applied(api):
    body = {"agent": "a", "input": [0] * 100}
    results = await api.batch(*[("create", str(uuid4()), body) for _ in range(1_000)])
    assert [result["status"] for result in results] == [201] * 1_000


async def test_only_heavy_bodies_leave_the_event_loop(api, no_child_processes):
    await paused(api)
    for size, heavy in ((5_000, False), (60_000, True)):
        value = value_of(size)
        create = {"op": "create", "run_id": str(uuid4()), "body": {"agent": "a", "input": value}}
        replies = [
            await api.post("/v1/runs", json=create["body"]),
            await api.post("/v1/batch", json={"commands": [create]}),
            await tool_call(api, "answer_pending_input", run_id=RUN_ID, id="q", answer=value),
        ]
        statuses = [reply.status_code for reply in replies]
        assert statuses == ([503, 503, 503] if heavy else [201, 200, 200])


async def test_a_heavy_answer_through_mcp_can_be_retried_over_http(api):
    run, sent = await paused(api), value_of(60_000, "\0😀")
    reply = await tool_call(api, "answer_pending_input", run_id=RUN_ID, id="q", answer=sent)
    assert not ok(reply)["result"].get("isError")
    assert (await api.reread(run))["answer"] == value_of(60_000, "\ufffd😀")
    await api.do(run, "answer", id="q", answer=sent)


@pytest.mark.parametrize("serialize", [list, json.dumps])
async def test_heavy_results_go_through_mcp(api, serialize):
    rows = [{"name": f"t{n}", "status": "passed", "tools_called": ["a"] * 50} for n in range(2_000)]
    reply = await tool_call(api, "sync_results", agent_name="a", results=serialize(rows))
    assert ok(reply)["result"]["structuredContent"]["tests"]["passed"] == 2_000

    reply = await tool_call(api, "sync_results", agent_name="a", results=serialize([{}] * 250_000))
    assert "over 200,000 results" in ok(reply)["result"]["content"][0]["text"]


@pytest.mark.parametrize("corrupt", [lambda text: text[:-5], lambda text: f'{{"a": {text}}}'])
async def test_bad_results_get_the_same_tool_error_at_any_size(api, corrupt):
    errors = []
    for size in (2, 60_000):
        results = corrupt(json.dumps([{"name": "t"}] * size))
        reply = ok(await tool_call(api, "sync_results", agent_name="a", results=results))["result"]
        errors.append((reply["isError"], reply["content"][0]["text"]))
    assert errors[0] == errors[1] and errors[0][1].startswith("results must be a list")


async def test_a_heavy_blueprint_goes_through_mcp(api):
    blueprint = {"tools": [{"name": "search", "description": "," * 100_001}]}
    reply = await tool_call(api, "upload_blueprint", agent_name="a", blueprint=blueprint)
    assert ok(reply)["result"]["structuredContent"]["version"] == 1
    assert (await api.read("/v1/agents/a/blueprint"))["blueprint"] == blueprint


async def test_other_heavy_mcp_messages_are_rejected(api):
    reply = await tool_call(api, "list_agents", cursor=[{}] * 100_000)
    assert "over 100,000 values" in rejected(reply, 413, "too_large")["detail"]
    for body in (call_body("sync_results", results=[{}] * 60_000)[:-1], b"[" * 200_000):
        rejected(await api.post("/mcp", content=body, headers=HEADERS), 400, "invalid_request")


async def test_a_heavy_input_is_shown_through_mcp_and_the_dashboard(api):
    run = await api.create(input={"first": "needle"} | value_of(60_000))
    reply = ok(await tool_call(api, "get_run_result", run_id=run["id"]))["result"]
    assert reply["structuredContent"]["input"].startswith('{"first":"needle","z":[{},')
    page = await (await signed_in(api)).open(f"/runs/{run['id']}")
    assert '"first": "needle"' in page.one("section", id="input").text
