"""What a request costs, in buffers read, whatever the planner's statistics say."""

import asyncio
from datetime import UTC, datetime, timedelta
from hashlib import md5
from uuid import UUID

import pytest

from runtally.contract import limits
from runtally.contract.commands import CreateRun, FinalStatus, FinishRun, FirstStatus, Heartbeat
from runtally.contract.credits import ReportUsage, Role
from runtally.features.runs import commands
from runtally.features.runs.reply_backfill import backfill_replies
from tests.support.api import ok
from tests.support.credits import charge, grant, hold, prepay
from tests.support.customers import erase, with_key
from tests.support.databases import CITUS_WORKERS, not_on_citus
from tests.support.queue import claim, fail
from tests.support.steps import tool_step
from tests.support.traces import Trace, send
from tests.support.uploads import uploaded

RUNS = 12_000
EPOCH = datetime(2025, 1, 1, tzinfo=UTC)
# Reading the workspace's runs, or one of its indexes and their rows, takes thousands.
BUFFERS = 300

# Copies of one stored run. The rare ones are in the middle, far from either end of a list.
FILL = """
INSERT INTO runs SELECT filled.*
FROM runs AS seed, generate_series(-$4::integer / 2, $4 / 2 - 1) AS n,
jsonb_populate_record(seed, jsonb_build_object(
    'id', md5(n::text)::uuid,
    'started_at', $2::timestamptz + n * interval '1 s',
    'agent_id', CASE WHEN n BETWEEN 0 AND 29 THEN $3 ELSE seed.agent_id END,
    'kind', CASE WHEN n BETWEEN 30 AND 59 THEN 'test' ELSE 'agent' END,
    'status', CASE WHEN n BETWEEN 60 AND 89 THEN 'error' ELSE 'completed' END,
    'session_id', CASE WHEN n BETWEEN 90 AND 119 THEN 'rare'
                       WHEN n < 0 THEN 'long' ELSE n::text END,
    'parent_run_id', CASE WHEN n BETWEEN 120 AND 149 THEN seed.id END,
    'customer', CASE WHEN n BETWEEN 180 AND 209 THEN 'rare' WHEN n % 2 = 0 THEN 'large' END,
    'annotations', CASE WHEN n BETWEEN 150 AND 179 THEN '{"vote": "down"}'::jsonb END
)) AS filled WHERE seed.id = $1
"""
FILL_LINKS = """
INSERT INTO upload_links
SELECT (jsonb_populate_record(seed, jsonb_build_object('position', n, 'shard', n::text))).*
FROM upload_links AS seed, generate_series(2, $2) AS n WHERE run_id = $1 AND position = 0
"""
FILL_WORKSPACES = """
INSERT INTO workspaces (workspace_id, name, plan, created_at, written_at)
SELECT md5(n::text)::uuid, 'idle', 'free', now(), now() FROM generate_series(1, $1) AS n
"""
FILL_QUEUE = """
INSERT INTO runs SELECT filled.* FROM runs AS seed, generate_series(1, $3) AS n,
jsonb_populate_record(seed, jsonb_build_object(
    'id', md5(n::text)::uuid, 'started_at', $2::timestamptz + n * interval '1 s',
    'delayed_until', CASE WHEN n < $3 / 2 THEN '9000-01-01' END
)) AS filled WHERE seed.id = $1
"""
FILL_STEPS = """
INSERT INTO steps SELECT (jsonb_populate_record(seed, jsonb_build_object('id', n, 'position', n))).*
FROM steps AS seed, generate_series(9, $2) AS n WHERE run_id = $1 AND kind = 'tool'
"""
FILL_LEDGER = """
INSERT INTO ledger SELECT (jsonb_populate_record(seed, jsonb_build_object('seq', -n))).*
FROM ledger AS seed, generate_series(1, $2) AS n WHERE run_id = $1
"""
FILL_SPANS = """
INSERT INTO model_spans SELECT (jsonb_populate_record(seed, jsonb_build_object('id', id || n))).*
FROM model_spans AS seed, generate_series(1, $1) AS n
"""
FILL_COPIES = """
INSERT INTO {table}
SELECT filled.*
FROM (SELECT one AS seed FROM {table} AS one LIMIT 1) AS first, generate_series(1, $1) AS n,
jsonb_populate_record(seed, jsonb_build_object('customer', n::text, {changes})) AS filled
"""
# What makes a copy of a row in each table another customer's.
CUSTOMER_COPIES = {
    "customers": "'id', n::text",
    "runs": "'id', md5(n::text)::uuid",
    "events": "'seq', -n, 'run_id', md5(n::text)::uuid",
    "usage_days": "'digest', md5(n::text)",
    "api_keys": "'id', md5(n::text)::uuid, 'key_hash', n, 'expires_at', '2020-01-01'",
    "ledger": "'seq', -n, 'run_id', md5(n::text)::uuid, 'kind', 'charge', 'role', 'executor'",
}
FILL_RECEIPTS = """
INSERT INTO receipts
SELECT $1, 'finish:' || md5(n::text), '', 1, '' FROM generate_series(1, $2) AS n
"""


