"""`runtally webhook` and `runtally alert`, against real replicas."""

import re
import subprocess
import sys
import textwrap

import pytest
from standardwebhooks import Webhook

from tests.support.ci_jobs import as_json, runtally
from tests.support.clients import eventually
from tests.support.paths import ROOT


def test_an_alert_reaches_a_webhook_once_from_three_processes(client, receiver):
    created = runtally(f"webhook create {receiver.url} --type alert.fired,alert.resolved")
    secret = created.stdout.split()[-1]
    assert "/hook" not in created.output

    runtally("alert set errors --kind error_rate --window 1h --threshold 50% --agent bot")
    client.finish_run(client.create_run("bot", status="running").id, "error")
    eventually(lambda: receiver.accepted, 30)
    assert "firing  error rate over 50% in 1h  agent bot" in runtally("alert list").stdout
    runtally("alert delete errors")
    eventually(lambda: len(receiver.accepted) > 1)

    fired, resolved = (Webhook(secret).verify(it.body, it.headers) for it in receiver.accepted)
    assert (fired["type"], fired["data"]["details"]["value"]) == ("alert.fired", 1)
    assert (resolved["type"], resolved["data"]["details"]["rule"]) == ("alert.resolved", "errors")
    assert "no alert rules" in runtally("alert list").stderr


def test_a_webhook_is_managed_by_the_start_of_its_id(client, receiver):
    hook = as_json(f"webhook create {receiver.url} --status error --status cancelled --agent bot")
    short = hook["id"][:8]
    assert "all; status error, cancelled; agent bot" in runtally("webhook list").stdout
    assert "Delivered" in runtally(f"webhook test {short}").stdout
    receiver.status = 410
    assert "HTTP 410" in runtally(f"webhook test {short}", exits=1).stdout

    client.cancel_run(client.create_run("bot").id)
    eventually(lambda: "disabled (gone)" in runtally(f"webhook show {short}").stdout)
    assert "run.ended  failed   HTTP 410" in runtally(f"webhook attempts {short}").stdout
    receiver.status = 204
    secret = as_json(f"webhook rotate-secret {short} --overlap 0s")["secret"]
    enabled = as_json(f"webhook update {short} --enable --agent ''")
    assert (enabled["enabled"], enabled["statuses"]) == (True, hook["statuses"])
    assert "agent" not in enabled
    eventually(lambda: len(receiver.accepted) > 1)
    last = receiver.accepted[-1]
    assert Webhook(secret).verify(last.body, last.headers)["data"]["status"] == "cancelled"

    runtally(f"webhook delete {short}")
    assert "0 webhooks have such an id" in runtally(f"webhook show {short}", exits=2).stderr


@pytest.mark.parametrize(
    ("flags", "threshold"),
    [
        ("--kind spend --threshold 25usd", 25_000_000),
        ("--kind spend --threshold '$0.07'", 70_000),
        ("--kind spend --threshold 900", 900),
        ("--kind error_rate --threshold 7%", 0.07),
        ("--kind error_rate --threshold .5 --min-runs 3", 0.5),
    ],
)
def test_a_threshold_is_read_in_its_unit(client, flags, threshold):
    runtally(f"alert set r --window 2d {flags}")
    rule = as_json("alert show r")
    assert (rule["threshold"], rule["window_s"]) == (threshold, 172_800)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("alert set r --window 1h --kind spend --threshold 5%", "25usd for spend"),
        ("alert set r --window 1h --kind error_rate --threshold 5", "0.05 is 5%"),
        ("alert set r --window 1h --kind waiting --threshold 5", "takes no `threshold`"),
        ("alert set r --window 5s --kind waiting", "window_s"),
        ("webhook create example", "http or https"),
        ("webhook create http://127.0.0.1/ --format slack", "`types`"),
        ("webhook create http://127.0.0.1/ --type run.failed", "run.ended"),
    ],
)
def test_a_mistake_is_named(client, arguments, message):
    assert message in runtally(arguments, exits=2).stderr


def test_the_guide_takes_an_approval_from_slacks_message_to_the_answer(client, receiver):
    shell, python, shown = (
        textwrap.dedent(block)
        for block in re.findall(
            r"```\w+\n(.*?) *```", (ROOT / "docs/how-to/approvals.md").read_text(), re.S
        )
    )
    for line in shell.splitlines():
        runtally(line.removeprefix("runtally ").replace("$SLACK_URL", receiver.url))
    with subprocess.Popen([sys.executable, "-c", python]) as agent:
        try:
            eventually(lambda: receiver.accepted, 30)
            [run], text = client.list_runs().items, receiver.accepted[0].json["text"]
            link = f"<{client.url}/dashboard/runs/{run.id}|Answer in the dashboard>"
            expected = shown.replace("6f1c0e52", run.id[:8]).replace(
                "Answer in the dashboard", link
            )
            assert text == expected.strip()
            runtally(re.search("`runtally (.*)`", text)[1] + " yes")
            assert agent.wait(30) == 0
        finally:
            agent.kill()
    assert client.get_run(run.id).output == "Refunded."
