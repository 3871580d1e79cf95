"""Measures one workspace's latency while another overloads the server. From the repository's root:

python -m tests.bench.noisy_neighbor [SCENARIO ...]

Each scenario gets a new `runtally serve` with one worker process, on loopback. The victim's
requests are timed alone, and then under the load. Memory is the sum of the peak resident sizes of
the worker process and its children. For heavy bodies, their address space is limited to 1 GiB.
"""

import asyncio
import gzip
import json
import resource
import statistics
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

import asyncpg
import psutil
import uvloop

from runtally.contract.limits import MIB
from runtally.features.workspaces.key_cache import new_api_key
from runtally.server.embedded import embedded_servers
from tests.bench.large_upload import IMPORT, SYNC, junit, results
from tests.bench.usage_report import SEED_SQL
from tests.support.api import Api, ok
from tests.support.databases import Databases
from tests.support.replicas import Cluster, run_in_thread
from tests.support.serving import serving
from tests.support.tool_calls import HEADERS, call_body

OPEN_FILES = 8_192
PROBE_S = 3
TIMEOUT_S = 30
SCENARIOS = {}


class Environment:
    """A server, the noisy workspace, the victim workspace, and the load's open connections."""

    def __init__(self, server, database_url):
        self.server, self.worker = server, server.workers()[0]
        self.cluster = Cluster(database_url, [])
        self.noisy, self.victim = self.new_client(), None
        self.writers, self.replies = [], []

    def new_client(self):
        return Api(*self.cluster.new_workspace(), base_url=self.server.url, verify=False)

    async def send(self, line, body=b"", *, api_key=None, content_length=None):
        """Starts a request on a new connection, without waiting for the response."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.server.port)
        headers = HEADERS | {"host": "bench", "content-length": content_length or len(body)}
        headers["authorization"] = f"Bearer {self.noisy.api_key if api_key is None else api_key}"
        head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        writer.write(f"{line} HTTP/1.1\r\n{head}\r\n".encode() + body)
        self.writers.append(writer)
        self.replies.append(asyncio.create_task(status_from(reader)))

    def close_connections(self):
        for writer in self.writers:
            writer.transport.abort()

    async def heartbeat(self, api=None):
        api = api or self.victim
        run = await api.running(heartbeat_timeout_s=3_600)
        return lambda: api.command(run, "heartbeat")

    def peak_mb(self):
        """Returns the peak resident size of the worker process, and that of its children."""
        peaks = []
        for process in (self.worker, *self.worker.children()):
            with suppress(OSError, IndexError):
                status = Path(f"/proc/{process.pid}/status").read_text()
                peaks.append(int(status.partition("VmHWM:")[2].split()[0]) * 1_024 / 1e6)
        return peaks[0], sum(peaks[1:])

    async def compare(self, request, load, setup=None):
        """Times the victim's `request` alone, awaits `setup`, then times it during `load`."""
        await request()
        _, alone_s = await probe(request, asyncio.sleep(1))
        before_mb = sum(self.peak_mb())
        if setup is not None:
            await setup
        statuses, under_load_s = await probe(request, load)
        baseline_s, (worker_mb, children_mb) = statistics.median(alone_s), self.peak_mb()
        print(
            f"  victim {dict(statuses)}: {baseline_s * 1e3:.0f} ms alone; under load, median "
            f"{statistics.median(under_load_s) / baseline_s:.1f} times that, "
            f"worst {max(under_load_s):.2f} s"
        )
        print(
            f"  peak {worker_mb:.0f} MB + {children_mb:.0f} MB in children, "
            f"{(worker_mb + children_mb) / before_mb:.1f} times the peak before"
        )
        if self.replies:
            load_statuses = (each.result() if each.done() else "open" for each in self.replies)
            print(f"  load {dict(Counter(load_statuses))}")


async def status_from(reader):
    with suppress(OSError, IndexError):
        return int((await reader.readline()).split()[1])
    return "closed"


