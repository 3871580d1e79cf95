"""Alert rules, from their definitions to their events."""

import asyncio
import random
from datetime import timedelta
from functools import partial

import pytest
from msgspec.structs import replace

from runtally.contract import limits
from runtally.features.alerts import queries, windows
from runtally.features.alerts.evaluator import Evaluator
from runtally.features.alerts.queries import Filters, WindowSource
from runtally.features.maintenance.retention import apply_retention
from runtally.features.runs.reaper import Reaper
from runtally.models.liveness import Partition
from tests.support.api import ok, rejected
from tests.support.credits import charge, configure
from tests.support.customers import with_key
from tests.support.traces import Trace, send
from tests.support.webhooks import events_of

FOREVER = {"heartbeat_timeout_s": None}


@pytest.fixture
async def check(api, service, clock):
    """Advances the clock, checks the rules, and returns the new alert events, each in short."""
    await clock.freeze()
    reaper, evaluator, seen = Reaper(service), Evaluator(service), []

    async def run(seconds=0, *, outage=False):
        await clock.advance(seconds, outage=outage)
        if outage:  # as after a restart, so that the gap is not taken for a step of the clock
            await Reaper(service).run_pass()
        await reaper.run_pass()
        await reaper.join()
        for each in evaluator, Evaluator(service):
            await each.run_pass(owning_all(reaper.liveness))
            await each.join()
        new = (await events_of(api, "alert."))[len(seen) :]
        seen.extend(new)
        return [(it["type"][6:], it["details"]["rule"], it["details"].get("value")) for it in new]

    await run(120)
    return run


def owning_all(liveness):
    return replace(liveness, partition=Partition(0, 1))


async def set_rule(api, name, kind, window_s=60, **fields):
    body = {"kind": kind, "window_s": window_s, **fields}
    return ok(await api.put(f"/v1/alert-rules/{name}", json=body))


async def end(api, status, count=1, **fields):
    for _ in range(count):
        await api.do(await api.running(**fields), "finish", status=status)


async def test_an_error_rate_needs_enough_runs_and_must_pass_the_threshold(api, check):
    await set_rule(api, "r", "error_rate", threshold=0.5, min_runs=4)
    await end(api, "error", 2)
    assert await check() == []
    await end(api, "completed", 2)
    assert await check(30) == []
    await end(api, "error")
    assert await check() == [("fired", "r", 0.6)]
    assert await check(29) == []
    assert await check(2) == [("resolved", "r", 1)]

    event = (await events_of(api, "alert."))[0]
    assert "status" not in event
    facts = {"threshold": 0.5, "value": 0.6, "runs": 5, "errors": 3}
    assert event["details"] == {"rule": "r", "kind": "error_rate", "window_s": 60, **facts}


async def test_spend_is_net_of_refunds_and_counts_when_it_occurred(api, check):
    await set_rule(api, "s", "spend", threshold=100)
    run = await api.running(**FOREVER)
    await charge(api, run, 100)
    await charge(api, run, 999, occurred_at="2020-01-01T00:00:00Z")
    assert await check(10) == []
    await charge(api, run, 1)
    assert await check() == [("fired", "s", 101)]
    assert (await api.read("/v1/alert-rules/s"))["state"] == "firing"
    await api.do(run, "finish", status="completed")
    await api.do(run, "refund", id="r", credits=2, reason="Sorry")
    assert await check() == [("resolved", "s", 99)]


@pytest.mark.parametrize("kind", ["error_rate", "spend", "missing_run", "waiting"])
async def test_a_rule_sees_only_its_agent_run_name_and_customer(api, check, kind):
    threshold = {"threshold": 0} if kind in ("error_rate", "spend") else {}
    for name, fields in {
        "all": {},
        "match": {"agent": "BOT", "run_name": "nightly", "customer": "ann"},
        "agent": {"agent": "other"},
        "name": {"agent": "bot", "run_name": "other"},
        "customer": {"customer": "other"},
    }.items():
        await set_rule(api, name, kind, **threshold, **fields)
    own = {"agent": "bot", "name": "nightly", "customer": "ann"}
    await api.create(**own)
    await check(61)
    run = await api.running(**own)
    await charge(api, run, 5)
    await api.do(run, "finish", status="completed" if kind == "missing_run" else "error")
    await check()
    firing = [
        it["name"]
        for it in await api.paginate("/v1/alert-rules", limit=2)
        if it["state"] == "firing"
    ]
    assert firing == (["agent", "customer", "name"] if kind == "missing_run" else ["all", "match"])
    async with with_key(api, customer="ann") as customers:
        assert await events_of(customers, "alert.") == []


