"""Allowances, top-ups, and where refunds return to."""

import pytest

from runtally.models.customers import KEPT_DAYS
from tests.support.api import ok, rejected
from tests.support.credits import balances, charge, configure, differences, grant, hold, prepay
from tests.support.customers import allow, figures, set_clock
from tests.support.queue import claim, fail, successor

DAY_S = 86_400


@pytest.fixture(autouse=True)
async def mid_december(api, clock, service):
    await set_clock(api, clock, "2099-12-15T12:00:00")
    yield
    assert await differences(service, api) == []


def running(api, customer="ann", **fields):
    return api.running(customer=customer, heartbeat_timeout_s=None, **fields)


async def refund(api, run, credits):
    await api.do(run, "refund", id=str(credits), reason="Sorry", credits=credits)


async def thresholds(api):
    events = (await api.read("/v1/events", customer="ann", limit=1_000))["items"]
    return [event["details"] for event in events if event["type"] == "customer.threshold"]


async def test_spend_draws_on_the_allowance_and_then_on_top_ups(api):
    customer = await allow(api, "ann", 100)
    assert customer["allowance"] == {"credits": 100, "period": "month"}
    period = customer["period_start"], customer["period_end"]
    assert period == ("2099-12-01T00:00:00Z", "2100-01-01T00:00:00Z")
    assert (await grant(api, 50, customer="ann"))["customer"] == "ann"
    assert (await figures(api), await balances(api)) == ((0, 50, 0, 150), (50, 0, 50))

    run = await running(api)
    await charge(api, run, 70)
    ok(await hold(api, run, 80, id="h"), 201)
    assert await figures(api) == (70, 50, 80, 0)
    assert not (await charge(api, run, 80, hold_id="h"))["stop"]
    assert await figures(api) == (150, 0, 0, 0)
    entries = await api.paginate("/v1/ledger", kind="charge")
    assert [entry["topup_credits"] for entry in entries] == [50, 0]


async def test_at_zero_nothing_new_starts_and_an_overrun_stops_its_run_and_is_owed(
    api, clock, reap
):
    await allow(api, "ann", 100)
    run, neighbor = await running(api), await running(api, "bob")
    child = await api.running(parent_run_id=run["id"])
    await charge(api, run, 100)
    for reply in (
        await hold(api, child, 1),
        await api.post("/v1/runs", json={"agent": "a", "customer": "ann"}),
        await api.post("/v1/runs", json={"agent": "a", "parent_run_id": run["id"]}),
    ):
        problem = rejected(reply, 402, "insufficient_credits")
        assert "'ann'" in problem["detail"] and problem["upgrade"]["limit"] == "allowance"

    assert (await charge(api, run, 30))["stop"]
    assert (await api.do(child, "heartbeat"))["stop"]
    assert not (await charge(api, neighbor, 500))["stop"]
    await reap(31)
    error = (await api.reread(run))["error"]
    assert (error["class"], error["upgrade"]["limit"]) == ("insufficient_credits", "allowance")
    assert "'ann' ran out" in error["message"]
    assert await figures(api) == (130, -30, 0, -30)
    await set_clock(api, clock, "2100-01-01T00:00:01")
    assert await figures(api) == (0, -30, 0, 70)
    await charge(api, run, 70)
    assert [each["percent"] for each in await thresholds(api)] == [80, 100, 80, 100]
    await grant(api, 30, customer="ann")
    assert await figures(api) == (70, 0, 0, 30)


async def test_a_prepaid_workspace_limits_its_customers_too(api):
    await prepay(api, 10)
    await allow(api, "ann", 100)
    problem = rejected(await hold(api, await running(api), 11), 402, "insufficient_credits")
    assert problem["upgrade"]["limit"] == "credits"


async def test_a_period_goes_by_commit_time_and_open_holds_cross_its_end(api, clock):
    await allow(api, "ann", 100, "day")
    run = await running(api)
    await set_clock(api, clock, "2099-12-15T23:59:00")
    await charge(api, run, 60, occurred_at="2001-01-01T00:00:00Z")
    ok(await hold(api, run, 40, id="h"), 201)
    ok(await hold(api, await running(api, "bob"), 5), 201)
    await clock.advance(120)
    assert await figures(api) == (0, 0, 40, 60)
    await charge(api, run, 30, hold_id="h", occurred_at="2099-12-15T23:59:30Z")
    ok(await hold(api, run, 70), 201)
    await clock.advance(601)
    assert await figures(api) == (30, 0, 0, 70)  # before the reaper has closed the hold
    await running(api)


async def test_changing_an_allowance_keeps_what_was_spent(api, clock):
    run = await running(api)
    await grant(api, 5, customer="ann")
    await charge(api, run, 500)
    await clock.advance(DAY_S)
    await charge(api, run, 40)
    assert await figures(api) == (540, 5, 0, None)
    for credits, period, expected in (
        (100, "day", (40, 5, 0, 65)),
        (1_000, "month", (540, 5, 0, 465)),
        (100, "month", (540, 5, 0, 5)),
        (None, None, (540, 5, 0, None)),
    ):
        await allow(api, "ann", credits, period)
        assert await figures(api) == expected


