"""`runtally verify`, and the sums that the database itself enforces."""

import asyncio
import json
from unittest.mock import patch

import asyncpg
import pytest
from click.testing import CliRunner

from runtally.cli import main
from runtally.features.credits.rules import ledger
from runtally.features.maintenance import verify as verification
from runtally.features.maintenance.queries import verify as store
from runtally.features.maintenance.retention import apply_retention
from runtally.features.workspaces.operator import find_workspace, list_workspaces
from tests.support.api import ok
from tests.support.credits import (
    charge,
    charge_many,
    charge_tokens,
    configure,
    differences,
    hold,
    prepay,
    set_price,
    verify_workspace,
)
from tests.support.customers import allow
from tests.support.databases import not_on_citus

STATUSES = ("passed", "failed", "error", "skipped", "pending")
RESULTS = [{"name": status, "status": status, "score": 0.5} for status in STATUSES]


@pytest.fixture(params=["small", "large"])
def either_size(request, monkeypatch):
    """Runs a test once with each way of planning the checks."""
    if request.param == "large":
        monkeypatch.setattr(verification, "SMALL_WORKSPACE_ROWS", 0)


async def traffic(api):
    """Some of everything that has a total."""
    await prepay(api, 10_000)
    top = await api.running(name="top", budget=1_000, metadata={"team": "red"})
    middle = await api.running(name="middle", parent_run_id=top["id"])
    leaf = await api.running(name="leaf", parent_run_id=middle["id"], budget=500)
    await charge(api, top, 100, tokens=7, model="big")
    await charge(api, leaf, 30, "reviewer")
    ok(await hold(api, leaf, 20, "advisor"), 201)
    ok(await hold(api, top, 9, id="used"), 201)
    await charge(api, top, 8, hold_id="used")

    lost = await api.running(name="lost", agent="other")
    await charge(api, lost, 50)
    await api.do(lost, "finish", status="error", error={"class": "upstream_error"})
    with patch.object(ledger, "MIN_SUMMED_ENTRIES", 1):
        await charge(api, lost, 5)
    ok(await api.delete("/v1/agents/other"), 204)

    await set_price(api, "ours", 300_000)
    await allow(api, "ann", 10)
    own = await api.running(name="own", customer="ann")
    ok(await hold(api, own, 4), 201)
    await charge_tokens(api, own, "ours", 41)

    ungraded = ok(
        await api.post("/v1/test-runs", json={"agent": "helper", "results": RESULTS}), 201
    )
    grade = {"name": "pending", "status": "failed", "metrics": {"tone": 0.25}}
    await api.do(ungraded, "grades", id="g", grades=[grade])
    build = {"agent": "helper", "key": "build", "shards": 2}
    flaky = {"name": "flaky", "status": "passed", "flaky": True}
    for upload in (
        {"shard": 1, "results": [*RESULTS, flaky]},
        {"shard": 2, "results": RESULTS[1:]},
        {"shard": 2, "results": RESULTS[:1], "attempt": 2},
        {"key": "empty", "shards": None, "complete": False},
    ):
        assert (await api.post("/v1/test-runs", json=build | upload)).is_success


@pytest.mark.usefixtures("either_size")
async def test_real_traffic_adds_up_before_and_after_expiry(api, connect, service, reap):
    await traffic(api)
    await traffic(await connect())
    assert await differences(service, api) == []
    assert await differences(service, await connect()) == []
    await configure(api, retention_policy={"events_days": 0, "private_history_days": 0})
    for seconds in (0, 86_400):
        await reap(seconds)
        await apply_retention(service)
        assert await differences(service, api) == []


@pytest.mark.usefixtures("either_size")
async def test_writes_during_a_verification_are_neither_blocked_nor_seen(api, service, monkeypatch):
    await traffic(api)
    run = await api.running(budget=10**6)
    mismatches = store.mismatches
    seen = []

    async def write_between_checks(session, *arguments):
        seen.append(await session.connection.fetchval("SELECT count(*) FROM ledger"))
        await charge(api, run, 1)
        return await mismatches(session, *arguments)

    monkeypatch.setattr(store, "mismatches", write_between_checks)
    assert await differences(service, api) == []
    assert len(seen) == len(store.CHECKS)
    assert len(set(seen)) == 1


