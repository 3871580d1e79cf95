"""`runtally load` against real servers, and its consistency check against corrupted data."""

import json
from collections import Counter

import asyncpg
import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from runtally import Client
from runtally.cli import main
from runtally.load.baseline import read_baseline
from runtally.load.consistency import check_consistency
from runtally.load.coordinator import run_load
from runtally.load.jobs import JobOutcome, generate_job
from runtally.load.plan import JobKind
from tests.support.load import small_plan
from tests.support.relay import DROP, HANG, LOSE_REPLY
from tests.support.replicas import run_in_thread


def load(*arguments, code=0):
    result = CliRunner().invoke(main, ["load", "--results=5", *map(str, arguments)])
    assert result.exit_code == code, result.output
    return result


def test_several_processes_run_all_jobs_across_all_replicas(client, cluster, tmp_path):
    html = tmp_path / "report.html"
    urls = ",".join(cluster.urls)
    result = load(f"--url={urls}", "--count=41", "--processes=2", "--json", f"--html={html}")
    report = json.loads(result.stdout)
    runs = list(client.iter_runs())
    assert report["jobs"]["completed"] == 41
    assert report["outcomes"]["ok"] == report["operations"]["all"]["requests"]
    assert report["outcomes"]["ok"] == sum(second["ok"] for second in report["timeline"])
    assert all(report["outcomes_by_address"][url]["ok"] for url in cluster.urls)
    assert report["check"]["runs"] == len(runs)
    assert report["check"]["credits"] == -client.get_workspace().balance > 0
    assert all(run.agent_name.startswith("runtally-load-") and run.ended_at for run in runs)
    assert "permanent" in result.stderr and "Warning" not in result.stderr
    assert html.read_text().count("<path") == 7
    assert report["plan"]["tag"] in html.read_text()


def test_a_missed_threshold_and_a_shared_workspace_are_both_reported(client):
    client.create_run("payroll")
    result = load("--count=5", "--threshold=create.p50<0.001", code=1)
    assert "is in use (it has the agent 'payroll')" in result.stderr
    assert "Missed create.p50<0.001ms" in result.stdout
    assert "none is lost or duplicated" in result.stdout


def test_a_wrong_key_fails_before_the_load_starts(client):
    assert "is unknown" in load("--api-key=wrong", code=2).stderr


def test_queue_jobs_claim_retry_and_release_until_every_job_is_completed(client, cluster):
    result = load(f"--url={','.join(cluster.urls)}", "--mix=queue", "--count=80", "--json")
    report, runs = json.loads(result.stdout), list(client.iter_runs())
    assert Counter(run.cause for run in runs).keys() == {None, "made_up", "released"}
    assert sum(run.status == "completed" for run in runs) == report["jobs"]["completed"] == 80
    assert report["operations"]["claim"]["requests"] == report["check"]["runs"] == len(runs)
    assert report["check"]["credits"] == -client.get_workspace().balance


def run_plan(client, api_key, plan):
    baseline = read_baseline(client, plan)
    measurements = run_load(plan, api_key, lambda _: None)
    return measurements, lambda: check_consistency(
        client, plan, baseline, measurements.job_outcomes
    )


def test_retries_keep_their_ids_and_each_outcome_is_counted(client, api_key, relay):
    problem = b'{"code": "unavailable"}'
    busy, no_retry_after = (503, {"retry-after": 0}, problem), (503, {}, problem)
    relay.faults.extend(
        [LOSE_REPLY, None, DROP, None, busy, None, no_retry_after, None, LOSE_REPLY]
    )
    plan = small_plan(relay.url, mix={JobKind.AGENT: 1}, count=1)
    measurements, check = run_plan(client, api_key, plan)
    outcomes = {outcome: count for (_, outcome), count in measurements.stats.attempts.items()}
    assert outcomes == {
        "ok": len(generate_job(plan, 0).requests),
        "connection closed": 3,
        "503 unavailable": 1,
        "503 unavailable without Retry-After": 1,
    }
    assert relay.seen[0].body == relay.seen[1].body
    assert (measurements.stats.all_requests().retried, check().faults) == (5, {})


def test_latency_counts_from_when_a_job_was_due(client, api_key, relay):
    """The second job is due at once, but must wait until the first has timed out."""
    relay.faults.append(HANG)
    pace = {"rate": 1_000, "concurrency": 1, "count": 2, "timeout_s": 1, "retry_for_s": 0}
    measurements, _ = run_plan(
        client, api_key, small_plan(relay.url, mix={JobKind.WALK: 1}, pages=1, **pace)
    )
    lists = measurements.stats.operations["list"]
    assert (lists.count, measurements.stats.jobs_held_back) == (2, 1)
    assert measurements.job_outcomes[0] == JobOutcome(0, 0, "timed out")
    assert lists.quantile_ms(0.5) > 950