async def test_the_default_allowance_binds_new_customers_only(api):
    await running(api, "early")
    allowance = {"credits": 10, "period": "day"}
    assert (await api.read("/v1/workspace"))["default_allowance"] is None
    assert (await configure(api, default_allowance=allowance))["default_allowance"] == allowance
    rejected(await hold(api, await running(api), 11), 402, "insufficient_credits")
    await grant(api, 1, customer="granted")
    await allow(api, "exempt", None)
    assert (await configure(api, prepaid=False))["default_allowance"] == allowance
    await configure(api, default_allowance=None)
    await running(api, "late")
    customers = await api.paginate("/v1/customers", limit=2)
    assert [(each["id"], each["available"]) for each in customers] == [
        *(("ann", 10), ("early", None), ("exempt", None), ("granted", 11), ("late", None))
    ]


async def test_a_refund_undoes_the_latest_draws_and_lapses_in_a_closed_period(api, clock):
    await allow(api, "ann", 100)
    await grant(api, 50, customer="ann")
    run = await running(api)
    await charge(api, run, 120)
    await set_clock(api, clock, "2100-01-02T00:00:00")
    await charge(api, run, 30)
    await api.do(run, "finish", status="completed")
    assert await figures(api) == (30, 30, 0, 100)
    for credits, expected in (10, (20, 30, 0, 110)), (25, (0, 35, 0, 135)), (115, (0, 50, 0, 150)):
        await refund(api, run, credits)
        assert await figures(api) == expected
    refunds = await api.paginate("/v1/ledger", kind="refund", customer="ann")
    assert [entry["topup_credits"] for entry in refunds] == [15, 5, 0]
    assert await balances(api) == (50, 0, 50)


async def test_a_run_that_spends_for_months_keeps_a_bounded_record(api, clock, sql, service):
    await allow(api, "ann", 1, "day")
    await grant(api, 100, customer="ann")
    run = await running(api)
    for _ in range(KEPT_DAYS + 5):
        await clock.advance(DAY_S)
        await charge(api, run, 2)
    assert await sql.fetchval("SELECT json_array_length(daily_spend) FROM runs") == KEPT_DAYS + 1
    assert await differences(service, api) == []
    await api.do(run, "finish", status="completed")
    await refund(api, run, 90)
    assert await figures(api) == (0, 100, 0, 101)


async def test_a_step_of_the_clock_and_back_neither_renews_nor_loses_an_allowance(api, clock):
    await allow(api, "ann", 100)
    run = await running(api)
    await charge(api, run, 60)
    await clock.advance(400 * DAY_S)
    await charge(api, run, 5)
    await clock.advance(-400 * DAY_S)
    await charge(api, run, 1)
    assert await figures(api) == (61, 0, 0, 39)


async def test_automatic_refunds_apply_with_an_allowance_only(api):
    await allow(api, "ann", 100)
    for customer, refunded in ("ann", 30), ("metered", 0):
        run = await running(api, customer)
        await charge(api, run, 30)
        ended = await fail(api, run, {"class": "upstream_error"})
        assert ended["refunded_micro_usd"] == refunded
        assert (await figures(api, customer))[0] == 30 - refunded


async def test_a_retry_waits_for_holds_that_use_up_the_allowance(api, reap):
    await allow(api, "ann", 10)
    run = await api.running(customer="ann", max_attempts=2, retry_delay_s=0)
    ok(await hold(api, run, 10), 201)
    await reap(61)
    assert (await successor(api, run))["customer"] == "ann"
    assert await claim(api) is None
    await reap(600)
    ok(await hold(api, await claim(api), 10), 201)


async def test_each_threshold_is_announced_once_a_period(api, clock):
    await allow(api, "ann", 100)
    run = await running(api)
    for credits, percents in (79, []), (1, [80]), (19, [80]), (1, [80, 100]):
        await charge(api, run, credits)
        assert [each["percent"] for each in await thresholds(api)] == percents
    assert (await thresholds(api))[0] == {
        "percent": 80,
        "allowance": {"credits": 100, "period": "month"},
        "spent": 80,
        "topup_balance": 0,
        "period_start": "2099-12-01T00:00:00Z",
        "period_end": "2100-01-01T00:00:00Z",
    }
    await api.do(run, "finish", status="completed")
    await refund(api, run, 100)
    await charge(api, run, 100)
    await allow(api, "ann", 100)
    assert len(await thresholds(api)) == 2
    await clock.advance(31 * DAY_S)
    await charge(api, run, 500)
    assert [each["percent"] for each in await thresholds(api)] == [80, 100, 80, 100]


async def test_only_an_admin_sets_an_allowance_and_it_is_validated(api, connect):
    writer = await connect(api, "write")
    rejected(await writer.put("/v1/customers/a", json={"allowance": None}), 403, "forbidden")
    for body in {}, {"allowance": {"credits": 1}}, {"allowance": {"credits": 1, "period": "week"}}:
        rejected(await api.put("/v1/customers/a", json=body), 400, "invalid_request")
    for path in "a%2Fb", "a%00", "a" * 201:
        reply = await api.put(f"/v1/customers/{path}", json={"allowance": None})
        rejected(reply, 400, "invalid_request")
    rejected(await api.get("/v1/customers/a"), 404, "not_found")
    assert (await allow(api, "Ann%20%25%3F%C3%A9", 1))["id"] == "Ann %?é"