def patched(column, path, value):
    return f"{column} = jsonb_set({column}::jsonb, '{{{path}}}', '{value}')"


# What breaks, and the start of the subject and the field that must be named.
CORRUPTIONS = [
    ("UPDATE workspaces SET granted = granted + 1, balance = balance + 1", "workspace", "granted"),
    ("UPDATE workspaces SET charged = charged + 1, balance = balance - 1", "workspace", "charged"),
    ("UPDATE workspaces SET refunded = 0, balance = balance - refunded", "workspace", "refunded"),
    ("DELETE FROM prices", "workspace", "custom_prices"),
    ("UPDATE runs SET priced_cost = 12.4 WHERE name = 'own'", "run", "priced_cost"),
    ("UPDATE ledger SET credits = 12 WHERE pricing = 'custom'", "run", "priced_credits"),
    ("UPDATE customers SET topup_balance = 0", "customer ann", "topup_balance"),
    ("UPDATE customers SET held = 0", "customer ann", "held"),
    ("DELETE FROM customers", "customer ann", "held"),
    ("UPDATE customers SET daily_spend = '[]'", "customer ann on", "allowance"),
    ("UPDATE runs SET daily_spend = NULL", "run", "topup"),
    ("UPDATE ledger SET customer = NULL", "run", "allowance"),
    ("UPDATE usage_days SET input_tokens = 0", "usage of agent", "input_tokens"),
    ("UPDATE usage_days SET customer = NULL", "usage of agent", "customer"),
    ("UPDATE usage_totals SET last_seq = 1", "total usage", "last_seq"),
    ("UPDATE usage_totals SET unpriced_calls = 1", "total usage", "unpriced_calls"),
    ("UPDATE workspaces SET held = 0", "workspace", "held"),
    ("UPDATE workspaces SET running_runs = 0", "workspace", "running_runs"),
    ("UPDATE workspaces SET active_agents = 2", "workspace", "active_agents"),
    ("UPDATE workspaces SET last_seq = last_seq + 1", "workspace", "last_seq"),
    ("UPDATE workspaces SET last_ledger_seq = 1", "workspace", "last_ledger_seq"),
    ("UPDATE ledger SET balance_after = 0 WHERE seq = 3", "ledger entry 3", "balance_after"),
    ("UPDATE ledger SET credits = 1 WHERE seq = 2", "ledger entry 2", "balance_after"),
    ("UPDATE ledger SET credits = 1 WHERE seq = 2", "run", "gross"),
    ("UPDATE ledger SET tokens = 1 WHERE seq = 2", "run", "usage_by_role.executor.tokens"),
    ("UPDATE ledger SET role = 'advisor' WHERE seq = 3", "run", "usage_by_role.advisor.calls"),
    ("UPDATE ledger SET agent_id = run_id WHERE seq = 2", "run", "exists"),
    ("DELETE FROM ledger WHERE seq = 1", "ledger entry 2", "seq"),
    ("DELETE FROM events WHERE seq = 4", "event 5", "seq"),
    ("UPDATE runs SET refunded = 1 WHERE name = 'top'", "run", "refunded"),
    ("UPDATE runs SET gross = NULL, usage_by_role = NULL WHERE name = 'top'", "run", "gross"),
    ("DELETE FROM runs WHERE name = 'lost'", "run", "exists"),
    ("UPDATE runs SET holding = NULL", "run", "advisor_credits"),
    ("UPDATE holds SET closed_at = NULL", "run", "holds"),
    ("UPDATE holds SET credits = 1", "budget of run", "held"),
    (f"UPDATE runs SET {patched('budget', 'spent', 108)} WHERE name = 'top'", "budget", "spent"),
    ("UPDATE runs SET parent_run_id = NULL WHERE name = 'middle'", "budget of run", "spent"),
    ("UPDATE usage_days SET credits = 0 WHERE model = 'big'", "usage of agent", "credits"),
    ("UPDATE usage_days SET metadata = NULL", "usage of agent", "metadata"),
    ("DELETE FROM usage_days WHERE role IS NULL", "usage of agent", "credits"),
    ("UPDATE usage_totals SET credits = 0 WHERE model = 'big'", "total usage of", "credits"),
    ("DELETE FROM usage_totals WHERE role IS NULL", "total usage of", "credits"),
    ("UPDATE workspaces SET usage_summed_through = 2", "total usage of", "calls"),
    ("UPDATE workspaces SET usage_summed_through = 99", "workspace", "usage_summed_through"),
    ("UPDATE run_counts SET runs = 9 WHERE status = 'error'", "error agent runs", "count"),
    ("DELETE FROM run_counts WHERE status = 'queued'", "queued test runs", "count"),
    ("UPDATE result_chunks SET marks = replace(marks, 'f', 'p')", "upload", "failed"),
    ("UPDATE result_chunks SET marks = replace(marks, 'k', 'p')", "tests of run", "flaky"),
    ("DELETE FROM result_chunks", "upload", "total"),
    (f"UPDATE upload_links SET {patched('counts', 'skipped', 7)}", "upload", "skipped"),
    ("DELETE FROM result_grades", "upload", "pending"),
    ("UPDATE upload_links SET grades = NULL", "tests of run", "failed"),
    (
        "UPDATE runs SET result_totals = replace(result_totals::text, '0.25', '9')::json",
        "metric 'tone'",
        "total",
    ),
    ("UPDATE upload_links SET metrics = NULL", "metric 'score'", "count"),
    ("DELETE FROM upload_links WHERE carried", "tests of run", "total"),
    ("UPDATE upload_links SET carried = false", "shards of run", "carried"),
    (f"UPDATE runs SET {patched('tests', 'pass_rate', 1)}", "tests of run", "pass_rate"),
    (f"UPDATE runs SET {patched('tests', 'total', 'true')}", "tests", "value"),
]