async def test_a_missing_run_fires_when_the_last_completed_one_leaves_the_window(api, check):
    await end(api, "completed")
    await set_rule(api, "m", "missing_run")
    assert await check(59) == []
    await end(api, "error")
    assert await check(2) == [("fired", "m", 0)]
    assert await check(3_600, outage=True) == []
    await end(api, "completed")
    assert await check() == [("resolved", "m", 1)]


@pytest.mark.parametrize(("outage_s", "quiet_s"), [(30, 60), (600, 3_600)])
async def test_an_outage_fires_no_missing_run(api, check, outage_s, quiet_s):
    await end(api, "completed")
    await set_rule(api, "m", "missing_run", 3_600)
    assert await check(3_590) == await check(outage_s, outage=True) == []
    assert await check(quiet_s - 1) == []
    assert await check(2) == [("fired", "m", 0)]


async def test_waiting_is_for_one_queued_run_or_one_open_question(api, check):
    await set_rule(api, "w", "waiting")
    first = await api.create()
    await check(40)
    await api.do(first, "start", worker="w1")
    await api.do(first, "pause", id="q", question="Go on?")
    assert await check(59) == []
    assert await check(2) == [("fired", "w", 61)]
    assert (await events_of(api, "alert."))[0]["details"]["run_id"] == first["id"]
    second = await api.create()
    await api.do(first, "answer", id="q", answer="Yes")
    assert await check() == [("resolved", "w", 0)]
    assert await check(61) == [("fired", "w", 61)]
    await api.do(second, "cancel")
    assert [change for change, *_ in await check()] == ["resolved"]


async def test_a_retrys_delay_is_no_wait(api, check):
    await set_rule(api, "w", "waiting")
    run = await api.running(max_attempts=2, retry_delay_s=600)
    await api.do(run, "finish", status="error", error={"class": "x", "retryable": True})
    assert await check(300) == []
    assert [change for change, *_ in await check(500)] == ["fired"]


async def test_concurrent_checks_emit_one_event(api, service, check):
    await set_rule(api, "m", "missing_run")
    reaper, evaluators = Reaper(service), [Evaluator(service) for _ in range(5)]
    await reaper.run_pass()
    await asyncio.gather(*(it.run_pass(owning_all(reaper.liveness)) for it in evaluators))
    await asyncio.gather(*(it.join() for it in evaluators))
    assert await check() == [("fired", "m", 0)]


async def test_a_changed_rule_keeps_its_state_and_a_deleted_one_resolves(api, check):
    await charge(api, await api.running(**FOREVER), 50)
    first = await set_rule(api, "s", "spend", threshold=10)
    assert await set_rule(api, "s", "spend", threshold=10) == first
    assert await check() == [("fired", "s", 50)]
    assert (await set_rule(api, "s", "spend", threshold=20))["state"] == "firing"
    assert await check() == []
    for _ in range(2):
        ok(await api.delete("/v1/alert-rules/s"), 204)
    assert await check() == [("resolved", "s", None)]
    rejected(await api.get("/v1/alert-rules/s"), 404, "not_found")
    assert (await set_rule(api, "s", "spend", threshold=20))["state"] == "ok"
    assert await check() == [("fired", "s", 50)]
    await set_rule(api, "s", "spend", threshold=50)
    assert await check() == [("resolved", "s", 50)]


async def test_runs_count_after_retention_has_removed_their_events(api, service, check):
    await configure(api, retention_policy={"events_days": 0, "private_history_days": 0})
    await set_rule(api, "r", "error_rate", threshold=0)
    await check()
    await end(api, "error")
    await apply_retention(service)
    assert await check() == [("fired", "r", 1)]


async def test_a_run_counts_for_the_customer_that_a_late_span_names(api, check, monkeypatch):
    monkeypatch.setattr(windows, "REREAD_ROWS_PER_S", float("inf"))
    await set_rule(api, "r", "error_rate", 7_200, threshold=0, customer="ann")
    trace = Trace()
    await send(api, trace.agent("bot", None, 0, 3, error="Failed"))
    assert await check() == []
    await send(api, trace.model("call", "bot", 1, 2, {"runtally.customer": "ann"}))
    await api.create()  # any event makes a check due, as the call's charge will
    assert await check() == [("fired", "r", 1)]
    assert await check(7_200) == [("resolved", "r", 0)]
    await end(api, "error", customer="ann")
    assert await check() == [("fired", "r", 1)]


