"""A run's metrics, from its uploads to its verdict."""

import pytest

from runtally.contract import limits
from runtally.features.gate import evidence
from runtally.features.results.rules.totals import TOO_MANY_SUMMARIES
from tests.support.api import ok, rejected
from tests.support.builds import compare
from tests.support.uploads import append, results_of, upload, uploaded

RUN_ID = "0a1b2c3d-0000-4000-8000-00000000000f"


def scored(*scores, **fields):
    return [
        {"name": f"t{n}", "status": "passed", "score": s, **fields} for n, s in enumerate(scores)
    ]


async def test_metrics_and_costs_are_kept_and_nothing_is_charged(api):
    fields = {"metrics": {"f1": 0.5}, "credits": 30, "tokens": 7, "agent_run_id": RUN_ID}
    run = await uploaded(api, results=[*scored(0.8, 0.9, **fields), {"scenario_id": "s"}])
    assert run["metrics"] == {
        "score": {"mean": 0.85, "count": 2},
        "f1": {"mean": 0.5, "count": 2},
        "credits": {"mean": 30, "count": 2},
        "tokens": {"mean": 7, "count": 2},
    }
    assert "variants" not in run
    [listed] = await api.paginate("/v1/runs")
    assert listed["metrics"] == (await api.reread(run))["metrics"] == run["metrics"]
    first = (await results_of(api, run))[0]
    assert first == scored(0.8, **fields | {"metrics": {"score": 0.8, "f1": 0.5}})[0]
    assert (run["credits"], await api.paginate("/v1/ledger")) == (None, [])


async def test_a_replaced_shard_leaves_exactly_the_others_sums(api):
    build = {"key": "7", "shards": 2}
    await uploaded(api, results=scored(1e17), variant="large", **build)
    await uploaded(api, status=200, results=scored(0.1, 0.2), variant="small", **build)
    run = await uploaded(api, results=scored(0.6), variant="large", attempt=2, **build)
    assert run["metrics"] == {"score": {"mean": 0.3, "count": 3}}
    assert [(v["variant"], v["tests"]["passed"], v["metrics"]) for v in run["variants"]] == [
        ("large", 1, {"score": {"mean": 0.6, "count": 1}}),
        ("small", 2, {"score": {"mean": 0.15, "count": 2}}),
    ]


async def test_a_run_with_too_many_summaries_shows_none_and_is_still_gated(api, monkeypatch):
    monkeypatch.setattr(limits, "RUN_SUMMARIES", 1)
    await uploaded(api, results=scored(0.9, 0.9))
    run = await uploaded(api, results=scored(0.5, 0.5))
    assert ("metrics" in run, run["warnings"]) == (False, [TOO_MANY_SUMMARIES])
    assert (await compare(api, run))["verdict"] == "fail"


async def test_appends_take_the_pass_mark_that_their_run_was_opened_with(api):
    run = await uploaded(api, complete=False, pass_mark=["score>=0.8"])
    rows = [{"name": "a", "score": 0.9}, {"name": "b", "score": 0.7}]
    tests = ok(await append(api, run, results=rows))["tests"]
    assert (tests["passed"], tests["failed"]) == (1, 1)


async def test_an_import_takes_the_options_in_its_query(api):
    async def send(similarity, rude):
        query = "agent=bot&pass_mark=similarity>=0.8&pass_mark=rude<9&tolerance=rude=1,tokens:5"
        table = f"name,similarity,rude\na,{similarity},{rude}\nb,0.9,{rude}\nc,0.9,{rude}\n"
        return ok(await api.post(f"/v1/test-runs/import?{query}", content=table), 201)

    assert (await send(0.7, 1))["tests"]["failed"] == 1
    assert (await compare(api, await send(0.8, 2)))["verdict"] == "pass"
    assert (await compare(api, await send(0.8, 4)))["reasons"] == [
        "The metric 'rude' rose from 2 to 4, beyond noise and its tolerance"
    ]


