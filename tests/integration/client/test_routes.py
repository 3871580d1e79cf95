"""The client's methods against the real routes, and the examples in docs/reference/client.md."""

import re
from functools import partial
from types import SimpleNamespace

import httpx
import openai
import pytest

import runtally
from runtally import AsyncClient, Client
from runtally.http import otlp
from tests.support.clients import eventually, on_question
from tests.support.model_host import ModelHost
from tests.support.paths import ROOT
from tests.support.workers import NoLiveRuns

CLIENT_DOCS = (ROOT / "docs/reference/client.md").read_text()
EXAMPLES = re.findall(r"```python\n(.*?)```", CLIENT_DOCS, re.DOTALL)
JUNIT = '<testsuite name="s"><testcase name="{}"><failure message="{}"/></testcase></testsuite>'


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_documented_examples_run_and_end_their_runs(client, example, caplog):
    if ".ask" in example:
        on_question(client, lambda run: client.answer_run(run.id, "yes", id=run.question.id))
    reply = SimpleNamespace(text="Done.", credits=3_000, tokens=900)
    names = {"find_order": str, "call_model": lambda _: reply, "send_email": lambda *_, **__: None}
    if ".work(" in example:
        client.work = partial(client.work, stop=NoLiveRuns(client))
    with ModelHost() as host, openai.OpenAI(base_url=host.url, api_key="test") as llm:
        exec(example, {"client": client, "llm": llm, **names})
    assert "charged" not in caplog.text.lower()
    assert {run.status for run in client.iter_runs()} in ({"completed"}, {"cancelled"})


def test_every_method_is_documented():
    methods = [name for name in dir(Client) if not name.startswith("_")]
    assert [name for name in methods if not re.search(rf"[`.]{name}[`(]", CLIENT_DOCS)] == []


