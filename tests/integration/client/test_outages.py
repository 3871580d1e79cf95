"""The client behind a proxy that drops requests, hangs and loses responses."""

import subprocess
import sys
from datetime import UTC, datetime, timedelta

import pytest

import runtally
from runtally import Client
from tests.support.clients import eventually, lost_commands, on_question
from tests.support.relay import DROP, HANG, LOSE_REPLY


def test_a_write_whose_reply_is_lost_takes_effect_once(client, proxied, relay):
    def with_lost_reply(call, *args, **kwargs):
        relay.faults.append(LOSE_REPLY)
        return call(*args, **kwargs)

    run = with_lost_reply(proxied.create_run, "agent")
    with_lost_reply(proxied.start_run, run.id, worker="w")
    with_lost_reply(proxied.place_hold, run.id, credits=9)
    with_lost_reply(proxied.report_usage, run.id, credits=10)
    assert client.get_workspace().held == 9
    with_lost_reply(proxied.finish_run, run.id)
    with_lost_reply(proxied.refund_run, run.id, reason="sorry", credits=3)
    with_lost_reply(proxied.grant_credits, 100)
    tests = with_lost_reply(proxied.create_test_run, "agent", complete=False)
    tests = with_lost_reply(proxied.append_results, tests.id, [{"name": "a", "status": "passed"}])
    with_lost_reply(
        proxied.import_test_run, "agent", [("r.json", b'[{"name": "a", "status": "passed"}]')]
    )
    assert len(relay.seen) == 20
    assert (client.get_workspace().balance, tests.tests.total) == (93, 1)
    assert len(client.list_runs().items) == 3


def test_a_run_queued_during_an_outage_keeps_its_original_timestamps(
    client, proxied, relay, caplog, monkeypatch
):
    monkeypatch.setattr("runtally.client.pending_command.LATE_AFTER", timedelta(0))
    relay.down = True
    with proxied.run("agent") as run:
        with run.hold(credits=5) as hold:
            hold.usage(credits=4)
        with pytest.raises(runtally.Unavailable), run.hold(credits=5, required=True):
            pytest.fail("The call was made")
        with run.child("reader") as child:
            for _ in range(300):
                child.usage(credits=1)
        run.output = "done"
    assert not hold.granted
    assert "without a hold" in caplog.text and "still queued" in caplog.text
    recovered_at, relay.down = datetime.now(UTC), False
    proxied.close()
    stored = client.get_run(run.id)
    assert (stored.status, stored.output, stored.credits) == ("completed", "done", 4)
    assert stored.started_at < stored.ended_at < recovered_at
    assert client.get_run(child.id).credits == 300
    assert not lost_commands(caplog.text)


def test_usage_resent_with_a_timestamp_is_charged_once(client, proxied, relay, caplog, monkeypatch):
    with proxied.run("agent") as run:
        relay.faults += [LOSE_REPLY] + [DROP] * 10_000
        run.usage(credits=7)
        monkeypatch.setattr("runtally.client.pending_command.LATE_AFTER", timedelta(0))
        eventually(lambda: b"occurred_at" in relay.seen[-1].body)
        relay.faults.clear()
    proxied.close()
    assert client.get_run(run.id).credits == 7
    assert not lost_commands(caplog.text)


def test_a_stored_finish_resent_with_a_timestamp_is_not_logged_as_lost(
    client, proxied, relay, caplog, monkeypatch
):
    with proxied.run("agent") as run:
        run.output = "done"
        relay.faults += [LOSE_REPLY] + [DROP] * 10_000
    monkeypatch.setattr("runtally.client.pending_command.LATE_AFTER", timedelta(0))
    eventually(lambda: b"ended_at" in relay.seen[-1].body)
    relay.faults.clear()
    proxied.close()
    assert client.get_run(run.id).output == "done"
    assert "not recorded" not in caplog.text.lower()


def test_a_late_finish_of_a_force_cancelled_run_is_logged(
    client, proxied, relay, caplog, monkeypatch
):
    monkeypatch.setattr("runtally.client.pending_command.LATE_AFTER", timedelta(0))
    with proxied.run("agent") as run:
        client.cancel_run(run.id, force=True)
    assert caplog.text.count("final status was not recorded") == 1


