"""Random, repeated and reordered commands, checked against a simple model after every step."""

import random
from uuid import UUID

import pytest

from tests.support.api import ok
from tests.support.credits import differences, set_price
from tests.support.customers import allow, set_clock
from tests.support.model import TOKEN_PRICE, Model
from tests.support.steps import tool_step

STEPS = 170
DAILY_LIMIT = 40
ALLOWANCES = {"ann": 25, "bob": 0}
CUSTOMERS = (*ALLOWANCES, "metered")
ROLES = ("executor", "advisor", "reviewer")
PATHS = {"hold": "holds"}
NOT_IN_BATCHES = ("hold", "release_hold", "refund", "grant", "claim", "update")


def random_create(rng, earlier_ids):
    create = {"agent": "a", "status": "queued", "session_id": rng.choice("st")}
    create |= {"max_attempts": rng.randint(1, 3), "retry_delay_s": 0, "heartbeat_timeout_s": 600}
    create["advisor"] = {
        "calls_allowed": rng.randrange(3),
        "spend_cap_micro_usd": rng.randrange(30),
    }
    if rng.random() < 0.5:
        create["customer"] = rng.choice(["ann", *CUSTOMERS])
    if rng.random() < 0.4:
        create["budget"] = rng.randrange(50)
    if earlier_ids and rng.random() < 0.4:
        create["parent_run_id"] = rng.choice(earlier_ids[-4:])
    elif earlier_ids and rng.random() < 0.2:
        create["resume_run_id"] = rng.choice(earlier_ids[-4:])
        del create["session_id"]
    return create


def random_lifecycle(rng, run_id):
    """Returns a queued run's commands, in the order that a correct worker sends them."""
    start = ("start", {"worker": "w0"})
    steps = rng.choice([[start], [random_claim(rng, "w0"), start]])
    worker = "w0"
    for n in range(rng.randrange(1, 5)):
        by_tokens = {"model": "m", "input_tokens": rng.randrange(50)}
        spend = {"id": f"s{n}", "role": rng.choice(ROLES)}
        spend |= rng.choice([{"credits": rng.randrange(15)}, by_tokens])
        hold = ("hold", spend | {"max_output_tokens": 0})
        asking = [
            ("pause", {"id": f"q{n}", "question": "?", "worker": worker}),
            ("answer", {"id": f"q{n}", "answer": "yes"}),
            ("resume", {"id": f"q{n}", "worker": f"w{n}"}),
        ]
        if rng.random() < 0.4:  # hand the paused run back, before or after its answer
            asking[2:2] = [random_claim(rng, f"w{n}")]
            asking.insert(rng.choice([1, 2]), ("release", {"worker": worker}))
        update = {"annotations": {rng.choice("ab"): rng.choice(["x", "y", None])}}
        update |= rng.choice([{}, {"budget": rng.randrange(40)}])
        chosen = rng.choice(
            [
                *(asking, [hold]),
                [hold, ("release_hold", {"id": spend["id"]})],
                [("steps", {"steps": [tool_step(n % 2, n)]}), ("update", update)],
                *[[hold, ("usage", spend | {"hold_id": spend["id"], "tokens": n})]] * 2,
                [("heartbeat", {}), ("usage", spend | {"tokens": 7})],
                [("cancel", {"force": rng.random() < 0.3})] if rng.random() < 0.5 else asking,
            ]
        )
        steps += chosen
        worker = f"w{n}" if chosen is asking else worker
    failure = {"status": "error", "error": {"class": rng.choice(["upstream_error", "bug"])}}
    op, ending = rng.choice(
        [("finish", {"status": "completed"}), *[("finish", failure)] * 3, ("release", {})]
    )
    steps.append((op, ending | {"worker": worker}))
    steps += rng.choice(
        [[], [], [("cancel", {"force": False})], [("usage", spend | {"id": "late", "tokens": 0})]]
    )
    steps.append(("refund", {"id": "r", "reason": "goodwill", "credits": rng.randrange(1, 9)}))
    return [(op, run_id, body) for op, body in steps]


def random_claim(rng, worker):
    return "claim", {"id": str(rng.getrandbits(64)), "agents": ["a"], "worker": worker}


def commands(rng, successors):
    """Interleaves several runs' commands. Some are reordered, retried late or changed on retry."""
    ids, lifecycles, sent = [], [], []
    while True:
        lifecycles = [lifecycle for lifecycle in lifecycles if lifecycle]
        chance = rng.random()
        if successors:
            ids.append(successors.pop().id)
            lifecycles.append(random_lifecycle(rng, ids[-1]))
        elif len(lifecycles) < 4:
            run_id = str(UUID(int=rng.getrandbits(128)))
            create = ("create", run_id, random_create(rng, ids))
            ids.append(run_id)
            lifecycles.append([create, *random_lifecycle(rng, run_id)])
        elif chance < 0.04:
            grant = {"id": f"g{rng.randrange(20)}", "credits": 25}
            yield "grant", None, grant | {"customer": rng.choice([None, "bob", *CUSTOMERS])}
        elif chance < 0.25 and sent:
            op, run_id, body = rng.choice(sent[-30:])
            changes = {"worker": "other", "credits": 1, "answer": "no"} if chance < 0.1 else {}
            yield op, run_id, body | {name: changes[name] for name in changes.keys() & body.keys()}
        else:
            lifecycle = rng.choice(lifecycles)
            sent.append(lifecycle.pop(1 if chance > 0.93 and len(lifecycle) > 1 else 0))
            yield sent[-1]


