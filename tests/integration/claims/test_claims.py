"""A claim takes the oldest available run, once."""

import asyncio
from uuid import uuid4

import pytest

from runtally.engine import persistence
from tests.support.api import ok, rejected
from tests.support.credits import charge, hold
from tests.support.queue import answered, claim, claim_body, claimed_id
from tests.support.runs import create_many, states


async def test_it_takes_the_oldest_queued_agent_run_of_its_agents(api):
    await api.create("other")
    ok(await api.post("/v1/test-runs", json={"agent": "helper", "complete": False}), 201)
    await api.running()
    second, third = await api.create(input={"n": 2}), await api.create("Reader")
    first = await api.create("reader", started_at="2020-01-01T00:00:00Z")
    agents = ["HELPER", first["agent_id"], "unknown"]

    assert await claimed_id(api, agents=agents) == first["id"]
    run = await claim(api, "w2", agents)
    assert (run["id"], run["status"], run["worker"]) == (second["id"], "running", "w2")
    assert (run["input"], run["attempt"], run["heartbeat_timeout_s"]) == ({"n": 2}, 1, 60)
    assert await claimed_id(api, agents=agents) == third["id"]
    assert ok(await api.post("/v1/claims", json=claim_body(agents=agents))) == {"run": None}
    assert len(await api.paginate("/v1/agents")) == 3


async def test_a_repeated_id_returns_its_run_while_the_worker_holds_it(api):
    body = claim_body()
    assert ok(await api.post("/v1/claims", json=body))["run"] is None  # and the id stays unused
    run, other = await api.create(input="in"), await api.create()
    for wait_s in 0, 0, 5:
        again = ok(await api.post("/v1/claims", json=body | {"wait_s": wait_s}))["run"]
        assert (again["id"], again["input"]) == (run["id"], "in")
    assert (await api.reread(other))["status"] == "queued"
    rejected(
        await api.post("/v1/claims", json=body | {"worker": "w2"}), 422, "idempotency_conflict"
    )

    await api.do(run, "pause", id="q", question="?")
    assert await claimed_id(api, **body) == run["id"]
    await api.do(run, "answer", id="q", answer=1)
    await api.do(run, "resume", id="q", worker="w2")
    rejected(await api.post("/v1/claims", json=body), 409, "invalid_transition")
    await api.do(run, "finish", status="completed")
    problem = rejected(await api.post("/v1/claims", json=body), 409, "invalid_transition")
    assert problem["run_status"] == "completed"


async def test_an_idempotency_key_is_unused_until_its_claim_gets_a_run(api):
    request = {"json": claim_body(), "headers": {"Idempotency-Key": "k"}}
    assert ok(await api.post("/v1/claims", **request))["run"] is None
    run = await api.create()
    assert ok(await api.post("/v1/claims", **request))["run"]["id"] == run["id"]


@pytest.mark.usefixtures("no_shedding")
async def test_more_claims_than_one_commit_loads_each_get_their_own_run(api):
    run_ids = await create_many(api, 60, status="queued") + await create_many(
        api, 60, status="queued", agent="reader"
    )
    claims = (claimed_id(api, f"w{n}", ["helper", "reader"]) for n in range(100))
    assert sorted(await asyncio.gather(*claims)) == sorted(run_ids[:100])


@pytest.mark.parametrize(
    "change", [{"agents": []}, {"agents": ["a/b"]}, {"agents": ["a"] * 101}, {"wait_s": 61}]
)
async def test_a_bad_claim_is_rejected(api, change):
    rejected(await api.post("/v1/claims", json=claim_body() | change), 400, "invalid_request")


async def test_a_read_key_and_another_workspace_claim_nothing(api, connect):
    await api.create()
    reader = await connect(api, "read")
    rejected(await reader.post("/v1/claims", json=claim_body()), 403, "forbidden")
    assert await claim(await connect()) is None


async def test_an_answered_run_is_claimed_once_its_worker_has_had_time_to_resume(api, clock):
    await clock.freeze()
    run = await api.running(input="in", heartbeat_timeout_s=10)
    await api.do(run, "pause", id="q", question="Go on?")
    await clock.advance(100)
    assert await claim(api, "w2") is None
    await api.do(run, "answer", id="q", answer={"go": True}, answered_by="ops")
    await clock.advance(9)
    assert await claim(api, "w2") is None
    await api.create()
    await clock.advance(2)

    resumed = await claim(api, "w2")
    assert (resumed["id"], resumed["status"], resumed["worker"]) == (run["id"], "running", "w2")
    assert (resumed["question"]["text"], resumed["answer"]) == ("Go on?", {"go": True})
    assert (resumed["input"], resumed["resume_status"]) == ("in", "resumed")
    rejected(await api.command(run, "resume", id="q", worker="w1"), 409, "invalid_transition")


