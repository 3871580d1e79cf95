"""Grading pending results."""

import asyncio
from uuid import uuid4

import pytest

from runtally.contract import limits
from runtally.features.erasure.eraser import erase_pending
from runtally.features.maintenance.retention import apply_retention
from tests.support.api import ok, rejected
from tests.support.builds import compare, names
from tests.support.mcp import over_http
from tests.support.planted import PLANTED, tables_with
from tests.support.uploads import append, results_of, uploaded

BUILD = {"key": "7", "shards": 2}


def pending(name, **fields):
    return {"name": name, "status": "pending", **fields}


def passed(name, **fields):
    return {"name": name, "status": "passed", **fields}


def failed(name, **fields):
    return {"name": name, "status": "failed", **fields}


async def grade(api, run, *grades, id=None):
    return await api.command(run, "grades", id=id or str(uuid4()), grades=grades)


async def statuses(api, run, **filters):
    return [result["status"] for result in await results_of(api, run, **filters)]


async def test_grades_settle_an_ended_run_and_its_verdict(api):
    run = await uploaded(api, results=[pending("t0", score=0.5), pending("t1"), passed("t2")])
    assert (await compare(api, run))["verdict"] == "inconclusive"
    first = passed("t0", metrics={"score": 0.9, "tone": 4})
    graded = ok(await grade(api, run, first, failed("t1", message="Rude, password=hunter22")))

    assert (graded["status"], graded["ended_at"]) == ("completed", run["ended_at"])
    assert graded["tests"] == run["tests"] | {
        "passed": 2,
        "failed": 1,
        "pending": 0,
        "pass_rate": 2 / 3,
    }
    assert graded["metrics"] == {
        "score": {"mean": 0.9, "count": 1},
        "tone": {"mean": 4, "count": 1},
    }
    [listed] = await api.paginate("/v1/runs", has_failures=True)
    assert (listed["tests"], listed["metrics"]) == (graded["tests"], graded["metrics"])
    message = "Rude, password=[masked]"
    assert await results_of(api, run) == [
        first | {"score": 0.9},
        failed("t1", message=message),
        passed("t2"),
    ]
    assert (
        await statuses(api, run, status="failed"),
        await statuses(api, run, status="pending"),
    ) == (["failed"], [])
    [failure] = (await compare(api, run))["newly_failing"]
    assert (failure["name"], failure["status"], failure["message"]) == ("t1", "failed", message)
    event = (await api.read("/v1/events"))["items"][-1]
    assert (event["type"], event["run_id"]) == ("run.results", run["id"])


async def test_an_open_run_stays_open(api):
    run = await uploaded(api, "n", complete=False)
    assert ok(await grade(api, run, passed("t0")))["status"] == "running"
    assert ok(await append(api, run, "n", complete=True))["tests"]["pending"] == 1
    assert ok(await grade(api, run, passed("more0")))["tests"]["passed"] == 2


async def test_a_retry_changes_nothing_and_other_content_conflicts(api):
    run = await uploaded(api, "nn")
    first = ok(await grade(api, run, passed("t0"), id="g"))
    last_seq = (await api.read("/v1/workspace"))["last_seq"]
    assert ok(await grade(api, run, passed("t0"), id="g")) == first
    rejected(await grade(api, run, passed("t1"), id="g"), 422, "idempotency_conflict")
    assert (await api.read("/v1/workspace"))["last_seq"] == last_seq


@pytest.mark.parametrize(
    ("second", "status", "cause"),
    [
        (passed("failing"), 409, "is failed, and a verdict never changes"),
        (failed("graded"), 409, "is passed, and a verdict never changes"),
        (passed("absent"), 404, "no result"),
        (passed("a", suite="other"), 404, "Found:"),
        (passed("a", variant="other"), 404, "Found:"),
        (passed("a"), 400, "is graded in `grades[0]` too"),
        (passed("shared"), 400, "names 2 tests"),
        (passed("twice"), 400, "has 2 pending trials"),
        (passed("twice", trial=3), 404, "has no trial 3"),
        (pending("twice", trial=1), 400, "not pending"),
        (passed("twice", trial=1, metrics={"credits": 1}), 400, "`credits`"),
        (passed("twice", trial=1, metrics={f"m{n}": 1 for n in range(32)}), 400, "33 metrics"),
    ],
)
async def test_one_bad_grade_rejects_them_all(api, second, status, cause):
    results = [pending("a"), failed("failing"), pending("graded"), *[pending("twice", score=1)] * 2]
    results += [pending("shared", suite=suite) for suite in "xy"]
    run = await uploaded(api, results=results)
    ok(await grade(api, run, passed("graded")))
    before = await results_of(api, run)
    assert cause in ok(await grade(api, run, passed("a"), second), status)["detail"]
    assert await results_of(api, run) == before


async def test_an_omitted_suite_means_the_test_that_has_none_in_any_variant(api):
    run = await uploaded(api, results=[pending("t")], variant="small", **BUILD)
    await uploaded(api, status=200, results=[pending("t", suite="x")], variant="large", **BUILD)
    ok(await grade(api, run, failed("t")))
    statuses = {each["variant"]: each["status"] for each in await results_of(api, run)}
    assert statuses == {"small": "failed", "large": "pending"}


async def test_a_grade_finds_its_suite_variant_and_trial(api):
    long = "é" * limits.TEST_NAME_BYTES
    results = [pending("t", suite="x"), passed("t", suite="y"), *[pending("t", suite="y")] * 2]
    run = await uploaded(api, results=results, variant="small", **BUILD)
    others = [pending("t", suite="y"), pending(long + "a"), pending(long + "b")]
    await uploaded(api, status=200, results=others, variant="large", **BUILD)
    grades = [failed("t", suite="y", variant="small", trial=3), passed("t", suite="x")]
    graded = ok(await grade(api, run, *grades, passed("t", variant="large"), failed(long + "b")))
    assert await statuses(api, run) == [
        *("passed", "passed", "pending", "failed"),
        *("passed", "pending", "failed"),
    ]
    assert [each["tests"]["pending"] for each in graded["variants"]] == [1, 1]
    ok(await grade(api, run, passed("t", suite="y", variant="small")))  # the only one left


