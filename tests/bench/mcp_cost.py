"""Measures MCP in one worker process: the cost of loading the SDK, and a call compared with HTTP.

Run it as `python -m tests.bench.mcp_cost`.
"""

import tempfile
import time
from pathlib import Path
from statistics import median

import httpx
import psutil

from runtally.server.embedded import embedded_servers
from tests.support.databases import Databases
from tests.support.replicas import Cluster, Replica, run_in_thread

CALLS = 200
LIST_RUNS = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "list_runs"}}


def seconds_for(call):
    began = time.perf_counter()
    call().raise_for_status()
    return time.perf_counter() - began


def describe(worker):
    return f"{worker.memory_info().rss / 1e6:.0f} MB, {sum(worker.cpu_times()[:2]):.2f} s of CPU"


def measure(replica, http):
    children = psutil.Process(replica.process.pid).children()
    worker = max(children, key=lambda child: child.memory_info().rss)
    print("ready:", describe(worker))
    for _ in range(20):
        http.post("/v1/runs", json={"agent": "helper"}).raise_for_status()
    calls = {
        "MCP": lambda: http.post("/mcp", json=LIST_RUNS),
        "HTTP": lambda: http.get("/v1/runs?view=overview&kind=agent"),
    }
    print(f"first MCP request: {seconds_for(calls['MCP']):.2f} s;", describe(worker))
    rounds = [[seconds_for(call) for call in calls.values()] for _ in range(CALLS)]
    for name, seconds in zip(calls, zip(*rounds, strict=True), strict=True):
        print(f"20 runs over {name}: median {median(seconds) * 1000:.1f} ms")
    print("afterwards:", describe(worker))


def main():
    with tempfile.TemporaryDirectory() as folder, embedded_servers(Path(folder)) as servers:
        url = run_in_thread(Databases(servers.database_url).migrated())
        with Replica(url, servers.redis_url) as replica:
            headers = {"Authorization": f"Bearer {Cluster(url, [replica]).new_workspace()[1]}"}
            with httpx.Client(base_url=replica.url, headers=headers, timeout=60) as http:
                measure(replica, http)


if __name__ == "__main__":
    main()
