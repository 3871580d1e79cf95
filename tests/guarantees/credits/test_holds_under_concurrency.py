"""Concurrent holds, charges and refunds on two replicas never exceed a limit."""

import asyncio
from collections import Counter
from uuid import uuid4

from tests.support.api import Api
from tests.support.credits import balances, charge, configure, hold, prepay
from tests.support.customers import allow, figures, set_clock
from tests.support.replicas import Replica
from tests.support.waiting import until

CONCURRENT_HOLDS = 200


async def count_outcomes(requests):
    replies = await asyncio.gather(*requests)
    return Counter(reply.json().get("code", reply.status_code) for reply in replies)


async def race_one_credit_holds(pair, runs, role="executor"):
    return await count_outcomes(
        hold(pair[n % 2], runs[n % len(runs)], 1, role) for n in range(CONCURRENT_HOLDS)
    )


async def test_ten_credits_allow_exactly_ten_holds(pair):
    await prepay(pair[0], 10)
    runs = [await pair[0].running() for _ in range(5)]
    assert await race_one_credit_holds(pair, runs) == {201: 10, "insufficient_credits": 190}
    assert await balances(pair[1]) == (10, 10, 0)


async def test_a_new_customers_allowance_of_ten_allows_exactly_ten_holds(pair):
    async def start_and_hold(api):
        run = {"id": str(uuid4()), "agent": "a", "status": "running", "customer": "new"}
        created = await api.post("/v1/runs", json=run)
        return await hold(api, run, 1) if created.is_success else created

    await configure(pair[0], default_allowance={"credits": 10, "period": "month"})
    requests = (start_and_hold(pair[n % 2]) for n in range(CONCURRENT_HOLDS))
    assert await count_outcomes(requests) == {201: 10, "insufficient_credits": 190}
    assert await figures(pair[1], "new") == (0, 0, 10, 0)


async def test_an_allowance_of_ten_allows_exactly_ten_holds_across_a_periods_end(
    api, clock, database_url, no_shedding
):
    await set_clock(api, clock, "2099-12-31T23:59:00")
    await allow(api, "ann", 10)
    runs = [await api.running(customer="ann", heartbeat_timeout_s=None) for _ in range(5)]
    await charge(api, runs[0], 6)
    with Replica(database_url) as replica:
        async with Api(api.workspace_id, api.api_key, base_url=replica.url, verify=False) as other:
            racing = asyncio.create_task(race_one_credit_holds((api, other), runs))
            await until(lambda: has_held(api))
            await clock.advance(120)
            outcomes = await racing + await race_one_credit_holds((api, other), runs)
    assert outcomes == {201: 10, "insufficient_credits": 390}
    assert await figures(api) == (0, 0, 10, 0)


async def has_held(api):
    return (await figures(api))[2]


async def test_children_share_their_parents_budget(pair):
    parent = await pair[0].running(budget=10)
    children = [await pair[0].running(parent_run_id=parent["id"], budget=8) for _ in range(4)]
    grandchild = await pair[1].running(parent_run_id=children[0]["id"])
    assert await race_one_credit_holds(pair, [*children, grandchild]) == {
        201: 10,
        "budget_exceeded": 190,
    }


async def test_advisor_spend_cap_and_call_limit_each_allow_exactly_ten_holds(pair):
    for advisor in ({"spend_cap_micro_usd": 10}, {"calls_allowed": 10}):
        run = await pair[0].running(advisor=advisor)
        assert await race_one_credit_holds(pair, [run], "advisor") == {
            201: 10,
            "advisor_limit": 190,
        }


async def test_concurrent_retries_charge_once_and_refunds_never_exceed_the_charge(pair):
    run = await pair[0].running()
    await asyncio.gather(*(charge(pair[n % 2], run, 10, id="same") for n in range(40)))
    await pair[0].do(run, "finish", status="completed")
    refunds = (
        pair[n % 2].command(run, "refund", id=str(n), reason="race", credits=1) for n in range(40)
    )
    assert await count_outcomes(refunds) == {200: 10, "refund_too_large": 30}
    assert await balances(pair[1]) == (0, 0, 0)
