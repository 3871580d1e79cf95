"""Compares the spans stored per second with MLflow's. See docs/internals/performance.md."""

import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from operator import itemgetter
from statistics import median, quantiles

from runtally.models.spans import SETTLING_TIME
from tests.bench.harness.database import cpu_s
from tests.bench.harness.otlp_bodies import (
    CALLS_PER_TRACE,
    SPANS_PER_TRACE,
    STEPS_PER_TRACE,
    agent_trace,
    http_trace,
    new_request,
)
from tests.bench.harness.otlp_load import HEARTBEATS_PER_S, send_traces
from tests.bench.harness.peer_products import MLflow
from tests.bench.harness.runtally_product import Runtally
from tests.bench.harness.session import greater_than, new_parser, open_session
from tests.bench.harness.wrk import InvalidMeasurement

SETTLING_S = SETTLING_TIME.seconds
WARM_UP_S = 1
DRAIN_TIMEOUT_S = 300
POLL_S = 0.2


@dataclass(frozen=True)
class Case:
    title: str
    make_trace: Callable
    spans: int  # In one request. The SDK's batch processor sends up to 512.
    connections: int

    @property
    def traces(self):
        return self.spans // SPANS_PER_TRACE

    @property
    def has_agents(self):
        return self.make_trace is agent_trace


CASES = {
    "batch": Case("Agent traces, 512 spans a request", agent_trace, 512, 4),
    "single": Case("Agent traces, one trace a request", agent_trace, 8, 32),
    "http": Case("HTTP traces, 512 spans a request", http_trace, 512, 4),
}


class TracedRuntally(Runtally):
    def send(self, new_body, seconds, connections):
        headers = {"authorization": f"Bearer {self.key}"}
        url = self.servers[0].url
        return send_traces(url, headers, new_body, seconds, connections, self.live_ids())

    def connection_counts(self, connections):
        return [connections]

    def ramp_s(self, case):
        """The time under load before the first charges are due."""
        return SETTLING_S if case.has_agents else 0

    def drain(self):
        deadline = time.monotonic() + DRAIN_TIMEOUT_S
        while pending := self.database.value("SELECT sum(pending_spans) FROM workspaces"):
            self.servers[0].require_alive()
            if time.monotonic() > deadline:
                raise InvalidMeasurement(f"{pending} spans are still pending")
            time.sleep(POLL_S)

    def rows_per_trace(self, case):
        rows = {
            "runs WHERE source = 'otel'": 1,
            "runs WHERE source = 'otel' AND status = 'completed'": 1,
            "steps": STEPS_PER_TRACE,
            "ledger WHERE kind = 'charge' AND credits > 0": CALLS_PER_TRACE,
        }
        return rows if case.has_agents else dict.fromkeys(rows, 0)

    def sustained_rates(self, case, load, seconds, drained_at):
        """Returns two lower bounds of the rate that it can sustain, charges included.

        The first is low if accepting outruns charging. The second is low if charging keeps up,
        because the server is then partly idle while the last calls settle.
        """
        if not case.has_agents:
            return {}
        start = load.started_at + SETTLING_S
        accepted = case.spans * sum(start <= at < start + seconds for at in load.accepted_at)
        calls = self.database.value(
            "SELECT count(*) FROM ledger "
            f"WHERE at >= to_timestamp({start}) AND at < to_timestamp({start + seconds})"
        )
        charged = calls / CALLS_PER_TRACE * SPANS_PER_TRACE
        return {
            "steady": min(accepted, charged) / seconds,
            "until drained": case.spans * len(load.accepted_at) / (drained_at - load.started_at),
        }


class TracedMLflow(MLflow):
    worker_counts = (2,)

    def send(self, new_body, seconds, connections):
        headers = {"x-mlflow-experiment-id": "0"}
        return send_traces(self.servers[0].url, headers, new_body, seconds, connections)

    def connection_counts(self, connections):
        """It is often faster with only one request for each worker."""
        return sorted({*self.worker_counts, connections})

    def ramp_s(self, case):
        return 0

    def drain(self):
        """It stores spans before it responds."""

    def rows_per_trace(self, case):
        return {"spans": SPANS_PER_TRACE}

    def sustained_rates(self, case, load, seconds, drained_at):
        return {"steady": case.spans * load.requests_per_s()}


PRODUCTS = {product.name.lower(): product for product in (TracedRuntally, TracedMLflow)}


def parse_options():
    parser = new_parser("traces", __doc__)
    parser.set_defaults(runs=20_000, seconds=10, rounds=3)
    for option, names in ("--servers", list(PRODUCTS)), ("--cases", list(CASES)):
        parser.add_argument(option, nargs="+", choices=names, default=names, help="to measure")
    parser.add_argument("--connections", type=greater_than(0), help="instead of each case's")
    return parser.parse_args()


