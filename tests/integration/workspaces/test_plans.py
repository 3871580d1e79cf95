"""Plan limits, and the upgrade advice that comes with a rejection. Uses the example plans."""

import jsonschema
import pytest

from runtally.contract.workspaces import UpdateWorkspace
from runtally.features.workspaces.operator import set_workspace
from runtally.server.settings import load_plans
from tests.support.api import ok, rejected
from tests.support.credits import charge, prepay
from tests.support.paths import ROOT
from tests.support.reference import list_runs_schema


@pytest.fixture
def plans():
    return load_plans(str(ROOT / "deploy" / "plans.example.toml"))


async def post_running_run(api, **fields):
    return await api.post("/v1/runs", json={"agent": "helper", "status": "running"} | fields)


async def test_the_concurrency_limit_counts_running_agent_runs_on_create_start_and_resume(api):
    paused = await api.running()
    await api.do(paused, "pause", id="q", question="?")
    await api.do(paused, "answer", id="q", answer="!")
    first, _ = await api.running(), await api.running()
    queued = await api.create()
    tests = {"agent": "helper", "results": [{"name": "a", "status": "passed"}], "complete": False}
    assert ok(await api.post("/v1/test-runs", json=tests), 201)["status"] == "running"

    rejected(await post_running_run(api), 409, "plan_limit")
    rejected(await post_running_run(api, resume_run_id=paused["id"]), 409, "plan_limit")
    rejected(await api.command(queued, "start", worker="w"), 409, "plan_limit")
    rejected(await api.command(paused, "resume", id="q", worker="w"), 409, "plan_limit")
    await api.do(first, "finish", status="completed")
    await api.do(queued, "start", worker="w")


async def test_the_problem_names_the_plans_that_lift_the_limit(api, service):
    await api.running(), await api.running()
    upgrade = rejected(await post_running_run(api), 409, "plan_limit")["upgrade"]
    assert (upgrade["limit"], upgrade["plan"]) == ("max_concurrent_runs", "free")
    team, unlimited = upgrade["remedies"]
    assert (team["plan"], team["usd_cents_per_month"]) == ("team", 4_900)
    assert team["limits"]["max_concurrent_runs"] == 50
    assert team["offer"]["discount_code"] == "FIRST-MONTH"
    assert (unlimited["plan"], unlimited["limits"]) == ("unlimited", None)

    await set_workspace(service, api.workspace_id, UpdateWorkspace(), "team")
    ok(await post_running_run(api), 201)


async def test_archiving_an_agent_makes_room_for_another(api):
    for agent in "abc":
        await api.create(agent)
    problem = rejected(await post_running_run(api, agent="d"), 409, "plan_limit")
    assert problem["upgrade"]["limit"] == "max_agents"
    rejected(await api.post("/v1/test-runs", json={"agent": "d"}), 409, "plan_limit")
    await api.create("A")
    ok(await api.delete("/v1/agents/a"), 204)
    await api.create("d")
    rejected(await post_running_run(api, agent="a"), 409, "plan_limit")


async def test_a_rejected_run_does_not_register_its_agent(api):
    await api.running(), await api.running()
    rejected(await post_running_run(api, agent="new"), 409, "plan_limit")
    assert [agent["name"] for agent in await api.paginate("/v1/agents")] == ["helper"]


async def test_a_plan_removed_from_the_file_falls_back_to_the_default_plan(api, sql):
    await sql.execute("UPDATE workspaces SET plan = 'retired'")
    await api.running(), await api.running()
    rejected(await post_running_run(api), 409, "plan_limit")


async def test_every_upgrade_matches_the_published_schema(api, reap):
    run_schema = list_runs_schema()["properties"]["items"]["items"]
    await prepay(api, 10)
    for _ in range(2):
        await api.running(heartbeat_timeout_s=None)
    await api.create(queue_timeout_s=5)
    await charge(api, await api.create(budget=1), 2)
    await charge(api, await api.create(), 9)
    await reap(6)

    errors = [run["error"] for run in await api.paginate("/v1/runs", status="error")]
    limits = [error["upgrade"]["limit"] for error in errors]
    assert limits == ["credits", "budget", "max_concurrent_runs"]
    assert errors[0]["upgrade"]["url"] == "https://example.com/billing"
    for error in errors:
        jsonschema.validate(error, run_schema["properties"]["error"])
