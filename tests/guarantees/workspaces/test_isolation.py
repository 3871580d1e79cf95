"""No route shows or changes another workspace's data."""

import re

from runtally.http.routes import ROUTES
from runtally.http.routing import PATH_PARAMETER
from tests.support.api import ok, rejected
from tests.support.credits import set_price
from tests.support.queue import claim

SPEND = {"id": "x", "role": "executor", "credits": 1}
# A valid body for each route with a path parameter, so that only isolation can cause the rejection.
BODIES = {
    "start": {"worker": "w"},
    "pause": {"id": "x", "question": "?"},
    "answer": {"id": "q", "answer": 1},
    "resume": {"id": "q", "worker": "w"},
    "finish": {"status": "error"},
    "usage": SPEND,
    "holds": SPEND,
    "refund": {"id": "x", "reason": "x"},
    "blueprint": {"tools": [{"name": "t"}]},
    "grades": {"id": "x", "grades": [{"name": "secret test", "status": "passed"}]},
    "void": {"reason": "x"},
    "steps": {"steps": []},
    "release": {"worker": "w1"},
}
MARK = {"name": "secret test", "mark": "quarantined", "reason": "secret reason"}
# The same, by operation id.
ARGUMENTS = {
    "mark_test": {"json": MARK},
    "unmark_test": {"params": {"name": MARK["name"]}},
    "get_price": {"params": {"model": "m"}},
    "get_test_history": {"params": {"test": MARK["name"]}},
}


async def test_no_route_reads_or_changes_another_workspaces_data(pair, cluster, sink_url):
    owner = pair[0]
    run = await owner.running(agent="secret-agent", session_id="secret-session", customer="secret")
    ok(await owner.command(run, "holds", **SPEND), 201)
    await owner.do(run, "usage", **SPEND, model="secret-model")
    await owner.do(run, "pause", id="q", question="secret question")
    await owner.create("secret-agent")
    upload = {"agent": "secret-agent", "results": [{"name": "secret test", "status": "failed"}]}
    tests = ok(await owner.post("/v1/test-runs", json=upload | {"complete": False}), 201)
    key = ok(await owner.post("/v1/keys", json={"name": "secret key", "scope": "read"}), 201)
    mark = ok(await owner.post("/v1/agents/secret-agent/test-marks", json=MARK), 201)
    await set_price(owner, "m", 1, id="secret price")
    hook = {"url": f"{sink_url}/secret", "types": ["run.paused"]}
    webhook = ok(await owner.post("/v1/webhooks", json=hook), 201)
    ok(await owner.put("/v1/alert-rules/secret", json={"kind": "waiting", "window_s": 600}))
    before = await owner.read("/v1/workspace"), await owner.read("/v1/runs")
    private = re.compile("|".join(["secret", run["id"], tests["id"], owner.workspace_id]))

    async with cluster.clients()[1] as other:
        own = ok(await other.post("/v1/test-runs", json={"agent": "a"}), 201)
        for route in ROUTES:
            if not route.path.startswith("/v1") or route.path.endswith("/stream"):
                continue
            if route.operation_id in ("set_customer", "set_alert_rule"):  # it makes its own
                continue
            if "{" in route.path:
                for run_id in (run["id"], tests["id"], run["id"][:8]):
                    names = {"run": run_id, "agent": run["agent_id"], "key": key["id"], "hold": "x"}
                    names |= {"customer": "secret", "name": "secret", "webhook": webhook["id"]}
                    path = PATH_PARAMETER.sub(r"{\1}", route.path).format(**names, mark=mark["id"])
                    body = {"json": BODIES.get(path.rpartition("/")[2])}
                    arguments = ARGUMENTS.get(route.operation_id, body)
                    rejected(await other.request(route.method, path, **arguments), 404, "not_found")
            elif route.method == "GET":
                response = await other.get(route.path, **ARGUMENTS.get(route.operation_id, {}))
                assert response.is_success and not private.search(response.text), route.path

        for field in ("parent_run_id", "resume_run_id"):
            response = await other.post("/v1/runs", json={"agent": "a", field: run["id"]})
            rejected(response, 404, "not_found")
        assert await claim(other, agents=["secret-agent", run["agent_id"]]) is None
        assert await other.paginate("/v1/runs", session_id="secret-session") == []
        for path in ("/v1/ledger", "/v1/events"):
            rejected(await other.get(path, params={"run_id": run["id"]}), 404, "not_found")
        rejected(
            await other.get(f"/v1/runs/{own['id']}/compare?base={tests['id']}"), 404, "not_found"
        )
        rejected(await other.delete(f"/v1/agents/a/test-marks/{mark['id']}"), 404, "not_found")
        results = await other.batch(
            ("cancel", run["id"], {}), ("create", run["id"], {"agent": "a"})
        )
        assert [result["status"] for result in results] == [404, 201]

    assert (await owner.read("/v1/workspace"), await owner.read("/v1/runs")) == before