async def probe(request, load):
    """Sends requests one at a time until `load` ends. Returns their statuses and durations."""
    load, statuses, seconds = asyncio.ensure_future(load), Counter(), []
    while not load.done():
        await asyncio.sleep(0.05)
        started = time.perf_counter()
        reply = asyncio.ensure_future(request())
        done, _ = await asyncio.wait([reply], timeout=TIMEOUT_S - 1)
        statuses[reply.result().status_code if done else "no reply"] += 1
        seconds.append(time.perf_counter() - started)
        reply.cancel()
    await load
    return statuses, seconds


def scenario(function):
    SCENARIOS[function.__name__] = function
    return function


@scenario
async def sign_in_forms(env):
    """2,100 unfinished sign-in forms with invalid keys; heartbeats"""

    async def load():
        for _ in range(2_100):
            key = new_api_key(str(uuid4()))
            await env.send("POST /dashboard/sign-in", b"key=", api_key=key, content_length=100)

    await env.compare(await env.heartbeat(), asyncio.sleep(12), setup=load())


@scenario
async def invalid_keys(env):
    """8,000 requests with invalid keys, 2,000 at a time; reads with uncached keys"""
    keys = [env.cluster.new_workspace()[1] for _ in range(60)]

    async def load():
        for _ in range(4):
            for _ in range(2_000):
                await env.send("GET /v1/runs", api_key=new_api_key(str(uuid4())))
            await asyncio.wait(env.replies)
            env.close_connections()

    def request():
        key = keys.pop() if keys else env.victim.api_key
        return env.victim.get("/v1/runs", headers={"Authorization": f"Bearer {key}"})

    await env.compare(request, load())


@scenario
async def slow_uploads(env):
    """Two slow uploads of 80 MiB; creates of 20 KB"""

    async def load():
        for _ in range(2):
            await env.send(f"POST {SYNC}", b"{", content_length=80 * MIB)
        await asyncio.sleep(PROBE_S)

    body = {"agent": "a", "input": "x" * 20_000}
    await env.compare(lambda: env.victim.post("/v1/runs", json=body), load())


@scenario
async def mcp_waits(env):
    """1,100 MCP calls that wait; heartbeats with the same key"""
    run = await env.noisy.running(heartbeat_timeout_s=3_600)
    ok(await env.noisy.post("/mcp", content=call_body("connect"), headers=HEADERS))

    async def load():
        for _ in range(1_100):
            await env.send("POST /mcp", call_body("get_run_result", run_id=run["id"], wait_s=60))
            await asyncio.sleep(0.005)

    await env.compare(await env.heartbeat(env.noisy), asyncio.sleep(PROBE_S), setup=load())


@scenario
async def abandoned_histories(env):
    """16 abandoned requests for the history of 50,000 tests; compares of 15,000"""
    for api, builds, tests in ((env.noisy, 12, 50_000), (env.victim, 2, 15_000)):
        report_file = junit(tests)
        for _ in range(builds):
            run = ok(await api.post(f"{IMPORT}&branch=main", content=report_file), 201)

    async def load():
        for _ in range(16):
            await env.send("GET /v1/agents/bench/tests")
        await asyncio.sleep(0.5)
        env.close_connections()
        await asyncio.sleep(PROBE_S)

    await env.compare(lambda: env.victim.get(f"/v1/runs/{run['id']}/compare"), load())


@scenario
async def many_uploads(env):
    """100 uploads of 5,000 results at once; gzipped uploads of one result"""
    report_file, small = junit(5_000), gzip.compress(junit(1))

    async def load():
        for _ in range(100):
            await env.send(f"POST {IMPORT}", report_file)
        await asyncio.wait(env.replies, timeout=TIMEOUT_S)

    await env.compare(lambda: env.victim.post(IMPORT, content=small), load())


@scenario
async def usage_reports(env):
    """256 usage reports over 100,000 charges at once; reads of one run"""
    run = await env.victim.create()

    async def load():
        for _ in range(256):
            await env.send("GET /v1/usage?from=2026-03-01&to=2026-04-01&group_by=metadata.team")
        await asyncio.wait(env.replies, timeout=TIMEOUT_S)

    await env.compare(lambda: env.victim.get(f"/v1/runs/{run['id']}"), load())


