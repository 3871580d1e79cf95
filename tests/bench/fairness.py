"""Times a quiet workspace's heartbeats while another workspace floods one route at a time."""

import json
import math
import re
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from runtally.dashboard.request import SESSION_COOKIE
from tests.bench.harness.runtally_product import Runtally
from tests.bench.harness.session import greater_than, new_parser, open_session
from tests.bench.harness.wrk import DEADLINE_S, RAMP_S, Workload, run_flood
from tests.support.tool_calls import HEADERS, call_body

PAUSE_S = 0.01


def floods(product):
    """Returns each flood's workload, by its title."""
    with product.client() as client:
        results = [{"name": f"test_{n}", "status": "failed", "message": "No"} for n in range(1_000)]
        build = {"agent": "gated", "branch": "main", "results": results}
        tests = [client.post("/v1/test-runs", json=build).json()["id"] for _ in range(20)][-1]

    def get(path, **headers):
        return Workload(path, key=product.key, headers=headers)

    return {
        "Create": product.create(),
        "Heartbeat": product.heartbeat(),
        "Usage": product.usage(),
        "Batch of 100": product.batch(100),
        "Batch of 1,000": product.batch(1_000),
        "Sync 100 results": product.results(),
        "Get one run": product.get(),
        "List 100": get("/v1/runs?limit=100"),
        "List 100 live runs": get("/v1/runs?limit=100&status=running"),
        "List by rare metadata": get("/v1/runs?metadata=customer:nobody"),
        "Events": get("/v1/events?limit=1000"),
        "Ledger": get("/v1/ledger?limit=100"),
        "Usage report": get("/v1/usage?group_by=day,agent,model"),
        "Usage report by metadata": get("/v1/usage?group_by=metadata.customer,agent"),
        "1,000 results": get(f"/v1/runs/{tests}/results?limit=1000"),
        "Verdict": get(f"/v1/runs/{tests}/compare"),
        "An agent's tests": get("/v1/agents/gated/tests"),
        "Dashboard": get("/dashboard", cookie=f"{SESSION_COOKIE}={product.key}"),
        "MCP `list_runs`": Workload(
            "/mcp", json.loads(call_body("list_runs", limit=100)), product.key, headers=HEADERS
        ),
    }


def heartbeat_times_ms(client, run_id, seconds):
    times_ms, deadline = [], time.monotonic() + seconds
    while (began := time.monotonic()) < deadline:
        is_served = client.post(f"/v1/runs/{run_id}/heartbeat").is_success
        times_ms.append(1e3 * (time.monotonic() - began) if is_served else math.inf)
        time.sleep(PAUSE_S)
    return times_ms


def main():
    parser = new_parser("fairness", __doc__)
    parser.set_defaults(runs=20_000)
    parser.add_argument("--connections", type=greater_than(0), default=256, help="of the flood")
    parser.add_argument("--only", default="", help="a pattern for the titles to measure")
    options = parser.parse_args()
    with open_session(options) as session, ThreadPoolExecutor() as threads:
        product = Runtally(session.servers, session.folder, options.runs)
        product.start(session.stack)
        product.raise_rate_limit()
        server, [(_, key)] = product.servers[0], product.new_workspaces(1)
        quiet = session.stack.enter_context(
            server.client(headers={"Authorization": f"Bearer {key}"})
        )
        new_run = {"agent": "quiet", "status": "running", "heartbeat_timeout_s": 3_600}
        run_id, rows = quiet.post("/v1/runs", json=new_run).json()["id"], []
        for title, workload in floods(product).items():
            if not re.search(options.only, title):
                continue
            flood = threads.submit(
                run_flood, server.port, workload, options.seconds, options.connections
            )
            time.sleep(RAMP_S)
            times_ms = heartbeat_times_ms(quiet, run_id, options.seconds)
            rows.append(
                {
                    "Flood": title,
                    f"Served within {DEADLINE_S} s": f"{flood.result().served_per_s:,.0f}/s",
                    "Median heartbeat": f"{median(times_ms):.0f} ms",
                    "Slowest": f"{max(times_ms):.0f} ms",
                }
            )
            session.log(", ".join(rows[-1].values()))
            time.sleep(DEADLINE_S)
        session.write_results(
            rows, f"Floods are from `wrk -t1 -c{options.connections}`, for {options.seconds:g} s."
        )


if __name__ == "__main__":
    main()
