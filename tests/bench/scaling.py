"""Measures how runtally scales with load and data. See docs/internals/performance.md."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property, partial
from statistics import median
from uuid import uuid4

from tests.bench.harness.runtally_product import WORKSPACES, Runtally
from tests.bench.harness.session import greater_than, new_parser, open_session
from tests.bench.harness.wrk import CONNECTIONS, RateLimited

# Parts that need the unmodified sample come first.
PARTS = ("start", "memory", "sparse", "size", "workspaces", "batch", "soak")
BATCH_SIZES = (100, 1_000)
BATCH_CONNECTIONS = 4
HEARTBEAT_CONNECTIONS = 8
IDLE_S = 5
SOAK_WINDOWS = 10
SOAK_STORED_RUNS = 1_000
PAGE_SIZE = 20


def parse_options():
    parser = new_parser("scaling", __doc__)
    add = parser.add_argument
    add("--parts", nargs="+", choices=PARTS, default=PARTS, help="to measure")
    add("--large-runs", type=greater_than(999), default=2_000_000, help="runs stored, for `size`")
    add("--live-runs", type=greater_than(0), default=10_000, help="for `soak`")
    add("--soak-seconds", type=greater_than(0, float), default=300, help="for `soak`")
    return parser.parse_args()


def row(measure, figures, result):
    return {"Measure": measure, "Figures": figures, "Result": result}


def workers_mb(server):
    """Returns the resident size of each worker process, found by its listening port."""
    return [
        process.memory_info().rss / 1e6
        for process in server.processes()[1:]
        if any(socket.laddr.port == server.port for socket in process.net_connections())
    ]


def reads(product):
    """Returns five read workloads whose cost should not depend on the table's size."""
    tests = product.database.value("SELECT count(*) FROM runs WHERE kind = 'test'")
    filtered = {
        "A quiet agent's runs": ("agent=quiet", "agent = 'quiet'"),
        "A rare status": ("status=cancelled", "status = 'cancelled'"),
    }
    with product.servers[0].resumed():
        deep = product.page(PAGE_SIZE, product.runs // 2)
    return {
        "The first page": product.page(PAGE_SIZE),
        "A page half-way down": deep,
        **{
            name: product.listing(f"/v1/runs?{query}", product.newest(PAGE_SIZE, where=where))
            for name, (query, where) in filtered.items()
        },
        "Test runs with their `total`": product.listing(
            "/v1/test-runs", [*product.newest(10, where="is_test"), f'"total":{tests}}}']
        ),
    }


class Scaling:
    """Has one method per part, which yields that part's table rows."""

    def __init__(self, session):
        self.session, self.options = session, session.options

    @cached_property
    def baseline(self):
        return self.new_product("usual", self.options.runs, self.session.stack)

    def new_product(self, name, runs, stack, seed_files=Runtally.seed_files):
        product = Runtally(self.session.servers, self.session.folder, runs, name)
        product.seed_files = seed_files
        product.start(stack)
        product.servers[0].measure(product.page(PAGE_SIZE), 1)
        product.servers[0].freeze()
        self.session.log(f"Loaded {runs:,} runs")
        return product

    def medians(self, *cases):
        """Returns each case's median rate. A case is (name, product, factory[, connections])."""
        rounds = [
            [
                self.session.measure(name, product, product.servers[0], *arguments).rate
                for name, product, *arguments in cases
            ]
            for _ in range(self.options.rounds)
        ]
        return [median(rates) for rates in zip(*rounds, strict=True)]

    def start(self):
        product, times_s = self.baseline, []
        for _ in range(self.options.rounds):
            with ExitStack() as stack:
                started_at = time.monotonic()
                product.serve(stack)
                times_s.append(time.monotonic() - started_at)
        figures, median_s = ", ".join(f"{each:.2f}" for each in times_s) + " s", median(times_s)
        measure = "From `runtally serve` to `/readyz`"
        yield row(measure, figures, f"{median_s:.2f} s")

    def memory(self):
        product = self.baseline
        with ExitStack() as stack:
            server = product.serve(stack)
            time.sleep(IDLE_S)
            sizes = workers_mb(server)
        figures = ", ".join(f"{size:.0f}" for size in sizes) + " MB"
        yield row("Memory of an idle worker process", figures, f"{max(sizes):.0f} MB")

    def sparse(self):
        product, pages = self.baseline, []
        query = {"metadata": ["customer:customer-7", "team:team-3"]}
        with product.servers[0].resumed(), product.client() as client:
            began = time.monotonic()
            while not pages or "next_cursor" in pages[-1]:
                cursor = {"cursor": pages[-1]["next_cursor"]} if pages else {}
                pages.append(
                    client.get("/v1/runs", params=query | cursor).raise_for_status().json()
                )
            took_s = time.monotonic() - began
        found = [run["id"] for page in pages for run in page["items"]]
        assert found == product.newest("ALL", where="customer = 'customer-7' AND team = 'team-3'")
        measure = f"Finding {len(found)} runs by metadata among {product.runs:,}"
        yield row(measure, f"{took_s:.1f} s in all", f"{len(pages)} requests")

    def size(self):
        with ExitStack() as stack:
            # Listing reads only the `runs` table.
            large = self.new_product(
                "large", self.options.large_runs, stack, Runtally.seed_files[:1]
            )
            workloads = {product: reads(product) for product in (self.baseline, large)}

            def workload_for(product, name):
                return replace(workloads[product][name], key=product.key)

            for name in workloads[large]:
                baseline_rate, rate = self.medians(
                    *(
                        (f"{name}, {each.runs:,} runs", each, partial(workload_for, each, name))
                        for each in workloads
                    )
                )
                measure = f"{name}: cost with {large.runs:,} runs against {self.baseline.runs:,}"
                figures = f"{rate:,.0f} against {baseline_rate:,.0f} per second"
                yield row(measure, figures, f"{baseline_rate / rate:.2f}")
        large.database.drop()  # Otherwise its autovacuum would disturb later parts.

    def workspaces(self):
        product = self.baseline
        # The single workspace is new as well, so that only the spread differs.
        [(_, single)] = product.new_workspaces(1)
        baseline_rate, rate = self.medians(
            ("creates in one workspace", product, lambda: replace(product.create(), key=single)),
            ("spread creates", product, product.spread_creates),
        )
        measure = f"Creates over {WORKSPACES} workspaces against one"
        figures = f"{rate:,.0f} against {baseline_rate:,.0f} per second"
        yield row(measure, figures, f"{rate / baseline_rate:.0%}")

    def batch(self):
        product = self.baseline
        single, *batches = self.medians(
            ("single creates", product, product.create),
            *(
                (f"batches of {size}", product, partial(product.batch, size), BATCH_CONNECTIONS)
                for size in BATCH_SIZES
            ),
        )
        for size, rate in zip(BATCH_SIZES, batches, strict=True):
            measure = f"Creates in batches of {size:,} against single calls"
            figures = f"{rate * size:,.0f} against {single:,.0f} per second"
            yield row(measure, figures, f"{rate * size / single:.1f}")
            p99s = [self.heartbeat_p99_ms_during_batches(size) for _ in range(self.options.rounds)]
            figures, p99 = ", ".join(f"{each:.0f}" for each in p99s) + " ms", median(p99s)
            measure = f"Heartbeat p99 during batches of {size:,}"
            yield row(measure, figures, f"{p99:.0f} ms")

    def heartbeat_p99_ms_during_batches(self, size):
        product, seconds = self.baseline, self.options.seconds
        server, heartbeat = product.servers[0], product.heartbeat()
        # Skip the verification queries, which would stop the workloads from starting together.
        workloads = [replace(each, verify_query="") for each in (product.batch(size), heartbeat)]
        with server.resumed(), ThreadPoolExecutor() as threads:
            connections = BATCH_CONNECTIONS, HEARTBEAT_CONNECTIONS
            batches, heartbeats = threads.map(
                server.measure, workloads, (seconds, seconds), connections
            )
        self.session.record(f"batches of {size} during heartbeats", server, batches)
        self.session.record(f"heartbeats during batches of {size}", server, heartbeats)
        return heartbeats.p99_ms

    def soak(self):
        # Keep the table small, so that growth from heartbeats is visible.
        product = self.new_product("soak", SOAK_STORED_RUNS, self.session.stack)
        server, window_s = product.servers[0], self.options.soak_seconds / SOAK_WINDOWS
        rates, tables_mb, memories_mb = [], [], []
        with server.resumed():
            workload = replace(product.heartbeat(), ids=self.start_runs(product))
            while len(rates) < SOAK_WINDOWS:
                try:
                    measurement = server.measure(replace(workload, key=product.key), window_s)
                except RateLimited:
                    self.session.raise_rate_limit("the soak", product)
                    continue
                rates.append(self.session.record("soak", server, measurement).rate)
                tables_mb.append(
                    product.database.value("SELECT pg_total_relation_size('runs')") / 1e6
                )
                memories_mb.append(sum(workers_mb(server)))
                self.session.measurements[-1] |= {
                    "table_mb": tables_mb[-1],
                    "memory_mb": memories_mb[-1],
                }

        measure = (
            f"Heartbeats on {len(workload.ids):,} live runs for {self.options.soak_seconds:g} s"
        )
        figures, kept = f"{rates[0]:,.0f}, then {rates[-1]:,.0f} per second", rates[-1] / rates[0]
        yield row(f"{measure}: last tenth against first", figures, f"{kept:.0%}")
        for name, sizes in ("table and indexes", tables_mb), ("workers' memory", memories_mb):
            first, middle, last = sizes[0], sizes[SOAK_WINDOWS // 2 - 1], sizes[-1]
            figures, growth = f"{first:.1f}, {middle:.1f}, {last:.1f} MB", last / middle - 1
            yield row(f"Growth of {name} in the second half", figures, f"{growth:.1%}")

    def start_runs(self, product):
        """Starts live runs with the default heartbeat timeout, to give the reaper normal load."""
        ids = [str(uuid4()) for _ in range(self.options.live_runs)]
        body = {"agent": "busy", "status": "running"}
        commands = [{"op": "create", "run_id": run_id, "body": body} for run_id in ids]
        with product.client() as client:
            for first in range(0, len(ids), BATCH_SIZES[-1]):
                batch = {"commands": commands[first : first + BATCH_SIZES[-1]]}
                client.post("/v1/batch", json=batch).raise_for_status()
        return ids


def main():
    options = parse_options()
    with open_session(options) as session:
        scaling, rows = Scaling(session), []
        for part in PARTS:
            if part in options.parts:
                rows += getattr(scaling, part)()
                session.log(f"Measured `{part}`")
        session.write_results(
            rows,
            f"Rates are from `wrk -t1 -c{CONNECTIONS}` (`-c{BATCH_CONNECTIONS}` for batches): "
            f"medians of {options.rounds} rounds of {options.seconds:g} s.",
        )


if __name__ == "__main__":
    main()