@pytest.mark.usefixtures("either_size")
async def test_each_kind_of_corrupted_row_is_named(api, service, sql):
    await traffic(api)
    tables = {statement.split()[1 if "SET" in statement else 2] for statement, *_ in CORRUPTIONS}
    for table in tables:
        await sql.execute(f"CREATE TABLE sound_{table} AS TABLE {table}")

    missed = []
    for statement, subject, field in CORRUPTIONS:
        await sql.execute(statement)
        found = await differences(service, api)
        if not any(each.subject.startswith(subject) and each.field == field for each in found):
            missed.append((statement, found))
        async with sql.transaction():
            await sql.execute("SET LOCAL session_replication_role = replica")  # no foreign keys
            for table in tables:
                await sql.execute(f"DELETE FROM {table}; INSERT INTO {table} TABLE sound_{table}")
    assert missed == []
    assert await differences(service, api) == []


async def test_a_long_list_of_differences_is_cut_and_counted(api, service, sql, monkeypatch):
    await traffic(api)
    await sql.execute("DELETE FROM events WHERE seq IN (2, 4, 6)")
    monkeypatch.setattr(verification, "MAX_LISTED_ROWS", 1)
    found = await verify_workspace(service, await find_workspace(service, api.workspace_id))
    assert ([each.subject for each in found.differences], found.unlisted) == (["event 3"], 2)


async def test_workspaces_verified_together_keep_their_order_and_their_own_differences(
    connect, service, sql, monkeypatch
):
    sound, large, unreadable, wrong, last = clients = [await connect() for _ in range(5)]
    for api in (sound, unreadable, wrong):
        await traffic(api)
    await charge_many(large, await large.running(), 300)
    for api, statement in (
        (unreadable, f"UPDATE runs SET {patched('tests', 'total', 'true')}"),
        (wrong, f"UPDATE runs SET {patched('tests', 'total', 99)}"),
        (large, "UPDATE workspaces SET last_ledger_seq = 0"),
        (last, "UPDATE workspaces SET held = 1"),
    ):
        await sql.execute(f"{statement} WHERE workspace_id = $1", api.workspace_id)
    ids = [api.workspace_id for api in clients]
    async with service.database.reading() as session:
        assert await store.find_small(session, ids, 200) == [ids[0], *ids[2:]]

    monkeypatch.setattr(verification, "SMALL_WORKSPACE_ROWS", 200)
    monkeypatch.setattr(verification, "WORKSPACES_PER_SNAPSHOT", 4)
    results = verification.verify_workspaces(service, await list_workspaces(service))
    found = [(each.workspace_id, {d.field for d in each.differences}) async for each in results]
    fields = [
        set(),
        {"last_ledger_seq"},
        {"value", "reply"},
        {"total", "reply.tests.total", "reply.metrics"},
        {"held"},
    ]
    assert found == list(zip(ids, fields, strict=True))


