"""Shared by the benchmarks: options, embedded PostgreSQL and Redis, and the output."""

import argparse
import json
import platform
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path

import psutil

from runtally.server.embedded import embedded_servers
from runtally.server.workers import default_workers
from tests.bench.harness.wrk import CONNECTIONS, InvalidMeasurement, RateLimited


def greater_than(minimum, kind=int):
    def number(text):
        if not minimum < kind(text) < float("inf"):
            raise argparse.ArgumentTypeError(f"must be above {minimum}")
        return kind(text)

    return number


def new_parser(name, description):
    parser = argparse.ArgumentParser(
        f"python -m tests.bench.{name}",
        description=description,
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("--runs", type=greater_than(999), default=200_000, help="runs stored")
    add("--seconds", type=greater_than(0, float), default=3, help="duration of a measurement")
    add("--rounds", type=greater_than(0), default=3, help="measurements per median")
    add("--json", type=Path, default=f"build/bench/{name}.json", help="file for the raw results")
    return parser


class BenchmarkSession:
    def __init__(self, options, stack):
        self.options, self.stack = options, stack
        self.started_at = time.monotonic()
        self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="bench-")))
        self.servers = stack.enter_context(embedded_servers(self.folder / "data"))
        self.measurements, self.notes = [], []

    def log(self, text):
        print(f"{time.monotonic() - self.started_at:5.0f} s  {text}", file=sys.stderr, flush=True)

    def measure(self, name, product, server, make_workload, connections=CONNECTIONS):
        """Resumes a frozen server and measures it. Notes a failure, and retries once."""

        def attempt():
            with server.resumed():
                workload = make_workload()
                server.database.execute("CHECKPOINT")  # Building a workload may insert runs.
                return self.record(name, server, server.measure(workload, seconds, connections))

        seconds = self.options.seconds
        try:
            return attempt()
        except RateLimited:
            with server.resumed():
                self.raise_rate_limit(name, product)
        except InvalidMeasurement as error:
            self.notes.append(f"A measurement of {server.label} was repeated: {error}")
            self.log(f"{self.notes[-1]}\n{server.log_tail()}")
        return attempt()

    def raise_rate_limit(self, name, product):
        time.sleep(1)  # Creating a key is rate limited too.
        product.raise_rate_limit()
        self.notes.append(f"From {name} on, the key's rate limit was raised.")

    def record(self, name, server, measurement):
        rate, p99_ms = measurement.rate, measurement.p99_ms
        entry = {"name": name, "server": server.label, "rate": rate, **asdict(measurement)}
        self.measurements.append(entry)
        server_ms, database_ms = (
            1e3 * cpu_s / measurement.requests
            for cpu_s in (measurement.server_cpu_s, measurement.database_cpu_s)
        )
        self.log(
            f"{name}, {server.label}: {rate:,.0f} per second, p99 {p99_ms:,.0f} ms, "
            f"CPU per request {server_ms:.3f} ms, and {database_ms:.3f} ms in PostgreSQL"
        )
        return measurement

    def write_results(self, rows, method, packages=()):
        """Prints `rows` (dicts with the same keys) as a Markdown table. Writes the JSON file."""
        machine, versions = _machine(), ", ".join([*self._versions(), *packages])
        for cells in rows[0], ["---"] * len(rows[0]), *(row.values() for row in rows):
            print("| " + " | ".join(cells) + " |")
        print("", method, f"{machine}.", f"{versions}.", *self.notes, sep="\n")
        document = {
            "options": vars(self.options),
            "machine": machine,
            "versions": versions,
            "took_s": time.monotonic() - self.started_at,
            "rows": rows,
            "notes": self.notes,
            "measurements": self.measurements,
        }
        self.options.json.parent.mkdir(parents=True, exist_ok=True)
        self.options.json.write_text(json.dumps(document, indent=2, default=str) + "\n")
        self.log(f"Wrote {self.options.json}")

    def _versions(self):
        postgres = _output(self.servers.postgres.bin_dir / "postgres", "--version").split()[2]
        return [
            f"runtally {version('runtally')} with {default_workers()} workers",
            f"Python {platform.python_version()}",
            f"PostgreSQL {postgres}",
            " ".join(_output("wrk", "--version").split()[:2]),
        ]


@contextmanager
def open_session(options):
    if not shutil.which("wrk"):
        sys.exit("The benchmarks need wrk: `apt-get install wrk` or `brew install wrk`.")
    for number in signal.SIGTERM, signal.SIGHUP:  # Otherwise frozen servers would be left behind.
        signal.signal(number, signal.default_int_handler)
    with ExitStack() as stack:
        yield BenchmarkSession(options, stack)


def _output(*command):
    return subprocess.run(command, capture_output=True, text=True).stdout


def _machine():
    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text().splitlines() if cpuinfo.exists() else []
    models = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    return (
        f"{psutil.cpu_count()} cores of {models[0] if models else platform.machine()}, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB, {platform.system()}"
    )
