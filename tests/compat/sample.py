"""Fills a small workspace with every kind of record, and reads it back, through the API."""

import asyncio
from unittest.mock import patch
from uuid import uuid4

import httpx
from msgspec.structs import replace

from runtally.features.alerts.evaluator import Evaluator
from runtally.features.credits.rules import ledger
from runtally.features.erasure.eraser import erase_pending
from runtally.features.maintenance import retention
from runtally.features.results import service as uploads
from runtally.features.runs.reaper import Reaper
from runtally.features.runs.rules.deadlines import LONG_AGO
from runtally.features.traces.settler import Settler
from runtally.features.webhooks.dispatcher import Dispatcher
from tests.support.api import ok, rejected
from tests.support.steps import tool_step
from tests.support.traces import Trace, keep_content, send
from tests.support.uploads import rows
from tests.support.webhooks import Receiver, add_webhook, change_webhook, webhook_once

REPORT = (
    '<testsuite name="cart"><testcase name="adds" time="0.5"/><testcase name="pays">'
    '<failure message="402 ≠ 200">at pay()</failure></testcase></testsuite>'
)
TOOL = {"name": "search", "description": "Finds a page.", "side_effects": "read"}
ALL_TIME = {"from": "2000-01-01", "to": "2200-01-01"}


class Writes:
    """Sends writes, and records those that an id or an idempotency key makes safe to retry."""

    def __init__(self, api):
        self.api = api
        self.retryable = []

    async def post(self, path, *, idempotency_key=None, **body):
        headers = {"Idempotency-Key": idempotency_key} if idempotency_key else {}
        reply = await self.api.post(path, json=body, headers=headers)
        assert reply.is_success, reply.text
        if idempotency_key or "id" in body:
            self.retryable.append({"url": path, "json": body, "headers": headers})
        return reply.json()

    async def run(self, **fields):
        fields = {"agent": "hélper", "status": "running", "worker": "w1"} | fields
        return (await self.post("/v1/runs", id=str(uuid4()), **fields))["id"]

    async def do(self, run_id, command, **body):
        return await self.post(f"/v1/runs/{run_id}/{command}", **body)


async def fill(api, service, sql):
    """Returns the writes that may be retried."""
    writes = Writes(api)
    await writes.post("/v1/grants", id="top-up", credits=1_000_000, note="To begin with")
    await _expired_history(writes, service)
    await _keys_and_agents(writes)
    await _ended_runs(writes)
    await _live_runs(writes)
    await _attempts(writes)
    await _customers(writes, service)
    await _traces(api, service, sql)
    await _test_runs(writes)
    await _gated_builds(writes)
    await _evals(writes)
    await _webhooks_and_alerts(writes, service)
    await _abandoned_upload(api, service, sql)
    await _pending_stop(writes, sql)
    return writes.retryable


async def _expired_history(writes, service):
    async def keep_for(days):
        policy = {"events_days": days, "private_history_days": days}
        ok(await writes.api.patch("/v1/workspace", json={"retention_policy": policy}))

    await writes.do(await writes.run(input="private"), "finish", status="completed", output="too")
    failed = [{"name": "old", "status": "failed", "message": "private"}]
    await writes.post("/v1/test-runs", agent="retired", results=failed)
    await keep_for(0)
    # Stop before the texts are erased.
    with patch.object(retention, "RUNS_WITH_TEXTS_PER_ROUND", 0):
        await retention.apply_retention(service)
    await keep_for(36_500)


async def _keys_and_agents(writes):
    api = writes.api
    await writes.post("/v1/keys", id=str(uuid4()), name="ci", scope="write", rate_limit=50)
    revoked = await writes.post("/v1/keys", name="lost", scope="read")
    ok(await api.delete(f"/v1/keys/{revoked['id']}"), 204)
    ok(await api.delete("/v1/agents/retired"), 204)
    for more in ({}, {"guardrails": ["Stay on the subject."]}):
        blueprint = {"agent_name": "hélper", "tools": [TOOL], **more}
        ok(await api.put("/v1/agents/hélper/blueprint", json=blueprint))


