"""The gate finds its evidence without reading an agent's other runs."""

import json

import pytest

from runtally.engine.postgres.statements import statement
from runtally.features.runs.keyset import TOP
from tests.support.builds import build

HISTORY = statement("attempts_of_builds", runs="completed_runs_of_name")
PULL_REQUESTS = statement("runs_of_other_pull_requests")


@pytest.mark.parametrize("analyzed", [False, True])
@pytest.mark.parametrize(
    ("query", "wanted", "other"),
    [
        (HISTORY, {}, {"branch": "fix"}),
        (PULL_REQUESTS, {"pull_request": 1, "branch": "fix"}, {"pull_request": 2, "name": "e2e"}),
    ],
    ids=["history", "pull requests"],
)
async def test_other_runs_are_not_read(api, sql, analyzed, query, wanted, other):
    run = await build(api, {"a": "k"}, key="wanted", **wanted)
    await build(api, key="other", **other)
    await sql.execute(
        """INSERT INTO runs SELECT copy.* FROM runs, generate_series(1, 5000) AS n,
           json_populate_record(
               runs, json_build_object('id', gen_random_uuid(), 'build_key', n::text)) AS copy
           WHERE runs.build_key = 'other'"""
    )
    if analyzed:
        await sql.execute("ANALYZE runs")
    values = {"workspace_id": api.workspace_id, "agent_id": run["agent_id"], "name": ""}
    values |= {"branch": "main", "before": TOP.started_at, "excluded": [], "pull_request": None}
    values |= {"scan_limit": 500, "commit": None, "earlier_attempts": 9, "builds": 100, "runs": 100}
    explain = f"EXPLAIN (ANALYZE, BUFFERS, FORMAT JSON) {query.text}"
    plan = json.loads(await sql.fetchval(explain, *query.arguments(values)))[0]["Plan"]
    assert plan["Actual Rows"] == 1
    assert plan["Shared Hit Blocks"] + plan["Shared Read Blocks"] < 50
