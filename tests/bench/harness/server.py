"""A benchmarked server. It is frozen between measurements, so that it uses no CPU."""

import os
import signal
import subprocess
import time
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count

import httpx
import psutil

from runtally.server.embedded.process import free_port
from tests.bench.harness.database import cpu_s
from tests.bench.harness.wrk import CONNECTIONS, InvalidMeasurement, run_wrk

START_TIMEOUT_S = 300
BACKLOG_TIMEOUT_S = 60
IDLE_WINDOW_S = 0.25
IDLE_CPU_CORES = 0.15
_first_serials = count(10_000_000, 1_000_000)


class Server:
    """The process groups that serve one port from one database. A context manager."""

    def __init__(self, label, database, folder):
        self.label, self.database, self.folder = label, database, folder
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._log = folder / f"{label}.log"
        self._leaders = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._signal(signal.SIGKILL)
        for leader in self._leaders:
            leader.wait()

    def spawn(self, command, environment):
        with self._log.open("a") as log:
            self._leaders.append(
                subprocess.Popen(
                    list(map(str, command)),
                    env=environment,
                    cwd=self.folder,
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    start_new_session=True,
                )
            )

    def wait_until_ready(self, path):
        deadline = time.monotonic() + START_TIMEOUT_S
        with self.client() as client:
            while time.monotonic() < deadline:
                self.require_alive()
                with suppress(httpx.TransportError):
                    if client.get(path).is_success:
                        return
                time.sleep(0.02)
        raise RuntimeError(f"{self.label} did not start:\n{self.log_tail()}")

    def client(self, **options):
        return httpx.Client(base_url=self.url, timeout=60, verify=False, trust_env=False, **options)

    def processes(self):
        leaders = [psutil.Process(leader.pid) for leader in self._leaders]
        return [one for leader in leaders for one in (leader, *leader.children(recursive=True))]

    def measure(self, workload, seconds, connections=CONNECTIONS):
        """Runs a workload, then verifies that the database has every acknowledged write."""
        first_serial = next(_first_serials)
        verify_query = workload.verify_query.replace("$serial", str(first_serial))
        before = verify_query and self.database.value(verify_query)
        cpu_before_s = cpu_s(self.processes()), self.database.cpu_s()
        measurement = run_wrk(self.port, workload, seconds, first_serial, connections)
        measurement = replace(
            measurement,
            server_cpu_s=cpu_s(self.processes()) - cpu_before_s[0],
            database_cpu_s=self.database.cpu_s() - cpu_before_s[1],
        )
        expected = (
            min(measurement.requests, len(workload.ids))
            if workload.overwrites
            else measurement.requests
        )
        deadline = time.monotonic() + BACKLOG_TIMEOUT_S
        while verify_query and (stored := self.database.value(verify_query) - before) != expected:
            if stored > expected or time.monotonic() > deadline:
                raise InvalidMeasurement(
                    f"{workload.path}: {expected} writes acknowledged, {stored} stored"
                )
            time.sleep(IDLE_WINDOW_S)
        return measurement

    @contextmanager
    def resumed(self):
        self.require_alive()
        self._signal(signal.SIGCONT)
        self._wait_until_idle()  # Its timers all expired while it was frozen.
        try:
            yield
        except InvalidMeasurement:
            self.freeze()
            raise
        self.freeze()

    def freeze(self):
        """Waits until the server is idle, stops it between transactions, and checkpoints."""
        self._wait_until_idle()
        deadline = time.monotonic() + BACKLOG_TIMEOUT_S
        self._signal(signal.SIGSTOP)
        while self.database.is_busy():
            if time.monotonic() > deadline:
                raise RuntimeError(f"{self.label} always has a busy database connection")
            self._signal(signal.SIGCONT)
            time.sleep(IDLE_WINDOW_S)
            self._signal(signal.SIGSTOP)
        self.database.execute("CHECKPOINT")

    def _wait_until_idle(self):
        deadline = time.monotonic() + BACKLOG_TIMEOUT_S
        while time.monotonic() < deadline:
            before = cpu_s(self.processes())
            time.sleep(IDLE_WINDOW_S)
            if cpu_s(self.processes()) - before < IDLE_CPU_CORES * IDLE_WINDOW_S:
                return
        raise RuntimeError(f"{self.label} did not become idle:\n{self.log_tail()}")

    def _signal(self, number):
        for leader in self._leaders:
            with suppress(ProcessLookupError):
                os.killpg(leader.pid, number)

    def require_alive(self):
        if any(leader.poll() is not None for leader in self._leaders):
            raise RuntimeError(f"{self.label} has exited:\n{self.log_tail()}")

    def log_tail(self):
        return self._log.read_text(errors="replace")[-3_000:]
