"""Amounts of credits that are not an `int`, for every argument that takes an amount."""

from decimal import Decimal
from fractions import Fraction
from uuid import uuid4

import pytest

from runtally import InvalidRequest


class Float64(float):
    """A `float` subclass, like NumPy's. The JSON encoder accepts only exact types."""


class Count(int):
    pass


def usage(client, amount):
    with client.run("agent") as run:
        run.usage(credits=amount)
    return client.get_run(run.id).credits


def hold(client, amount):
    with client.run("agent") as run, run.hold(credits=amount):
        return client.get_workspace().held


def hold_usage(client, amount):
    with client.run("agent") as run, run.hold(credits=5) as held:
        held.usage(credits=amount)
    return client.get_run(run.id).credits


def budget(client, amount):
    with client.run("agent", budget=amount) as run:
        return client.get_run(run.id).budget


def child_advisor_cap(client, amount):
    with client.run("a") as run, run.child("b", advisor={"spend_cap_micro_usd": amount}) as child:
        child.usage("advisor", credits=1)
        return client.get_run(child.id).advisor.spend_cap_micro_usd


def queued_budget(client, amount):
    return client.create_run("agent", budget=amount).budget


def report_usage(client, amount):
    return client.report_usage(client.create_run("a", status="running").id, credits=amount).credits


def place_hold(client, amount):
    return client.place_hold(client.create_run("a", status="running").id, credits=amount).credits


def refund(client, amount):
    with client.run("agent") as run:
        run.usage(credits=10_000)
    client.refund_run(run.id, reason="sorry", credits=amount)
    return client.list_ledger(kind="refund").items[0].credits


def grant(client, amount):
    return client.grant_credits(amount).credits


def refund_limit(client, amount):
    return client.update_workspace(auto_refund_daily_limit=amount).auto_refund_daily_limit


def allowance(client, amount):
    return client.set_customer(
        "c", allowance={"credits": amount, "period": "day"}
    ).allowance.credits


def default_allowance(client, amount):
    settings = client.update_workspace(default_allowance={"credits": amount, "period": "month"})
    return settings.default_allowance.credits


def price(client, amount):
    fields = [f"{kind}_per_million" for kind in ("input", "output", "cached", "cache_write")]
    stored = client.set_price("m", **dict.fromkeys(fields, amount))
    [same] = {getattr(stored, field) for field in fields}
    return same


AMOUNT_USES = [
    *(usage, hold, hold_usage, budget, child_advisor_cap, queued_budget),
    *(report_usage, place_hold, refund, grant, refund_limit, allowance, default_allowance, price),
]


@pytest.mark.parametrize("use_amount", AMOUNT_USES)
def test_every_amount_accepts_floats_and_decimals(client, use_amount):
    assert use_amount(client, 1615.0000000000002) == 1615
    assert use_amount(client, Decimal("1614.6")) == 1615


@pytest.mark.parametrize("use_amount", AMOUNT_USES)
def test_nan_is_rejected_instead_of_meaning_no_limit(client, use_amount):
    with pytest.raises(InvalidRequest, match="must be a number from 0"):
        use_amount(client, float("nan"))


def test_amounts_round_to_the_nearest_credit(client):
    amounts = [1615.0, 1614.9999999999998, 0.4, -0.0, 2.5, Decimal("3.5"), Fraction(5, 3)]
    amounts += [Float64(7.2), Count(8), 1e12]
    charged = [report_usage(client, amount) for amount in amounts]
    assert charged == [1615, 1615, 0, 0, 2, 4, 2, 7, 8, 10**12]


def test_invalid_amounts_are_rejected(client):
    amounts = [float("inf"), -1, -0.4, True, "5", 1j, 10**12 + 1, 10**5000]
    amounts += map(Decimal, ["NaN", "sNaN", "-Infinity", "1e999999999"])
    for amount in amounts:
        with pytest.raises(InvalidRequest, match="`budget` must be a number from 0"):
            queued_budget(client, amount)
    assert client.list_runs().items == []


def test_token_counts_accept_int_subclasses(client):
    with client.run("agent") as run:
        run.usage(credits=1, tokens=Count(9))
    assert client.get_run(run.id).tokens == 9


def test_a_batch_rounds_amounts_and_rejects_only_the_bad_commands(client):
    good, bad = str(uuid4()), str(uuid4())
    create = {"agent": "a", "status": "running", "budget": 99.9, "input": {"credits": 0.5}}
    charge = {"role": "executor", "credits": Decimal("7.2")}
    results = client.batch(
        [
            {"op": "create", "run_id": good, "body": create},
            {"op": "create", "run_id": bad, "body": {"agent": "a", "budget": float("inf")}},
            {"op": "usage", "run_id": good, "body": {**charge, "id": "1"}},
            {"op": "usage", "run_id": good, "body": {**charge, "id": "2", "credits": -1}},
            {"op": "heartbeat", "run_id": good},
        ]
    )
    assert [result.problem is None for result in results] == [True, False, True, False, True]
    [run] = client.iter_runs()
    assert (run.budget, run.credits, client.get_run(good).input) == (100, 7, {"credits": 0.5})
    assert create["budget"] == 99.9