async def seed_ledger(database_url):
    """Seeds the ledger. The SQL expects one workspace, so call this before creating the victim."""
    sql = await asyncpg.connect(database_url)
    await sql.execute("SET statement_timeout = 0; SET bench.entries = 100000")
    await sql.execute(SEED_SQL.read_text())
    await sql.execute("ANALYZE")
    await sql.close()


def empty_objects(count):
    return b"[" + b"{}," * (count - 1) + b"{}]"


def batch_of(input_json):
    command = {"op": "create", "run_id": str(uuid4()), "body": {"agent": "a", "input": "?"}}
    return json.dumps({"commands": [command]}).encode().replace(b'"?"', input_json)


def padded_rows(count, last_status="passed"):
    row = b'{"name": "t", "status": "%b", "output": "' + b"x" * 400 + b'"}'
    rows = (row % b"passed" + b",") * (count - 1) + row % last_status.encode()
    return b'{"agent": "a", "results": [' + rows + b"]}"


HEAVY_BODIES = {
    "dense_input": ("/v1/batch", lambda: batch_of(empty_objects(3_300_000))),
    "dense_input_with_emoji": (
        "/v1/batch",
        lambda: batch_of(rb'["\ud83d\ude00",' + empty_objects(3_300_000)[1:]),
    ),
    "empty_commands": ("/v1/batch", lambda: b'{"commands":' + empty_objects(3_400_000) + b"}"),
    "dense_create": ("/v1/runs", lambda: b'{"agent":"a","input":' + empty_objects(340_000) + b"}"),
    "dense_mcp": (
        "/mcp",
        lambda: call_body("sync_results", agent_name="a", results="?").replace(
            b'"?"', empty_objects(3_300_000)
        ),
    ),
    "empty_rows": (SYNC, lambda: b'{"agent":"a","results":' + empty_objects(30_000_000) + b"}"),
    "too_many_rows": (SYNC, lambda: padded_rows(200_001)),
    "bad_last_row": (SYNC, lambda: padded_rows(200_000, "maybe")),
    "valid_rows": (SYNC, lambda: results(200_000)),
}


def heavy_body(path, make, gzipped):
    async def run(env):
        body = gzip.compress(make(), 1) if gzipped else make()
        headers = HEADERS | {"content-encoding": "gzip" if gzipped else "identity"}
        if path == "/mcp":
            ok(await env.noisy.post(path, content=call_body("connect"), headers=HEADERS))
        env.worker.rlimit(psutil.RLIMIT_AS, (1 << 30, 1 << 30))

        async def load():
            started = time.perf_counter()
            reply = await env.noisy.post(path, content=body, headers=headers)
            took_s = time.perf_counter() - started
            print(f"  {len(body) / 1e6:.1f} MB: {reply.status_code} in {took_s:.2f} s")

        await env.compare(await env.heartbeat(), load())

    run.__doc__ = f"one body to {path}; heartbeats"
    return run


for name, (path, make) in HEAVY_BODIES.items():
    SCENARIOS[name] = heavy_body(path, make, gzipped=False)
for name in ("empty_commands", "empty_rows"):
    SCENARIOS[f"{name}_gzip"] = heavy_body(*HEAVY_BODIES[name], gzipped=True)


async def run_scenario(name, server, database_url):
    env = Environment(server, database_url)
    if name == "usage_reports":
        await seed_ledger(database_url)
    env.victim = env.new_client()
    async with env.noisy, env.victim:
        try:
            await SCENARIOS[name](env)
        finally:
            env.close_connections()


def main():
    _, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard_limit, OPEN_FILES), hard_limit))
    with tempfile.TemporaryDirectory() as folder, embedded_servers(Path(folder)) as servers:
        databases = Databases(servers.database_url)
        for name in sys.argv[1:] or SCENARIOS:
            print(f"{name}: {SCENARIOS[name].__doc__}", flush=True)
            url = run_in_thread(databases.migrated())
            with serving(database_url=url, redis_url=servers.redis_url) as server:
                # Drain the log pipe, or the worker process blocks when it fills.
                threading.Thread(target=server.process.stdout.read, daemon=True).start()
                uvloop.run(run_scenario(name, server, url))


if __name__ == "__main__":
    main()
