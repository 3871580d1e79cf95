"""Erasure leaves no text in the database, and every amount as it was."""

import asyncio

import pytest

from runtally.contract.credits import ReportUsage, Role
from runtally.engine.commands import command_from
from runtally.features.erasure import eraser, queries, rules
from runtally.features.erasure.eraser import Eraser, erase_pending
from runtally.features.maintenance.retention import apply_retention
from runtally.features.runs import commands
from tests.support.api import ok, rejected
from tests.support.credits import charge, configure, differences, grant
from tests.support.customers import allow, erase, figures
from tests.support.planted import PLANTED, tables_with
from tests.support.queue import claim, fail, successor
from tests.support.runs import assert_listed_as_read, create_many
from tests.support.steps import tool_step
from tests.support.uploads import results_of, upload, uploaded

# Long enough to be compressed and stored apart from its row.
LONG = PLANTED * 1_500
WRITTEN = {"name": PLANTED, "input": {"q": LONG}, "metadata": {"who": PLANTED, PLANTED: "key"}}
ALL_TIME = {"from": "2000-01-01", "to": "2200-01-01"}


@pytest.fixture(autouse=True)
async def totals_add_up(api, service):
    yield
    await assert_listed_as_read(api)
    assert await differences(service, api) == []


async def write_everywhere(api, **fields):
    """Makes a job of three attempts with descendants, and returns its second attempt."""
    first = await api.running(
        session_id=PLANTED, max_attempts=3, retry_delay_s=0, **WRITTEN | fields
    )
    child = await api.running(parent_run_id=first["id"], **WRITTEN)
    await api.do(child, "pause", id="q", question=PLANTED)
    grandchild = await api.running(parent_run_id=child["id"])
    await charge(api, grandchild, 3, occurred_at="2026-03-01T00:00:00Z")
    await api.do(grandchild, "cancel", reason=PLANTED)
    step = tool_step("t", status="error", error=PLANTED, input=[PLANTED], output=LONG)
    await api.do(first, "steps", steps=[step])
    await charge(api, first, 100, model="m", input_tokens=5)
    await api.do(first, "pause", id="q", question=PLANTED)
    await api.do(first, "answer", id="q", answer=PLANTED, answered_by=PLANTED)
    await api.do(first, "resume", id="q", worker="w1")
    await api.do(
        first,
        "finish",
        status="error",
        output=PLANTED,
        stop_reason=PLANTED,
        history_error=PLANTED,
        error={"class": "bug", "message": PLANTED, "next_step": PLANTED, "retryable": True},
        save_failure={"code": PLANTED, "content_refusals": [{"path": PLANTED, "cause": PLANTED}]},
    )
    await api.do(first, "refund", id="r", reason=PLANTED, credits=10)
    ok(await api.patch(f"/v1/runs/{first['id']}", json={"annotations": {PLANTED: PLANTED}}))
    second = await claim(api)
    await fail(api, second)
    await api.running(parent_run_id=(await claim(api))["id"], **WRITTEN)
    return second


async def amounts(api):
    runs = await api.paginate("/v1/runs")
    entries = await api.paginate("/v1/ledger")
    return (
        [(run["id"], run["started_at"], run["credits"], run.get("customer")) for run in runs],
        [{**entry, "reason": None, "note": None} for entry in entries],
        await api.read("/v1/usage", group_by="customer,day,role,model", **ALL_TIME),
    )


@pytest.mark.parametrize("subject", ["customer", "run"])
@pytest.mark.parametrize("runs_per_step", [1, 200])
async def test_no_planted_text_is_left_and_no_amount_changes(
    api, service, sql, monkeypatch, subject, runs_per_step
):
    monkeypatch.setattr(eraser, "RUNS_PER_COMMAND", runs_per_step)
    await allow(api, "ann", 1_000)
    middle = await write_everywhere(api, customer="ann")
    if subject == "customer":
        await grant(api, 5, customer="ann", note=PLANTED)
        key = {"name": PLANTED, "scope": "read", "customer": "ann"}
        ok(await api.post("/v1/keys", json=key), 201)
    kept = await api.running(customer="bob", name="Bob's", input="kept", metadata={"who": "bob"})
    before, balance, kept = await amounts(api), await figures(api), await api.reread(kept)
    assert set(await tables_with(sql)) >= {"ledger", "run_payloads", "runs", "steps", "usage_days"}

    path = "/v1/customers/ann" if subject == "customer" else f"/v1/runs/{middle['id']}"
    await erase(api, service, path)
    assert await tables_with(sql) == []
    assert (await amounts(api), await figures(api)) == (before, balance)
    assert await api.reread(kept) == kept
    runs = await api.paginate("/v1/runs", customer="ann")
    assert len(runs) == 6 and all("erased_at" in run and "ended_at" in run for run in runs)
    assert (await api.read("/v1/events", limit=1_000))["items"][-1]["type"] == f"{subject}.erased"


