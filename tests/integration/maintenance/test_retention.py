"""Retention removes events and private history, and nothing else."""

import asyncio
from contextlib import nullcontext

import asyncpg
import pytest

from runtally.contract.credits import ReportUsage, Role
from runtally.engine.commands import command_from
from runtally.engine.postgres.database import Session
from runtally.features.maintenance import retention
from runtally.features.maintenance.retention import apply_retention
from runtally.features.maintenance.rules import expire
from runtally.features.runs import commands
from tests.support.api import ok, rejected
from tests.support.credits import charge, configure, differences, grant
from tests.support.databases import not_on_citus

DAY_S = 86_400
SECRET = "a private matter"


@pytest.fixture
def later(service, clock):
    """Lets some days pass, and applies retention once."""

    async def run(days):
        await clock.advance(days * DAY_S)
        await apply_retention(service)

    return run


async def keep(api, **days):
    await configure(api, retention_policy=days)


async def ended(api):
    """A run with some of everything that is private."""
    run = await api.running(input=SECRET)
    await charge(api, run, 10)
    await api.do(run, "pause", id="q", question=SECRET)
    await api.do(run, "answer", id="q", answer=SECRET)
    await api.do(run, "finish", status="completed", output=SECRET)
    return await api.reread(run)


async def upload(api, text=SECRET, count=1, **options):
    results = [{"name": f"test {n}", "status": "failed", "message": text} for n in range(count)]
    response = await api.post("/v1/test-runs", json={"agent": "a", "results": results, **options})
    assert response.is_success, response.text
    return response.json()


async def messages(api, run):
    return [result.get("message") for result in await api.paginate(f"/v1/runs/{run['id']}/results")]


async def tables_holding(sql, text):
    found = []
    for (table,) in await sql.fetch("SELECT tablename FROM pg_tables WHERE schemaname = 'public'"):
        if await sql.fetchval(f"SELECT true FROM {table} AS t WHERE strpos(t::text, $1) > 0", text):
            found.append(table)
    return sorted(found)


async def events_of(sql, run):
    rows = await sql.fetch("SELECT type FROM events WHERE run_id = $1 ORDER BY seq", run["id"])
    return [row["type"] for row in rows]


async def test_nothing_expires_by_default_or_under_another_workspaces_policy(api, connect, later):
    run = await ended(api)
    await keep(await connect(), events_days=0, private_history_days=0)
    await later(10_000)
    assert await api.reread(run) == run
    assert len((await api.read("/v1/events", after=0))["items"]) == 5


async def test_events_expire_after_their_days_and_money_stays(api, service, sql, later):
    await keep(api, events_days=2)
    await grant(api, 100)
    live = await api.running(heartbeat_timeout_s=None)
    run = await ended(api)
    last_seq = (await api.read("/v1/workspace"))["last_seq"]
    ledger, usage = await api.paginate("/v1/ledger"), await api.read("/v1/usage")
    await later(1.99)
    assert await api.reread(run) == run

    await charge(api, live, 0, occurred_at="2000-01-01T00:00:00Z")
    await later(0.02)
    expired = await api.reread(run)
    assert expired.pop("events_expired_at") > run["ended_at"]
    assert expired == run
    assert await events_of(sql, run) == []
    assert await events_of(sql, live) == ["run.created", "run.charged"]
    rejected(await api.get("/v1/events", params={"after": last_seq - 1}), 410, "events_expired")
    assert len((await api.read("/v1/events", after=last_seq))["items"]) == 1
    assert (await api.paginate("/v1/ledger"))[1:] == ledger
    assert (await api.read("/v1/usage"))["items"][0]["credits"] == usage["items"][0]["credits"]
    assert await differences(service, api) == []