async def send(api, op, run_id, body):
    if op == "create":
        response = await api.post("/v1/runs", json=body | {"id": run_id})
    elif op == "grant":
        response = await api.post("/v1/grants", json=body)
    elif op == "claim":
        response = await api.post("/v1/claims", json=body)
    elif op == "update":
        response = await api.patch(f"/v1/runs/{run_id}", json=body)
    elif op == "release_hold":
        response = await api.delete(f"/v1/runs/{run_id}/holds/{body['id']}")
    else:
        response = await api.post(f"/v1/runs/{run_id}/{PATHS.get(op, op)}", json=body)
    return response.status_code


async def check(api, model):
    """Returns the runs that the service has queued as successors since the last check."""
    runs = await api.paginate("/v1/runs", limit=100)
    successors = model.name_successors([run["id"] for run in reversed(runs)])
    assert [run["id"] for run in runs] == list(reversed(model.runs))
    for run in runs:
        modelled = model.runs[run["id"]]
        assert (run["status"], run.get("cause")) == (modelled.status, modelled.cause)
        assert (run.get("worker"), run["session_id"]) == (modelled.worker, modelled.session)
        assert run.get("input_expired", False) == modelled.expired
        assert (run.get("command_state") == "requested") == bool(
            modelled.live and modelled.stop_cause
        )
        assert (run["attempt"], run["annotations"]) == (modelled.attempt, modelled.annotations)
        chain = [None, *(attempt.id for attempt in modelled.attempts), None]
        links = run.get("previous_attempt_run_id"), run["id"], run.get("next_attempt_run_id")
        assert links in zip(chain, chain[1:], chain[2:], strict=False)
        assert not modelled.live or run.get("budget") == modelled.attempts[0].budget
        assert (run.get("customer"), run["gross_micro_usd"]) == (
            modelled.customer,
            modelled.spent(),
        )
        assert run["refunded_micro_usd"] == modelled.refunded
        if not modelled.charges:
            assert (run["credits"], run["tokens"], run["usage_by_role"]) == (None, None, None)
            continue
        by_role = run["usage_by_role"]
        assert [by_role[role]["credits"] for role in ROLES] == [
            modelled.spent(role) for role in ROLES
        ]
        assert run["credits"] == run["gross_micro_usd"] - run["refunded_micro_usd"]
        assert run["tokens"] == sum(usage["tokens"] for usage in by_role.values())
        assert run["tokens"] == sum(charge["tokens"] for charge in modelled.charges)
        assert run["advisor"]["spend_micro_usd"] == by_role["advisor"]["credits"]
        assert run["advisor"]["calls_used"] == by_role["advisor"]["calls"]
    workspace = await api.read("/v1/workspace")
    assert (workspace["balance"], workspace["held"]) == (model.balance, model.held)
    assert workspace["available"] == model.balance - model.held
    customers = await api.paginate("/v1/customers")
    assert {
        each["id"]: (each["spent"], each["topup_balance"], each["held"], each["available"])
        for each in customers
    } == {customer: model.figures(customer) for customer in CUSTOMERS}
    return successors


async def check_each_run(api, model):
    for run in model.runs.values():
        steps = await api.paginate(f"/v1/runs/{run.id}/steps")
        assert {step["id"] for step in steps if step["kind"] == "tool"} == run.tools.keys()
        assert [step["id"] for step in steps if step["kind"] == "model"] == [
            charge["id"] for charge in run.charges
        ]
        tree_credits = sum(each.spent() - each.refunded for each in model.tree(run))
        assert (await api.read(f"/v1/runs/{run.id}"))["tree_credits"] == tree_credits


@pytest.mark.parametrize("seed", range(4))
async def test_the_service_agrees_with_the_model(api, service, clock, seed):
    rng = random.Random(seed)
    model = Model(prepaid=seed % 2 == 1, daily_limit=DAILY_LIMIT, allowances=ALLOWANCES)
    settings = {"prepaid": model.prepaid, "auto_refund_daily_limit": DAILY_LIMIT}
    ok(await api.patch("/v1/workspace", json=settings))
    await set_clock(api, clock, "2099-01-31T23:45:00")  # time passing twice ends the month
    await set_price(api, "m", int(TOKEN_PRICE * 1_000_000))
    for customer in CUSTOMERS:
        await allow(api, customer, ALLOWANCES.get(customer))
    opening = ("grant", None, {"id": "opening", "credits": 60})
    assert await send(api, *opening) == model.apply(*opening)
    successors, statuses, passes = [], set(), 0
    stream = commands(rng, successors)

    for _ in range(STEPS):
        group = [next(stream) for _ in range(rng.choice([1, 1, 1, 3, 8]))]
        expected = [model.apply(*command) for command in group]
        actual = []
        while len(actual) < len(group):  # batch as many consecutive commands as possible
            rest = group[len(actual) :]
            size = next((n for n, (op, *_) in enumerate(rest) if op in NOT_IN_BATCHES), len(rest))
            if size > 1:
                actual += [result["status"] for result in await api.batch(*rest[:size])]
            else:
                actual.append(await send(api, *rest[0]))
        assert actual == expected, group
        if rng.random() < 0.03:
            await clock.advance(601)
            model.pass_time()
            passes += 1
            model.period = int(passes > 1)
        successors += await check(api, model)
        statuses.update(actual)

    await check_each_run(api, model)
    assert await differences(service, api) == []
    assert model.claims and any(run.replaced for run in model.runs.values())
    assert model.period and any(run.priced_tokens and run.customer for run in model.runs.values())
    assert statuses >= {200, 201, 204, 402, 404, 409, 422}
