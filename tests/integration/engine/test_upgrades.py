"""Detecting replicas of older releases. tests/compat/test_rolling_upgrade.py runs a real one."""

import asyncio
import logging
from types import SimpleNamespace

import pytest

from runtally.contract.errors import Unavailable
from runtally.engine import upgrades
from runtally.engine.commands import NewFeature
from runtally.engine.migrations import known_migrations, migrate, schema_version
from runtally.engine.upgrades import LONG_SILENCE_S, SHORT_SILENCE_S
from runtally.features.runs.liveness import LivenessReporter
from runtally.server.metrics import Exporter
from runtally.server.service import open_service
from runtally.server.settings import Settings
from tests.support.metrics import parse_metrics
from tests.support.migrations import blocked_backend, open_transaction
from tests.support.pgbouncer import pgbouncer

FIRST_RELEASES_PASS = "UPDATE liveness SET alive_at = greatest(alive_at, runtally_now())"


class WorkerProcess:
    """A service whose reaper passes are made by the test."""

    def __init__(self, service, monotonic, version=None):
        self.service = service
        self.monitor = service.upgrades
        self.monitor.version = version or schema_version()
        self.report = LivenessReporter(service).report
        self._monotonic = monotonic

    async def run_for(self, seconds):
        for _ in range(seconds):
            self._monotonic.now += 1
            await self.report()

    async def allows_feature(self, since_version=None):
        since_version = since_version or self.monitor.version
        try:
            await self.monitor.require_complete(NewFeature("Retrying", since_version))
        except Unavailable:
            return False
        return True


@pytest.fixture
def monotonic(monkeypatch):
    """The monitor's monotonic clock, which moves only when the test adds to `now`."""
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(upgrades, "time", clock)
    return clock


@pytest.fixture
def worker(service, monotonic):
    return WorkerProcess(service, monotonic)


async def test_a_new_database_waits_for_nothing(worker):
    assert await worker.allows_feature()
    await worker.report()
    assert await worker.allows_feature()


async def test_a_database_that_the_first_release_has_used_waits_briefly(databases, monotonic):
    url = await databases.empty()
    await migrate(url, migrations=known_migrations()[:1])
    async with open_transaction(url, FIRST_RELEASES_PASS):
        pass
    await migrate(url)
    async with open_service(Settings(url)) as service:
        worker = WorkerProcess(service, monotonic)
        with pytest.raises(Unavailable, match=r"^Retrying runs .* older release") as error:
            await service.upgrades.require_complete(NewFeature("Retrying runs", since_version=2))
        assert error.value.retry_after_s
        await worker.run_for(SHORT_SILENCE_S)
        assert not await worker.allows_feature()
        await worker.run_for(1)
        assert await worker.allows_feature()


async def test_a_replica_that_ran_beside_a_newer_one_needs_a_long_silence(worker, sql):
    for _ in range(2 * SHORT_SILENCE_S):
        await sql.execute(FIRST_RELEASES_PASS)
        await worker.run_for(1)
    await worker.run_for(LONG_SILENCE_S - 1)
    assert not await worker.allows_feature()
    await worker.run_for(1)
    assert await worker.allows_feature()


async def test_a_returning_replica_counts_from_its_first_pass(worker, sql):
    await worker.report()
    await sql.execute(FIRST_RELEASES_PASS)
    assert not await worker.allows_feature()


@pytest.mark.parametrize("is_older", [True, False])
async def test_a_pass_that_waits_for_another_sees_who_made_it(worker, sql, database_url, is_older):
    await worker.report()
    announcement = "" if is_older else ", announced_by = pg_current_xact_id()::xid"
    async with open_transaction(database_url, FIRST_RELEASES_PASS + announcement):
        waiting = asyncio.create_task(worker.report())
        await blocked_backend(sql, "UPDATE liveness")
    await waiting
    assert await worker.allows_feature() != is_older


async def test_a_process_that_starts_later_shares_what_is_known(
    worker, sql, database_url, monotonic
):
    for _ in range(2):
        await sql.execute(FIRST_RELEASES_PASS)
        await worker.report()
    async with open_service(Settings(database_url)) as service:
        newcomer = WorkerProcess(service, monotonic)
        await newcomer.run_for(2 * SHORT_SILENCE_S)
        assert not await newcomer.allows_feature()
        await newcomer.run_for(LONG_SILENCE_S)
    assert await worker.allows_feature()


async def test_a_database_error_restarts_the_wait_and_lengthens_it(worker, sql, database_url):
    await sql.execute(FIRST_RELEASES_PASS)
    await worker.run_for(SHORT_SILENCE_S)
    async with open_transaction(database_url, "SELECT FROM liveness FOR UPDATE"):
        with pytest.raises(Unavailable):
            await worker.report()
    await worker.run_for(LONG_SILENCE_S - 1)
    assert not await worker.allows_feature()
    await worker.run_for(1)
    assert await worker.allows_feature()


async def test_a_pause_of_this_process_is_not_silence(worker, sql, monotonic):
    await sql.execute(FIRST_RELEASES_PASS)
    await worker.report()
    monotonic.now += 3_600
    await worker.report()
    assert not await worker.allows_feature()


@pytest.mark.parametrize("step_s", [86_400, -86_400])
async def test_a_step_of_the_clock_changes_nothing(worker, sql, clock, step_s):
    await worker.report()
    await clock.advance(step_s, outage=True)
    await worker.report()
    assert await worker.allows_feature()

    await sql.execute(FIRST_RELEASES_PASS)
    await clock.advance(step_s, outage=True)
    await worker.run_for(2)
    assert not await worker.allows_feature()


async def test_a_version_that_has_just_sent_a_heartbeat_is_not_retired(worker, sql, monotonic):
    await sql.execute(FIRST_RELEASES_PASS)
    await worker.run_for(SHORT_SILENCE_S)
    await sql.execute(FIRST_RELEASES_PASS)  # between the next pass's update and its retiring
    monotonic.now += 1
    async with worker.service.database.writing() as session:
        await worker.monitor.observe(session, {1: 0})
    assert not await worker.allows_feature()


async def test_a_later_release_waits_for_this_one_through_pgbouncer(database_url, monotonic):
    with pgbouncer(database_url, pool_size=2) as url:
        settings = Settings(url, statement_cache=False)
        async with open_service(settings) as one, open_service(settings) as other:
            current = WorkerProcess(one, monotonic)
            later = WorkerProcess(other, monotonic, schema_version() + 1)
            for _ in range(2 * SHORT_SILENCE_S):
                await current.report()
                await later.run_for(1)
            assert not await later.allows_feature()
            assert await later.allows_feature(since_version=schema_version())
            assert await current.allows_feature()
            await later.run_for(LONG_SILENCE_S)
            assert await later.allows_feature()


async def test_each_change_is_logged_once_and_shown_by_the_gauge(worker, sql, caplog):
    async def gauge():
        return parse_metrics((await Exporter(None).scrape(worker.service)).decode())[
            "upgrade_complete"
        ]

    caplog.set_level(logging.INFO, upgrades.log.name)
    await worker.run_for(2)
    assert await gauge() == 1
    await sql.execute(FIRST_RELEASES_PASS)
    await worker.run_for(2)
    assert await gauge() == 0
    await worker.run_for(SHORT_SILENCE_S)
    assert await gauge() == 1
    waiting, complete = (r.message for r in caplog.records if r.name == upgrades.log.name)
    assert "older release (schema version 1)" in waiting
    assert "upgrade is complete" in complete
