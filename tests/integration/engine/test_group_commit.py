"""Workspaces share a transaction, and one that is locked, slow, large or failing holds up none."""

import asyncio
from uuid import uuid4

import pytest

from runtally.contract.commands import CreateRun, FirstStatus, Heartbeat
from runtally.contract.errors import RuntallyError, Unavailable
from runtally.contract.workspaces import CreateKey, Scope
from runtally.engine import group_commit
from runtally.engine.postgres import citus
from runtally.engine.postgres.database import Session
from runtally.features.runs import commands
from runtally.features.workspaces.service import key_command
from tests.support.credits import charge, differences, hold
from tests.support.databases import not_on_citus
from tests.support.runs import LARGEST_PROGRESS, assert_listed_as_read
from tests.support.uploads import uploaded

pytestmark = not_on_citus("workspaces share no transaction")

# Inserting a run named "slow" waits, as a slow statement does, until the test unlocks it.
SLOW_INSERTS = """
CREATE FUNCTION wait() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    WHILE NOT pg_try_advisory_xact_lock(1) LOOP PERFORM pg_sleep(0.01); END LOOP;
    RETURN NEW;
END $$;
CREATE TRIGGER wait BEFORE INSERT ON runs FOR EACH ROW WHEN (NEW.name = 'slow')
    EXECUTE FUNCTION wait();
SELECT pg_advisory_lock(1);
"""


@pytest.fixture
async def apis(connect):
    return [await connect() for _ in range(4)]


@pytest.fixture
def submit(service):
    """Queues a command at once, so that those of one test step share a group."""

    def queue(api, command):
        return asyncio.ensure_future(service.writer.submit(api.workspace_id, command))

    return queue


def create(name):
    return commands.create(CreateRun(agent="a", name=name, status=FirstStatus.RUNNING))


async def transactions(sql, name):
    """Returns how many runs of this name each transaction stored."""
    query = "SELECT count(*) FROM runs WHERE name = $1 GROUP BY xmin::text ORDER BY 1"
    return [count for (count,) in await sql.fetch(query, name)]


async def test_workspaces_share_a_transaction_up_to_its_limit(apis, submit, sql, monkeypatch):
    outcomes = await asyncio.gather(*(submit(api, create("all")) for api in apis))
    assert await transactions(sql, "all") == [4]
    for api, outcome in zip(apis, outcomes, strict=True):
        assert [run["id"] for run in await api.paginate("/v1/runs")] == [outcome.value.id]

    monkeypatch.setattr(group_commit, "MAX_WORKSPACES", 3)
    await asyncio.gather(*(submit(api, create("split")) for api in apis))
    assert await transactions(sql, "split") == [1, 3]


async def test_the_same_ids_in_grouped_workspaces_stay_apart(apis, service, sql, monkeypatch):
    parent_id, run_id = str(uuid4()), str(uuid4())
    submit, everyone = service.writer.submit, asyncio.Barrier(len(apis))

    async def submit_together(*arguments):
        await everyone.wait()
        return await submit(*arguments)

    monkeypatch.setattr(service.writer, "submit", submit_together)

    async def work(api, credits):
        await api.running(id=parent_id, budget=1_000, session_id="chat")
        run = await api.running(id=run_id, parent_run_id=parent_id, input=credits)
        await api.do(run, "heartbeat", tool_progress={"active_tools": [{"id": "1", "name": "t"}]})
        await hold(api, run, 9, id="h")
        await charge(api, run, credits, id="u", hold_id="h")
        await api.do(run, "finish", status="completed")
        await uploaded(api, "p" * credits, key="build")
        await api.do({"id": parent_id}, "cancel", force=True)

    await asyncio.gather(*(work(api, credits) for credits, api in enumerate(apis, 1)))
    for credits, api in enumerate(apis, 1):
        run = await api.reread({"id": run_id})
        assert (run["input"], run["credits"]) == (credits, credits)
        assert (await assert_listed_as_read(api))[0]["tests"]["total"] == credits
        assert await differences(service, api) == []
    shared = "SELECT FROM ledger GROUP BY xmin::text HAVING count(DISTINCT workspace_id) > 1"
    assert await sql.fetch(shared)


async def test_a_locked_workspace_is_left_out_and_commits_later(apis, submit, sql):
    async with sql.transaction():
        lock = "SELECT FROM workspaces WHERE workspace_id = $1 FOR NO KEY UPDATE"
        await sql.execute(lock, apis[0].workspace_id)
        locked, *others = [submit(api, create("run")) for api in apis]
        await asyncio.gather(*others)
        assert not locked.done()
    await locked
    assert await transactions(sql, "run") == [1, 3]