async def test_grades_reach_every_chunk_of_a_large_upload(api):
    run = await uploaded(api, "n" * 2_500)
    ok(await grade(api, run, *(failed(f"t{n}") for n in range(0, 2_500, 500))))
    failures = await results_of(api, run, status="failed", limit=2)
    assert names(failures) == ["t0", "t500", "t1000", "t1500", "t2000"]


async def test_of_concurrent_grades_for_one_result_exactly_one_is_kept(api):
    run = await uploaded(api, "n" * 5)
    sent = [(passed, failed)[n % 2](f"t{n % 5}") for n in range(30)]
    replies = await asyncio.gather(*(grade(api, run, each) for each in sent))
    assert sorted(reply.status_code for reply in replies) == [200] * 5 + [409] * 25
    kept = [each for each, reply in zip(sent, replies, strict=True) if reply.is_success]
    assert await results_of(api, run) == sorted(kept, key=lambda each: each["name"])


async def test_an_attempt_starts_with_the_grades_it_carries_and_shares_no_later_ones(api):
    first = await uploaded(api, "nnn", shard="a", **BUILD)
    await uploaded(api, "p", 200, shard="b", **BUILD)
    ok(await grade(api, first, failed("a0", metrics={"tone": 1})))
    second = await uploaded(api, "p", shard="b", attempt=2, **BUILD)
    ok(await grade(api, first, failed("a1")))
    graded = ok(await grade(api, second, passed("a1"), passed("a2")))
    rejected(await grade(api, second, passed("a0")), 409, "invalid_transition")

    assert await statuses(api, first) == ["failed", "failed", "pending", "passed"]
    assert await statuses(api, second) == ["failed", "passed", "passed", "passed"]
    assert (graded["tests"]["pending"], graded["metrics"]["tone"]["count"]) == (0, 1)
    assert names((await compare(api, first))["newly_failing"]) == ["a0", "a1"]

    replaced = await uploaded(api, "n", 200, shard="a", attempt=2, **BUILD)
    assert (replaced["tests"]["total"], replaced["tests"]["pending"]) == (2, 1)
    assert "metrics" not in replaced


async def test_history_has_the_grades_of_a_later_attempt(api):
    await uploaded(api, "nppp", shard="a", **BUILD)
    await uploaded(api, "p", 200, shard="b", **BUILD)
    second = await uploaded(api, "p", shard="b", attempt=2, **BUILD)
    await api.do(second, "finish", status="completed")
    ok(await grade(api, second, failed("a0", message="Rude")))
    [past] = (await api.read("/v1/agents/bot/test-history", test="a0"))["items"]
    assert (past["run_id"], past["status"], past["message"]) == (second["id"], "failed", "Rude")


async def test_the_metrics_of_grades_are_gated(api):
    for tone in (5, 2):
        run = await uploaded(api, "nn")
        ok(await grade(api, run, *(passed(f"t{n}", metrics={"tone": tone}) for n in (0, 1))))
    assert "'tone' fell from 5 to 2" in (await compare(api, run))["reasons"][0]


async def test_only_a_test_run_of_a_bounded_size_is_graded(api, monkeypatch):
    rejected(await grade(api, await api.running(), passed("t")), 409, "invalid_transition")
    rejected(await grade(api, {"id": uuid4()}, passed("t")), 404, "not_found")
    monkeypatch.setattr(limits, "GRADED_RUN_RESULTS", 1)
    rejected(await grade(api, await uploaded(api, "nn"), passed("t0")), 413, "too_large")


@pytest.mark.parametrize("by_erasure", [True, False])
async def test_messages_are_erased_and_expire(api, service, sql, by_erasure):
    run = await uploaded(api, results=[pending("t0")] * 2)
    ok(await grade(api, run, failed("t0", trial=1, message=PLANTED)))
    assert await tables_with(sql) == ["result_grades"]
    if by_erasure:
        ok(await api.command(run, "erase"), 202)
        await erase_pending(service)
    else:
        ok(await api.patch("/v1/workspace", json={"retention_policy": {"private_history_days": 0}}))
        await apply_retention(service)
    name = (await results_of(api, run))[1]["name"]
    ok(await grade(api, run, failed(name, message=PLANTED)))
    assert await tables_with(sql) == []
    assert await statuses(api, run) == ["failed", "failed"]


async def test_an_assistant_grades_the_scenarios_that_it_synced(api):
    scenarios = [{"scenario_id": name, "agent_response": "Hi"} for name in "abc"]
    async with over_http(api) as tools:
        run = await tools.data("sync_results", agent_name="bot", results=scenarios)
        assert "Passed: --/3, 3 pending" in await tools.text("list_test_runs")
        [agent] = await tools.paginate("list_agents")
        assert agent["pending_results"] == 3

        call = {"test_run_id": run["id"][:8], "grades": [passed("a", metrics={"tone": 4})]}
        assert "Passed: 1/1 (100%), 2 pending" in await tools.text("grade_results", **call)
        assert "a verdict never changes" in await tools.error("grade_results", **call)
        assert "PASSED a\n   Metrics: tone=4" in await tools.text(
            "get_test_run", test_run_id=run["id"]
        )
        assert await tools.text("list_test_runs", offset=1) == (
            "Offset 1 is past the end: there is 1 test run. Use an offset below 1."
        )
