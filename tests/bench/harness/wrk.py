"""Runs a workload with wrk, and checks every response."""

import json
import math
import secrets
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

CONNECTIONS = 32
LAST_REPLY_TIMEOUT_S = 60
# A flood is measured once its queues have filled. A response past the deadline is not counted.
RAMP_S = 3
DEADLINE_S = 3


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


@dataclass(frozen=True)
class Flood:
    offered_per_s: float
    served_per_s: float
    shed: int
    median_shed_ms: float


def run_wrk(port, workload, seconds, first_serial, connections=CONNECTIONS):
    config = _lua_config(port, workload, seconds=seconds, first_serial=first_serial)
    duration_s = int(seconds) + LAST_REPLY_TIMEOUT_S
    figures, last_bad_response = _run(port, ["wrk.lua"], config, connections, duration_s)
    sent, answered, wrong, limited, elapsed_s, p99_ms = figures
    if wrong or answered != sent or not sent:
        raise (RateLimited if limited else InvalidMeasurement)(
            f"{workload.path[:60]}: {sent:.0f} sent, {answered:.0f} answered, "
            f"{wrong:.0f} unexpected. {last_bad_response}"
        )
    return Measurement(int(answered), elapsed_s, p99_ms)


def run_flood(port, workload, seconds, connections, rate=0):
    """Sends `rate` requests per second, or with 0 as many as it can. It checks only statuses."""
    config = _lua_config(
        port,
        replace(workload, headers={**workload.headers, "x-request-id": "$clock"}, echo=""),
        is_flood=True,
        seconds=seconds,
        first_serial=secrets.randbits(31),
        rate=rate,
        ramp_s=RAMP_S,
        deadline_s=DEADLINE_S,
    )
    scripts, duration_s = ["wrk.lua", "flood.lua"], math.ceil(RAMP_S + seconds)
    figures, last_bad_response = _run(port, scripts, config, connections, duration_s)
    wrong, offered, served, shed, median_shed_ms = figures
    if wrong:
        raise InvalidMeasurement(
            f"{workload.path[:60]}: {wrong:.0f} unexpected. {last_bad_response}"
        )
    return Flood(offered / (duration_s - RAMP_S), served / seconds, int(shed), median_shed_ms)


def _run(port, scripts, config, connections, duration_s):
    """Returns the figures that the script printed, and the last unexpected response."""
    with tempfile.TemporaryDirectory() as folder:
        script_path, config_path = Path(folder, "script.lua"), Path(folder, "config.lua")
        script_path.write_text(
            "".join(Path(__file__).with_name(each).read_text() for each in scripts)
        )
        config_path.write_text(config)
        command = [
            *("wrk", "-t1", f"-c{connections}", f"-d{duration_s}"),
            *(f"--timeout={LAST_REPLY_TIMEOUT_S}", f"--script={script_path}"),
            *(f"http://127.0.0.1:{port}", "--", config_path),
        ]
        result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if "outcome:" not in result.stdout:
        raise InvalidMeasurement(f"wrk failed: {result.stdout}{result.stderr}")
    figures, _, last_bad_response = result.stdout.partition("outcome:")[2].partition("\n")
    return list(map(float, figures.split())), last_bad_response.strip()


def _lua_config(port, workload, **settings):
    head = [f"{'GET' if workload.body is None else 'POST'} {workload.path} HTTP/1.1"]
    headers = {"host": f"127.0.0.1:{port}", "content-type": "application/json", **workload.headers}
    head += [f"{name}: {value}" for name, value in headers.items()]
    head += [f"Authorization: Bearer {workload.key}"] if workload.key else []
    body = "" if workload.body is None else json.dumps(workload.body, separators=(",", ":"))
    fields = {
        "head": "\r\n".join(head) + "\r\n",
        "body": body.replace('"$serial"', "$serial"),
        **settings,
        **{
            name: getattr(workload, name)
            for name in ("ids", "unique_ids", "status", "expect", "echo")
        },
    }
    return "return {" + ",".join(f"{name}={_lua(value)}" for name, value in fields.items()) + "}"


def _lua(value):
    """JSON's numbers, booleans and ASCII strings are Lua's too."""
    if isinstance(value, list | tuple):
        return "{" + ",".join(map(_lua, value)) + "}"
    return json.dumps(value)
