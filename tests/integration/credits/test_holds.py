"""Holds: what they count against, and what closes them."""

from urllib.parse import quote

import pytest

from tests.support.api import ok, rejected
from tests.support.credits import balances, charge, differences, grant, hold, prepay


async def test_a_hold_reserves_credit_until_a_charge_closes_it(api):
    await prepay(api, 100)
    run = await api.running()
    placed = ok(await hold(api, run, 60, id="h"), 201)
    assert ok(await hold(api, run, 60, id="h")) == placed
    rejected(await hold(api, run, 61, id="h"), 422, "idempotency_conflict")
    assert await balances(api) == (100, 60, 40)
    assert "upgrade" in rejected(await hold(api, run, 41), 402, "insufficient_credits")

    await charge(api, run, 25, hold_id="h")
    assert await balances(api) == (75, 0, 75)
    rejected(await hold(api, run, 60, id="h"), 409, "hold_closed")
    await charge(api, run, 5, hold_id="h")
    await charge(api, run, 5, hold_id="never placed")
    assert await balances(api) == (65, 0, 65)


async def test_a_rejected_hold_can_be_retried_and_holds_emit_no_events(api):
    await prepay(api, 1)
    run = await api.running()
    rejected(await hold(api, run, 2, id="h"), 402, "insufficient_credits")
    await grant(api, 1)
    before = (await api.read("/v1/workspace"))["last_seq"]
    ok(await hold(api, run, 2, id="h"), 201)
    assert (await api.read("/v1/workspace"))["last_seq"] == before
    assert (await api.reread(run))["credits"] is None


async def test_gross_spend_and_open_holds_count_against_every_ancestor_budget(api, service):
    top = await api.running(budget=100)
    middle = await api.running(parent_run_id=top["id"])
    leaf = await api.running(parent_run_id=middle["id"], budget=50)
    sibling = await api.running(parent_run_id=top["id"])
    await charge(api, sibling, 30)
    await api.do(sibling, "finish", status="completed")
    await api.do(sibling, "refund", id="r", reason="a refund frees no budget")

    assert leaf["id"] in rejected(await hold(api, leaf, 51), 402, "budget_exceeded")["detail"]
    ok(await hold(api, middle, 40), 201)
    assert top["id"] in rejected(await hold(api, leaf, 31), 402, "budget_exceeded")["detail"]
    ok(await hold(api, leaf, 30), 201)
    rejected(await hold(api, top, 1), 402, "budget_exceeded")
    assert await differences(service, api) == []


async def test_advisor_holds_respect_the_spend_cap_and_call_limit(api):
    run = await api.running(advisor={"calls_allowed": 3, "spend_cap_micro_usd": 10})
    await charge(api, run, 4, "advisor")
    ok(await hold(api, run, 5, "advisor", id="h"), 201)
    assert "cap" in rejected(await hold(api, run, 2, "advisor"), 402, "advisor_limit")["detail"]
    ok(await hold(api, run, 1, "advisor"), 201)
    assert "calls" in rejected(await hold(api, run, 0, "advisor"), 402, "advisor_limit")["detail"]
    ok(await hold(api, run, 1_000, "reviewer"), 201)
    ok(await api.delete(f"/v1/runs/{run['id']}/holds/h"), 204)
    ok(await hold(api, run, 5, "advisor"), 201)


async def test_releasing_a_hold_is_idempotent(api):
    run = await api.running()
    ok(await hold(api, run, 5, id="call/1: é"), 201)
    for _ in range(2):
        ok(await api.delete(f"/v1/runs/{run['id']}/holds/call%2F1:%20é"), 204)
    assert await balances(api) == (0, 0, 0)
    rejected(await api.delete(f"/v1/runs/{run['id']}/holds/other"), 404, "not_found")


async def test_hold_ids_that_differ_only_in_slashes_are_distinct(api):
    run = await api.running()
    ok(await hold(api, run, 1, id="a/b"), 201)
    for name in "/a/b", "a/b/", "a//b", "a%2Fb", "a/holds/b":
        ok(await hold(api, run, 10, id=name), 201)
        ok(await api.delete(f"/v1/runs/{run['id']}/holds/{quote(name, safe='')}"), 204)
        assert await balances(api) == (0, 1, -1)


async def test_an_expired_hold_stops_counting_before_the_reaper_closes_it(api, clock):
    await prepay(api, 10)
    run = await api.running(budget=10, heartbeat_timeout_s=None)
    ok(await hold(api, run, 10, id="h"), 201)
    await clock.advance(500)
    rejected(await hold(api, run, 1), 402, "budget_exceeded")
    await clock.advance(101)
    rejected(await hold(api, run, 10, id="h"), 409, "hold_closed")
    ok(await hold(api, run, 10, ttl_s=100), 201)
    await clock.advance(101)
    await api.create()


async def test_finishing_a_run_closes_only_its_own_holds(api, service):
    parent = await api.running(budget=10)
    child = await api.running(parent_run_id=parent["id"])
    for run, credits in ((parent, 1), (child, 2), (child, 4)):
        ok(await hold(api, run, credits), 201)
    await api.do(child, "finish", status="error")
    assert await balances(api) == (0, 1, -1)
    rejected(await hold(api, child, 1), 409, "invalid_transition")
    assert await differences(service, api) == []


@pytest.mark.parametrize("ended_by", ["cancel", "the service"])
async def test_holds_stay_open_until_expiry_when_a_run_is_cancelled_or_reaped(api, reap, ended_by):
    run = await api.running()
    ok(await hold(api, run, 5, id="used"), 201)
    ok(await hold(api, run, 7), 201)
    if ended_by == "cancel":
        await api.do(run, "cancel", force=True)
    await reap(61)
    assert "ended_at" in await api.reread(run)
    assert await balances(api) == (0, 12, -12)
    await charge(api, run, 4, hold_id="used")
    assert await balances(api) == (-4, 7, -11)
    await reap(600)
    assert await balances(api) == (-4, 0, -4)