async def test_a_malformed_option_is_rejected(api):
    problem = rejected(await upload(api, "p", pass_mark=["score=1"]), 400, "invalid_request")
    assert "similarity>=0.8" in problem["detail"]


async def test_other_metrics_under_one_key_are_a_conflict(api):
    await uploaded(api, results=scored(1, metrics={"f1": 1}), key="7")
    await uploaded(api, status=200, results=scored(1, metrics={"f1": 1}), key="7")
    other = await upload(api, results=scored(1, metrics={"f1": 0}), key="7")
    rejected(other, 422, "idempotency_conflict")


async def test_the_comparison_has_each_metric_and_the_tests_that_moved_most(api):
    await uploaded(api, results=scored(0.9, 0.8, 0.7, duration_ms=10))
    base = await uploaded(api, results=scored(0.9, 0.8, 0.7, duration_ms=10))
    run = await uploaded(api, results=scored(0.8, 0.3, 0.7, duration_ms=90), pull_request=1)
    comparison = await compare(api, run)
    score, duration = comparison["metrics"]
    test = {"suite": None, "variant": None}
    assert score == {
        "name": "score",
        "gated": True,
        "lower_is_better": False,
        "regressed": True,
        "base": 0.8,
        "current": 0.6,
        "difference": -0.2,
        "interval": [-0.2, -0.2],
        "tolerance": 0.008,
        "tests": 3,
        "base_run_id": base["id"],
        "noise_builds": 2,
        "variants": [],
        "moved_most": [
            test | {"name": "t1", "base": 0.8, "current": 0.3, "difference": -0.5},
            test | {"name": "t0", "base": 0.9, "current": 0.8, "difference": -0.1},
        ],
    }
    assert (duration["name"], duration["difference"], duration["gated"]) == (
        "duration_ms",
        80,
        False,
    )
    assert comparison["verdict"] == "fail"


async def test_a_pull_request_is_compared_with_its_merge_base_too(api):
    await uploaded(api, results=scored(0.7, 0.7), commit="a")
    await uploaded(api, results=scored(0.9, 0.9), commit="b")
    for base_commit, verdict in ("a", "pass"), ("b", "fail"):
        run = await uploaded(api, results=scored(0.7, 0.7), pull_request=1, base_commit=base_commit)
        assert (await compare(api, run))["verdict"] == verdict


async def test_the_scores_that_an_earlier_release_stored_are_a_base(api, sql):
    base = await uploaded(
        api, results=[*scored(0.9, 0.9, 1e300), {"name": "x", "status": "passed"}]
    )
    await sql.execute("UPDATE result_chunks SET metrics = NULL")
    assert [result.get("score") for result in await results_of(api, base)] == [
        0.9,
        0.9,
        1e300,
        None,
    ]
    run = await uploaded(api, results=scored(0.5, 0.5, 0.5, 0.5))
    assert (await compare(api, run))["metrics"][0]["regressed"]


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE upload_links SET metrics = NULL",
        "UPDATE upload_links AS link SET metrics = b.metrics FROM upload_links AS b "
        "WHERE b.workspace_id = link.workspace_id AND b.shard = 'b'",
    ],
    ids=["carried", "replaced"],
)
async def test_sums_that_an_earlier_release_left_behind_are_not_shown(api, sql, change):
    build = {"key": "7", "shards": 2}
    await uploaded(api, results=scored(0.1), shard="a", **build)
    await uploaded(api, status=200, results=scored(0.2), shard="b", **build)
    await sql.execute(change)
    await sql.execute("UPDATE runs SET result_totals = NULL, ending = '{}'")
    assert "metrics" not in await uploaded(api, results=scored(0.3), shard="b", attempt=2, **build)


async def test_a_run_over_the_limit_of_values_cannot_pass(api, monkeypatch):
    monkeypatch.setattr(evidence, "MAX_RUN_VALUES", 3)
    comparison = await compare(api, await uploaded(api, results=scored(1, 1)))
    assert comparison["reasons"] == ["The run has too many metrics to compare"]
