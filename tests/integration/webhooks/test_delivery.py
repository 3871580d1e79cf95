"""What an endpoint is sent, and what follows each kind of reply."""

import asyncio
import logging
from base64 import b64encode
from datetime import datetime, timedelta
from ipaddress import ip_network

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from runtally.features.erasure.eraser import erase_pending
from runtally.features.maintenance.retention import apply_retention
from runtally.features.webhooks import endpoint, queries, sender
from runtally.features.webhooks.rules import attempts
from tests.support.api import ok
from tests.support.credits import charge, configure, prepay
from tests.support.in_process import in_process_replica
from tests.support.planted import PLANTED
from tests.support.waiting import until
from tests.support.webhooks import (
    HANG_UP,
    LOOPBACK,
    Receiver,
    add_webhook,
    change_webhook,
    dispatching,
    events_of,
    webhook_once,
)


def seqs(messages):
    return [message.seq for message in messages]


async def caught_up(api, webhook):
    last_seq = (await api.read("/v1/workspace"))["last_seq"]
    return await webhook_once(api, webhook, lambda it: it["cursor"] >= last_seq)


async def attempts_of(api, webhook):
    return await api.paginate(f"/v1/webhooks/{webhook['id']}/attempts", limit=7)


async def test_a_message_is_the_signed_event_with_its_run(api, receiver, dispatcher):
    run = await api.running(name="Nightly", input="private input", customer="ann")
    await charge(api, run, 70)
    webhook = await add_webhook(api, receiver)
    error = {"class": "upstream_error", "message": "Overloaded"}
    ended = await api.do(run, "finish", status="error", error=error, output="private output")

    message = (await receiver.wait_for(1))[0]
    [event] = await events_of(api, "run.ended")
    summary = {name: ended[name] for name in ("id", "agent_name", "kind", "status", "name")}
    summary |= {"started_at": ended["started_at"], "ended_at": ended["ended_at"]}
    summary |= {
        "credits": ended["credits"],
        "cause": "upstream_error",
        "error_message": "Overloaded",
    }
    link = f"http://runtally/dashboard/runs/{run['id']}"
    context = {"workspace_id": api.workspace_id, "agent_name": "helper", "dashboard_url": link}
    assert Webhook(webhook["secret"]).verify(message.body, message.headers) == {
        "type": "run.ended",
        "timestamp": event["at"],
        "data": event | context | {"run": summary},
    }
    assert message.headers["content-type"] == "application/json"
    with pytest.raises(WebhookVerificationError):
        Webhook(webhook["secret"]).verify(message.body + b" ", message.headers)


async def test_each_endpoint_gets_what_matches_in_order_and_its_cursor_passes_the_rest(
    api, receiver, dispatcher, monkeypatch
):
    monkeypatch.setattr(queries, "SCANNED_EVENTS", 7)
    monkeypatch.setattr(endpoint, "PAGE_EVENTS", 3)
    filters = {
        "all": ({}, lambda it: True),
        "types": ({"types": ["run.ended"]}, lambda it: it["type"] == "run.ended"),
        "status": ({"statuses": ["error"]}, lambda it: it.get("status") == "error"),
        "agent": ({"agent": "B"}, lambda it: it.get("agent_id") == of_b["agent_id"]),
        "named": (
            {"statuses": ["error"], "types": ["run.created", "credits.granted"]},
            lambda it: it["type"] == "credits.granted",
        ),
        "none": ({"agent": "unknown"}, lambda it: False),
    }
    webhooks = [
        await add_webhook(api, receiver, url=f"{receiver.url}/{name}", **fields)
        for name, (fields, _) in filters.items()
    ]
    await prepay(api, 100)
    for number in range(10):
        of_b = await api.running(agent="ab"[number % 2])
        await api.do(of_b, "finish", status="error" if number % 3 else "completed")
    for webhook in webhooks:
        await caught_up(api, webhook)

    events = await events_of(api, "")
    for name, (_, matches) in filters.items():
        received = [message for message in receiver.messages if message.path.endswith(name)]
        assert seqs(received) == [event["seq"] for event in events if matches(event)], name