async def exercise(api, parent_id, some_id):
    deep = (EPOCH + timedelta(seconds=500)).isoformat()
    for query in (
        {},
        {"started_before": deep},
        {"agent": "quiet"},
        {"agent": "busy", "started_before": deep},
        {"agent": "busy", "status": "error"},
        {"agent": "quiet", "status": "completed"},
        {"status": "error,cancelled"},
        {"status": "completed", "started_before": deep},
        {"kind": "test"},
        {"session_id": "rare"},
        {"parent_run_id": parent_id},
        {"has_parent": "true"},
        {"key": "none"},
        {"view": "overview"},
        {"customer": "rare"},
        {"customer": "rare", "agent": "busy", "status": "error", "session_id": "long"},
        {"customer": "large", "started_before": deep},
        {"annotation": "vote:down"},
        {"annotation": "vote:up", "agent": "busy", "status": "completed"},
    ):
        await api.read("/v1/runs", **query)
        if "started_before" in query:
            query["started_after"] = query.pop("started_before")
        await api.read("/v1/runs", order="oldest", **query)
    minutes = {"from": EPOCH.isoformat(), "to": deep}
    for query in (
        minutes,
        minutes | {"agent": "busy", "group_by": "hour,cause"},
        minutes | {"kind": "agent", "group_by": "agent"},
        {"from": "2020-01-01", "to": "2026-01-01", "agent": "quiet"},
        {"from": "2020-01-01", "to": "2026-01-01", "kind": "test"},
        {"from": "2020-01-01", "to": "2026-01-01", "customer": "rare", "agent": "busy"},
    ):
        await api.read("/v1/stats", **query)
    await api.read("/v1/test-runs")
    await api.read("/v1/test-runs", agent="busy", status="completed")
    await api.read("/v1/agents")
    await api.read(f"/v1/runs/{some_id[:13]}")
    run = await api.running(session_id="rare")
    await api.do(run, "heartbeat")
    await api.do(run, "pause", id="q", question="?")
    await api.do(await api.running(session_id="long"), "pause", id="q", question="?")
    await api.do(await api.running(), "finish", status="completed")
    await api.do(await api.running(), "cancel")
    await api.do(await api.running(parent_run_id=parent_id), "cancel")
    ok(await api.post("/v1/test-runs", json={"agent": "busy", "key": run["id"]}), 201)


@pytest.mark.parametrize("statistics", ["none", "stale", "fresh"])
async def test_no_page_or_write_costs_more_in_a_large_skewed_workspace(
    api, sql, buffers, statistics, monkeypatch
):
    monkeypatch.setattr(limits, "STATS_RUNS", 1_000)  # so that stats count a period's runs first
    await sql.execute("ALTER TABLE runs SET (autovacuum_enabled = off)")
    await sql.execute("ALTER TABLE receipts SET (autovacuum_enabled = off)")
    quiet = await api.create("quiet")
    seed = await api.do(await api.create("busy"), "finish", status="completed")
    if statistics == "stale":
        await sql.execute("ANALYZE")
    await exercise(api, seed["id"], seed["id"])
    await sql.execute(FILL, seed["id"], EPOCH, quiet["agent_id"], RUNS)
    await sql.execute("UPDATE run_counts SET runs = runs + $1 WHERE status = 'completed'", RUNS)
    await sql.execute(FILL_RECEIPTS, api.workspace_id, RUNS)
    if statistics == "fresh":
        await sql.execute("ANALYZE")

    buffers.clear()
    await exercise(api, seed["id"], str(UUID(md5(b"7").hexdigest())))
    assert len(buffers) > 55
    assert sum("UPDATE runs" in text for _, text in buffers) >= (1 if CITUS_WORKERS else 5)
    assert [cost for cost in buffers if cost[0] > BUFFERS] == []


