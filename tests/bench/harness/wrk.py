"""Runs a workload with wrk, and checks every response."""

import json
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

CONNECTIONS = 32
LAST_REPLY_TIMEOUT_S = 60
SCRIPT = Path(__file__).with_suffix(".lua")


class InvalidMeasurement(Exception):
    """Responses were wrong or missing, or acknowledged writes are not in the database."""


class RateLimited(InvalidMeasurement):
    pass


@dataclass(frozen=True)
class Workload:
    """A request template and its expected response. With a body it is a POST, otherwise a GET.

    In the path, key and body, `$id` is the next of `ids`, `$new` a fresh UUID, and `$serial` a
    number that increases with every request.
    """

    path: str
    body: object = None
    key: str = ""
    headers: Mapping[str, str] = field(default_factory=dict)
    ids: Sequence[str] = ()
    unique_ids: bool = False  # End early rather than use an id twice.
    status: int = 200
    may_be_shed: bool = False  # A 503 is no error, and does not count as a response.
    expect: Sequence[str] = ()  # Substrings of the response, in order.
    echo: str = ""  # A Lua pattern that finds the request's `$id` or `$new` in the response.
    # A query whose value must increase by one per response. `$serial` is the first serial sent.
    verify_query: str = ""
    overwrites: bool = False  # If set, that value increases by at most one per id.


@dataclass(frozen=True)
class Measurement:
    requests: int
    seconds: float
    p99_ms: float
    server_cpu_s: float = 0
    database_cpu_s: float = 0

    @property
    def rate(self):
        return self.requests / self.seconds


def run_wrk(port, workload, seconds, first_serial, connections=CONNECTIONS):
    with tempfile.NamedTemporaryFile("w", suffix=".lua") as config:
        config.write(_lua_config(port, workload, seconds, first_serial))
        config.flush()
        command = [
            *("wrk", "-t1", f"-c{connections}", f"-d{int(seconds) + LAST_REPLY_TIMEOUT_S}"),
            *(f"--timeout={LAST_REPLY_TIMEOUT_S}", f"--script={SCRIPT}"),
            *(f"http://127.0.0.1:{port}", "--", config.name),
        ]
        result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if "outcome:" not in result.stdout:
        raise InvalidMeasurement(f"wrk failed: {result.stdout}{result.stderr}")
    figures, _, last_bad_response = result.stdout.partition("outcome:")[2].partition("\n")
    sent, answered, wrong, limited, shed, elapsed_s, p99_ms = map(float, figures.split())
    if wrong or answered != sent or not sent:
        raise (RateLimited if limited else InvalidMeasurement)(
            f"{workload.path[:60]}: {sent:.0f} sent, {answered:.0f} answered, "
            f"{wrong:.0f} unexpected. {last_bad_response.strip()}"
        )
    return Measurement(int(answered - shed), elapsed_s, p99_ms)


def _lua_config(port, workload, seconds, first_serial):
    head = [f"{'GET' if workload.body is None else 'POST'} {workload.path} HTTP/1.1"]
    headers = {"host": f"127.0.0.1:{port}", "content-type": "application/json", **workload.headers}
    head += [f"{name}: {value}" for name, value in headers.items()]
    head += [f"Authorization: Bearer {workload.key}"] if workload.key else []
    body = "" if workload.body is None else json.dumps(workload.body, separators=(",", ":"))
    fields = {
        "head": "\r\n".join(head) + "\r\n",
        "body": body.replace('"$serial"', "$serial"),
        "seconds": seconds,
        "first_serial": first_serial,
        **{
            name: getattr(workload, name)
            for name in ("ids", "unique_ids", "status", "may_be_shed", "expect", "echo")
        },
    }
    return "return {" + ",".join(f"{name}={_lua(value)}" for name, value in fields.items()) + "}"


def _lua(value):
    """JSON's numbers, booleans and ASCII strings are Lua's too."""
    if isinstance(value, list | tuple):
        return "{" + ",".join(map(_lua, value)) + "}"
    return json.dumps(value)
