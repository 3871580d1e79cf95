"""What delivering and alerting cost, in buffers read, in a workspace with a long history."""

import pytest

from runtally.features.alerts.evaluator import Evaluator
from runtally.features.runs.reaper import Reaper
from runtally.features.webhooks.dispatcher import Dispatcher
from tests.support.api import ok
from tests.support.credits import charge
from tests.support.webhooks import add_webhook

ROWS = 12_000
BUFFERS = 100
RULES = {"error_rate": {"threshold": 0}, "spend": {"threshold": 0}, "waiting": {}}

FILL = """
INSERT INTO {table}
SELECT copy.* FROM (SELECT one AS seed FROM {table} AS one LIMIT 1) AS first,
    generate_series(1, $1) AS n, jsonb_populate_record(seed, jsonb_build_object({changes})) AS copy
"""
OLD_COPIES = {
    "runs": "'id', md5(n::text)::uuid, 'started_at', '2020-01-01', 'ended_at', '2020-01-01'",
    "events": "'seq', -n",
    "ledger": "'seq', -n, 'occurred_at', '2020-01-01'",
}


@pytest.mark.parametrize("statistics", ["none", "stale", "fresh"])
async def test_the_cost_does_not_grow_with_history(
    api, service, sql, receiver, buffers, statistics
):
    reaper = Reaper(service)  # A second one would get only half of the workspaces.

    async def fail_a_run_and_tell():
        run = await api.running(name="job")
        await charge(api, run, 1)
        await api.do(run, "finish", status="error")
        buffers.clear()
        sent = len(receiver.accepted)
        evaluator, dispatcher = Evaluator(service), Dispatcher(service)
        await reaper.run_pass()
        await evaluator.run_pass(reaper.liveness)
        await evaluator.join()
        await dispatcher.run_pass(reaper.liveness)
        await receiver.wait_for(sent + 1)
        await dispatcher.close()
        await reaper.close()

    for table in OLD_COPIES:
        await sql.execute(f"ALTER TABLE {table} SET (autovacuum_enabled = off)")
    await add_webhook(api, receiver, types=["run.ended"])
    for kind, fields in RULES.items():
        rule = {"kind": kind, "window_s": 3_600, "run_name": "job", **fields}
        ok(await api.put(f"/v1/alert-rules/{kind}", json=rule))
    await fail_a_run_and_tell()
    if statistics == "stale":
        await sql.execute("ANALYZE")
    for table, changes in OLD_COPIES.items():
        await sql.execute(FILL.format(table=table, changes=changes), ROWS)
    if statistics == "fresh":
        await sql.execute("ANALYZE")

    await fail_a_run_and_tell()
    for part in "WITH slice", "AS described", "AS longest":
        assert any(part in text for _, text in buffers), part
    assert [cost for cost in buffers if cost[0] > BUFFERS] == []