@not_on_citus("the tables' statistics are on the workers")
async def test_a_small_workspace_reads_only_its_own_rows(api, connect, service, sql, monkeypatch):
    large = await connect()
    await traffic(api)
    await charge_many(large, await large.running(), 1_000)
    await sql.execute("ANALYZE")
    mismatches, rows_read = store.mismatches, []

    async def counted(session, *arguments):
        query = "SELECT sum(seq_tup_read + idx_tup_fetch) FROM pg_stat_xact_user_tables"
        before = await session.connection.fetchval(query)
        found = await mismatches(session, *arguments)
        rows_read.append(await session.connection.fetchval(query) - before)
        return found

    monkeypatch.setattr(store, "mismatches", counted)
    assert await differences(service, api) == []
    assert 0 < max(rows_read) < 200


async def test_the_database_rejects_broken_sums(api, sql):
    await traffic(api)
    for statement, constraint in (
        ("UPDATE workspaces SET balance = balance + 1", "balance_adds_up"),
        ("UPDATE workspaces SET refunded = charged + 1, balance = granted + 1", "refunds_within"),
        ("UPDATE workspaces SET held = -1", "tallies_not_negative"),
        ("UPDATE runs SET gross = gross + 1", "gross_is_sum_of_roles"),
        ("UPDATE runs SET usage_by_role = NULL", "gross_is_sum_of_roles"),
        ("UPDATE runs SET refunded = gross + 1", "refund_within_gross"),
        ("UPDATE runs SET refunded = 1 WHERE gross IS NULL", "refund_within_gross"),
        ("UPDATE ledger SET credits = -1", "credits_not_negative"),
        ("UPDATE ledger SET role = NULL", "entry_fits_its_kind"),
        ("UPDATE ledger SET kind = 'gift'", "entry_fits_its_kind"),
        ("UPDATE holds SET credits = -1", "hold_not_negative"),
    ):
        with pytest.raises(asyncpg.CheckViolationError, match=constraint):
            await sql.execute(statement)


def test_the_command_names_differences_and_exits_with_1(database_url, monkeypatch):
    monkeypatch.setenv("RUNTALLY_DATABASE_URL", database_url)

    def runtally(*arguments):
        return CliRunner().invoke(main, arguments, catch_exceptions=False)

    async def corrupt():
        connection = await asyncpg.connect(database_url)
        await connection.execute("UPDATE workspaces SET held = 5 WHERE name = 'broken'")
        await connection.close()

    broken = json.loads(runtally("workspace", "create", "broken", "--json").stdout)["workspace_id"]
    runtally("workspace", "create", "sound")
    clean = runtally("verify")
    assert (clean.exit_code, clean.stdout.count("every total adds up")) == (0, 2)

    asyncio.run(corrupt())
    printed = runtally("verify")
    assert printed.exit_code == 1
    assert "  workspace: held is 5, and should be 0\n" in printed.stdout
    as_json = runtally("verify", "--json", "--workspace", "broken")
    difference = {"subject": "workspace", "field": "held", "stored": 5, "expected": 0}
    assert as_json.exit_code == 1
    assert json.loads(as_json.stdout) == {
        "ok": False,
        "workspaces": [
            {"workspace_id": broken, "name": "broken", "differences": [difference], "unlisted": 0}
        ],
    }
    assert runtally("verify", "--workspace", "sound").exit_code == 0
    assert runtally("verify", "--workspace", "absent").exit_code == 2
