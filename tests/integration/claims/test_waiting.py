"""A waiting claim is woken by whatever makes a run available, and by little else."""

import asyncio

import pytest

from runtally.contract.workspaces import UpdateWorkspace
from runtally.features.claims import service as claims
from runtally.features.events.watcher import EventWatcher
from runtally.features.workspaces.operator import set_workspace
from runtally.server.settings import load_plans
from tests.support.credits import charge, hold
from tests.support.in_process import in_process_replica, start_waiting, waiting_readers
from tests.support.paths import ROOT
from tests.support.queue import answered, claim, claimed_id, fail, successor
from tests.support.runs import create_many
from tests.support.waiting import until


@pytest.fixture
def plans():
    """The free plan allows two running runs."""
    return load_plans(str(ROOT / "deploy" / "plans.example.toml"))


@pytest.fixture
async def waiting(api, service, monkeypatch):
    """Starts a claim that waits. It is woken only by events."""
    monkeypatch.setattr(claims, "LIMIT_POLL_INTERVAL_S", 60)
    tasks = []

    async def start(*agents):
        request = claimed_id(api, f"waiter{len(tasks)}", agents or ["helper"], wait_s=15)
        tasks.append(await start_waiting(service, request))
        return tasks[-1]

    yield start
    service.component(EventWatcher).release_readers()
    await asyncio.gather(*tasks, return_exceptions=True)


@pytest.fixture
def tries(monkeypatch):
    """Records the worker of each claim that goes to the database."""
    workers, submit = [], claims._claim

    def recording(caller, body, agent_ids):
        workers.append(body.worker)
        return submit(caller, body, agent_ids)

    monkeypatch.setattr(claims, "_claim", recording)
    return workers


async def test_it_gets_null_when_its_time_is_up(api):
    assert await claim(api, wait_s=0.05) is None


async def test_a_new_run_wakes_one_waiter_of_its_agent_and_then_one_more(
    api, service, waiting, tries
):
    await waiting("reader")
    first, *_ = [await waiting() for _ in range(20)]
    assert service.admission.in_flight == service.writer.queue_depth == 0
    tries.clear()
    await api.running()
    run = await api.create()
    assert await first == run["id"]
    await until(lambda: len(tries) > 1 and waiting_readers(service) == 20)
    assert tries == ["waiter1", "waiter2"]


async def test_a_waiter_that_takes_another_run_passes_its_turn_on(api, sql, waiting):
    older = await api.create("reader")
    await sql.execute("UPDATE runs SET delayed_until = '9999-01-01'")
    both, only_helper = await waiting("helper", "reader"), await waiting()
    await sql.execute("UPDATE runs SET delayed_until = NULL")  # available, with no event
    newer = await api.create()
    assert (await both, await only_helper) == (older["id"], newer["id"])


async def test_a_burst_that_overflows_the_event_buffer_still_reaches_the_waiters(api, waiting):
    waiters = [await waiting(), await waiting()]
    run_ids = await create_many(api, 1_500, status="queued")
    assert set(await asyncio.gather(*waiters)) == set(run_ids[:2])


async def test_a_run_created_on_another_replica_wakes_it(api, database_url, servers, waiting):
    waiter = await waiting()
    async with in_process_replica(api, database_url, servers.redis_url) as other:
        assert (await other.create())["id"] == await waiter


async def test_a_retry_wakes_it_when_its_delay_has_passed(api, reap, waiting):
    run = await fail(api, await api.running(max_attempts=2, retry_delay_s=100))
    waiter = await waiting()
    await reap(101)
    assert await waiter == run["next_attempt_run_id"]


async def test_the_closing_of_a_dead_attempts_hold_wakes_it(api, reap, waiting):
    run = await api.running(max_attempts=2, budget=10)
    await hold(api, run, 10, id="h")
    await reap(61)
    waiter = await waiting()
    await charge(api, run, 1, hold_id="h")
    await reap(2)
    assert await waiter == (await successor(api, run))["id"]


async def test_an_answer_wakes_it_after_a_release_and_a_release_after_an_answer(api, waiting):
    released = await api.running()
    await api.do(released, "pause", id="q", question="?")
    await api.do(released, "release", worker="w1")
    waiter = await waiting()
    await api.do(released, "answer", id="q", answer=1)
    assert await waiter == released["id"]

    run = await answered(api)
    waiter = await waiting()
    await api.do(run, "release", worker="w1")
    assert await waiter == run["id"]


async def test_at_the_concurrency_limit_it_waits_for_a_run_to_end_or_pause(api, waiting):
    ending, pausing = await api.running(), await api.running()
    gone, first, second = await api.create("reader"), await api.create(), await api.create()
    assert await claim(api) is None
    await waiting("reader")  # first in line, but its run is cancelled
    waiters = [await waiting(), await waiting()]
    await api.do(gone, "cancel")
    await api.do(ending, "finish", status="completed")
    done, (other,) = await asyncio.wait(waiters, return_when=asyncio.FIRST_COMPLETED)
    assert [task.result() for task in done] == [first["id"]]
    await api.do(pausing, "pause", id="q", question="?")
    assert await other == second["id"]


async def test_a_change_of_plan_reaches_those_that_wait_at_the_limit(
    api, service, waiting, monkeypatch
):
    monkeypatch.setattr(claims, "LIMIT_POLL_INTERVAL_S", 0.05)
    await api.running(), await api.running()
    run_ids = await create_many(api, 3, status="queued")
    waiters = [await waiting() for _ in run_ids]
    await set_workspace(service, api.workspace_id, UpdateWorkspace(), plan="team")
    assert set(await asyncio.gather(*waiters)) == set(run_ids)


async def test_a_stopping_server_ends_the_wait_and_claims_nothing(service, waiting):
    waiter = await waiting()
    service.component(EventWatcher).release_readers()
    assert await waiter is None