@pytest.mark.parametrize("statistics", ["none", "stale", "fresh"])
async def test_a_customer_costs_no_more_among_many_others(api, service, sql, buffers, statistics):
    async def use(customer):
        run = await api.running(customer=customer, metadata={"a": "b"}, input=1)
        await api.running(parent_run_id=run["id"])
        await grant(api, 9, customer=customer, note="Thanks")
        ok(await hold(api, run, 1), 201)
        await charge(api, run, 1)
        now = datetime.now(UTC)
        period = {"from": (now - timedelta(days=2)).isoformat(), "to": now.isoformat()}
        seq = (await api.read("/v1/usage", customer=customer, **period))["through_ledger_seq"]
        await charge(api, run, 1)
        await api.read("/v1/usage", customer=customer, through_ledger_seq=seq, **period)
        async with with_key(api, customer=customer) as own:
            for path in "runs", f"runs/{run['id'][:8]}", "events", f"customers/{customer}":
                await own.read(f"/v1/{path}")
        for path in "customers", "keys", f"ledger?customer={customer}":
            ok(await api.get(f"/v1/{path}"))
        await erase(api, service, f"/v1/runs/{run['id']}")
        await erase(api, service, f"/v1/customers/{customer}")

    for table in CUSTOMER_COPIES:
        await sql.execute(f"ALTER TABLE {table} SET (autovacuum_enabled = off)")
    await use("first")
    if statistics == "stale":
        await sql.execute("ANALYZE")
    await use("second")
    for table, changes in CUSTOMER_COPIES.items():
        await sql.execute(FILL_COPIES.format(table=table, changes=changes), RUNS)
    if statistics == "fresh":
        await sql.execute("ANALYZE")

    buffers.clear()
    await use("third")
    assert len(buffers) > 40
    assert [cost for cost in buffers if cost[0] > BUFFERS] == []


@pytest.mark.parametrize("statistics", ["none", "stale", "fresh"])
async def test_a_shard_costs_no_more_in_a_large_build(api, sql, buffers, statistics):
    async def upload(shard, status=200):
        return await uploaded(api, "p", status, key="b", shard=shard)

    await sql.execute("ALTER TABLE upload_links SET (autovacuum_enabled = off)")
    run = await upload("first", 201)
    if statistics == "stale":
        await sql.execute("ANALYZE")
    await upload("second")
    await sql.execute(FILL_LINKS, run["id"], 20_000)
    if statistics == "fresh":
        await sql.execute("ANALYZE")

    buffers.clear()
    replies = [await upload(shard) for shard in ("new", "new", "first")]
    assert [reply["shards"]["received"] for reply in replies] == [3, 3, 3]
    assert [cost for cost in buffers if cost[0] > BUFFERS / 5] == []


@pytest.mark.parametrize("statistics", ["none", "stale", "fresh"])
async def test_a_grade_costs_no_more_among_many(api, sql, buffers, statistics):
    async def grade_and_read(name):
        await api.do(run, "grades", id=name, grades=[{"name": name, "status": "failed"}])
        await api.read(f"/v1/runs/{run['id']}/results")
        await api.read(f"/v1/runs/{run['id']}/compare")

    await sql.execute("ALTER TABLE result_grades SET (autovacuum_enabled = off)")
    run = await uploaded(api, "nn")
    await grade_and_read("t0")
    if statistics == "stale":
        await sql.execute("ANALYZE")
    await sql.execute(
        "INSERT INTO result_grades SELECT workspace_id, gen_random_uuid(), run_id, first_index, "
        "number, indexes, marks FROM result_grades, generate_series(1, 20000)"
    )
    if statistics == "fresh":
        await sql.execute("ANALYZE")

    buffers.clear()
    await grade_and_read("t1")
    assert [cost for cost in buffers if cost[0] > BUFFERS / 5] == []


