"""Offers the service ten times the load that it can sustain, one kind of request at a time.

Requests are sent on schedule whether or not earlier ones have been answered, but over a bounded
number of connections, so the rate that was really offered is printed too.
"""

import re
import resource
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from statistics import median

from tests.bench.fairness import heartbeat_times_ms
from tests.bench.harness.runtally_product import Runtally
from tests.bench.harness.session import greater_than, new_parser, open_session
from tests.bench.harness.wrk import DEADLINE_S, RAMP_S, Workload, run_flood


def workloads(product):
    """Returns each kind of request, by its title."""
    return {
        "Page of 100 runs": replace(product.each_page(), unique_ids=False),
        "Heartbeat": product.heartbeat(),
        "Usage": product.usage(),
        "Usage report": Workload("/v1/usage?group_by=metadata.customer", key=product.key),
        "Create": product.create(),
        "Batch of 100": product.batch(100),
        "Sync 100 results": product.results(),
    }


def main():
    parser = new_parser("overload", __doc__)
    parser.set_defaults(runs=20_000, seconds=5)
    parser.add_argument("--connections", type=greater_than(0), default=3_000, help="of the flood")
    parser.add_argument("--workers", type=greater_than(0), default=1, help="worker processes")
    parser.add_argument("--only", default="", help="a pattern for the titles to measure")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (min(most_files, 2 * options.connections), most_files)
    )
    with open_session(options) as session, ThreadPoolExecutor() as threads:
        product = Runtally(session.servers, session.folder, options.runs)
        product.serve_options = (f"--workers={options.workers}",)
        product.start(session.stack)
        product.raise_rate_limit()
        server, client = product.servers[0], session.stack.enter_context(product.client())
        rows = []
        for title, workload in workloads(product).items():
            if not re.search(options.only, title):
                continue
            capacity = server.measure(replace(workload, verify_query=""), 3).rate
            flooding = threads.submit(
                run_flood,
                server.port,
                workload,
                options.seconds,
                options.connections,
                10 * capacity,
            )
            time.sleep(RAMP_S)
            times_ms = heartbeat_times_ms(client, product.live_ids()[0], options.seconds)
            flood = flooding.result()
            rows.append(
                {
                    "Request": title,
                    "Capacity": f"{capacity:,.0f}/s",
                    "Offered": f"{flood.offered_per_s:,.0f}/s",
                    f"Served within {DEADLINE_S} s": f"{flood.served_per_s / capacity:.0%}",
                    "Median 503": f"{flood.median_shed_ms:.0f} ms" if flood.shed else "None shed",
                    "Median heartbeat meanwhile": f"{median(times_ms):.0f} ms",
                }
            )
            session.log(", ".join(rows[-1].values()))
            time.sleep(DEADLINE_S)
        session.write_results(
            rows,
            f"{options.workers} worker, {options.connections:,} connections, {options.seconds:g} s "
            f"after a ramp of {RAMP_S} s. The heartbeats are in the flooded workspace.",
        )


if __name__ == "__main__":
    main()
