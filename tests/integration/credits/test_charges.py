"""Charges, grants, and the stop request that follows overspending."""

import pytest

from runtally.contract import limits
from tests.support.api import ok, rejected
from tests.support.credits import balances, charge, configure, differences, grant, hold, prepay


async def test_run_totals_are_null_until_the_first_charge_and_then_add_up(api):
    run = await api.running()
    assert (run["credits"], run["tokens"], run["usage_by_role"]) == (None, None, None)
    await charge(api, run, 100, tokens=10)
    await charge(api, run, 5, input_tokens=30, output_tokens=4, cached_tokens=20)
    await charge(api, run, 20, "ADVISOR", tokens=2, input_tokens=900, calls=3)
    reply = await charge(api, run, 0, "reviewer")
    assert reply.pop("priced") is True
    assert reply == {"status": "running", "stop": False, "credits": 125, "advisor_exhausted": False}

    run = await api.reread(run)
    assert run["usage_by_role"] == {
        "executor": {"credits": 105, "tokens": 44, "calls": 2},
        "advisor": {"credits": 20, "tokens": 2, "calls": 3},
        "reviewer": {"credits": 0, "tokens": 0, "calls": 1},
    }
    assert (run["gross_micro_usd"], run["credits"], run["tokens"]) == (125, 125, 46)
    assert (run["advisor"]["spend_micro_usd"], run["advisor"]["calls_used"]) == (20, 3)
    assert await balances(api) == (-125, 0, -125)


async def test_the_ledger_stores_every_field_of_a_charge(api):
    run = await api.running()
    reported = {"id": "c", "role": "advisor", "credits": 9, "tokens": 8, "input_tokens": 7}
    reported |= {"output_tokens": 1, "cached_tokens": 5, "calls": 2, "model": "m", "hold_id": "h"}
    reported |= {"occurred_at": "2026-03-01T10:00:00.000001Z", "provider": "p", "response_id": "r"}
    reported |= {"cache_write_tokens": 2, "reasoning_tokens": 1}
    await api.do(run, "usage", **reported)
    [entry] = await api.paginate("/v1/ledger")
    assert entry.pop("at") > run["started_at"]
    posted = {"seq": 1, "kind": "charge", "balance_after": -9, "pricing": "reported"}
    assert entry == reported | posted | {"run_id": run["id"], "agent_id": run["agent_id"]}


async def test_a_retried_charge_counts_once_and_charge_ids_are_per_run(api):
    run, other = await api.running(), await api.running()
    body = {"id": "c", "role": "executor", "credits": 7}
    results = await api.batch(("usage", run["id"], body), ("usage", run["id"], body))
    assert [result["status"] for result in results] == [200, 200]
    await charge(api, run, 1)
    assert (await api.do(run, "usage", **body))["credits"] == 8
    rejected(await api.command(run, "usage", **body | {"credits": 8}), 422, "idempotency_conflict")
    assert (await api.do(other, "usage", **body))["credits"] == 7
    assert await balances(api) == (-15, 0, -15)


async def test_amounts_must_be_integers_within_range(api):
    run = await api.running()
    for fields in (
        *({"credits": bad} for bad in (-1, 1.5, 1.0, "1", True, None, 10**12 + 1, 10**30)),
        *({"tokens": -1}, {"calls": 10**12 + 1}, {"role": "judge"}, {"credit": 1}),
        {"input_tokens": 10**12, "output_tokens": 1},
    ):
        body = {"id": "c", "role": "executor", "credits": 1} | fields
        rejected(await api.command(run, "usage", **body), 400, "invalid_request")
    assert await api.paginate("/v1/ledger") == []


async def test_spend_is_recorded_after_the_run_ends_and_beyond_every_limit(api):
    await prepay(api, 1)
    run = await api.running(budget=1, advisor={"calls_allowed": 0, "spend_cap_micro_usd": 0})
    await api.do(run, "finish", status="completed")
    reply = await charge(api, run, 50, "advisor")
    assert reply.pop("priced") is True
    assert reply == {"status": "completed", "stop": True, "credits": 50, "advisor_exhausted": True}
    assert await balances(api) == (-49, 0, -49)


@pytest.mark.parametrize("advisor", [{"calls_allowed": 2}, {"spend_cap_micro_usd": 10}])
async def test_an_exhausted_advisor_is_reported_but_does_not_stop_the_run(api, advisor):
    run = await api.running(advisor=advisor)
    replies = [await charge(api, run, 5, role) for role in ("advisor", "executor", "advisor")]
    assert [reply["advisor_exhausted"] for reply in replies] == [False, False, True]
    assert not (await charge(api, run, 5, "advisor"))["stop"]


