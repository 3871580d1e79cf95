"""A run's customer: who inherits it, and what can be filtered and grouped by it."""

import asyncio

from runtally.features.maintenance.retention import apply_retention
from tests.support.api import ok, rejected
from tests.support.credits import charge, configure, grant
from tests.support.in_process import start_waiting
from tests.support.queue import answered, fail, successor


async def test_children_retries_and_continuations_inherit_the_customer(api):
    parent = await api.running(customer="ann", max_attempts=2)
    asked = await answered(api, customer="ann")
    for link in {"parent_run_id": parent["id"]}, {"resume_run_id": asked["id"]}:
        reply = await api.post("/v1/runs", json={"agent": "a", "customer": "bob", **link})
        assert "'ann'" in rejected(reply, 400, "invalid_request")["detail"]
        assert (await api.running(**link))["customer"] == "ann"
    await api.running(parent_run_id=parent["id"], customer="ann")
    await fail(api, parent)
    assert (await successor(api, parent))["customer"] == "ann"
    assert {run["customer"] for run in await api.paginate("/v1/runs")} == {"ann"}
    assert [each["id"] for each in await api.paginate("/v1/customers")] == ["ann"]


async def test_a_run_without_a_customer_may_have_children_with_one(api):
    nightly = await api.running()
    assert "customer" not in nightly
    child = await api.running(parent_run_id=nightly["id"], customer="bob")
    links = {
        "parent_run_id": child["id"],
        "resume_run_id": (await answered(api, customer="a"))["id"],
    }
    rejected(await api.post("/v1/runs", json={"agent": "a", **links}), 400, "invalid_request")
    reply = await api.post("/v1/runs", json={"agent": "a", "customer": "a/b"})
    assert "cannot hold a `/`" in rejected(reply, 400, "invalid_request")["detail"]


async def test_runs_ledger_usage_events_and_stats_filter_and_group_by_customer(api):
    runs = []
    for customer, agent, credits in (
        ("ann", "a", 1),
        ("Ann", "a", 20),
        (None, "a", 300),
        ("ann", "b", 4),
    ):
        runs.append(await api.running(customer=customer, agent=agent, session_id="s"))
        await charge(api, runs[-1], credits)
    await grant(api, 50, customer="ann")
    first, _, _, last = [run["id"] for run in runs]

    for filters, expected in (
        ({}, [last, first]),
        ({"order": "oldest"}, [first, last]),
        ({"agent": "a"}, [first]),
        ({"session_id": "s", "status": "running", "view": "overview"}, [last, first]),
        ({"customer": "nobody"}, []),
    ):
        found = await api.paginate("/v1/runs", limit=1, **{"customer": "ann"} | filters)
        assert [run["id"] for run in found] == expected
    for filters, expected in ({}, [50, 4, 1]), ({"kind": "grant"}, [50]), ({"run_id": first}, [1]):
        entries = await api.paginate("/v1/ledger", customer="ann", limit=1, **filters)
        assert [entry["credits"] for entry in entries] == expected
    assert await api.paginate("/v1/ledger", customer="Ann", run_id=first) == []
    events = (await api.read("/v1/events", customer="ann"))["items"]
    assert [event.get("run_id") for event in events] == [first, first, last, last, None]

    for path in "/v1/usage", "/v1/stats":
        items = (await api.read(path, group_by="customer"))["items"]
        by_customer = [(item["customer"], item["credits"]) for item in items]
        assert by_customer == [("Ann", 20), ("ann", 5), (None, 300)]
        for filters, credits in ({}, 5), ({"agent": "b"}, 4):
            (item,) = (await api.read(path, customer="ann", **filters))["items"]
            assert item["credits"] == credits


async def test_a_reader_waits_for_its_customers_events_only(api, service):
    after = (await api.read("/v1/workspace"))["last_seq"]
    request = api.read("/v1/events", customer="ann", after=after, wait_s=30)
    waiting = await start_waiting(service, request)
    await api.running(customer="bob")
    run = await api.running(customer="ann")
    page = await asyncio.wait_for(waiting, 10)
    assert [event["run_id"] for event in page["items"]] == [run["id"]]


async def test_only_a_customers_own_expired_events_are_a_gap_in_its_feed(api, service):
    await api.running(customer="ann")
    await api.do(await api.running(customer="bob"), "finish", status="completed")
    await configure(api, retention_policy={"events_days": 0})
    await apply_retention(service)
    assert len(ok(await api.get("/v1/events?customer=ann&after=0"))["items"]) == 1
    rejected(await api.get("/v1/events?customer=bob&after=0"), 410, "events_expired")