def test_a_stored_batch_resent_with_timestamps_takes_two_more_requests(
    client, proxied, relay, caplog, monkeypatch
):
    monkeypatch.setattr("runtally.client.pending_command.LATE_AFTER", timedelta(hours=1))
    relay.down = True
    for _ in range(20):
        with proxied.run("agent") as run:
            run.usage(credits=1)
    eventually(lambda: relay.seen[-1].body.count(b'"op"') == 60)
    relay.faults += [LOSE_REPLY] + [DROP] * 10_000
    relay.down = False
    eventually(lambda: client.get_workspace().balance == -20)
    monkeypatch.setattr("runtally.client.pending_command.LATE_AFTER", timedelta(0))
    eventually(lambda: b"ended_at" in relay.seen[-1].body)
    relay.faults.clear()
    sent_before = len(relay.seen)
    proxied.close()
    assert len(relay.seen) - sent_before <= 3  # one may have been dropped just before
    assert [(run.status, run.credits) for run in client.iter_runs()] == [("completed", 1)] * 20
    assert "not recorded" not in caplog.text.lower()


def test_create_key_replaces_a_key_whose_secret_was_lost(client, proxied, relay):
    relay.faults.append(LOSE_REPLY)
    key = proxied.create_key("reader", "read")
    assert key.api_key
    with Client(api_key=key.api_key) as reader:
        assert reader.get_workspace().id == client.get_workspace().id
    assert [each.id for each in client.iter_keys() if each.name == "reader"] == [key.id]
    assert proxied.create_key("reader", "read", id=key.id).api_key is None


def test_one_invalid_command_does_not_fail_the_rest_of_a_batch(client, proxied, relay):
    nested = []
    for _ in range(100):
        nested = [nested]
    relay.down = True
    for output in (1, nested, 3):
        with proxied.run("agent") as run:
            run.output = output
    relay.down = False
    proxied.close()
    assert [run.status for run in client.iter_runs()] == ["completed"] * 3


def test_a_hung_heartbeat_is_sent_again_on_a_new_connection(client, proxied, relay, monkeypatch):
    monkeypatch.setattr("runtally.client.heartbeat_state.MAX_INTERVAL_S", 0.1)
    with proxied.run("agent") as run:
        relay.faults.append(HANG)
        eventually(lambda: not relay.faults)
        hung_at = datetime.now(UTC)
        eventually(lambda: (client.get_run(run.id).last_heartbeat_at or hung_at) > hung_at)
        heartbeats = [seen for seen in relay.seen if seen.path.endswith("/heartbeat")]
    assert len({heartbeat.port for heartbeat in heartbeats}) > 1


def test_ask_keeps_waiting_through_an_outage(client, proxied, relay):
    def answer_in_an_outage(paused):
        relay.faults += [DROP] * 5
        client.answer_run(paused.id, "yes", id=paused.question.id)

    with proxied.run("agent") as run:
        relay.faults += [LOSE_REPLY, DROP, DROP, None] + [DROP] * 5
        on_question(client, answer_in_an_outage)
        assert run.ask("May I?") == "yes"
    assert client.get_run(run.id).status == "completed"


def test_following_events_misses_none_in_an_outage(client, proxied, relay):
    events = proxied.iter_events(after=0, follow=True)
    first = client.create_run("agent")
    assert next(events).run_id == first.id
    relay.faults += [DROP] * 6 + [LOSE_REPLY]
    second = client.create_run("agent")
    assert next(events).run_id == second.id


def test_a_full_queue_logs_the_commands_it_drops(client, proxied, relay, caplog, monkeypatch):
    monkeypatch.setattr("runtally.client.background_sender.MAX_QUEUED_COMMANDS", 2)
    relay.down = True
    with proxied.run("agent") as run:
        run.usage(credits=1)
        run.usage(credits=20)
        relay.down = False
        eventually(lambda: client.get_workspace().balance == -1)
        eventually(lambda: "reachable again" in caplog.text)
    assert [command["body"]["credits"] for command in lost_commands(caplog.text)] == [20]


def test_exiting_during_an_outage_logs_a_replayable_batch(client, relay):
    relay.down = True
    program = (
        "from runtally import Client\n"
        f"with Client({relay.url!r}, flush_timeout_s=0).run('agent', input='private') as run:\n"
        "    run.usage(credits=1234)\n"
    )
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.returncode == 0
    assert "1234 credits of usage were NOT recorded" in result.stderr
    assert "private" not in result.stderr
    for _ in range(2):
        client.batch(lost_commands(result.stderr))
    assert [(run.status, run.credits) for run in client.iter_runs()] == [("completed", 1234)]


def test_a_command_that_keeps_getting_a_503_does_not_starve_heartbeats(
    client, proxied, relay, fast_heartbeats
):
    with proxied.run("agent") as run:
        relay.intercept = lambda request: (503, {}, b"") if request.path == "/v1/runs" else None
        with proxied.run("agent", max_attempts=2):
            blocked_at = datetime.now(UTC)
            eventually(
                lambda: (client.get_run(run.id).last_heartbeat_at or blocked_at) > blocked_at
            )
            relay.intercept = None