async def test_later_writes_keep_their_amounts_and_drop_their_text(api, service, sql):
    run = await api.running(**WRITTEN)
    erased = await erase(api, service, f"/v1/runs/{run['id']}")
    assert (erased["status"], erased["command_state"]) == ("cancelled", "forced")

    assert (await charge(api, run, 9))["stop"]
    await api.do(run, "steps", steps=[tool_step("t", output=PLANTED)])
    child = await api.running(parent_run_id=run["id"], session_id=PLANTED, **WRITTEN)
    await charge(api, child, 1)
    replies = [
        child,
        await api.do(run, "refund", id="r", reason=PLANTED, credits=2),
        await api.do(run, "cancel", reason=PLANTED, force=True),
        ok(await api.patch(f"/v1/runs/{run['id']}", json={"annotations": {"a": PLANTED}})),
    ]
    assert (child["status"], "erased_at" in child) == ("cancelled", True)
    assert PLANTED not in str(replies) and await tables_with(sql) == []
    assert (await api.reread(run))["tree_credits"] == 8
    assert (
        ok(await api.post(f"/v1/runs/{run['id']}/erase"), 202)["erased_at"] == erased["erased_at"]
    )


async def test_texts_are_hidden_from_the_moment_of_the_request(api):
    run = await write_everywhere(api)
    first = f"/v1/runs/{run['first_attempt_run_id']}"
    assert PLANTED not in str(ok(await api.post(f"{first}/erase"), 202))
    assert PLANTED not in str([await api.read(first), await api.read(f"{first}/steps")])
    assert await api.paginate("/v1/runs", status="running", has_parent=False) == []


async def test_what_a_customer_starts_during_its_erasure_is_erased_and_after_it_is_kept(
    api, service, sql
):
    retried = await api.running(customer="ann", max_attempts=2, **WRITTEN)
    ok(await api.post("/v1/customers/ann/erase"), 202)
    await fail(api, retried)
    assert await successor(api, retried) is None
    assert (await api.running(customer="ann", **WRITTEN))["status"] == "cancelled"
    await grant(api, 1, customer="ann", note=PLANTED)
    async with service.database.reading() as session:
        (erasure,) = await queries.pending_erasures(session, 10)
    await erase_pending(service)
    assert await tables_with(sql) == []

    returned = await api.running(customer="ann", **WRITTEN)
    # A process that has not noticed that another completed the erasure.
    assert not await service.writer.submit_background(
        api.workspace_id, lambda uow: rules.erase_rows(uow, erasure, [returned["id"]])
    )
    assert (await api.reread(returned))["name"] == PLANTED
    await erase(api, service, "/v1/customers/ann")
    assert await tables_with(sql) == []


async def test_an_erasure_is_done_in_bounded_passes_that_another_process_can_resume(
    api, service, sql, monkeypatch
):
    monkeypatch.setattr(eraser, "PASS_S", 0)
    monkeypatch.setattr(eraser, "RUNS_PER_COMMAND", 2)
    monkeypatch.setitem(queries.RUN_TEXTS, "erase_steps", 1)
    path = f"/v1/runs/{(await write_everywhere(api))['id']}"
    ok(await api.post(f"{path}/erase"), 202)
    for passes in 1, 2, 3:
        killed = Eraser(service)
        for _ in range(passes):
            await killed.run_pass()
        assert "erased_at" not in await api.read(path) and await tables_with(sql)

    monkeypatch.setattr(eraser, "PASS_S", 60)
    await asyncio.gather(Eraser(service).run_pass(), Eraser(service).run_pass())
    assert "erased_at" in await api.read(path) and await tables_with(sql) == []


async def test_the_reason_of_a_stop_that_is_still_being_delivered_is_erased(
    api, service, sql, reap
):
    parent = await api.running()
    await create_many(api, 300, parent_run_id=parent["id"])
    await api.do(parent, "cancel", reason=PLANTED)
    await api.do(parent, "finish", status="cancelled")
    assert "pending_stops" in await tables_with(sql)
    await erase(api, service, f"/v1/runs/{parent['id']}")
    assert await tables_with(sql) == []
    await reap(0)
    assert await tables_with(sql) == [] and await sql.fetch("TABLE pending_stops") == []