def start(session):
    classes = [cls for name, cls in PRODUCTS.items() if name in session.options.servers]
    if TracedMLflow in classes:
        MLflow.install()
    products = [cls(session.servers, session.folder, session.options.runs) for cls in classes]
    session.log("Starting the servers and loading their runs")
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda product: product.start(session.stack), products))
    for product in products:
        [server] = product.servers
        # A worker's first request imports modules, so send enough to reach each worker.
        product.send(partial(new_request, agent_trace, 16), WARM_UP_S, 8)
        product.drain()
        if isinstance(product, MLflow):  # Its plans would otherwise be those for empty tables.
            product.database.execute("ANALYZE")
        server.freeze()
    return products


def measure(session, product, case, connections):
    """Loads a server, waits for its backlog, and checks that it stored all that it accepted."""
    [server], database, seconds = product.servers, product.database, session.options.seconds
    new_body = partial(new_request, case.make_trace, case.traces)

    def count_rows():
        tables = product.rows_per_trace(case)
        return {table: database.value(f"SELECT count(*) FROM {table}") for table in tables}

    with server.resumed():
        before = count_rows()
        cpu_before_s = cpu_s(server.processes()), database.cpu_s()
        load = product.send(new_body, product.ramp_s(case) + seconds, connections)
        product.drain()
        drained_at = time.time()
        cpu_after_s = cpu_s(server.processes()), database.cpu_s()
        after = count_rows()
    if load.errors:
        session.notes.append(
            f"{case.title}: {server.label} failed {len(load.errors)} requests, "
            f"which are not counted. The first: {load.errors[0]}"
        )
    if not (traces := case.traces * len(load.accepted_at)):
        raise InvalidMeasurement(f"{session.notes[-1]}\n{server.log_tail()}")
    for table, each in product.rows_per_trace(case).items():
        if (stored := after[table] - before[table]) != each * traces:
            raise InvalidMeasurement(f"{server.label}: {stored} of {each * traces} in {table}")
    cpu_us = 1e6 / (traces * SPANS_PER_TRACE)
    rates = product.sustained_rates(case, load, seconds, drained_at)
    figures = {
        "committed": case.spans * load.requests_per_s(product.ramp_s(case)),
        "sustained": max(rates.values(), default=0),
        **rates,
        "retries": load.retries,
        "server µs a span": cpu_us * (cpu_after_s[0] - cpu_before_s[0]),
        "PostgreSQL µs a span": cpu_us * (cpu_after_s[1] - cpu_before_s[1]),
        "generator µs a span": cpu_us * load.generator_cpu_s,
        "CPU %": 100 * (sum(cpu_after_s) - sum(cpu_before_s)) / (drained_at - load.started_at),
    }
    if load.heartbeats_ms:
        # Only after the ramp do heartbeats compete with both requests and charges.
        first = product.ramp_s(case) * HEARTBEATS_PER_S
        figures["heartbeat p99 ms"] = quantiles(load.heartbeats_ms[first:], n=100)[-1]
    session.measurements.append(
        {"name": case.title, "server": server.label, "connections": connections, **figures}
    )
    details = ", ".join(f"{name} {value:,.0f}" for name, value in figures.items())
    session.log(f"{case.title}, {server.label}, {connections} connections: {details}")
    return figures


def compare(session, products, case):
    """Returns the case's row of the table."""
    connections = session.options.connections or case.connections
    rounds = {product: defaultdict(list) for product in products}
    for _ in range(session.options.rounds):
        for product in products:
            for count in product.connection_counts(connections):
                rounds[product][count].append(measure(session, product, case, count))
    best = {}
    for product in products:
        medians = [
            {name: median(each[name] for each in samples) for name in samples[0]}
            for samples in rounds[product].values()
        ]
        best[type(product)] = max(medians, key=itemgetter("sustained"))
    ours, theirs = best.get(TracedRuntally), best.get(TracedMLflow)

    def rate(name):
        ratio = f" ({ours[name] / theirs['sustained']:.1f} times)" if theirs else ""
        return f"{ours[name]:,.0f}{ratio}" if ours[name] else ""

    cells = {"Load": case.title}
    if theirs:
        cells["MLflow stores"] = f"{theirs['sustained']:,.0f}"
    if ours:
        cells["runtally commits"], cells["Including charges"] = rate("committed"), rate("sustained")
        cells["Heartbeat p99"] = f"{ours['heartbeat p99 ms']:,.0f} ms"
    return cells


def main():
    options = parse_options()
    with open_session(options) as session:
        products = start(session)
        session.write_results(
            [compare(session, products, CASES[name]) for name in options.cases],
            f"Spans per second with {options.runs:,} runs stored: medians of {options.rounds} "
            f"x {options.seconds:g} s. "
            f"runtally commits for {SETTLING_S} s before charges are due, and also serves "
            f"{HEARTBEATS_PER_S} heartbeats a second in the same workspace.\n"
            "MLflow keeps whole spans, with their prompts and replies. "
            "runtally keeps only runs, steps and charges.",
            [MLflow.packages[0].replace("==", " ")] if "mlflow" in options.servers else [],
        )


if __name__ == "__main__":
    main()