async def _ended_runs(writes):
    done = await writes.run(
        name="Nightly", input={"ask": "naïve 🙂"}, metadata={"team": "a"}, budget=50_000
    )
    progress = {"active_tools": [{"id": "t1", "name": "unlisted"}], "completed_count": 2}
    await writes.do(done, "heartbeat", tool_progress=progress)
    hold = {"id": "h1", "role": "executor", "credits": 2_000}  # once closed, a retry is rejected
    ok(await writes.api.post(f"/v1/runs/{done}/holds", json=hold), 201)
    tokens = {"input_tokens": 90, "output_tokens": 10, "cached_tokens": 5, "model": "m"}
    await writes.do(done, "usage", id="u1", role="executor", credits=1_200, hold_id="h1", **tokens)
    await writes.do(done, "usage", id="u2", role="advisor", credits=300)
    await writes.do(done, "pause", id="q1", question="Go on?")
    await writes.do(done, "answer", id="q1", answer={"go": True}, answered_by="ops")
    await writes.do(done, "resume", id="q1", worker="w2")
    await writes.do(done, "finish", status="completed", output=[1, 2.5, None], idempotency_key="f")
    await writes.do(done, "refund", id="r1", reason="Goodwill", credits=100)

    asked = await writes.run(origin="schedule", source="cli")
    await writes.do(asked, "pause", id="q1", question="Take over?")
    await writes.do(asked, "answer", id="q1", answer="Yes")
    failed = await writes.run(resume_run_id=asked)
    with patch.object(ledger, "MIN_SUMMED_ENTRIES", 1):  # sum the earlier entries into usage_totals
        await writes.do(failed, "usage", id="u1", role="reviewer", credits=70)
    lost = {"code": "refused", "content_refusals": [{"path": "a.bin", "cause": "Too large"}]}
    error = {"class": "upstream_error", "message": "Overloaded"}
    await writes.do(
        failed, "finish", status="error", error=error, upstream_status=529, save_failure=lost
    )
    cancelled = await writes.run(status="queued", worker=None)
    await writes.do(cancelled, "cancel", reason="Not needed", idempotency_key="c")


async def _live_runs(writes):
    await writes.run(status="queued", worker=None, queue_timeout_s=3_600)
    parent = await writes.run(budget=9_000, max_duration_s=3_600, advisor={"calls_allowed": 3})
    await writes.do(parent, "holds", id="open", role="advisor", credits=500)
    child = await writes.run(parent_run_id=parent)
    await writes.do(child, "pause", id="q1", question="Which one?", timeout_s=3_600)
    await writes.do(child, "release", worker="w1", idempotency_key="paused")
    await writes.do(await writes.run(), "cancel", reason="Asked to stop")


async def _attempts(writes):
    """Leaves a third attempt that waits for its delay, and for a hold of the second one's child."""
    job = {"input": {"job": 1}, "budget": 900, "queue_timeout_s": 60}
    first = await writes.run(agent="queued", max_attempts=3, retry_delay_s=30, **job)
    steps = [
        tool_step("t1", input={"q": "naïve"}, output="Found"),
        tool_step("t2", 5, status="error", error="No"),
    ]
    await writes.do(first, "steps", steps=steps, idempotency_key="steps")
    await writes.do(first, "release", worker="w1", idempotency_key="release")
    ok(await writes.api.patch(f"/v1/runs/{first}", json={"annotations": {"rating": "down"}}))
    claim = {"id": "c1", "agents": ["queued"], "worker": "w2"}  # once it ends, a retry is rejected
    second = ok(await writes.api.post("/v1/claims", json=claim))["run"]["id"]
    child = await writes.run(parent_run_id=second)
    await writes.do(child, "holds", id="left", role="executor", credits=400)
    await writes.do(second, "finish", status="error", error={"class": "upstream_error"})


