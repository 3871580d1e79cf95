"""Manual and automatic refunds."""

import pytest

from tests.support.api import rejected
from tests.support.credits import balances, charge, configure, differences, prepay


async def failed_run(api, credits, cause="upstream_error"):
    run = await api.running()
    await charge(api, run, credits)
    return await api.do(run, "finish", status="error", error={"class": cause})


async def test_refunds_never_exceed_gross_spend_and_do_not_change_role_totals(api, connect):
    run = await api.running()
    await charge(api, run, 100)
    rejected(await api.command(run, "refund", id="r", reason="x"), 409, "invalid_transition")
    await api.do(run, "finish", status="error")
    writer = await connect(api, "write")
    rejected(await writer.command(run, "refund", id="r", reason="x"), 403, "forbidden")

    for _ in range(2):
        run = await api.do(run, "refund", id="r", reason="goodwill", credits=30)
    assert (run["gross_micro_usd"], run["refunded_micro_usd"], run["credits"]) == (100, 30, 70)
    assert run["usage_by_role"]["executor"]["credits"] == 100
    assert run["refund_reason"] == "goodwill"
    assert "30 were refunded" in run["error"]["message"]
    rejected(await api.command(run, "refund", id="r", reason="y"), 422, "idempotency_conflict")
    too_much = await api.command(run, "refund", id="s", reason="x", credits=71)
    assert "70" in rejected(too_much, 409, "refund_too_large")["detail"]

    assert (await api.do(run, "refund", id="s", reason="the rest"))["credits"] == 0
    await api.do(run, "refund", id="t", reason="nothing is left")
    assert [entry["credits"] for entry in await api.paginate("/v1/ledger")] == [70, 30, 100]
    assert await balances(api) == (0, 0, 0)


async def test_retrying_a_full_refund_does_not_refund_a_later_charge(api):
    run = await failed_run(api, 10)
    await api.do(run, "refund", id="r", reason="x")
    await charge(api, run, 3)
    assert (await api.do(run, "refund", id="r", reason="x"))["credits"] == 3


async def test_a_lost_run_is_refunded_when_it_ends_but_later_spend_is_not(api, service, reap):
    await prepay(api, 100)
    run = await api.running()
    await charge(api, run, 40)
    await reap(61)
    await charge(api, run, 5)
    run = await api.reread(run)
    assert (run["refund_reason"], run["refunded_micro_usd"]) == ("heartbeat_lost", 40)
    assert await balances(api) == (95, 0, 95)
    [refund] = await api.paginate("/v1/ledger", kind="refund")
    assert (refund["at"], refund["automatic"]) == (run["ended_at"], True)
    assert await differences(service, api) == []


@pytest.mark.parametrize(
    ("settings", "refunded"),
    [
        ({"prepaid": False}, []),
        ({}, ["upstream_error", "platform_error"]),
        ({"auto_refund_causes": ["tool_error"]}, ["tool_error"]),
    ],
)
async def test_automatic_refunds_need_a_prepaid_workspace_and_a_listed_cause(
    api, settings, refunded
):
    await prepay(api, 100)
    await configure(api, **settings)
    runs = [await failed_run(api, 1, c) for c in ("upstream_error", "platform_error", "tool_error")]
    assert [run["cause"] for run in runs if run["credits"] == 0] == refunded
    assert not any("refund_withheld_reason" in run for run in runs)


async def test_the_daily_limit_is_a_rolling_24_hours_and_counts_only_automatic_refunds(api, clock):
    await prepay(api, 1_000, auto_refund_daily_limit=100)
    assert (await failed_run(api, 60))["credits"] == 0
    await clock.advance(23 * 3_600)
    withheld = await failed_run(api, 41)
    assert (withheld["credits"], withheld["refund_withheld_reason"]) == (41, "daily_limit")
    assert "refund_reason" not in withheld
    assert "refund_withheld_reason" not in await api.do(withheld, "refund", id="r", reason="x")
    assert (await failed_run(api, 40))["credits"] == 0
    await clock.advance(3_601)
    assert [(await failed_run(api, credits))["credits"] for credits in (61, 60)] == [61, 0]


async def test_runs_that_end_in_one_commit_share_the_daily_limit(api, reap):
    await prepay(api, 1_000, auto_refund_daily_limit=25)
    for _ in range(5):
        await charge(api, await api.running(), 10)
    await reap(61)
    assert sorted(run["credits"] for run in await api.paginate("/v1/runs")) == [0, 0, 10, 10, 10]
