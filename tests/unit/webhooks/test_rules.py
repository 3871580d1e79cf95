"""The address rule, backoff and Slack's messages. Nothing here opens a connection."""

import re
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address, ip_network
from pathlib import Path

import pytest

import runtally
from runtally.contract.errors import InvalidRequest
from runtally.contract.events import EVENT_TYPES
from runtally.contract.runs import Question, RunStatus
from runtally.contract.webhooks import RunSummary, WebhookData
from runtally.features.webhooks.rules.addresses import host_of, is_allowed
from runtally.features.webhooks.rules.attempts import (
    EndpointReply,
    after_attempt,
    attempt_of,
    seconds_to_retry,
)
from runtally.models.webhooks import Progress
from runtally.render.slack import slack_message
from runtally.server.settings import BadSettings, Settings
from tests.support.paths import ROOT

NOW = datetime(2027, 1, 1, tzinfo=UTC)
NOT_PUBLIC = [
    "0.0.0.0",
    "0.1.2.3",
    "10.0.0.1",
    "100.64.0.1",
    "127.0.0.1",
    "168.63.129.16",
    "169.254.169.254",
    "172.16.0.1",
    "192.0.0.9",
    "192.0.2.1",
    "192.168.1.1",
    "198.18.0.1",
    "224.0.0.1",
    "240.0.0.1",
    "255.255.255.255",
    "::",
    "::1",
    "::10.0.0.1",
    "::ffff:127.0.0.1",
    "64:ff9b::a9fe:a9fe",
    "64:ff9b:1::1",
    "2001::1",
    "2001:db8::1",
    "2002:7f00:1::",
    "fc00::1",
    "fd00:ec2::254",
    "fe80::1",
    "fe80::1%eth0",
    "fec0::1",
    "ff02::1",
]


@pytest.mark.parametrize("address", NOT_PUBLIC)
def test_an_address_that_is_not_public_is_not_allowed(address):
    assert not is_allowed(ip_address(address), [])


@pytest.mark.parametrize("address", ["93.184.216.34", "2606:4700::1", "64:ff9b::93.184.216.34"])
def test_a_public_address_is_allowed(address):
    assert is_allowed(ip_address(address), [])


def test_the_operators_networks_allow_only_themselves():
    environment = {"RUNTALLY_DATABASE_URL": "postgresql://db/runtally"}
    settings = Settings.from_environment(
        environment | {"RUNTALLY_WEBHOOK_NETWORKS": "10.2.0.0/16, fd00::/8,127.0.0.1,"}
    )
    assert settings.webhook_networks[2] == ip_network("127.0.0.1/32")
    for address, expected in {
        **dict.fromkeys(("10.2.3.4", "::ffff:10.2.3.4", "fd00::1", "93.184.216.34"), True),
        **dict.fromkeys(("10.3.0.1", "127.0.0.2", "::1"), False),
    }.items():
        assert is_allowed(ip_address(address), settings.webhook_networks) == expected
    with pytest.raises(BadSettings, match="RUNTALLY_WEBHOOK_NETWORKS"):
        Settings.from_environment(environment | {"RUNTALLY_WEBHOOK_NETWORKS": "10.2.0.1/16"})


@pytest.mark.parametrize(
    ("url", "host"),
    [
        ("HTTPS://Example.com/a?b", "example.com"),
        ("http://example.com@10.0.0.1:8/", ip_address("10.0.0.1")),
        ("http://[::1]/", ip_address("::1")),
        ("https://bücher.example./", "xn--bcher-kva.example."),
    ],
)
def test_a_urls_host_is_the_one_that_would_be_connected_to(url, host):
    assert host_of(url) == host


@pytest.mark.parametrize(
    "url",
    [
        *(
            "example.com/a",
            "file:///etc",
            "ws://example.com",
            "http://",
            "http://a b/",
            "http://[x]/",
        ),
        *("http://2130706433/", "http://0x7f.1/", "http://127.1/", "http://0177.0.0.1/"),
        *("http://example.com:99999/", "http://example.com:0/", "http://example.com/a\r\nb"),
    ],
)
def test_a_malformed_url_is_rejected(url):
    with pytest.raises(InvalidRequest):
        host_of(url)