async def test_an_answered_run_without_a_heartbeat_timeout_waits_to_be_released(api, reap):
    run = await answered(api, heartbeat_timeout_s=None)
    await reap(86_400)
    assert await claim(api, "w2") is None
    await api.do(run, "release", worker="w1")
    assert await claimed_id(api, "w2") == run["id"]


async def test_an_answer_that_an_older_release_stored_gives_its_worker_time_too(api, sql, reap):
    run, queued = await answered(api), await api.create()
    await sql.execute("UPDATE runs SET delayed_until = NULL, check_at = NULL")
    assert await claimed_id(api, "w2") == queued["id"]
    await reap(61)
    events = (await api.read("/v1/events", run_id=run["id"]))["items"]
    assert events[-1]["type"] == "run.available"
    assert await claimed_id(api, "w3") == run["id"]


@pytest.mark.parametrize("cause", ["cancelled", "budget_exceeded"])
async def test_a_child_queued_after_its_ancestor_was_stopped_is_ended_and_not_claimed(api, cause):
    root = await api.running(budget=5)
    parent = await api.do(await api.running(parent_run_id=root["id"]), "finish", status="completed")
    if cause == "cancelled":
        await api.do(root, "cancel", reason="Enough")
    else:
        await api.do(root, "finish", status="completed")
        await charge(api, parent, 6)
    child, other = await api.create(parent_run_id=parent["id"]), await api.create()
    assert await claimed_id(api) == other["id"]
    assert (await api.reread(child))["cause"] == cause


async def test_no_run_of_a_large_tree_is_claimed_while_its_stop_is_pending(api, sql):
    root = await api.running()
    await create_many(api, 300, parent_run_id=root["id"], status="queued")
    other = await api.create()
    await api.do(root, "cancel", force=True)
    assert (await states(sql))["queued"] == 301
    assert await claimed_id(api) == other["id"]
    assert "queued" not in await states(sql)


async def test_an_answered_run_that_was_asked_to_stop_is_not_claimed(api, clock):
    run = await api.running(heartbeat_timeout_s=5)
    await api.do(run, "cancel")
    await api.do(run, "pause", id="q", question="?")
    await api.do(run, "answer", id="q", answer=1)
    await clock.advance(6)
    assert await claim(api, "w2") is None
    assert (await api.reread(run))["status"] == "cancelled"


async def test_claims_retries_and_releases_wait_for_older_replicas_to_be_gone(api, sql):
    run = await api.running()
    await sql.execute("UPDATE liveness SET alive_at = alive_at")  # as the first release's reaper
    for response in (
        await api.post("/v1/claims", json=claim_body()),
        await api.post("/v1/runs", json={"agent": "helper", "max_attempts": 2}),
        await api.command(run, "release", worker="w1"),
    ):
        assert "older release" in rejected(response, 503, "unavailable")["detail"]
    results = await api.batch(
        ("create", str(uuid4()), {"agent": "helper", "max_attempts": 2}),
        ("release", run["id"], {"worker": "w1"}),
        ("create", str(uuid4()), {"agent": "helper"}),
    )
    assert [result["status"] for result in results] == [503, 503, 201]


@pytest.mark.parametrize("max_attempts", [1, 2])
async def test_a_question_that_was_answered_in_time_does_not_time_out(api, reap, max_attempts):
    run = await api.running(max_attempts=max_attempts, budget=10)
    await hold(api, run, 10)
    await api.do(run, "pause", id="q", question="?", timeout_s=30)
    await api.do(run, "answer", id="q", answer=1)
    if max_attempts == 1:
        await api.do(run, "release", worker="w1")
    await reap(100)
    assert await claimed_id(api, "w2") == run["id"]
    ok(await hold(api, run, 10), 201)


async def test_runs_that_must_be_skipped_cost_a_commit_only_a_few_loads(api, monkeypatch):
    agents = [f"agent-{n}" for n in range(8)]
    parent_ids = await create_many(api, 96)
    await api.batch(*(("cancel", id_, {"force": True}) for id_ in parent_ids))
    await api.batch(
        *(
            ("create", str(uuid4()), {"agent": agents[n % 8], "parent_run_id": id_})
            for n, id_ in enumerate(parent_ids)
        )
    )
    run, load, are_first = await api.create(agents[0]), persistence.load, []

    def recorded(*arguments, with_workspace):
        are_first.append(with_workspace)
        return load(*arguments, with_workspace=with_workspace)

    monkeypatch.setattr(persistence, "load", recorded)
    assert await claimed_id(api, agents=agents) == run["id"]
    assert sum(are_first) == 4 and len(are_first) <= 4 * 5