async def test_private_history_is_erased_and_outcomes_stay(api, sql, later):
    await keep(api, private_history_days=1)
    run, tests = await ended(api), await upload(api)
    live = await api.running(input="still needed")
    await later(0.99)
    assert await tables_holding(sql, SECRET) == ["result_chunks", "run_payloads", "runs", "steps"]

    await later(0.02)
    assert await tables_holding(sql, SECRET) == []
    expired = await api.reread(run)
    assert expired.pop("private_history_expired_at") > run["ended_at"]
    assert expired == {k: v for k, v in run.items() if k not in ("input", "output", "answer")}
    assert len(await events_of(sql, run)) == 5
    assert (await api.reread(live))["input"] == "still needed"
    assert await messages(api, tests) == [None]
    assert (await api.reread(tests))["tests"] == tests["tests"]
    assert (await api.read(f"/v1/runs/{tests['id']}/compare"))["verdict"] == "fail"
    assert await sql.fetchval("SELECT count(*) FROM expired_texts") == 0


async def test_a_carried_upload_keeps_its_texts_until_its_last_attempt_expires(api, sql, later):
    await keep(api, private_history_days=2)
    build = {"key": "build", "shards": 2}
    await upload(api, "carried on", shard=1, **build)
    first = await upload(api, "replaced", shard=2, **build)
    await later(1)
    second = await upload(api, "second try", shard=2, attempt=2, **build)
    await api.do(second, "finish", status="completed")

    await later(1.5)
    assert await messages(api, first) == [None, None]
    assert await messages(api, second) == ["carried on", "second try"]
    assert await tables_holding(sql, "replaced") == []
    await later(1)
    assert await tables_holding(sql, "carried on") == await tables_holding(sql, "second try") == []


async def test_events_added_to_an_expired_run_get_their_own_days(api, service, sql, later):
    await keep(api, events_days=2)
    run = await ended(api)
    await later(3)
    expired_at = (await api.reread(run))["events_expired_at"]
    for name, body, event in (
        ("usage", {"role": "executor", "credits": 1}, "run.charged"),
        ("refund", {"reason": "late"}, "run.refunded"),
    ):
        await api.do(run, name, id="late", **body)
        await later(1)
        assert await events_of(sql, run) == [event]
        await later(1.5)
        assert await events_of(sql, run) == []
    assert (await api.reread(run))["events_expired_at"] == expired_at
    assert await differences(service, api) == []


async def test_a_charge_in_the_very_commit_that_expires_its_run_does_not_escape(
    api, service, sql, later
):
    await keep(api, events_days=0)
    run = await ended(api)
    late = ReportUsage(id="late", role=Role.EXECUTOR, credits=1)
    usage = await commands.usage.prepare(None, run["id"], late)
    expiry = command_from(lambda uow: expire(uow, [run["id"]]))
    await service.writer.submit_slice(api.workspace_id, [usage, expiry])
    assert await events_of(sql, run) == ["run.charged"]
    await later(0)
    assert await events_of(sql, run) == []


async def test_a_policy_that_was_just_lifted_removes_nothing(api, service):
    run = await ended(api)
    expiry = command_from(lambda uow: expire(uow, [run["id"]]))
    await service.writer.submit(api.workspace_id, expiry)
    assert await api.reread(run) == run


async def test_a_pass_is_bounded_and_the_next_goes_on(api, service, sql, monkeypatch):
    monkeypatch.setattr(retention, "ROUNDS_PER_PASS", 1)
    monkeypatch.setattr(retention, "RUNS_PER_ROUND", 1)
    monkeypatch.setattr(retention, "RESULTS_PER_STATEMENT", 1)
    chatty = await api.create()
    await sql.execute(
        "WITH moved AS (UPDATE workspaces SET last_seq = 6000) INSERT INTO events "
        "SELECT workspace_id, n, at, run_id, agent_id, type FROM events, generate_series(2, 6000) n"
    )
    await api.do(chatty, "cancel")
    await upload(api, count=1_001)
    await keep(api, events_days=0, private_history_days=0)

    left = []
    for _ in range(3):
        await apply_retention(service)
        events = await sql.fetchval("SELECT count(*) FROM events")
        chunks = await sql.fetchval("SELECT count(*) FROM result_chunks WHERE texts::text <> '{}'")
        left.append((events, chunks))
        assert await differences(service, api) == []
    assert left == [(1_004, 2), (0, 1), (0, 0)]


