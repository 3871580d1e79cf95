"""Every stored dump migrates, and reads back unchanged."""

from datetime import UTC, datetime

import pytest

from runtally.engine.migrations import migrate
from tests.compat import dumps
from tests.support.api import ok, rejected
from tests.support.replicas import run_in_thread
from tests.support.serving import runtally

every_dump = pytest.mark.parametrize("version", dumps.versions())


@pytest.fixture
def database_url(databases, version):
    url = run_in_thread(databases.empty())
    run_in_thread(dumps.load(version, url))
    run_in_thread(migrate(url))
    yield url
    run_in_thread(databases.drop(url))


@pytest.fixture
def record(version):
    return dumps.record_of(version)


@pytest.fixture
async def api(service, clock, record):
    """Sets the clock back to when the dump was made, so that nothing in it has expired."""
    age = datetime.now(UTC) - datetime.fromisoformat(record["made_at"])
    await clock.advance(-age.total_seconds())
    async with dumps.client_of(service, record["workspace_id"], record["api_key"]) as client:
        yield client


def as_recorded(reply, recorded):
    """Removes the fields that the reply has gained since, and ignores a cursor's text."""
    if isinstance(reply, dict) and isinstance(recorded, dict):
        return {
            name: recorded[name] if name == "next_cursor" else as_recorded(value, recorded[name])
            for name, value in reply.items()
            if name in recorded
        }
    if isinstance(reply, list) and isinstance(recorded, list) and len(reply) == len(recorded):
        return list(map(as_recorded, reply, recorded))
    return reply


async def assert_reads_as_recorded(api, record):
    for url, recorded in record["reads"].items():
        assert as_recorded(ok(await api.get(url)), recorded) == recorded, url


@every_dump
async def test_it_reads_as_it_did_and_its_totals_add_up(api, record, database_url):
    await assert_reads_as_recorded(api, record)
    assert "sample" in runtally("verify", database_url=database_url)


@every_dump
async def test_its_writes_are_still_idempotent(api, record, sql):
    # Reapers would soon find that no older replica is running.
    await sql.execute(
        "UPDATE liveness SET replica_versions = '{}', announced_by = pg_current_xact_id()::xid"
    )
    for write in record["writes"]:
        ok(await api.post(**write), 202 if write["url"].endswith("/erase") else 200)
    grant = next(write for write in record["writes"] if write["url"] == "/v1/grants")
    other = await api.post("/v1/grants", json=grant["json"] | {"credits": 1})
    rejected(other, 422, "idempotency_conflict")
    await assert_reads_as_recorded(api, record)


@every_dump
async def test_its_live_runs_can_continue(api, settle, sql, database_url):
    (paused,) = await api.paginate("/v1/runs", status="awaiting_input")
    await api.do(paused, "answer", id=paused["question"]["id"], answer="That one")
    await api.do(paused, "resume", id=paused["question"]["id"], worker="w9")
    await api.do(paused, "usage", id="new", role="executor", credits=40)
    assert (await api.do(paused, "finish", status="completed"))["credits"] == 40
    await settle(0)
    await settle(86_400)
    assert await sql.fetchval("SELECT count(*) FROM pending_spans") == 0
    assert await api.paginate("/v1/runs", status="queued,running,awaiting_input") == []
    assert (await api.read("/v1/workspace"))["held"] == 0
    runtally("verify", database_url=database_url)


def test_the_newest_schema_has_a_dump():
    assert dumps.newest_version() in dumps.versions(), "Run `make snapshots`"


@pytest.mark.parametrize("version", dumps.versions()[-1:])
async def test_the_newest_dump_has_rows_in_every_table(sql):
    assert await dumps.empty_tables(sql) == []
    await sql.execute("CREATE TABLE unfilled ()")
    assert await dumps.empty_tables(sql) == ["unfilled"]