@pytest.mark.parametrize(("jitter", "share"), [(0, 0.5), (1, 1)])
def test_backoff_doubles_from_a_second_to_five_minutes(jitter, share):
    progress, waits = Progress("w", 1, 0), []
    for _ in range(11):
        progress = after_attempt(
            progress, 1, attempt_of(EndpointReply(0, 500), NOW, "t", 1), 0, jitter
        )
        waits.append(seconds_to_retry(progress, NOW) / share)
    assert waits == [1, 2, 4, 8, 16, 32, 64, 128, 256, 300, 300]


def test_neither_retry_after_nor_a_step_of_the_clock_delays_for_long():
    attempt = attempt_of(EndpointReply(0, 503), NOW, "t", 1)
    progress = after_attempt(Progress("w", 1, 0), 1, attempt, 1e300, 0)
    assert seconds_to_retry(progress, NOW) == 3_600
    assert seconds_to_retry(progress, NOW - timedelta(days=9)) == 0


def test_every_event_type_is_listed_and_documented():
    source = "".join(
        path.read_text() for path in Path(runtally.__file__).parent.rglob("rules/*.py")
    )
    source += "".join(path.read_text() for path in Path(runtally.__file__).parent.rglob("rules.py"))
    pattern = r"(?:run|test|customer|credits|blueprint|alert|webhook)\.[a-z_]+"
    assert set(re.findall(f'"({pattern})"', source)) == set(EVENT_TYPES)
    documented = re.findall(f"`({pattern})`", (ROOT / "docs/reference/events.md").read_text())
    assert set(documented) == set(EVENT_TYPES)


def message(type_, text="x"):
    run = RunSummary(
        id="0" * 36,
        **dict.fromkeys(("agent_name", "name", "cause", "error_message", "branch"), text),
        kind="agent",
        status=RunStatus.ERROR,
        started_at=NOW,
        question=Question(id="q", text=text, asked_at=NOW),
    )
    facts = {"rule": text, "kind": "spend", "window_s": 3_600, "threshold": 5e6, "value": 7e6}
    facts |= {"agent": text, "percent": 80, "reason": "gone", "webhook_id": "0" * 36}
    return slack_message(
        WebhookData(
            seq=1,
            type=type_,
            at=NOW,
            agent_name=text,
            customer=text,
            details=facts,
            run=run if type_.startswith("run.") else None,
            dashboard_url="https://runtally.example/dashboard",
        )
    )


@pytest.mark.parametrize("type_", EVENT_TYPES)
def test_users_text_cannot_mention_or_link_in_slack(type_):
    sent = message(type_, "<!here> <@U1>\n<https://a.example|b> @channel #c www.d.example & x")
    assert sent["text"] == "\n".join(block["text"]["text"] for block in sent["blocks"])
    assert all(block["text"]["verbatim"] for block in sent["blocks"])
    *lines, link = sent["text"].splitlines()
    assert link.startswith("<https://runtally.example/dashboard|")
    assert not re.search(r"<|://|[@#]\w|www\.|&(?!amp;|lt;|gt;)", "\n".join(lines))
    assert all(line.startswith("> ") for line in lines[1:])
    assert "event of type" not in lines[0] and type_ not in lines[0]


@pytest.mark.parametrize("type_", ["run.paused", "run.ended", "alert.fired"])
def test_no_section_is_too_long_for_slack(type_):
    for block in message(type_, "<&" * 1_000)["blocks"]:
        assert len(block["text"]["text"]) <= 3_000


def test_an_alert_reads_as_a_sentence():
    assert message("alert.fired")["text"].splitlines()[0] == (
        "Alert *x* is firing: spend over $5.0000 in 1h, agent x. Now: $7.0000."
    )


def test_an_amount_too_small_to_show_opens_no_link_in_slack():
    run = RunSummary(
        id="r", agent_name="a", kind="agent", status=RunStatus.COMPLETED, started_at=NOW, credits=9
    )
    ended = slack_message(WebhookData(seq=1, type="run.ended", at=NOW, run=run))
    assert ended["text"].startswith("Run r of *a* completed (cost: &lt;$0.0001).\n")
    details = {"rule": "s", "kind": "spend", "window_s": 60, "threshold": 1, "value": 9}
    fired = slack_message(WebhookData(seq=2, type="alert.fired", at=NOW, details=details))
    assert fired["text"].startswith(
        "Alert *s* is firing: spend over &lt;$0.0001 in 1m. Now: &lt;$0.0001.\n"
    )