async def _customers(writes, service):
    """Leaves a customer with an open hold, an erased one, and a run whose erasure is pending."""
    api, monthly = writes.api, {"credits": 100, "period": "month"}
    ok(await api.patch("/v1/workspace", json={"default_allowance": monthly}))
    ok(await api.put("/v1/customers/gone", json={"allowance": monthly | {"period": "day"}}))
    await writes.post("/v1/grants", id="ann-1", credits=5_000, customer="ann")
    key = {"name": "page", "scope": "read", "customer": "ann", "expires_at": "2200-01-01T00:00:00Z"}
    await writes.post("/v1/keys", id=str(uuid4()), **key)
    price = {"input_per_million": 300_000, "output_per_million": 900_000, "cached_per_million": 1}
    await writes.post("/v1/prices", id="p1", model="ours", **price)

    run = await writes.run(customer="ann", metadata={"team": "b"})
    usage = {"input_tokens": 10, "output_tokens": 9, "cache_creation_input_tokens": 7}
    for id_, fields in enumerate(
        (
            {"model": "ours", "input_tokens": 11, "output_tokens": 3, "reasoning_tokens": 2},
            {"model": "claude-sonnet-4-5", "provider": "anthropic", "provider_usage": usage},
            {"model": "unknown", "input_tokens": 5, "response_id": "resp_1"},
        )
    ):
        await writes.do(run, "usage", id=str(id_), role="executor", **fields)
    call = {"model": "ours", "input_tokens": 10, "max_output_tokens": 10}
    await writes.do(run, "holds", id="open", role="executor", **call)

    gone = await writes.run(customer="gone", name="private", metadata={"team": "private"})
    await writes.do(gone, "usage", id="u1", role="executor", credits=120)
    ok(await api.post("/v1/customers/gone/erase"), 202)
    await erase_pending(service)
    await writes.do(gone, "refund", id="r1", reason="Goodwill", credits=30)
    await writes.do(await writes.run(input="private"), "erase", idempotency_key="erase")


async def _traces(api, service, sql):
    """Leaves an ended trace, a live one with a call that is settling, and a root without a run."""
    await keep_content(api)
    ended, live, texts = Trace(), Trace(), {"gen_ai.input.messages": "naïve", "session.id": "chat"}
    await send(
        api,
        ended.model("call", "agent", 1, 2, texts, id="resp_2"),
        ended.model("failed", "agent", 2, 3, error="Overloaded"),
        ended.agent("expert", "agent", 3, 4),
        ended.agent("agent", None, 0, 5, texts),
        resource={"runtally.metadata.team": "c"},
    )
    await sql.execute("UPDATE pending_spans SET due_at = due_at - interval '10 s'")
    reaper, settler = Reaper(service), Settler(service)
    await reaper.run_pass()
    await settler.run_pass(replace(reaper.liveness, resumed_at=LONG_AGO))
    await asyncio.gather(reaper.join(), settler.join())

    root = Trace().span("root", None, 0, 1, {"openinference.span.kind": "CHAIN"})
    await send(api, live.model("call", "agent", 1, 2), live.agent("agent", "entry", 0, 3), root)


async def _test_runs(writes):
    build = {"agent": "hélper", "branch": "main", "commit": "abc123", "key": "7", "shards": 2}
    for shard, attempt, marks in (("a", 1, "pf"), ("b", 1, "se"), ("a", 2, "pp")):
        part = {"shard": shard, "attempt": attempt, "results": rows(marks, shard)}
        await writes.post("/v1/test-runs", **build, **part, idempotency_key=f"{shard}{attempt}")
    query = {"agent": "hélper", "branch": "fix", "pull_request": 12, "variant": "linux"}
    ok(await writes.api.post("/v1/test-runs/import", params=query, content=REPORT), 201)
    still_open = await writes.post("/v1/test-runs", agent="hélper", name="evals", complete=False)
    scenario = {"scenario_id": "s1", "passed": True, "user_message": "Hi", "tools_called": ["a"]}
    await writes.do(still_open["id"], "results", id="part-1", results=[scenario])