def test_a_claim_is_retried_with_its_id_and_fails_if_it_gets_no_run(client, api_key, relay):
    relay.faults.extend([None, LOSE_REPLY])
    plan = small_plan(relay.url, mix={JobKind.QUEUE: 1}, count=1)
    measurements, check = run_plan(client, api_key, plan)
    assert (measurements.stats.operations["claim"].retried, check().faults) == (1, {})

    relay.faults.extend([None, (200, {}, b'{"run": null}')])
    measurements, check = run_plan(client, api_key, replace(plan, tag="second"))
    assert measurements.job_outcomes == [JobOutcome(0, 1, "nothing to claim")]
    assert (measurements.stats.operations["claim"].failed, check().faults) == (1, {})


def test_the_check_detects_a_run_that_two_claims_got(client, api_key):
    plan = small_plan(client.url, mix={JobKind.QUEUE: 1}, count=2)
    measurements, check = run_plan(client, api_key, plan)
    first, second = measurements.job_outcomes
    measurements.job_outcomes[1] = second._replace(claimed_run_ids=first.claimed_run_ids[:1])
    assert check().faults == {"claimed twice": 1}


@pytest.mark.parametrize(
    ("kind", "operation"),
    [(JobKind.AGENT, "usage"), (JobKind.SYNC, "sync"), (JobKind.QUEUE, "finish")],
)
def test_a_write_that_was_acknowledged_and_not_stored_fails_the_check(
    client, api_key, relay, kind, operation
):
    plan = small_plan(relay.url, mix={kind: 1}, count=1)
    operations = [request.operation for request in generate_job(plan, 0).requests]
    relay.faults.extend([None] * operations.index(operation) + [(200, {}, b"{}")])
    _, check = run_plan(client, api_key, plan)
    assert check().faults.keys() == {"missing"}


@pytest.fixture(scope="module")
def loaded_workspace(cluster):
    workspace_id, api_key = cluster.new_workspace()
    with Client(cluster.urls[1], api_key) as client:
        yield workspace_id, run_plan(client, api_key, small_plan(*cluster.urls))[1]


ROW = "workspace_id = $1 AND seq = (SELECT min(seq) FROM {0} WHERE workspace_id = $1 AND {1})"
CHARGE = ROW.format("ledger", "kind = 'charge'")
CHARGE_EVENT = ROW.format("events", "type = 'run.charged'")


@pytest.mark.parametrize(
    ("table", "where", "corruption", "faults"),
    [
        ("ledger", CHARGE, "id = 'another'", {"missing", "never sent"}),
        ("ledger", CHARGE, "balance_after = balance_after - 1", {"credits"}),
        (
            "workspaces",
            "workspace_id = $1",
            "balance = balance + 1, granted = granted + 1",
            {"credits"},
        ),
        ("events", CHARGE_EVENT, "seq = -1", {"hole in the feed", "missing"}),
        ("events", CHARGE_EVENT, "type = 'run.started'", {"doubled", "missing"}),
    ],
)
def test_the_check_detects_corrupted_rows(
    loaded_workspace, cluster, table, where, corruption, faults
):
    workspace_id, check = loaded_workspace
    columns = [change.split()[0] for change in corruption.split(", ")]
    repair = ", ".join(f"{column} = ${n}" for n, column in enumerate(columns, 2))

    async def check_while_corrupted():
        sql = await asyncpg.connect(cluster.database_url)
        old = await sql.fetchrow(
            f"SELECT {', '.join(columns)} FROM {table} WHERE {where}", workspace_id
        )
        row = await sql.fetchval(
            f"UPDATE {table} SET {corruption} WHERE {where} RETURNING ctid", workspace_id
        )
        try:
            return check()
        finally:
            await sql.execute(f"UPDATE {table} SET {repair} WHERE ctid = $1", row, *old)
            await sql.close()

    assert check().faults == {}
    assert run_in_thread(check_while_corrupted()).faults.keys() == faults


def test_the_check_detects_a_run_reaped_while_its_job_was_active(client, api_key):
    slow = {"steps": 1, "think_s": 4, "heartbeat_timeout_s": 1}
    _, check = run_plan(
        client, api_key, small_plan(client.url, mix={JobKind.AGENT: 1}, count=1, **slow)
    )
    assert check().faults == {"ended as lost": 1}
