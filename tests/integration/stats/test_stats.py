"""GET /v1/stats: what each figure counts, the groups, the period and the limits."""

import asyncio
import random
import statistics
from collections import defaultdict
from datetime import datetime, timedelta

import pytest

from runtally.contract import limits
from runtally.engine.admission.arrival_queue import Traffic
from runtally.engine.admission.controller import WORKSPACE_LONG_QUERIES
from tests.support.api import ok, rejected
from tests.support.credits import charge
from tests.support.waiting import until

NOTHING = {
    **dict.fromkeys(("runs", "completed", "errors", "cancelled", "credits"), 0),
    **dict.fromkeys(("error_rate", "duration_p50_ms", "duration_p95_ms", "queue_wait_p95_ms")),
}
MARCH = {"from": "2026-03-01", "to": "2026-04-01"}
GROUPS = {
    "agent": lambda run: run["agent_name"],
    "name": lambda run: run.get("name"),
    "status": lambda run: run["status"],
    "cause": lambda run: run.get("cause"),
    "day": lambda run: run["started_at"][:10],
    "hour": lambda run: f"{run['started_at'][:13]}:00:00Z",
}


async def stats(api, **params):
    return (await api.read("/v1/stats", **params))["items"]


def about(milliseconds):
    """While the clock is frozen, each write still advances the workspace's by a microsecond."""
    return pytest.approx(milliseconds, abs=0.5)


async def test_each_figure_counts_the_runs_that_it_should(api, clock):
    await clock.freeze()
    assert await stats(api) == [NOTHING]
    assert await stats(api, group_by="agent") == []

    quick, slow, never_started, _still_queued = [await api.create() for _ in range(4)]
    never_queued, still_running = await api.running(), await api.running()
    await clock.advance(2)
    await api.do(quick, "start", worker="w")
    await clock.advance(1)
    await api.do(quick, "finish", status="completed")
    await api.do(never_queued, "finish", status="completed")
    await clock.advance(9)
    await api.do(slow, "start", worker="w")
    await charge(api, slow, 100)
    await charge(api, still_running, 5)
    await clock.advance(13)
    await api.do(slow, "finish", status="error")
    await api.do(slow, "refund", id="r", reason="goodwill", credits=40)
    await api.do(never_started, "cancel")

    assert await stats(api) == [
        {
            "runs": 6,
            "completed": 2,
            "errors": 1,
            "cancelled": 1,
            "error_rate": 0.25,
            "duration_p50_ms": about(3_000),  # of 1, 3 and 13 s
            "duration_p95_ms": about(12_000),
            "queue_wait_p95_ms": about(11_500),  # of 2 and 12 s
            "credits": 65,
        }
    ]
    live = (await stats(api, group_by="status"))[-2:]
    assert live == [
        NOTHING | {"status": "queued", "runs": 1},
        NOTHING | {"status": "running", "runs": 1, "credits": 5},
    ]


async def test_each_attempt_is_a_run_and_its_backoff_is_no_queue_wait(api, clock, reap):
    await clock.freeze()
    first = await api.running(max_attempts=2, retry_delay_s=60)
    failed = await api.do(first, "finish", status="error", error={"class": "upstream_error"})
    await reap(64)
    await api.do({"id": failed["next_attempt_run_id"]}, "start", worker="w")
    (total,) = await stats(api)
    assert (total["runs"], total["errors"], total["queue_wait_p95_ms"]) == (2, 1, about(4_000))


async def test_a_test_run_lasts_from_its_start_and_never_waits(api, clock):
    await clock.freeze()
    now = datetime.fromisoformat((await api.create())["started_at"])
    upload = {"agent": "helper", "results": [{"name": "t", "status": "failed"}]}
    upload["started_at"] = (now - timedelta(seconds=90)).isoformat()
    ok(await api.post("/v1/test-runs", json=upload), 201)

    took = dict.fromkeys(("duration_p50_ms", "duration_p95_ms"), about(90_000))
    for agent in ({}, {"agent": "HELPER"}):
        tests, agent_runs = [await stats(api, kind=kind, **agent) for kind in ("test", "agent")]
        assert tests == [NOTHING | took | {"runs": 1, "completed": 1, "error_rate": 0}]
        assert agent_runs == [NOTHING | {"runs": 1}]


async def test_every_grouping_agrees_with_the_listed_runs(api):
    rng, run_ids = random.Random(1), []
    for hour in rng.choices(["01T00", "01T23", "02T00"], k=60):
        run = await api.running(
            agent=rng.choice(["Zebra", "ant", 'é "x" \\']),
            name=rng.choice([None, "", "b\n", "B"]),
            started_at=f"2026-03-{hour}:{rng.randrange(60):02}:00Z",
            parent_run_id=run_ids[0] if run_ids and rng.random() < 0.3 else None,
        )
        run_ids.append(run["id"])
        await charge(api, run, rng.randrange(1, 100))
        if len(run_ids) > 10:
            failed = {"status": "error", "error": {"class": rng.choice(["a", "upstream_error"])}}
            ending = rng.choice([failed, {"status": "completed"}, {"status": "cancelled"}])
            await api.do(run, "finish", **ending)
    runs = await api.paginate("/v1/runs", limit=100)

    for fields in (*([field] for field in GROUPS), ["hour", "agent"], list(GROUPS)):
        grouped = defaultdict(list)
        for run in runs:
            grouped[tuple(GROUPS[field](run) for field in fields)].append(run)
        in_order = sorted(grouped, key=lambda key: [(value is None, value) for value in key])
        expected = [dict(zip(fields, key, strict=True)) | summed(grouped[key]) for key in in_order]
        assert await stats(api, group_by=",".join(fields), **MARCH) == expected
    repeated = await stats(api, group_by="Day,agent,day", **MARCH)
    assert repeated == await stats(api, group_by="day,agent", **MARCH)