async def _gated_builds(writes):
    def build(commit, status, **options):
        results = [
            {"suite": "cart", "name": "pays", "status": status, "retries": 2, "duration_ms": 40},
            {"suite": "cart", "name": "adds[<Item at 0x7f3a2b10>]", "status": "passed"},
        ]
        master = {"agent": "gated", "branch": "master", "base_branch": "master", "commit": commit}
        return writes.post("/v1/test-runs", **master | options, results=results)

    await build("c0ffee1", "passed", exit_code=0)
    await build("c0ffee2", "failed", exit_code=1, idempotency_key="red")
    await build("c0ffee3", "failed", branch="fix", pull_request=3, base_commit="c0ffee2")
    await build("c0ffee4", "passed", exit_code=2, cut_short="Interrupted")
    wrong = await build("c0ffee5", "passed")
    await writes.do(wrong["id"], "void", reason="Another project's", idempotency_key="void")

    marks, test = "/v1/agents/gated/test-marks", {"suite": "cart", "name": "pays", "reason": "Bug"}
    until = "2200-01-01T00:00:00Z"
    await writes.post(marks, **test, mark="quarantined", expires_at=until, idempotency_key="mark")
    await writes.post(marks, **test, mark="never_excuse", variant="linux")
    removed = await writes.post(marks, name="adds", mark="quarantined", reason="Fixed since")
    ok(await writes.api.delete(f"{marks}/{removed['id']}"), 204)


async def _evals(writes):
    """Leaves a regression, in a second attempt that carries a shard with a grade."""

    def shard(variant, score, **options):
        measured = {
            "score": score,
            "metrics": {"rude": 0.1},
            "credits": 30,
            "tokens": 7,
            "words": 9,
        }
        results = [{"name": name, "agent_run_id": str(uuid4()), **measured} for name in "ab"]
        options |= {"pass_mark": "score>=0.2", "lower_is_better": ["rude"], "ungated": ["tone"]}
        return writes.post(
            "/v1/test-runs",
            agent="judged",
            variant=variant,
            tolerance=["credits=10%"],
            results=[*results, {"scenario_id": "greets"}],
            **options,
        )

    await shard("small", 0.9, idempotency_key="evals")
    first = await shard("small", 0.5, key="9", shards=2)
    grade = {"name": "greets", "status": "failed", "metrics": {"tone": 2}, "message": "Curt"}
    await writes.do(first["id"], "grades", id="g1", grades=[grade])
    second = await shard("large", 0.7, key="9", shards=2, attempt=2)
    await writes.do(second["id"], "finish", status="completed")


async def _webhooks_and_alerts(writes, service):
    """Leaves a rule that is firing. No webhook stays enabled, since its receiver will be gone."""
    api = writes.api
    rule = {"kind": "spend", "window_s": 3_600, "threshold": 1}
    for name in "spend", "deleted":
        ok(await api.put(f"/v1/alert-rules/{name}", json=rule))
    ok(await api.delete("/v1/alert-rules/deleted"), 204)
    rule = {"kind": "error_rate", "window_s": 60, "threshold": 0.5, "min_runs": 90}
    filters = {"agent": "hélper", "run_name": "Nightly", "customer": "ann"}
    ok(await api.put("/v1/alert-rules/errors", json=rule | filters))

    with Receiver() as receiver:
        receiver.script = [204, 410]
        hook = await add_webhook(api, receiver, types=["alert.fired", "credits.granted"])
        await writes.post(f"/v1/webhooks/{hook['id']}/rotate-secret", overlap_s=30 * 86_400)
        slack = {"format": "slack", "types": ["run.ended"], "statuses": ["error"], "agent": "gated"}
        await change_webhook(api, await add_webhook(api, receiver, **slack), enabled=False)
        deleted = await add_webhook(api, receiver)
        ok(await api.delete(f"/v1/webhooks/{deleted['id']}"), 204)

        reaper, evaluator, dispatcher = Reaper(service), Evaluator(service), Dispatcher(service)
        await reaper.run_pass()
        await evaluator.run_pass(reaper.liveness)
        await asyncio.gather(reaper.join(), evaluator.join())
        await writes.post("/v1/grants", id="gone", credits=1)
        await dispatcher.run_pass(reaper.liveness)
        await webhook_once(api, hook, lambda webhook: not webhook["enabled"])
        await dispatcher.close()


