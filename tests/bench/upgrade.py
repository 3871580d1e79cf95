"""Upgrades a large database from the last release, while that release's replica serves a load."""

import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import count
from uuid import uuid4

from tests.bench.harness.runtally_product import NEW_RUN, USAGE, WITHOUT_REPLY, Release
from tests.bench.harness.server import Server
from tests.bench.harness.session import greater_than, new_parser, open_session
from tests.bench.storage import FINISH, RUNS_PER_BATCH
from tests.chaos.load import LoadProcess
from tests.support.serving import PROGRAM

# One run in this many is a test run.
TEST_RUN_RATIO = 20
FILL_THREADS = 4
# The migration rewrites each charge that has token counts.
CHARGE = USAGE | {"input_tokens": 300, "output_tokens": 100}
WRITE_PAUSE_S = 0.01
PAGE_PAUSE_S = 0.01
TIMEOUT_S = 1_800


def fill(release):
    """Stores the runs through the release's API. Returns their ids in the order of a list."""
    upload = release.results().body

    def send_batch(_):
        run_ids = [str(uuid4()) for _ in range(RUNS_PER_BATCH - RUNS_PER_BATCH // TEST_RUN_RATIO)]
        for op, body in ("create", NEW_RUN), ("usage", CHARGE), ("finish", FINISH):
            commands = [{"op": op, "run_id": run_id, "body": body} for run_id in run_ids]
            results = client.post("/v1/batch", json={"commands": commands}).json()["results"]
            assert {result["status"] for result in results} <= {200, 201}, results[0]
        for _ in range(RUNS_PER_BATCH - len(run_ids)):
            client.post("/v1/test-runs", json=upload | {"key": str(uuid4())}).raise_for_status()

    with release.client() as client, ThreadPoolExecutor(FILL_THREADS) as threads:
        list(threads.map(send_batch, range(release.runs // RUNS_PER_BATCH)))
    return release.database.value(
        "SELECT array_agg(id::text ORDER BY started_at DESC, id DESC) FROM runs"
    )


class Probes:
    """Times charges through the old replica, and lists the filled runs through every replica."""

    def __init__(self, release, run_ids):
        self.clients = [release.client()]
        self.writes = []  # When each was sent, and how long it took.
        self.listings = 0
        self._run_ids = run_ids
        self._done = threading.Event()

    @contextmanager
    def running(self):
        with ThreadPoolExecutor() as threads:
            futures = [threads.submit(self._write), threads.submit(self._list)]
            try:
                yield self
            finally:
                self._done.set()
        for client in self.clients:
            client.close()
        for future in futures:
            future.result()

    def _write(self):
        old = self.clients[0]
        run = old.post("/v1/runs", json=NEW_RUN | {"agent": "probe"}).raise_for_status().json()
        path = f"/v1/runs/{run['id']}"
        while not self._done.wait(WRITE_PAUSE_S):
            sent_at = time.monotonic()
            old.post(f"{path}/usage", json=CHARGE | {"id": str(uuid4())}).raise_for_status()
            self.writes.append((sent_at, time.monotonic() - sent_at))
        for client in self.clients:
            assert client.get(path).json()["credits"] == len(self.writes) * CHARGE["credits"]

    def _list(self):
        while not self._done.is_set():
            assert list(self._paginate()) == self._run_ids, "A list skipped or repeated a run"
            self.listings += 1

    def _paginate(self):
        """Sends each cursor to the next replica."""
        query = {"agent": NEW_RUN["agent"], "limit": 100}
        for number in count():
            client = self.clients[number % len(self.clients)]
            page = client.get("/v1/runs", params=query).raise_for_status().json()
            yield from (run["id"] for run in page["items"])
            if not page.get("next_cursor"):
                return
            query["cursor"] = page["next_cursor"]
            self._done.wait(PAGE_PAUSE_S)


class Upgrade:
    def __init__(self, session, stack):
        self.session, self.stack = session, stack
        self.release = release = Release(session.servers, session.folder, session.options.runs)
        release.servers = [release.serve(stack)]
        [(_, release.key)] = release.new_workspaces(1)
        self.run_ids = fill(release)
        session.log(f"The release has {len(self.run_ids):,} runs")
        self.environment = release.environment()
        del self.environment["PYTHONPATH"]  # It names the release's source.
        self.probes = Probes(release, self.run_ids)
        self.loads = []

    def run(self):
        """Returns each phase's name, start and end."""
        rest = partial(time.sleep, self.session.options.seconds)
        phases = []
        with self.probes.running():
            self.start_load("old", self.release.servers[0])
            for name, action in (
                ("Before", rest),
                ("`runtally migrate`", partial(self.command, "migrate")),
                ("Both releases serve, and replies are stored", self.serve_new_replica),
                ("Both releases serve", rest),
            ):
                started_at = time.monotonic()
                action()
                phases.append((name, started_at, time.monotonic()))
                self.session.log(f"Done: {name}")
            for load in self.loads:
                load.process.send_signal(signal.SIGINT)
        return phases

    def command(self, name):
        subprocess.run(
            [PROGRAM, name], env=self.environment, stdout=sys.stderr, check=True, timeout=TIMEOUT_S
        )

    def start_load(self, name, server):
        options = {"rate": self.session.options.jobs_per_s, "duration": TIMEOUT_S, "retry_for": 0}
        path = self.session.folder / name
        load = LoadProcess(path, [server.url], self.release.key, **options)
        self.loads.append(self.stack.enter_context(load))
        load.wait_until_running()

    def serve_new_replica(self):
        database = self.release.database
        server = self.stack.enter_context(Server("runtally", database, self.session.folder))
        server.spawn([PROGRAM, "serve", f"--port={server.port}"], self.environment)
        server.wait_until_ready("/readyz")
        self.probes.clients.append(server.client(headers=self.probes.clients[0].headers))
        self.start_load("new", server)
        # The old replica keeps ending runs without a reply, so this waits only for the filled ones.
        pending = (
            f"SELECT EXISTS (SELECT FROM runs WHERE {WITHOUT_REPLY} "
            f"AND agent_name = '{NEW_RUN['agent']}' ORDER BY ended_at)"
        )
        deadline = time.monotonic() + TIMEOUT_S
        while database.value(pending):
            assert time.monotonic() < deadline, server.log_tail()
            time.sleep(1)

    def check(self):
        """Raises if a request failed or anything is stored wrongly. Returns what was checked."""
        reports = [load.report() for load in self.loads]
        for report in reports:
            assert report["passed"], [report[key] for key in ("outcomes", "check", "check_error")]
        self.command("verify")
        requests = sum(report["operations"]["all"]["requests"] for report in reports)
        writes = sum(report["check"]["writes"] for report in reports)
        return (
            f"None of the load's {requests:,} requests failed, and each of its {writes:,} writes "
            f"is stored once. {self.probes.listings} lists of all {len(self.run_ids):,} runs "
            "skipped and repeated none. `runtally verify` found no difference."
        )


def row(name, started_at, ended_at, writes):
    took_ms = sorted(1e3 * took_s for at, took_s in writes if started_at <= at < ended_at)
    return {
        "Phase": name,
        "Took": f"{ended_at - started_at:.0f} s",
        "Median write": f"{took_ms[len(took_ms) // 2]:,.0f} ms",
        "p99": f"{took_ms[len(took_ms) * 99 // 100]:,.0f} ms",
        "Longest": f"{took_ms[-1]:,.0f} ms",
    }


def main():
    parser = new_parser("upgrade", __doc__)
    parser.add_argument("--jobs-per-s", type=greater_than(0), default=20, help="for each replica")
    parser.set_defaults(seconds=15)
    with open_session(parser.parse_args()) as session:
        upgrade = Upgrade(session, session.stack)
        rows = [row(*phase, upgrade.probes.writes) for phase in upgrade.run()]
        session.write_results(rows, upgrade.check())


if __name__ == "__main__":
    main()
