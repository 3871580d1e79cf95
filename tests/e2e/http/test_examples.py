"""The curl commands on `/docs` get the replies that it shows.

With RECORD_EXAMPLES=1, the test records the replies that differ instead of failing.
"""

import json
import os
import re
import subprocess
import time
from pathlib import Path
from uuid import NAMESPACE_OID, uuid5

import httpx
from msgspec import to_builtins

from runtally.http import examples
from runtally.http.context import EVENT_STREAM
from runtally.http.examples import EXAMPLES, RecordedReply, recorded_replies
from runtally.http.examples.workspace import WEBHOOK, WEBHOOK_URL
from runtally.http.routes import ROUTES

ROUTE_OF = {route.operation_id: route for route in ROUTES}
UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
TIME = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+Z")
SECRET = re.compile(r'("(?:api_key|secret)":"[a-z]+_)[^"]+')
# Values that differ each time. Only their presence and type are compared.
VARYING = {"next_cursor", "cursor", "duration_p50_ms", "duration_p95_ms", "queue_wait_p95_ms"}


class Terminal:
    """Runs examples, and translates between their ids and addresses and the real ones."""

    def __init__(self, url, api_key, sink_url, folder):
        self.url, self.api_key, self.folder = url, api_key, folder
        # The service must never be given a webhook URL that is not on loopback.
        self.real = {WEBHOOK_URL: sink_url, "http://127.0.0.1:8000": url}

    def run(self, example):
        command = example.curl(ROUTE_OF[example.operation_id])
        for shown, real in self.real.items():
            command = command.replace(shown, real)
        assert set(re.findall(r"//([^/:]*)", command)) <= {"127.0.0.1"}
        self.real |= {id_: id_ for id_ in UUID.findall(command) if id_ not in self.real.values()}
        if example.file:
            (self.folder / example.file).write_text(example.body)
        status, media_type, text = self._curl(command)
        if example.creates:
            assert status == 201, text
            self.real[example.creates] = json.loads(text)["id"]
        text = self._as_shown(text)
        body = json.loads(text) if media_type and "json" in media_type else text or None
        return RecordedReply(status, media_type, body)

    def wait_for_delivery(self):
        url = f"{self.url}/v1/webhooks/{self.real[WEBHOOK]}"
        headers, deadline = {"Authorization": f"Bearer {self.api_key}"}, time.monotonic() + 30
        while not httpx.get(url, headers=headers, verify=False).json()["delivered"]:
            assert time.monotonic() < deadline
            time.sleep(0.05)

    def _curl(self, command):
        variables = {"RUNTALLY_URL": self.url, "RUNTALLY_API_KEY": self.api_key}
        with subprocess.Popen(
            ["sh", "-c", f"exec {command} --include --max-time 60"],
            env={"PATH": os.environ["PATH"], **variables},
            cwd=self.folder,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        ) as curl:
            head = _paragraph(curl.stdout)
            found = re.search(r"(?im)^content-type: ([^;\n]+)", head)
            media_type = found and found[1]
            # A stream never ends, so take its first event.
            text = _paragraph(curl.stdout) if media_type == EVENT_STREAM else curl.stdout.read()
            curl.kill()
        return int(head.split()[1]), media_type, text

    def _as_shown(self, text):
        for real in UUID.findall(text):
            if real not in self.real.values():  # such as the workspace's
                self.real[str(uuid5(NAMESPACE_OID, str(len(self.real))))] = real
        for shown, real in self.real.items():
            text = text.replace(real, shown)
        return SECRET.sub(r"\1...", text)


def _paragraph(stream):
    lines = []
    while (line := stream.readline()).strip():
        lines.append(line)
    return "".join(lines) + line


def stable(value, varying):
    """Masks what differs each time."""
    if isinstance(value, dict):
        return {
            key: _json_type(item) if key in varying else stable(item, varying)
            for key, item in value.items()
            if key != "erased_at"  # an erasure may be done before its reply
        }
    if isinstance(value, list):
        return [stable(item, varying) for item in value]
    return TIME.sub("TIME", value) if isinstance(value, str) else value


def _json_type(value):
    return float if type(value) is int else type(value)


def record(replies):
    lines = [f"{json.dumps(title)}: {json.dumps(reply)}" for title, reply in replies.items()]
    Path(examples.__file__).with_name("replies.json").write_text(
        "{\n" + ",\n".join(lines) + "\n}\n"
    )


def test_each_example_gets_its_documented_reply(cluster, sink_url, tmp_path):
    terminal = Terminal(cluster.urls[1], cluster.new_workspace()[1], sink_url, tmp_path)
    is_recording, replies = "RECORD_EXAMPLES" in os.environ, {}
    for example in EXAMPLES:
        if example.operation_id == "get_webhook":
            terminal.wait_for_delivery()
        real = to_builtins(terminal.run(example))
        documented = to_builtins(recorded_replies().get(example.title))
        varying = VARYING | {"duration_ms"} if "webhook" in example.operation_id else VARYING
        if is_recording and stable(real, varying) != stable(documented, varying):
            documented = real
        assert stable(real, varying) == stable(documented, varying), (
            f"{example.title!r} got another reply. If that is right, set RECORD_EXAMPLES=1."
        )
        replies[example.title] = documented
    if is_recording:
        record(replies)
