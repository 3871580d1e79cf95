"""Charges and holds that the service prices from tokens."""

from datetime import UTC, datetime, timedelta

import pytest

import runtally
from runtally import Client
from tests.support.clients import lost_commands

TOKENS = {"input_tokens": 1_000, "output_tokens": 100}


def test_a_hold_and_its_usage_are_priced_from_tokens(client):
    client.set_price("own", input_per_million=2e6, output_per_million=10e6)
    with client.run("agent", budget=10_000) as run:
        with run.hold(model="own", input_tokens=1_000, max_output_tokens=500) as hold:
            assert client.get_workspace().held == 7_000
            hold.usage(model="own", **TOKENS)
        with pytest.raises(runtally.BudgetExceeded):
            client.place_hold(run.id, model="own", input_tokens=1_000, max_output_tokens=501)
    assert (client.get_run(run.id).credits, client.get_workspace().held) == (3_000, 0)


def test_what_cannot_be_priced_raises(client):
    with client.run("agent") as run:
        for fields in ({}, {"model": "gpt-4o"}, TOKENS):
            with pytest.raises(runtally.InvalidRequest, match="`credits`"):
                run.usage(**fields)
        for fields in ({}, {"model": "no-such-model", "input_tokens": 1, "max_output_tokens": 1}):
            with pytest.raises(runtally.InvalidRequest), run.hold(**fields):
                pytest.fail("The call was made")


def test_each_unpriced_model_is_warned_of_once(client, caplog):
    with client.run("agent") as run:
        for number in range(2):
            run.usage(model="live\n", **TOKENS)
            run.usage(model="gpt-4o", **TOKENS)
            assert client.report_usage(run.id, model="plain", **TOKENS).priced is False
            body = {"id": str(number), "role": "executor", "model": "batched", **TOKENS}
            client.batch([{"op": "usage", "run_id": run.id, "body": body}])
    models = [record.getMessage().split()[3] for record in caplog.records]
    assert models == [r"'live\n'", "'plain'", "'batched'"]


def test_queued_reports_keep_their_time_and_are_warned_of(
    client, proxied, relay, caplog, monkeypatch
):
    monkeypatch.setattr("runtally.client.pending_command.LATE_AFTER", timedelta(0))
    relay.down = True
    with proxied.run("agent") as run:
        for _ in range(6):
            run.usage(response={"model": "no-such-model", "usage": dict(TOKENS)})
    recovered_at, relay.down = datetime.now(UTC), False
    proxied.close()
    assert [entry.occurred_at < recovered_at for entry in client.iter_ledger()] == [True] * 6
    assert caplog.text.count("no known price") == 1


def test_a_lost_report_is_logged_with_its_time(client, relay, short_backoff, caplog):
    relay.down = True
    with Client(relay.url, flush_timeout_s=0) as cut_off, cut_off.run("agent") as run:
        run.usage(model="gpt-4o", **TOKENS)
    lost_at = datetime.now(UTC)
    assert "1 charge(s) yet to be priced" in caplog.text
    client.batch(lost_commands(caplog.text))
    [charge] = client.iter_ledger()
    assert charge.credits == 3_500 and charge.occurred_at < lost_at