@pytest.mark.parametrize(
    ("given", "sent"),
    [
        ("/a%2Fb%3A%7e?sp=%2Frun%2c&sig=a%2B%3D+b", "/a%2Fb%3A%7e?sp=%2Frun%2c&sig=a%2B%3D+b"),
        ("/ä?ids[]=ü#part", "/%C3%A4?ids[]=%C3%BC"),
        ("?a=1", "/?a=1"),
        ("", "/"),
    ],
)
async def test_a_urls_path_and_query_are_sent_as_given(api, receiver, given, sent):
    webhook = await add_webhook(api, receiver, url=f"http://127.0.0.1:{receiver.port}{given}")
    ok(await api.post(f"/v1/webhooks/{webhook['id']}/test"))
    [message] = receiver.messages
    assert message.path == sent
    assert "authorization" not in message.headers


@pytest.mark.parametrize(
    ("given", "sent"),
    [
        ("ann:p%40ss", b"ann:p@ss"),
        ("ann:ä€", "ann:ä€".encode()),
        ("ann:%E4", b"ann:\xe4"),
        ("token", b"token:"),
        (":token", b":token"),
    ],
)
async def test_a_urls_credentials_are_sent_as_basic_authentication(api, receiver, given, sent):
    webhook = await add_webhook(api, receiver, url=receiver.url.replace("//", f"//{given}@"))
    ok(await api.post(f"/v1/webhooks/{webhook['id']}/test"))
    [message] = receiver.messages
    assert message.headers["authorization"] == f"Basic {b64encode(sent).decode()}"
    assert message.headers["host"] == f"127.0.0.1:{receiver.port}"


async def test_a_failure_is_retried_with_the_same_id_before_any_later_event(
    api, receiver, dispatcher, service
):
    with Receiver() as elsewhere:
        receiver.script = [500, HANG_UP, (307, {"location": elsewhere.url}), 404, 200]
        webhook = await add_webhook(api, receiver)
        await api.create(), await api.create()
        state = await caught_up(api, webhook)
        assert elsewhere.messages == []
    assert seqs(receiver.messages) == [1, 1, 1, 1, 1, 2]
    assert len({message.headers["webhook-id"] for message in receiver.messages}) == 2
    assert (state["delivered"], "failing_since" in state) == (2, False)
    tried = [(it["outcome"], it.get("http_status")) for it in await attempts_of(api, webhook)]
    assert tried[::-1] == [
        *(("failed", status) for status in (500, None, 307, 404)),
        *(("delivered", 200), ("delivered", 204)),
    ]
    sample = service.metrics.registry.get_sample_value
    assert sample("runtally_webhook_attempts_total", {"outcome": "failed"}) == 4
    assert sample("runtally_webhook_delivery_lag_seconds_count") == 2


async def test_three_rejections_make_an_event_undeliverable(api, receiver, dispatcher):
    receiver.script = [400, 500, 413, 422, 400, 400]
    webhook = await add_webhook(api, receiver)
    await api.create(), await api.create()
    state = await caught_up(api, webhook)
    assert seqs(receiver.messages) == [1, 1, 1, 1, 2, 2, 2]
    assert (state["delivered"], state["undeliverable"], state["enabled"]) == (1, 1, True)
    [last] = [it for it in await attempts_of(api, webhook) if it["outcome"] == "undeliverable"]
    assert (last["seq"], last["http_status"]) == (1, 422)


async def test_a_retry_after_that_overflows_is_ignored(api, receiver, dispatcher):
    receiver.status = 204, {"retry-after": f"Fri, 01 Jan {10**20} 00:00:00 GMT"}
    webhook = await add_webhook(api, receiver)
    await api.create()
    assert (await caught_up(api, webhook))["delivered"] == len(receiver.messages) == 1


@pytest.mark.parametrize("date", ["Fri, 01 Jan 2100 00:00:00 GMT", "Fri Jan  1 00:00:00 2100"])
async def test_a_retry_after_date_is_honoured_up_to_an_hour(api, receiver, dispatcher, date):
    receiver.status = 503, {"retry-after": date}
    webhook = await add_webhook(api, receiver)
    await api.create()
    state = await webhook_once(api, webhook, lambda it: "next_attempt_at" in it)
    times = [datetime.fromisoformat(state[name]) for name in ("failing_since", "next_attempt_at")]
    assert times[1] - times[0] == timedelta(hours=1)


