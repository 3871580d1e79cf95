"""The daily sums without metadata: how the writer and the migration advance their watermark."""

import asyncio

import pytest

from runtally.contract.credits import EntryKind
from runtally.contract.errors import InvalidRequest
from runtally.engine.commands import Command
from runtally.engine.migrations import known_migrations
from runtally.features.credits import usage_reports
from runtally.features.credits.rules import ledger
from tests.support.credits import charge, charge_many, differences, grant, summed_through
from tests.support.migrations import apply, killed_migrator, open_transaction
from tests.support.waiting import until

# The migrations' own statements, in batches of two entries.
BACKFILL = "".join(
    f"-- step: backfill ledger 2\n{known_migrations()[index].steps[1].sql}\n" for index in (3, 6)
)


@pytest.fixture
def sum_every(monkeypatch):
    def configure(at_least, at_most=ledger.MAX_SUMMED_ENTRIES):
        monkeypatch.setattr(ledger, "MIN_SUMMED_ENTRIES", at_least)
        monkeypatch.setattr(ledger, "MAX_SUMMED_ENTRIES", at_most)

    return configure


async def spent(api):
    return (await api.read("/v1/usage"))["items"][0]["credits"]


async def test_the_tail_is_summed_by_the_commit_after_it_reaches_the_minimum(api, service, sql):
    run = await api.running()
    await charge_many(api, run, 1_000)
    assert (await summed_through(sql, api), await spent(api)) == (0, 1_000)
    await charge_many(api, run, 3)
    assert (await summed_through(sql, api), await spent(api)) == (1_000, 1_003)
    assert await differences(service, api) == []


async def test_a_commit_sums_a_bounded_part_of_a_long_tail(api, service, sql, sum_every):
    run = await api.running()
    await charge_many(api, run, 10)
    sum_every(2, at_most=4)
    for watermark, total in ((4, 13), (8, 16), (12, 19)):
        await charge_many(api, run, 3)
        assert (await summed_through(sql, api), await spent(api)) == (watermark, total)
    assert await differences(service, api) == []


async def test_reports_are_the_same_from_the_tail_and_from_either_table(
    api, service, sql, sum_every, monkeypatch
):
    async def reports():
        queries = ({}, {"group_by": "model,day,role,agent"}, {"agent": "a", "group_by": "role"})
        return [(await api.read("/v1/usage", **query))["items"] for query in queries]

    first, second = await api.running(agent="a"), await api.running(agent="b")
    await grant(api, 500)
    await charge(api, first, 100, model="big", tokens=10)
    await charge(api, first, 20, "advisor", calls=3)
    await charge(api, second, 3, model="big", occurred_at="2020-01-01T00:00:00Z")
    await charge(api, second, 4, model="big")
    await api.do(first, "finish", status="completed")
    await api.do(first, "refund", id="r", reason="goodwill", credits=40)
    from_tail = await reports()

    sum_every(1)
    await grant(api, 1)
    assert await summed_through(sql, api) == 6
    assert await reports() == from_tail
    assert await differences(service, api) == []

    monkeypatch.setattr(usage_reports, "MAX_TAIL_ENTRIES", 0)
    await sql.execute("DELETE FROM usage_totals")  # to show that it is not read
    assert await reports() == from_tail


async def test_a_rejected_command_sums_nothing(api, service, sql, sum_every):
    def post(uow):
        ledger.post_entry(uow, EntryKind.GRANT, 1)
        return ""

    def post_and_reject(uow):
        post(uow)
        raise InvalidRequest("Rejected.")

    async def submit(*rules):
        commands = (Command(rule, lambda _, subject: subject) for rule in rules)
        submitted = (service.writer.submit(api.workspace_id, command) for command in commands)
        await asyncio.gather(*submitted, return_exceptions=True)

    await charge_many(api, await api.running(), 5)
    sum_every(5)
    await submit(post_and_reject)
    assert (await summed_through(sql, api), await spent(api)) == (0, 5)
    await submit(post_and_reject, post, post_and_reject)
    assert (await summed_through(sql, api), await spent(api)) == (5, 5)
    assert await differences(service, api) == []


async def test_a_killed_backfill_resumes_and_sums_each_entry_once(
    connect, database_url, service, sql
):
    first, second = sorted([await connect(), await connect()], key=lambda api: api.workspace_id)
    runs = {api: await api.running() for api in (first, second)}
    for api, run in runs.items():
        await grant(api, 9)
        await charge_many(api, run, 4)

    async def first_is_summed():
        return await summed_through(sql, first) == 5

    lock = "SELECT FROM workspaces WHERE workspace_id = $1 FOR NO KEY UPDATE"
    async with open_transaction(database_url, lock, second.workspace_id):
        with killed_migrator(database_url, BACKFILL):
            await until(first_is_summed)
    for api, run in runs.items():
        await charge(api, run, 1)
    await apply(database_url, BACKFILL)

    assert [await summed_through(sql, api) for api in runs] == [5, 6]
    for api in runs:
        assert (await spent(api), await differences(service, api)) == (5, [])
