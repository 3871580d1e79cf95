"""Measures webhooks' delay and rate, and what idle webhooks and alert rules cost a write."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from statistics import median
from uuid import uuid4

from runtally import Client
from runtally.contract import limits
from runtally.features.webhooks.workspace_dispatcher import LINGER_S
from tests.bench.harness.runtally_product import WORKSPACES, Runtally
from tests.bench.harness.session import new_parser, open_session
from tests.bench.scaling import row
from tests.support.clients import eventually
from tests.support.webhooks import LOOPBACK, Receiver

IDLE = 1_000
BACKLOG = 10_000
# No run of the load matches any of these filters or rules. The first has the load's event type.
IDLE_FILTERS = [
    {"types": ["run.created"], "statuses": ["queued"]},
    {"types": ["run.paused", "alert.fired"]},
]
IDLE_RULES = [
    {"kind": "error_rate", "threshold": 0.5},
    {"kind": "spend", "threshold": 10**12},
    {"kind": "waiting"},
]


class WithLoopback(Runtally):
    seed_files = Runtally.seed_files[:1]

    def environment(self):
        return super().environment() | {"RUNTALLY_WEBHOOK_NETWORKS": LOOPBACK}


def start_product(session, name, stack):
    product = WithLoopback(session.servers, session.folder, session.options.runs, name)
    product.start(stack)
    return product


def deliveries(session):
    """The timer starts before the write is sent, so a delay includes the write."""
    with ExitStack() as stack, Receiver() as receiver:
        product = start_product(session, "deliveries", stack)
        client = stack.enter_context(Client(product.servers[0].url, product.key))
        webhook = client.create_webhook(receiver.url, types=["run.created"])

        def delay_ms(pause_s):
            time.sleep(pause_s)
            count, started = len(receiver.messages), time.monotonic()
            client.create_run("agent")
            eventually(lambda: len(receiver.messages) > count)
            return (receiver.messages[count].received_at - started) * 1_000

        delay_ms(0)
        rng = random.Random(1)
        for name, pauses_s in (
            ("From a write to the receiver", [rng.uniform(0.02, 0.3) for _ in range(100)]),
            ("The same after a quiet period", [LINGER_S + rng.uniform(1, 2) for _ in range(5)]),
        ):
            delays = list(map(delay_ms, pauses_s))
            figures = f"worst of {len(delays)}: {max(delays):.0f} ms"
            yield row(name, figures, f"{median(delays):.0f} ms")

        client.update_webhook(webhook.id, enabled=False)
        for _ in range(BACKLOG // 1_000):
            ids = [str(uuid4()) for _ in range(1_000)]
            client.batch({"op": "create", "run_id": id_, "body": {"agent": "a"}} for id_ in ids)
        receiver.messages.clear()
        started = time.monotonic()
        client.update_webhook(webhook.id, enabled=True)
        eventually(lambda: len(receiver.messages) >= BACKLOG, 300)
        took_s = receiver.messages[-1].received_at - started
        seqs = [message.seq for message in receiver.messages]
        assert seqs == list(range(seqs[0], seqs[0] + BACKLOG))
        figures = f"{BACKLOG:,} in {took_s:.1f} s"
        yield row("Deliveries to one endpoint", figures, f"{BACKLOG / took_s:,.0f} per second")
    product.database.drop()


def add_idle(product, keys, url):
    for number in range(IDLE):
        index = number // len(keys) + number % len(keys)
        with Client(product.servers[0].url, keys[number % len(keys)]) as client:
            client.create_webhook(url, **IDLE_FILTERS[index % len(IDLE_FILTERS)])
            rule = IDLE_RULES[index % len(IDLE_RULES)]
            client.set_alert_rule(str(index), window_s=3_600 * (1 + index % 5), **rule)


def write_costs(session, workspaces, written):
    """Compares two services, of which one has `IDLE` webhooks and rules over its workspaces.

    Both are loaded at once, since a shared machine's speed varies by more than they differ.
    """
    with ExitStack() as stack, Receiver() as receiver, ThreadPoolExecutor(2) as threads:
        workloads = {}
        for name in "plain", "idle":
            product = start_product(session, f"{name}_{workspaces}", stack)
            keys = [key for _, key in product.new_workspaces(workspaces)]
            if name == "idle":
                add_idle(product, keys, receiver.url)
            workloads[product] = replace(product.create(), key="$id", ids=keys[:written])

        def measure(product):
            server = product.servers[0]
            measured = server.measure(workloads[product], session.options.seconds)
            session.record(product.database.name, server, measured)
            cpu_s = measured.server_cpu_s + measured.database_cpu_s
            return measured.rate, cpu_s / measured.requests

        _warm_up, *rounds = (
            list(threads.map(measure, workloads)) for _ in range(session.options.rounds + 1)
        )
        assert receiver.messages == []
    for product in workloads:
        product.database.drop()
    rate, cpu = (median(idle[i] / plain[i] for plain, idle in rounds) for i in (0, 1))
    return row(
        f"Creates in {written} of {workspaces:,} workspaces, with {IDLE:,} idle webhooks and rules",
        f"{cpu:.1%} of the CPU time for each",
        f"{rate:.1%} of the rate",
    )


def main():
    parser = new_parser("webhooks", __doc__)
    parser.set_defaults(runs=20_000, seconds=12, rounds=5)
    options = parser.parse_args()
    with open_session(options) as session:
        rows = [
            *deliveries(session),
            write_costs(session, IDLE // limits.WEBHOOKS, written=1),
            write_costs(session, IDLE, written=WORKSPACES),
        ]
        method = f"Ratios are medians of {options.rounds} rounds of {options.seconds:g} s."
        session.write_results(rows, method)


if __name__ == "__main__":
    main()
