"""Reports that are pinned to a range of the ledger."""

import random
from datetime import UTC, datetime, timedelta

import pytest

from runtally.features.credits.queries import ledger as ledger_queries
from runtally.features.credits.rules import ledger as ledger_rules
from tests.support.api import rejected
from tests.support.credits import charge, charge_many, differences, grant

MARCH = {"from": "2026-03-01", "to": "2026-04-01"}


async def test_a_closed_month_stays_as_it_was_and_its_late_charges_are_found(api):
    run = await api.running(customer="ann")
    await charge(api, run, 10, model="m", occurred_at="2026-03-31T23:00:00Z")
    closed = await api.read("/v1/usage", group_by="model", **MARCH)
    assert closed["through_ledger_seq"] == 1
    await charge(api, run, 7, model="late", occurred_at="2026-03-31T23:59:00Z")
    await charge(api, run, 500)

    assert await api.read("/v1/usage", group_by="model", through_ledger_seq=1, **MARCH) == closed
    late = await api.read("/v1/usage", after_ledger_seq=1, customer="ann", **MARCH)
    assert (late["items"][0]["credits"], late["through_ledger_seq"]) == (7, 3)
    assert (await api.read("/v1/usage", through_ledger_seq=0, **MARCH))["items"] == []


@pytest.mark.parametrize("seed", range(3))
async def test_any_range_of_seqs_and_times_sums_the_entries_within_it(
    api, service, monkeypatch, seed
):
    monkeypatch.setattr(ledger_rules, "MIN_SUMMED_ENTRIES", 7)
    rng, start = random.Random(seed), datetime(2026, 3, 1, tzinfo=UTC)
    runs = [await api.running(customer=each, metadata={"k": "v"}) for each in ("a", "b", None)]
    charges = []
    for seq in range(1, 41):  # mostly in order, so that some days lie wholly within a range
        at = start + timedelta(hours=4 * seq if rng.random() < 0.8 else rng.randrange(160))
        run = rng.choice(runs)
        await charge(api, run, 2 ** (seq - 1), input_tokens=seq, occurred_at=at.isoformat())
        charges.append((seq, at, run.get("customer")))

    for _ in range(40):
        after, through = sorted(rng.choices(range(41), k=2))
        hours = sorted(rng.choices([*range(-1, 170), *range(0, 169, 24)] * 2, k=2))
        since, until = (start + timedelta(hours=each) for each in hours)
        query = {"from": since.isoformat(), "to": until.isoformat()}
        query |= {"after_ledger_seq": after, "through_ledger_seq": through}
        query |= rng.choice([{}, {"customer": "a"}])
        expected = [
            seq
            for seq, at, customer in charges
            if after < seq <= through and since <= at < until
            if query.get("customer", customer) == customer
        ]
        group_by = rng.choice(["day", "customer", "metadata.k"])
        items = (await api.read("/v1/usage", group_by=group_by, **query))["items"]
        assert sum(item["credits"] for item in items) == sum(2 ** (seq - 1) for seq in expected)
        assert sum(item["input_tokens"] for item in items) == sum(expected)
        assert all(item["calls"] for item in items)
        entries = await api.paginate("/v1/ledger", limit=9, **query)
        assert [entry["seq"] for entry in entries] == expected[::-1]
    assert await differences(service, api) == []


async def test_a_listing_of_late_entries_ends_at_the_first(api, monkeypatch):
    monkeypatch.setattr(ledger_queries, "SCAN_LIMIT", 5)
    await charge_many(api, await api.running(), 50)
    page = await api.read("/v1/ledger", after_ledger_seq=48)
    assert (len(page["items"]), "next_cursor" in page) == (2, False)


async def test_a_range_whose_answer_could_change_is_rejected(api):
    await grant(api, 1)
    for path, query, cause in (
        ("usage", {"through_ledger_seq": 2, **MARCH}, "last entry is 1"),
        ("ledger", {"through_ledger_seq": 2}, "last entry is 1"),
        ("ledger", {"after_ledger_seq": 2, "format": "csv"}, "last entry is 1"),
        ("ledger", {"after_ledger_seq": 1, "through_ledger_seq": 0}, "swap them"),
        ("usage", {"through_ledger_seq": 1, "from": "2026-03-01"}, "needs `from` and `to`"),
        ("usage", {"through_ledger_seq": 1, "to": "2026-03-01"}, "needs `from` and `to`"),
    ):
        reply = await api.get(f"/v1/{path}", params=query)
        assert cause in rejected(reply, 400, "invalid_request")["detail"]
