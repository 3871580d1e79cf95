"""Changing a run's budget and annotations, and reading the cost of its tree."""

import asyncio

import pytest

from runtally.contract import limits
from runtally.features.runs.queries import runs as queries
from tests.support.api import ok, rejected
from tests.support.credits import charge, differences, hold
from tests.support.queue import claim, fail
from tests.support.runs import assert_listed_as_read


async def patch(api, run, **body):
    return await api.patch(f"/v1/runs/{run['id']}", json=body)


async def test_annotations_merge_at_any_time_and_null_removes_one(api):
    run = await api.running(metadata={"team": "a"})
    ok(await patch(api, run, annotations={"tag": "a:b", "rating": "up"}))
    await api.do(run, "finish", status="completed")
    for _ in range(2):
        updated = ok(await patch(api, run, annotations={"rating": "down", "tag": None, "x": None}))
    assert (updated["annotations"], updated["metadata"]) == ({"rating": "down"}, {"team": "a"})
    assert await assert_listed_as_read(api) == [updated]
    events = (await api.read("/v1/events"))["items"]
    assert [event["type"] for event in events].count("run.updated") == 2
    assert ok(await patch(api, run, annotations={"rating": None}))["annotations"] == {}


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"metadata": {"a": "b"}}, "Unknown field `metadata`"),
        ({"budget": None}, "budget"),
        ({"annotations": {"a": 1}}, "annotations"),
        ({"annotations": {"a:b": "c"}}, "colon"),
        ({"annotations": {str(n): "" for n in range(50)}}, "51 pairs"),
        ({"annotations": {"a": "x" * 20_000}, "budget": 9}, "bytes"),
    ],
)
async def test_a_bad_update_changes_nothing(api, body, cause):
    run = ok(await patch(api, await api.running(budget=5), annotations={"kept": "yes"}))
    assert cause in rejected(await patch(api, run, **body), 400, "invalid_request")["detail"]
    assert await api.paginate("/v1/runs") == [run]


async def test_only_a_live_runs_existing_budget_can_change(api, connect):
    ended = await fail(api, await api.running(budget=5))
    for run in ended, await api.running():
        rejected(await patch(api, run, budget=9, annotations={"a": "b"}), 409, "invalid_transition")
        assert (await api.reread(run))["annotations"] == {}
    rejected(await patch(await connect(api, "read"), ended, annotations={}), 403, "forbidden")


async def test_a_changed_budget_binds_all_attempts(api, service):
    first = await api.running(budget=5, max_attempts=2, retry_delay_s=0)
    await charge(api, first, 4)
    await fail(api, first)
    run = await claim(api)
    child = await api.running(parent_run_id=run["id"])
    rejected(await hold(api, child, 6), 402, "budget_exceeded")
    assert ok(await patch(api, run, budget=10))["budget"] == 10
    ok(await hold(api, child, 6), 201)

    assert "command_state" not in ok(await patch(api, run, budget=4))
    assert ok(await patch(api, run, budget=3))["command_state"] == "requested"
    assert (await api.do(child, "heartbeat"))["stop"]
    assert await differences(service, api) == []


@pytest.mark.parametrize("small_tree_runs", [500, 1])
async def test_tree_credits_is_the_net_cost_of_a_run_and_its_descendants(
    api, monkeypatch, small_tree_runs
):
    monkeypatch.setattr(queries, "SMALL_TREE_RUNS", small_tree_runs)
    root = await api.running()
    child, sibling = [await api.running(parent_run_id=root["id"]) for _ in range(2)]
    grandchild = await api.running(parent_run_id=child["id"])
    assert (await api.reread(root))["tree_credits"] == 0
    for run, credits in (root, 1), (child, 20), (sibling, 300), (grandchild, 5_000):
        await charge(api, run, credits)
    await fail(api, grandchild)
    await api.do(grandchild, "refund", id="r", credits=1_000, reason="Sorry")

    read = [await api.reread(run) for run in (root, child, grandchild)]
    assert [run["tree_credits"] for run in read] == [4_321, 4_020, 4_000]
    assert read[0]["dashboard_url"] == f"http://runtally/dashboard/runs/{root['id']}"
    waited = await api.read(f"/v1/runs/{root['id']}", wait_s=0.01)
    assert waited == read[0]


async def test_a_tree_past_the_limit_has_no_total_rather_than_a_wrong_one(api, monkeypatch):
    monkeypatch.setattr(queries, "SMALL_TREE_RUNS", 1)
    monkeypatch.setattr(limits, "TREE_RUNS", 2)
    root = await api.running()
    for has_total in True, True, False:
        await api.running(parent_run_id=root["id"])
        assert ("tree_credits" in await api.reread(root)) == has_total


@pytest.mark.usefixtures("no_shedding")
async def test_concurrent_reads_of_a_large_tree_share_its_sum(api, monkeypatch):
    monkeypatch.setattr(queries, "SMALL_TREE_RUNS", 0)
    root, sums, read = await api.running(), [], queries.read_descendant_credits
    await charge(api, await api.running(parent_run_id=root["id"]), 5)

    def counted(*arguments):
        sums.append(1)
        return read(*arguments)

    monkeypatch.setattr(queries, "read_descendant_credits", counted)
    runs = await asyncio.gather(*(api.reread(root) for _ in range(300)))
    assert {run["tree_credits"] for run in runs} == {5}
    assert len(sums) < 100