async def _abandoned_upload(api, service, sql):
    """A lock that is held too long leaves a staged upload, and marks the workspace as stalled."""
    async with sql.transaction():
        await sql.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        await sql.execute("SELECT FROM workspaces FOR UPDATE")
        with patch.object(uploads, "SMALL_BYTES", 0):
            reply = await api.post("/v1/test-runs/import?agent=late", content=REPORT)
    rejected(reply, 503, "unavailable")
    reaper = Reaper(service)
    await reaper.run_pass()
    await reaper.join()


async def _pending_stop(writes, sql):
    """Stores what cancelling a large tree leaves, but with one child, to keep the dump small."""
    parent = await writes.run()
    await writes.do(parent, "cancel", reason="Too many")
    await writes.run(parent_run_id=parent)
    await sql.execute(
        "INSERT INTO pending_stops SELECT workspace_id, id, 'cancelled', false, stop -> 'failure', "
        "(stop ->> 'requested_at')::timestamptz FROM runs WHERE id = $1",
        parent,
    )


async def read_all(api):
    """Reads everything that is stored. Returns the replies by URL."""
    replies = {}

    async def read(path, **query):
        url = str(httpx.URL(path, params=query))
        replies[url] = ok(await api.get(url))
        return replies[url]

    for path in ("workspace", "keys", "agents", "agents/retired", "test-runs", "customers"):
        await read(f"/v1/{path}")
    await read("/v1/alert-rules")
    for webhook in (await read("/v1/webhooks"))["items"]:
        await read(f"/v1/webhooks/{webhook['id']}/attempts")
    await read("/v1/ledger", limit=1_000)
    await read("/v1/events", limit=1_000)
    await read("/v1/usage", group_by="role,agent,model,day,metadata.team", **ALL_TIME)
    await read("/v1/usage", group_by="role,agent,model,day", **ALL_TIME)
    await read(
        "/v1/usage", group_by="customer", after_ledger_seq=3, through_ledger_seq=9, **ALL_TIME
    )
    await read("/v1/prices", model="ours")
    await read("/v1/runs", customer="ann")
    await read("/v1/runs", limit=2, cursor=(await read("/v1/runs", limit=2))["next_cursor"])
    await read("/v1/runs", annotation="rating:down", order="oldest")
    await read("/v1/stats", group_by="agent,status,cause", **ALL_TIME)
    for path in ("", "/tests"):
        await read(f"/v1/agents/hélper{path}")
    await read("/v1/agents/gated/test-marks")
    await read("/v1/agents/gated/tests", branch="master", sort="flaky")
    await read("/v1/agents/gated/test-history", branch="master", test="pays")
    for path in ("blueprint", "audit"):
        for version in (1, 2):
            await read(f"/v1/agents/hélper/{path}", version=version)
    for run in await api.paginate("/v1/runs", limit=100):
        await read(f"/v1/runs/{run['id']}")
        await read(f"/v1/runs/{run['id']}/steps")
        if run["kind"] == "test":
            await read(f"/v1/runs/{run['id']}/results")
            if run["status"] == "completed":
                await read(f"/v1/runs/{run['id']}/compare")
    return replies