async def test_sums_that_an_erased_run_shared_keep_the_other_runs_part(api, service):
    runs = [await api.running(metadata={"team": "red"}) for _ in range(3)]
    for run, credits in zip(runs, (1, 20, 300), strict=True):
        await charge(api, run, credits, input_tokens=credits)
    await erase(api, service, f"/v1/runs/{runs[0]['id']}")

    def late(id_):
        usage = ReportUsage(id=id_, role=Role.EXECUTOR, credits=4_000)
        return commands.usage.prepare(None, runs[1]["id"], usage)

    request = command_from(lambda uow: rules.request_for_run(uow, runs[1]["id"]))
    await service.writer.submit_slice(api.workspace_id, [await late("a"), request, await late("b")])
    items = (await api.read("/v1/usage", group_by="metadata.team"))["items"]
    assert [(item["metadata.team"], item["credits"], item["input_tokens"]) for item in items] == [
        ("red", 300, 300),
        (None, 8_021, 21),
    ]


async def test_erasing_a_child_leaves_its_parent_and_siblings(api, service):
    parent = await api.running(name="parent")
    child, _ = [await api.running(parent_run_id=parent["id"], name="child") for _ in range(2)]
    await erase(api, service, f"/v1/runs/{child['id'][:8]}")
    runs = await api.paginate("/v1/runs", status="running")
    assert [run["name"] for run in runs] == ["child", "parent"]


async def test_a_builds_attempts_lose_their_texts_and_a_repeated_upload_restores_none(
    api, service, sql
):
    texts = ("message", "output", "user_message", "agent_response", "notes")
    texts += ("name", "suite", "scenario_id")
    results = [
        {"status": "failed", "duration_ms": 4.5, "score": 0.25, **dict.fromkeys(texts, PLANTED)}
    ]
    build = {"key": "7", "name": PLANTED, "metadata": {"a": PLANTED}, "results": results}
    build |= {"shards": 2, "shard": "a", "cut_short": PLANTED}
    unnamed = await uploaded(api, "p", key="7")
    first = await uploaded(api, **build)
    second = await uploaded(api, **build | {"attempt": 2, "shard": "b"})
    await api.do(second, "void", reason=PLANTED)
    assert {"result_chunks", "cut_short_uploads"} <= set(await tables_with(sql))

    await erase(api, service, f"/v1/runs/{first['id']}")
    assert (await uploaded(api, status=200, **build))["id"] == first["id"]
    rejected(await upload(api, **build | {"shard": "b"}), 409, "invalid_transition")
    assert await tables_with(sql) == []
    figures = [(r["status"], r["duration_ms"], r["score"]) for r in await results_of(api, second)]
    assert figures == [("failed", 4.5, 0.25)] * 2
    assert "erased_at" in await api.reread(second) and "erased_at" not in await api.reread(unnamed)


async def test_an_erased_test_run_is_no_longer_a_base(api, service):
    older, erased, new = [await uploaded(api, codes, branch="main") for codes in ("pp", "pf", "pf")]
    await erase(api, service, f"/v1/runs/{erased['id']}")
    comparison = await api.read(f"/v1/runs/{new['id']}/compare")
    assert (comparison["base_run_id"], comparison["verdict"]) == (older["id"], "fail")
    assert "[erased]" not in (await api.get("/v1/agents/bot/tests")).text
    ok(await api.get(f"/v1/runs/{erased['id']}/compare"))


async def test_a_run_whose_history_has_expired_is_erased_too(api, service, sql):
    run = await write_everywhere(api)
    await configure(api, retention_policy={"private_history_days": 0, "events_days": 0})
    await apply_retention(service)
    await erase(api, service, f"/v1/runs/{run['id']}")
    assert await tables_with(sql) == []


async def test_erasure_needs_an_admin_and_takes_no_options(api, connect):
    run = await api.running(customer="ann", name="kept")
    writer = await connect(api, "write")
    for path in "/v1/customers/ann/erase", f"/v1/runs/{run['id']}/erase":
        rejected(await writer.post(path), 403, "forbidden")
        rejected(await api.post(path, json={"dry_run": True}), 400, "invalid_request")
    rejected(await api.post("/v1/customers/Ann/erase"), 404, "not_found")
    assert (await api.reread(run))["name"] == "kept"