def test_every_route_has_a_method_that_works(client, relay, tmp_path, sink_url):
    with Client(relay.url) as proxied:
        for exercise in (use_runs, use_queue, use_credits, use_tests, use_workspace, use_billing):
            exercise(proxied, tmp_path)
        use_webhooks_and_alerts(proxied, sink_url)
    called = [f"{seen.method} {seen.path.partition('?')[0]}" for seen in relay.seen]
    routes = [
        f"{method.upper()} {path}"
        for path, methods in httpx.get(f"{client.url}/openapi.json").json()["paths"].items()
        for method in methods
    ]
    uncalled = {
        route
        for route in routes
        if not any(re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", route), call) for call in called)
    }
    # `iter_events` follows by long polling, and OpenTelemetry has its own exporters.
    assert uncalled <= {"GET /v1/events/stream", *(f"POST {path}" for path in otlp.PATHS)}


def use_runs(client, _tmp_path):
    run = client.create_run("agent", metadata={"k": "a,b:c"})
    client.start_run(run.id, worker="w")
    assert not client.heartbeat(run.id, tool_progress={"completed_count": 1}).stop
    question = client.pause_run(run.id, "Why?").question
    client.answer_run(run.id, 42, id=question.id)
    assert client.get_run(run.id[:8], wait_s=5, until="answered").answer == 42
    client.resume_run(run.id, id=question.id, worker="w")
    assert client.cancel_run(run.id).command_state == "requested"
    assert client.batch([{"op": "heartbeat", "run_id": run.id}])[0].stop
    client.finish_run(run.id, "cancelled")
    found = client.list_runs(status=["error", "cancelled"], metadata={"k": "a,b:c"})
    assert [each.id for each in found.items] == [run.id]
    types = [event.type for event in client.iter_events(run_id=run.id)]
    assert (types[0], types[-1]) == ("run.created", "run.ended")


def use_queue(client, _tmp_path):
    queued = client.create_run("agent", budget=5)
    assert client.update_run(queued.id, budget=9, annotations={"k": "v"}).budget == 9
    with client.claim_run("agent", worker="w") as run:
        times = {"started_at": queued.started_at, "ended_at": queued.started_at}
        client.report_steps(run.id, [{"id": "1", "name": "search", "status": "ok", **times}])
        successor_id = client.release_run(run.id, worker="w").next_attempt_run_id
        run.release()
    assert [step.name for step in client.iter_steps(run.id)] == ["search"]
    assert client.list_steps(successor_id).items == []
    client.cancel_run(successor_id)
    assert client.get_stats(group_by="status").items[0].cancelled == 3


def use_credits(client, _tmp_path):
    assert client.grant_credits(50).balance_after == 50
    run = client.create_run("agent", status="running")
    client.release_hold(run.id, client.place_hold(run.id, credits=5, id="a b.c").id)
    assert client.report_usage(run.id, "advisor", credits=8, model="m").credits == 8
    client.finish_run(run.id)
    assert client.refund_run(run.id, reason="sorry", credits=3).credits == 5
    assert [entry.kind for entry in client.iter_ledger()] == ["refund", "charge", "grant"]
    assert client.list_ledger(kind="grant", to=run.started_at).items[0].credits == 50
    assert client.get_usage(group_by="agent", from_=run.started_at).items[0]["credits"] == 5
    assert '"advisor","m",8' in client.get_usage_csv(group_by=["role", "model"])


def use_tests(client, tmp_path):
    base = client.create_test_run("agent", complete=False)
    passed = runtally.Result(suite="s", name="a", status=runtally.ResultStatus.PASSED)
    client.append_results(base.id, [passed, {"scenario_id": "greets"}], complete=True)
    grade = {"name": "greets", "status": "passed", "metrics": {"tone": 4}}
    assert client.grade_results(base.id, [grade]).metrics["tone"].mean == 4
    (tmp_path / "große.xml").write_text(JUNIT.format("a", "long " * 20_000))
    files = [tmp_path / "große.xml", ("b.xml", JUNIT.format("b", "no").encode())]
    run = client.import_test_run("agent", files, metadata={"os": "linux"}, pull_request=7)
    assert (run.metadata, run.pull_request) == ({"os": "linux"}, "7")
    assert [result.name for result in client.iter_results(run.id, status="failed")] == ["a", "b"]
    assert client.list_results(run.id, limit=1).next_cursor
    assert client.list_test_runs(agent="agent", status="completed").total == 2
    assert client.compare_run(run.id, base=base.id).counts.newly_failing == 2
    assert client.list_tests("agent", sort="slow").items == list(client.iter_tests("agent"))
    assert [past.run_id for past in client.iter_test_history("agent", "a")] == [base.id]
    assert client.get_test_history("agent", "a", suite="s").first_failing_commit is None
    marks = [client.mark_test("agent", name, mark="quarantined", reason="r") for name in "abc"]
    client.delete_test_mark("agent", marks[0].id)
    client.unmark_test("agent", "b")
    assert client.list_test_marks("agent").items == marks[2:] == [*client.iter_test_marks("agent")]
    assert client.void_run(run.id, reason="Wrong").void_reason == "Wrong"


def use_workspace(client, _tmp_path):
    assert client.check_health().status and client.check_ready().status
    client.update_workspace(retention_policy={"events_days": 9})
    assert client.get_workspace().retention_policy.events_days == 9
    key = client.create_key("reader", "read")
    assert key.id in {each.id for each in client.iter_keys()}
    client.revoke_key(key.id)
    name = "Ünï agent 1.0?#%41"
    audit = client.upload_blueprint(name, "tools:\n  - name: search\n")
    assert client.get_audit(name).score == audit.score
    assert client.get_blueprint(name).version == 1
    assert client.get_agent(name).name == name
    client.archive_agent(name)
    assert [agent.name for agent in client.iter_agents()] == ["agent"]


def use_billing(client, _tmp_path):
    price = client.set_price("own/model 1", input_per_million=5, output_per_million=9)
    assert client.get_price("own/model 1", at=price.effective_at, input_tokens=1) == price
    customer = "Ünï .. 1.0?#%41"
    client.set_customer(customer, allowance={"credits": 7, "period": "day"})
    assert client.get_customer(customer).available == 7
    assert client.list_customers().items == [*client.iter_customers()] != []
    run = client.create_run("agent", input="private")
    assert client.erase_run(run.id).id == run.id
    assert client.erase_customer(customer).id == customer
    eventually(lambda: client.get_customer(customer).erased_at and client.get_run(run.id).erased_at)
    assert client.get_run(run.id).input is None


def use_webhooks_and_alerts(client, url):
    hook = client.create_webhook(url, types=["alert.fired"], agent="agent")
    assert client.update_webhook(hook.id, agent=None).agent is None
    assert client.rotate_webhook_secret(hook.id, overlap_s=60).secret not in (None, hook.secret)
    assert client.test_webhook(hook.id).http_status == 204
    assert client.get_webhook(hook.id).types == ["alert.fired"]
    assert [each.id for each in client.iter_webhooks()] == [hook.id]
    assert client.list_webhook_attempts(hook.id).items == []
    client.delete_webhook(hook.id)
    assert client.list_webhooks().items == []

    name = "Ünï .. 1.0?#%41"
    rule = client.set_alert_rule(name, "spend", window_s=60, threshold=900, customer="ann")
    assert [client.get_alert_rule(name)] == [*client.iter_alert_rules()] == [rule]
    client.delete_alert_rule(name)
    assert client.list_alert_rules().items == []


async def test_both_clients_paginate_through_every_page(client):
    ids = [f"00000000-0000-4000-8000-{number:012}" for number in range(205)]
    client.batch({"op": "create", "run_id": id_, "body": {"agent": "a"}} for id_ in ids)
    async with AsyncClient() as async_client:
        assert [run.id async for run in async_client.iter_runs()] == ids[::-1]
        assert [event.run_id async for event in async_client.iter_events()] == ids
    assert [run.id for run in client.iter_runs()] == ids[::-1]
