"""Customers, through the client."""

from datetime import UTC, datetime, timedelta

import pytest

import runtally
from runtally import Client


def test_a_live_run_knows_its_given_or_inherited_customer(client):
    with client.run("agent", customer="acme") as run:
        with run.child("reader") as child, client.run("a", parent_run_id=child.id) as detached:
            assert (run.customer, child.customer, detached.customer) == ("acme",) * 3
        with pytest.raises(runtally.InvalidRequest), run.child("reader", customer="globex"):
            pytest.fail("The run was started")
    client.create_run("queued", customer="globex")
    with client.claim_run("queued") as claimed, client.run("agent") as nobodys:
        assert (claimed.customer, nobodys.customer) == ("globex", None)


def test_a_continuation_knows_its_customer(client):
    paused = client.create_run("agent", status="running", customer="acme")
    client.pause_run(paused.id, "Why?", id="q")
    client.answer_run(paused.id, "Because.", id="q")
    with client.run("agent", resume_run_id=paused.id) as run:
        assert run.customer == client.get_run(run.id).customer == "acme"


def test_an_allowance_limits_runs_until_it_is_topped_up_or_cleared(client):
    client.set_customer("acme", allowance={"credits": 10, "period": "month"})
    with client.run("agent", customer="acme") as run:
        run.usage(credits=10)
    with pytest.raises(runtally.InsufficientCredits), client.run("agent", customer="acme"):
        pytest.fail("The run was started")
    assert client.grant_credits(5, customer="acme").customer == "acme"
    assert client.get_customer("acme").available == 5
    assert client.set_customer("acme", allowance=None).available is None


def test_the_default_allowance_is_kept_unless_given_and_cleared_by_none(client):
    client.update_workspace(default_allowance={"credits": 10, "period": "day"})
    kept = client.update_workspace(auto_refund_daily_limit=1).default_allowance
    assert kept == runtally.Allowance(credits=10, period=runtally.AllowancePeriod.DAY)
    assert client.update_workspace(default_allowance=None).default_allowance is None


def test_reads_are_filtered_by_customer_and_ledger_seq(client):
    for customer, credits in (("acme", 1), ("globex", 20), ("acme", 300)):
        with client.run("agent", customer=customer) as run:
            run.usage(credits=credits)
    assert [run.credits for run in client.iter_runs(customer="acme")] == [300, 1]
    assert {event.customer for event in client.iter_events(customer="acme")} == {"acme"}
    assert client.get_stats(customer="globex").items[0].runs == 1
    assert client.get_usage(customer="acme", after_ledger_seq=1).items[0]["credits"] == 300
    entries = client.iter_ledger(customer="acme", through_ledger_seq=2)
    assert [entry.credits for entry in entries] == [1]


def test_a_customers_key_reads_only_that_customer(client):
    own = client.create_run("agent", customer="acme")
    client.create_run("agent", customer="globex")
    expires_at = datetime.now(UTC) + timedelta(hours=1)
    key = client.create_key("portal", "read", customer="acme", expires_at=expires_at)
    assert (key.customer, key.expires_at) == ("acme", expires_at)
    with Client(client.url, key.api_key) as portal:
        assert [run.id for run in portal.iter_runs()] == [own.id]