async def test_a_locked_row_holds_up_only_its_own_workspace(apis, submit, sql):
    runs = [await api.running() for api in apis]
    async with sql.transaction():
        await sql.execute("SELECT FROM runs WHERE id = $1 FOR UPDATE", runs[0]["id"])
        blocked, *others = [
            submit(api, commands.heartbeat.build(run["id"], Heartbeat()))
            for api, run in zip(apis, runs, strict=True)
        ]
        await asyncio.gather(*others)
        assert not blocked.done()
    await blocked
    assert await sql.fetchval("SELECT count(last_heartbeat_at) FROM runs") == 4


async def test_a_slow_workspace_is_left_behind_and_then_kept_out(apis, submit, sql):
    await sql.execute(SLOW_INSERTS)
    slow = submit(apis[0], create("slow"))
    await asyncio.gather(*(submit(api, create("first")) for api in apis[1:]))
    await asyncio.sleep(0.25)  # longer than a commit may take
    assert not slow.done()
    await sql.execute("SELECT pg_advisory_unlock(1)")
    await slow
    assert await transactions(sql, "first") == [1, 1, 1]

    await asyncio.gather(*(submit(api, create("later")) for api in apis))
    assert await transactions(sql, "later") == [1, 3]


@pytest.mark.parametrize(("excluded_s", "expected"), [(60, [1, 3]), (0, [4])])
async def test_a_failing_workspace_fails_no_other_and_is_kept_out_for_a_while(
    apis, submit, sql, monkeypatch, excluded_s, expected
):
    monkeypatch.setattr(group_commit, "EXCLUDED_S", excluded_s)
    await sql.execute("ALTER TABLE runs ADD CHECK (name <> 'bad')")
    names = ["bad", "good", "good", "good"]
    outcomes = await asyncio.gather(
        *(submit(api, create(name)) for api, name in zip(apis, names, strict=True)),
        return_exceptions=True,
    )
    assert [isinstance(outcome, RuntallyError) for outcome in outcomes] == [1, 0, 0, 0]
    assert await transactions(sql, "good") == [1, 1, 1]

    await asyncio.gather(*(submit(api, create("later")) for api in apis))
    assert await transactions(sql, "later") == expected


async def test_large_and_unusual_batches_commit_alone(apis, submit, connect, sql):
    large_run = await apis[0].running()
    await apis[0].do(large_run, "heartbeat", tool_progress=LARGEST_PROGRESS)
    busy, small = await connect(), await connect()
    large_input = CreateRun(agent="a", name="run", input="x" * (group_commit.MAX_BYTES + 1))
    await asyncio.gather(
        submit(apis[0], commands.heartbeat.build(large_run["id"], Heartbeat())),
        submit(apis[0], create("run")),
        submit(apis[1], commands.create(large_input)),
        submit(apis[2], key_command(apis[2].workspace_id, CreateKey(name="k", scope=Scope.READ))),
        submit(apis[2], create("run")),
        *(submit(busy, create("run")) for _ in range(group_commit.MAX_COMMANDS + 1)),
        *(submit(api, create("run")) for api in (apis[3], small)),
    )
    assert await transactions(sql, "run") == [1, 1, 1, 2, group_commit.MAX_COMMANDS + 1]


async def test_a_commit_whose_reply_is_lost_is_not_repeated(apis, submit, sql, monkeypatch):
    script = Session.script

    async def lose_the_reply(session, text):
        await script(session, text)
        if text == "COMMIT":
            raise ConnectionResetError

    monkeypatch.setattr(Session, "script", lose_the_reply)
    outcomes = await asyncio.gather(
        *(submit(api, create("run")) for api in apis), return_exceptions=True
    )
    assert [type(outcome) for outcome in outcomes] == [Unavailable] * 4
    assert await transactions(sql, "run") == [4]


async def test_on_citus_each_workspace_has_its_own_transaction(apis, submit, sql, monkeypatch):
    async def is_installed(_):
        return True

    monkeypatch.setattr(citus, "is_installed", is_installed)
    for name in "first", "later":
        await asyncio.gather(*(submit(api, create(name)) for api in apis))
        assert await transactions(sql, name) == [1, 1, 1, 1]