def summed(runs):
    statuses = [run["status"] for run in runs]
    durations = [
        (datetime.fromisoformat(run["ended_at"]) - datetime.fromisoformat(run["running_at"]))
        / timedelta(milliseconds=1)
        for run in runs
        if "ended_at" in run
    ]

    def percentile(nth):
        if len(durations) < 2:
            return next(iter(durations), None)
        exact = statistics.quantiles(durations, n=100, method="inclusive")[nth - 1]
        return pytest.approx(exact, abs=0.002)

    return {
        "runs": len(runs),
        "completed": statuses.count("completed"),
        "errors": statuses.count("error"),
        "cancelled": statuses.count("cancelled"),
        "error_rate": statuses.count("error") / len(durations) if durations else None,
        "duration_p50_ms": percentile(50),
        "duration_p95_ms": percentile(95),
        "queue_wait_p95_ms": None,
        "credits": sum(run["credits"] for run in runs),
    }


@pytest.fixture
async def far_time_zone(sql):
    """Request it before `api`, since it applies to connections that are opened later."""
    database = await sql.fetchval("SELECT current_database()")
    await sql.execute(f"ALTER DATABASE {database} SET timezone = 'Asia/Kathmandu'")


async def test_the_period_and_its_days_and_hours_are_in_utc(far_time_zone, api):
    for time in ("02-28T23:59:59.999999", "03-01T00:00:00", "03-31T23:59:59", "04-01T00:00:00"):
        await api.create(started_at=f"2026-{time}Z")
    for filters in ({}, {"agent": "helper"}, {"kind": "agent"}):
        march = await stats(api, group_by="day,hour", **MARCH, **filters)
        assert [(item["day"], item["hour"], item["runs"]) for item in march] == [
            ("2026-03-01", "2026-03-01T00:00:00Z", 1),
            ("2026-03-31", "2026-03-31T23:00:00Z", 1),
        ]
    report = await api.read("/v1/stats", to="2026-04-01T02:00:00+02:00")
    assert (report["from"], report["to"]) == ("2026-03-01T00:00:00Z", "2026-04-01T00:00:00Z")


async def test_the_default_period_is_the_last_31_days(api, clock):
    await api.create()
    await clock.advance(31 * 86_400 - 60)
    assert (await stats(api))[0]["runs"] == 1
    await clock.advance(120)
    assert await stats(api) == await stats(api, **{"from": "2999-01-01"}) == [NOTHING]


async def test_bad_queries_are_rejected(api, connect):
    await api.create()
    for query in ("group_by=colour", "kind=x", "from=2026-03-02&to=2026-03-01", "to=soon"):
        rejected(await api.get(f"/v1/stats?{query}"), 400, "invalid_request")
    problem = rejected(await api.get("/v1/stats?agent=helpr"), 404, "not_found")
    assert "Did you mean 'helper'?" in problem["detail"]
    assert await stats(await connect(like=api, scope="read")) == [NOTHING | {"runs": 1}]
    assert await stats(await connect()) == [NOTHING]


async def test_too_many_groups_or_runs_are_rejected(api, monkeypatch):
    monkeypatch.setattr(limits, "STATS_GROUPS", 2)
    monkeypatch.setattr(limits, "STATS_RUNS", 3)
    for agent, day in ("a", 1), ("a", 2), ("b", 3), ("c", 4):
        await api.create(agent, started_at=f"2026-03-0{day}T00:00:00Z")

    async def problem(**params):
        return rejected(await api.get("/v1/stats", params=params), 413, "too_large")["detail"]

    three_runs = MARCH | {"to": "2026-03-04"}
    assert len(await stats(api, group_by="agent", **three_runs)) == 2
    assert "over 2 groups" in await problem(group_by="day", **three_runs)
    assert "over 3 runs" in await problem(**MARCH)
    assert "over 3 runs" in await problem(kind="agent", **MARCH)
    assert (await stats(api, agent="a", **MARCH))[0]["runs"] == 2


async def test_stats_wait_for_a_slot_of_the_reports(api, service):
    slots = service.admission.long_queries[Traffic.REPORT]
    assert slots.try_acquire(api.workspace_id, WORKSPACE_LONG_QUERIES)
    waiting = asyncio.create_task(stats(api))
    await until(lambda: slots.waiting_of(api.workspace_id) == 1)
    slots.release(api.workspace_id, WORKSPACE_LONG_QUERIES)
    assert await waiting == [NOTHING]