async def test_an_idle_workspace_is_not_read(api, service, check, monkeypatch):
    await set_rule(api, "s", "spend", threshold=10)
    await set_rule(api, "w", "waiting")
    reaper, evaluator = Reaper(service), Evaluator(service)
    await reaper.run_pass()
    for _ in range(2):
        await evaluator.run_pass(owning_all(reaper.liveness))
        await evaluator.join()
        for name in "move_window", "longest_waits":
            monkeypatch.setattr(queries, name, None)
    assert service.metrics.registry.get_sample_value("runtally_alert_check_failures_total") == 0


@pytest.mark.parametrize("source", WindowSource)
async def test_a_moving_window_equals_a_fresh_sum(api, service, clock, sql, monkeypatch, source):
    monkeypatch.setattr(windows, "ROWS_PER_QUERY", 3)
    await clock.freeze()
    rng, length = random.Random(1), timedelta(seconds=30)
    window = windows.Window(api.workspace_id, source, length, Filters((), (), ("ann",)))
    exact = {
        WindowSource.ENDINGS: "SELECT customer, status, count(*) FROM runs WHERE ended_at > $1",
        WindowSource.SPEND: (
            "SELECT customer, kind, sum(credits) FROM ledger WHERE occurred_at > $1"
        ),
    }[source]
    for _ in range(25):
        now = await sql.fetchval("SELECT runtally_now()")
        for _ in range(rng.randrange(5)):
            run = await api.running(customer=rng.choice(["ann", None]))
            occurred_at = now - timedelta(seconds=rng.choice([0, 10, 10, 29, 30, 31, -5]))
            await charge(api, run, rng.randrange(9), occurred_at=occurred_at.isoformat())
            await api.do(run, "finish", status=rng.choice(["completed", "error"]))
        await clock.advance(rng.choice([0, 1, 5, 20, 40, -10]))
        now = await sql.fetchval("SELECT runtally_now()")
        await window.move(partial(service.read_pool.reading, None), now)
        kept = {
            (it.customer, k): n for it, sums in window.sums.items() for k, n in sums.items() if n
        }
        rows = await sql.fetch(f"{exact} GROUP BY 1, 2", now - length)
        assert kept == {(customer, outcome): n for customer, outcome, n in rows if n}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"kind": "spend"}, "needs a `threshold`"),
        ({"kind": "waiting", "threshold": 1}, "takes no `threshold`"),
        ({"kind": "error_rate", "threshold": 5}, "0.05 is 5%"),
        ({"kind": "spend", "threshold": 2.5}, "whole credits"),
        ({"kind": "spend", "threshold": 1, "min_runs": 2}, "`min_runs`"),
        ({"kind": "waiting", "window_s": 9}, "window_s"),
        ({"kind": "waiting", "window_s": 31 * 86_400 + 1}, "window_s"),
        ({"kind": "latency"}, "missing_run"),
    ],
)
async def test_a_bad_rule_is_rejected(api, fields, cause):
    reply = await api.put("/v1/alert-rules/r", json={"window_s": 60} | fields)
    assert cause in rejected(reply, 400, "invalid_request")["detail"]


async def test_only_an_admin_changes_rules_and_their_number_is_limited(api, connect, monkeypatch):
    monkeypatch.setattr(limits, "ALERT_RULES", 1)
    writer, body = await connect(api, "write"), {"kind": "waiting", "window_s": 10}
    rule = await set_rule(api, "größe 1", "waiting")
    assert await writer.paginate("/v1/alert-rules") == [rule]
    rejected(await writer.put("/v1/alert-rules/r", json=body), 403, "forbidden")
    rejected(await writer.delete("/v1/alert-rules/größe 1"), 403, "forbidden")
    reply = await api.put("/v1/alert-rules/r", json=body)
    assert "limit" in rejected(reply, 400, "invalid_request")["detail"]
    await set_rule(api, "größe 1", "waiting", 10)
    rejected(await api.delete("/v1/alert-rules/r"), 404, "not_found")
