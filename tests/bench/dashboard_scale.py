"""Measures the dashboard's home page as live runs grow, and its pages of agents as suites grow.

Run it with the URL of a server and the key of an empty workspace, which it fills:
    python tests/bench/dashboard_scale.py URL KEY
"""

import sys
import time
from itertools import product
from statistics import median
from uuid import uuid4

import httpx

LIVE_RUNS = (250, 2_500, 25_000)
BATCH_RUNS = 250
TRIALS = 9
AGENTS = (5, 50)
SUITES, BUILDS, TESTS = 4, 20, 200


def add_runs(client):
    bodies = {
        "create": {"agent": "bench", "status": "running", "heartbeat_timeout_s": 86_400},
        "heartbeat": {"tool_progress": {"active_tools": [{"id": "t", "name": "search"}]}},
        "usage": {"id": "u", "role": "executor", "credits": 100},
    }
    run_ids = [str(uuid4()) for _ in range(BATCH_RUNS)]
    commands = [{"op": op, "run_id": id_, "body": bodies[op]} for id_ in run_ids for op in bodies]
    results = client.post("/v1/batch", json={"commands": commands}).json()["results"]
    assert all(result["status"] < 300 for result in results)


def add_suites(client, agent):
    results = [{"name": f"test {n}", "status": "passed", "duration_ms": n} for n in range(TESTS)]
    for suite, _ in product(range(SUITES), range(BUILDS)):
        body = {"agent": agent, "name": f"suite {suite}", "branch": "main", "results": results}
        client.post("/v1/test-runs", json=body).raise_for_status()


def median_ms(client, path):
    times_ms = []
    for _ in range(TRIALS):
        began = time.perf_counter()
        client.get(path).raise_for_status()
        times_ms.append(1_000 * (time.perf_counter() - began))
    return median(times_ms)


def main(url, api_key):
    headers = {"Authorization": f"Bearer {api_key}"}
    with httpx.Client(base_url=url, headers=headers, timeout=60) as client:
        client.post("/dashboard/sign-in", data={"key": api_key})
        for first, target in zip((0, *AGENTS), AGENTS, strict=False):
            for number in range(first, target):
                add_suites(client, f"agent {number}")
            unjudged = client.get("/dashboard/agents").text.count("Open for the verdict")
            list_ms, one_ms = (
                median_ms(client, f"/dashboard/agents{it}") for it in ("", "/agent 0")
            )
            print(
                f"{target} agents: list {list_ms:.0f} ms, {unjudged} unjudged; one {one_ms:.0f} ms"
            )
        live = 0
        for target in LIVE_RUNS:
            while live < target:
                add_runs(client)
                live += BATCH_RUNS
            page_ms, api_ms = (
                median_ms(client, "/dashboard"),
                median_ms(client, "/v1/runs?limit=50"),
            )
            print(f"{live:>7,} live: {page_ms:.0f} ms, {page_ms / api_ms:.0f} times the API's page")


if __name__ == "__main__":
    main(*sys.argv[1:])