async def test_retry_after_is_honoured_and_a_change_ends_the_wait(api, receiver, dispatcher, clock):
    receiver.script = [(429, {"retry-after": "600"})] * 2
    webhook = await add_webhook(api, receiver)
    await api.create()
    state = await webhook_once(api, webhook, lambda it: "next_attempt_at" in it)
    times = [datetime.fromisoformat(state[name]) for name in ("failing_since", "next_attempt_at")]
    assert times[1] - times[0] == timedelta(seconds=600)
    await api.create()
    await asyncio.sleep(0.3)
    assert len(receiver.messages) == 1

    await clock.advance(601)
    await webhook_once(api, webhook, lambda it: it["next_attempt_at"] != state["next_attempt_at"])
    await change_webhook(api, webhook)
    assert seqs(await receiver.wait_for(2)) == [1, 2]


@pytest.mark.parametrize(("status", "reason"), [(410, "gone"), (503, "failing")])
async def test_it_is_disabled_once_and_resumes_from_its_cursor(
    api, receiver, dispatcher, clock, status, reason
):
    receiver.script, receiver.status = [200], status
    webhook = await add_webhook(api, receiver, types=["run.created"])
    await api.create(), await api.create()
    if reason == "failing":
        await webhook_once(api, webhook, lambda it: "failing_since" in it)
        await clock.advance(86_000)
        tried = len(receiver.messages)
        await until(lambda: len(receiver.messages) > tried + 1)
        assert await events_of(api, "webhook.") == []
        await clock.advance(400)
    state = await webhook_once(api, webhook, lambda it: not it["enabled"])
    assert (state["disabled_reason"], state["cursor"]) == (reason, 1)
    [event] = await events_of(api, "webhook.")
    assert event["type"] == "webhook.disabled"
    assert event["details"] == {"webhook_id": webhook["id"], "reason": reason}
    assert "status" not in event

    await api.create()
    receiver.status = 200
    await change_webhook(api, webhook, enabled=True)
    assert seqs(await receiver.wait_for(3)) == [1, 2, 4]
    await change_webhook(api, webhook, after=1)
    assert seqs(await receiver.wait_for(5))[3:] == [2, 4]


async def test_no_event_follows_a_change_to_the_old_url_or_a_deleted_webhook(
    api, receiver, dispatcher
):
    moved, deleted = [await add_webhook(api, receiver) for _ in range(2)]
    await api.create()
    for webhook in moved, deleted:
        await caught_up(api, webhook)
    await change_webhook(api, moved, url=f"{receiver.url}/new")
    ok(await api.delete(f"/v1/webhooks/{deleted['id']}"), 204)
    await api.create()
    await caught_up(api, moved)
    assert [(it.path, it.seq) for it in receiver.messages[2:]] == [("/hook/new", 2)]


async def test_a_gap_is_reported_once_and_only_if_a_needed_event_is_gone(api, service, receiver):
    needs = await add_webhook(api, receiver, types=["run.ended"])
    other = await add_webhook(api, receiver, statuses=["error"])
    await api.do(await api.running(), "finish", status="completed")
    await configure(api, retention_policy={"events_days": 0})
    await apply_retention(service)
    await api.do(await api.running(), "finish", status="completed")

    for _ in range(2):
        async with dispatching(service):
            await receiver.wait_for(1)
            await caught_up(api, needs), await caught_up(api, other)
    assert seqs(receiver.messages) == [4]
    [gap] = await events_of(api, "webhook.")
    assert gap["details"] == {"webhook_id": needs["id"], "after": 0, "through": 2}


async def test_a_hanging_endpoint_holds_up_nothing_and_times_out(
    api, service, receiver, dispatcher, sql, monkeypatch
):
    monkeypatch.setattr(sender, "TIMEOUT_S", 2)
    with Receiver() as hanging:
        hanging.is_open.clear()
        stuck = [await add_webhook(api, hanging) for _ in range(2 * service.database.pool_size)]
        await add_webhook(api, receiver)
        await api.create()
        await until(lambda: len(hanging.messages) == len(stuck))
        await api.create()
        assert seqs(await receiver.wait_for(2)) == [1, 2]
        assert len(hanging.messages) == len(stuck)
        await webhook_once(api, stuck[0], lambda it: "failing_since" in it)
    assert (await attempts_of(api, stuck[0]))[-1]["error"] == "There was no reply within 2 s."


async def test_a_reply_whose_body_never_ends_counts_by_its_status(api, receiver, monkeypatch):
    monkeypatch.setattr(sender, "REPLY_BODY_TIMEOUT_S", 0.05)
    receiver.script = [(200, {"content-length": "999999999"})]
    webhook = await add_webhook(api, receiver)
    assert ok(await api.post(f"/v1/webhooks/{webhook['id']}/test"))["outcome"] == "delivered"