async def test_passes_at_once_do_the_work_once(api, service, sql):
    await keep(api, events_days=0, private_history_days=0)
    await ended(api)
    await upload(api)
    await asyncio.gather(*(apply_retention(service) for _ in range(3)))
    assert await tables_holding(sql, SECRET) == []
    assert await differences(service, api) == []


async def test_a_locked_workspace_holds_up_no_other(api, connect, service, sql, database_url):
    other = await connect()
    runs = [await ended(api), await ended(other)]
    await keep(api, events_days=0)
    await keep(other, events_days=0)
    holder = await asyncpg.connect(database_url)
    await holder.execute("SET idle_in_transaction_session_timeout = 0; BEGIN")
    await holder.execute(
        "SELECT FROM workspaces WHERE workspace_id = $1 FOR UPDATE", api.workspace_id
    )
    await apply_retention(service)
    await holder.close()
    assert [len(await events_of(sql, run)) for run in runs] == [5, 0]


needs_local_statistics = not_on_citus("the coordinator does not count the rows that workers read")


def rows_read(monkeypatch):
    """A list that gets, for each statement from now on, the number of rows that it fetched."""
    rows, read = Session.rows, []
    fetched = "SELECT sum(seq_tup_read + idx_tup_fetch) FROM pg_stat_xact_user_tables"

    async def counted(session, query, /, **values):
        connection = session.connection
        async with nullcontext() if connection.is_in_transaction() else connection.transaction():
            before = await connection.fetchval(fetched)
            found = await rows(session, query, **values)
            read.append(await connection.fetchval(fetched) - before)
        return found

    monkeypatch.setattr(Session, "rows", counted)
    return read


@needs_local_statistics
async def test_an_idle_pass_takes_no_lock_and_reads_no_runs(api, service, sql, monkeypatch):
    await keep(api, events_days=0, private_history_days=0)
    seed = await ended(api)
    await apply_retention(service)
    await sql.execute(
        "INSERT INTO runs SELECT (jsonb_populate_record(seed, jsonb_build_object("
        "'id', md5(n::text)::uuid))).* FROM runs AS seed, generate_series(1, 3000) AS n "
        "WHERE seed.id = $1",
        seed["id"],
    )
    read = rows_read(monkeypatch)
    await apply_retention(service)
    assert len(read) == 3
    assert sum(read) < 10


async def test_a_policy_is_set_a_field_at_a_time_and_checked(api):
    await keep(api, events_days=30)
    await keep(api, private_history_days=7)
    policy = {"events_days": 30, "private_history_days": 7}
    assert (await api.create())["retention_policy"] == policy
    await keep(api, events_days=None)
    assert ok(await api.get("/v1/workspace"))["retention_policy"] == policy | {"events_days": None}
    bad = await api.patch("/v1/workspace", json={"retention_policy": {"events_days": -1}})
    assert "events_days" in rejected(bad, 400, "invalid_request")["detail"]


@needs_local_statistics
@pytest.mark.parametrize("statistics", ["none", "stale"])
async def test_expiring_a_run_reads_no_other_runs_rows(api, service, sql, monkeypatch, statistics):
    await keep(api, events_days=0, private_history_days=0)
    await ended(api), await upload(api, key="first")
    if statistics == "stale":
        await sql.execute("ANALYZE")
    await apply_retention(service)  # its statements are planned now, while the tables are small
    await ended(api), await upload(api, key="second")
    for table, values in (
        ("events", "-n, now(), NULL, NULL, 'credits.granted'"),
        ("run_payloads", "md5(n::text)::uuid, 'input'"),
        ("result_chunks", "md5(n::text)::uuid, 0, '', '', '[]', '{}'"),
        ("upload_links", "md5(n::text)::uuid, 0, md5(n::text)::uuid, '', '{}', '', '', false"),
    ):
        fill = f"INSERT INTO {table} SELECT $1, {values} FROM generate_series(1, 2000) AS n"
        await sql.execute(fill, api.workspace_id)

    read = rows_read(monkeypatch)
    await apply_retention(service)
    assert await tables_holding(sql, SECRET) == []
    assert 0 < sum(read) < 200