async def test_exceeding_a_budget_requests_a_stop_of_that_subtree_only(api):
    top = await api.running(budget=1_000)
    payer = await api.running(parent_run_id=top["id"], budget=10)
    child = await api.running(parent_run_id=payer["id"])
    waiting = await api.create(parent_run_id=payer["id"])
    assert not (await charge(api, child, 10))["stop"]
    assert (await charge(api, child, 1))["stop"]

    stops = [(await api.do(run, "heartbeat"))["stop"] for run in (top, payer, child)]
    assert stops == [False, True, True]
    waiting = await api.reread(waiting)
    assert (waiting["status"], waiting["cause"]) == ("error", "budget_exceeded")
    child = await api.do(child, "finish", status="completed", output="paid for")
    assert (child["status"], child["command_state"]) == ("completed", "done")
    assert (await api.reread(child))["output"] == "paid for"


async def test_a_late_charge_on_an_ended_child_counts_against_its_parent(api):
    parent = await api.running(budget=10)
    child = await api.do(
        await api.running(parent_run_id=parent["id"]), "finish", status="completed"
    )
    await charge(api, child, 11)
    assert (await api.reread(parent))["command_state"] == "requested"


@pytest.mark.parametrize(
    ("budget", "cause", "remedy"),
    [(10, "budget_exceeded", "raise_budget"), (None, "insufficient_credits", "add_credits")],
)
async def test_a_run_that_ignores_the_stop_request_ends_with_the_limit_as_its_cause(
    api, reap, budget, cause, remedy
):
    await prepay(api, 10 if budget is None else 100)
    run = await api.running(budget=budget)
    assert not (await charge(api, run, 10))["stop"]
    assert (await charge(api, run, 1))["stop"]
    await reap(31)
    run = await api.reread(run)
    assert (run["status"], run["cause"], run["command_state"]) == ("error", cause, "forced")
    assert [each["kind"] for each in run["error"]["upgrade"]["remedies"]] == [remedy]
    assert run["credits"] == 11


async def test_the_balance_is_enforced_only_in_a_prepaid_workspace(api):
    run = await api.running()
    assert not (await charge(api, run, 5))["stop"]
    ok(await hold(api, run, 100), 201)
    await configure(api, prepaid=True)
    await grant(api, 105)
    problem = rejected(await api.post("/v1/runs", json={"agent": "a"}), 402, "insufficient_credits")
    assert problem["upgrade"]["remedies"][0]["kind"] == "add_credits"
    ok(await api.post("/v1/test-runs", json={"agent": "a", "results": []}), 201)
    await grant(api, 1)
    await api.create()


async def test_grants_are_idempotent_and_need_an_admin_key(api, connect):
    body = {"id": "g", "credits": 50, "note": "invoice 7"}
    entry = ok(await api.post("/v1/grants", json=body), 201)
    assert entry.items() >= (body | {"kind": "grant", "balance_after": 50}).items()
    assert ok(await api.post("/v1/grants", json=body)) == entry
    rejected(await api.post("/v1/grants", json=body | {"credits": 5}), 422, "idempotency_conflict")
    writer = await connect(api, "write")
    rejected(await writer.post("/v1/grants", json=body | {"id": "h"}), 403, "forbidden")
    assert await balances(api) == (50, 0, 50)


async def test_sums_stay_exact_beyond_64_bits(api, service, sql):
    """Starts from large stored sums, since millions of maximum charges would take too long."""
    run = await api.running(budget=limits.AMOUNT)
    await charge(api, run, 1, tokens=1)
    await api.do(run, "finish", status="completed")
    each, high = 2**62, 8 * 2**62
    await sql.execute(
        f"""
        UPDATE ledger SET credits = {each}, tokens = {each}, balance_after = -{each};
        INSERT INTO ledger SELECT (jsonb_populate_record(ledger, jsonb_build_object(
            'seq', n, 'balance_after', -n * {each}::numeric))).*
            FROM ledger, generate_series(2, 8) AS n;
        UPDATE usage_days SET credits = {high}, tokens = {high}, calls = 8;
        UPDATE workspaces SET charged = {high}, balance = -{high}, last_ledger_seq = 8;
        UPDATE runs SET gross = {high}, budget = '{{"limit": 1, "spent": {high}}}', usage_by_role =
            usage_by_role || '{{"executor": {{"credits": {high}, "tokens": {high}, "calls": 8}}}}';
        """
    )
    assert (await charge(api, run, limits.AMOUNT, tokens=1))["credits"] == high + limits.AMOUNT
    await api.do(run, "refund", id="some", reason="x", credits=limits.AMOUNT - 1)
    assert await balances(api) == (-high - 1, 0, -high - 1)
    [total] = (await api.read("/v1/usage"))["items"]
    assert (total["credits"], total["tokens"]) == (high + 1, high + 1)
    assert str(high + 1) in (await api.get("/v1/usage?format=csv")).text
    assert (await api.read("/v1/ledger"))["items"][0]["balance_after"] == -high - 1

    run = await api.do(run, "refund", id="rest", reason="x")
    assert (run["credits"], run["refunded_micro_usd"]) == (0, high + limits.AMOUNT)
    assert await differences(service, api) == []