@not_on_citus("workspaces share no transaction")
@pytest.mark.parametrize("statistics", ["none", "stale", "fresh"])
async def test_a_group_costs_no_more_among_many_runs_and_workspaces(
    api, connect, service, sql, buffers, statistics
):
    apis = api, await connect()

    async def in_each(command):
        submitted = (service.writer.submit(each.workspace_id, command) for each in apis)
        await asyncio.gather(*submitted)

    async def exercise_groups(run_id):
        await in_each(commands.create(CreateRun(id=run_id, agent="a", status=FirstStatus.RUNNING)))
        await in_each(commands.heartbeat.build(run_id, Heartbeat()))
        usage = ReportUsage(id="u", role=Role.EXECUTOR, credits=1)
        await in_each(await commands.usage.prepare(None, run_id, usage))
        await in_each(commands.finish.build(run_id, FinishRun(status=FinalStatus.COMPLETED)))
        await backfill_replies(service)

    for table in "runs", "receipts", "workspaces":
        await sql.execute(f"ALTER TABLE {table} SET (autovacuum_enabled = off)")
    seed = await api.do(await api.create("busy"), "finish", status="completed")
    if statistics == "stale":
        await sql.execute("ANALYZE")
    await exercise_groups(str(UUID(int=1)))
    await sql.execute(FILL, seed["id"], EPOCH, seed["agent_id"], RUNS)
    await sql.execute(FILL_RECEIPTS, api.workspace_id, RUNS)
    await sql.execute(FILL_WORKSPACES, RUNS)
    if statistics == "fresh":
        await sql.execute("ANALYZE")

    buffers.clear()
    await exercise_groups(str(UUID(int=2)))
    assert sum("member_workspace_id" in text for _, text in buffers) == 8
    assert [cost for cost in buffers if cost[0] > BUFFERS] == []


@pytest.mark.parametrize("statistics", ["none", "stale", "fresh"])
async def test_claims_and_steps_cost_no_more_in_a_long_queue_or_a_long_run(
    api, sql, buffers, statistics
):
    async def exercise_queue(label):
        await api.do(long_run, "steps", steps=[tool_step(label)])
        await charge(api, long_run, 1)
        await api.do(long_run, "pause", id=label, question="?")
        await api.do(long_run, "answer", id=label, answer="!")
        await api.do(long_run, "resume", id=label, worker="w1")
        await api.do(long_run, "cancel", reason=label)
        path = f"/v1/runs/{long_run['id']}/steps"
        await api.read(path, cursor=(await api.read(path, limit=1))["next_cursor"], limit=20)
        run = await claim(api)
        ok(await hold(api, await api.running(parent_run_id=run["id"]), 1), 201)
        await api.reread(await fail(api, run))

    for table in "runs", "steps", "ledger":
        await sql.execute(f"ALTER TABLE {table} SET (autovacuum_enabled = off)")
    await prepay(api, 100)
    long_run = await api.running()
    _, seed = [await api.create(max_attempts=2, input="in") for _ in range(2)]
    if statistics == "stale":
        await sql.execute("ANALYZE")
    await exercise_queue("small")
    await sql.execute(FILL_QUEUE, seed["id"], EPOCH, RUNS)
    await sql.execute(FILL_STEPS, long_run["id"], RUNS)
    await sql.execute(FILL_LEDGER, long_run["id"], RUNS)
    if statistics == "fresh":
        await sql.execute("ANALYZE")

    buffers.clear()
    await exercise_queue("large")
    assert any("has_more" in text for _, text in buffers)
    assert [cost for cost in buffers if cost[0] > BUFFERS / 2] == []


@pytest.mark.parametrize("statistics", ["none", "stale", "fresh"])
async def test_spans_cost_no_more_after_many_of_the_same_kind(
    api, sql, settle, buffers, statistics
):
    async def exercise_traces(start):
        await send(api, trace.model(f"a{start}", "agent", start, start + 3))
        await send(api, Trace().model("b", None, start + 1, start + 2, id="same"), scope="openai")
        await send(
            api, trace.span("other", "agent", start, start + 1), Trace().span("x", None, 0, 1)
        )
        await settle()

    for table in "model_spans", "pending_spans", "ledger":
        await sql.execute(f"ALTER TABLE {table} SET (autovacuum_enabled = off)")
    trace = Trace()
    await exercise_traces(0)
    if statistics == "stale":
        await sql.execute("ANALYZE")
    await exercise_traces(10)
    await sql.execute(FILL_SPANS, RUNS // 4)
    if statistics == "fresh":
        await sql.execute("ANALYZE")

    buffers.clear()
    await exercise_traces(20)
    assert any("AS alike" in text for _, text in buffers)
    assert [cost for cost in buffers if cost[0] > BUFFERS / 2] == []