async def test_a_retry_has_no_text_that_was_erased_since(api, service, receiver, dispatcher):
    receiver.status = 500
    await add_webhook(api, receiver, types=["run.ended"])
    run = await api.running(name=PLANTED)
    await api.do(run, "finish", status="error", error={"class": "x", "message": PLANTED})
    await until(lambda: receiver.messages)
    assert receiver.messages[0].body.count(PLANTED.encode()) == 2
    ok(await api.command(run, "erase"), 202)
    await erase_pending(service)
    tried = len(receiver.messages)
    await until(lambda: len(receiver.messages) > tried + 1)
    assert PLANTED.encode() not in receiver.messages[-1].body


async def test_the_address_is_checked_at_each_connection_and_no_log_has_the_url(
    api, receiver, database_url, caplog
):
    caplog.set_level(logging.DEBUG, "runtally")
    caplog.set_level(logging.DEBUG, "aiohttp")
    urls = [
        f"http://u:{PLANTED}@{host}:{receiver.port}/{PLANTED}"
        for host in ("127.0.0.1", "localhost")
    ]
    webhooks = [await add_webhook(api, receiver, url=url) for url in urls]
    await api.create()
    async with in_process_replica(api, database_url) as strict, dispatching(strict.service):
        for webhook in webhooks:
            await webhook_once(api, webhook, lambda it: "failing_since" in it)
            tested = ok(await strict.post(f"/v1/webhooks/{webhook['id']}/test"))
            assert "RUNTALLY_WEBHOOK_NETWORKS" in tested["error"]
    assert receiver.messages == []
    assert PLANTED not in caplog.text and "whsec_" not in caplog.text


async def test_two_processes_that_both_own_a_workspace_deliver_each_event_once(
    api, service, receiver, database_url, servers, monkeypatch
):
    monkeypatch.setattr("runtally.models.liveness.Partition.includes", lambda *_: True)
    webhook = await add_webhook(api, receiver)
    networks = {"webhook_networks": (ip_network(LOOPBACK),)}
    async with (
        in_process_replica(api, database_url, servers.redis_url, **networks) as other,
        dispatching(service),
        dispatching(other.service),
    ):
        for _ in range(20):
            await asyncio.gather(api.create(), other.create())
        await caught_up(api, webhook)
    assert seqs(receiver.messages) == list(range(1, 41))


async def test_both_secrets_sign_during_the_overlap(api, receiver, clock):
    webhook = await add_webhook(api, receiver)
    path, secrets = f"/v1/webhooks/{webhook['id']}", [webhook["secret"]]

    async def rotate(**body):
        secrets.append(ok(await api.post(f"{path}/rotate-secret", json=body))["secret"])

    async def valid():
        ok(await api.post(f"{path}/test"))
        message, numbers = receiver.messages[-1], []
        for number, secret in enumerate(secrets):
            try:
                Webhook(secret).verify(message.body, message.headers)
                numbers.append(number)
            except WebhookVerificationError:
                pass
        return numbers

    await rotate(overlap_s=60)
    await rotate()
    assert await valid() == [0, 1, 2]
    await clock.advance(61)
    assert await valid() == [1, 2]
    await rotate(overlap_s=0)
    assert await valid() == [3]


async def test_slack_is_told_of_a_question(api, receiver, dispatcher):
    await add_webhook(api, receiver, format="slack", types=["run.paused"])
    run = await api.do(await api.running(), "pause", id="q", question="Refund <!channel>?")
    [message] = await receiver.wait_for(1)
    assert message.json["text"].splitlines() == [
        f"Run {run['id'][:8]} of *helper* has a question.",
        "> Refund &lt;!channel&gt;?",
        f"<http://runtally/dashboard/runs/{run['id']}|Answer in the dashboard>, "
        f"or run `runtally answer {run['id'][:8]}`",
    ]


async def test_successes_do_not_push_out_failures(api, receiver, dispatcher, monkeypatch):
    monkeypatch.setattr(attempts, "KEPT_ATTEMPTS", 2)
    receiver.script = [500]
    webhook = await add_webhook(api, receiver)
    for _ in range(4):
        await api.create()
    await caught_up(api, webhook)
    assert [attempt["seq"] for attempt in await attempts_of(api, webhook)] == [4, 3, 1]
