"""Compares runtally with its last release, MLflow and Prefect: docs/internals/performance.md."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median

from tests.bench.harness.peer_products import MLflow, Peer, Prefect
from tests.bench.harness.runtally_product import WORKSPACES, Release, Runtally
from tests.bench.harness.session import new_parser, open_session
from tests.bench.harness.wrk import CONNECTIONS

PRODUCTS = {product.name.lower(): product for product in (Runtally, Release, MLflow, Prefect)}
# Each has a title, and a function that builds its workload for a product.
OPERATIONS = {
    "create": ("Create", lambda product, _: product.create()),
    "spread": (
        f"Create, over {WORKSPACES} workspaces",
        lambda product, _: product.spread_creates(),
    ),
    "finish": ("Finish", lambda product, options: product.finish(options.seconds)),
    "turn": (
        "Finish, with a `session_id`",
        lambda product, options: product.finish_turn(options.seconds),
    ),
    "heartbeat": ("Heartbeat with tool progress", lambda product, _: product.heartbeat()),
    "usage": ("Usage", lambda product, _: product.usage()),
    "get": ("Get one run", lambda product, _: product.get()),
    "list20": ("List 20", lambda product, _: product.page(20)),
    "list100": ("List 100", lambda product, _: product.page(100)),
    "pages": ("List 100, each page once", lambda product, _: product.each_page()),
    "deep": ("List 20, {depth:,} deep", lambda product, _: product.page(20, product.runs // 2)),
    "sync": ("Sync 100 results", lambda product, _: product.results()),
    "empty": ("An empty route, `/healthz`", lambda product, _: product.empty()),
}
NOT_FOR_PEERS = {"spread", "turn", "usage", "pages", "empty"}
# Reads come first, while every server has the same runs. Finishing inserts extra runs.
ORDER = (
    *("empty", "get", "list20", "list100", "pages", "deep"),
    *("heartbeat", "usage", "sync", "create", "finish", "turn", "spread"),
)
# After MIN_ROUNDS, a worker count that is far behind the product's best is skipped. One round is
# not enough to decide, because a worker may have been cold.
MIN_ROUNDS = 2
MIN_SHARE_OF_BEST = 0.8
WARM_UP_S = 1


def parse_options():
    parser = new_parser("peers", __doc__)
    for option, names in ("--servers", list(PRODUCTS)), ("--operations", list(OPERATIONS)):
        parser.add_argument(option, nargs="+", choices=names, default=names, help="to measure")
    return parser.parse_args()


def start(session):
    classes = [cls for name, cls in PRODUCTS.items() if name in session.options.servers]
    for cls in classes:
        if issubclass(cls, Peer):
            cls.install()
    products = [cls(session.servers, session.folder, session.options.runs) for cls in classes]
    # Autovacuum would clean up after one server while another is being measured.
    products[0].database.execute("ALTER SYSTEM SET autovacuum = off")
    products[0].database.execute("SELECT pg_reload_conf()")

    def start_one(product):
        product.start(session.stack)
        session.log(f"{product.name} has {product.runs:,} runs")

    session.log("Starting the servers and loading their runs")
    with ThreadPoolExecutor() as threads:
        list(threads.map(start_one, products))
    for product in products:
        for server in product.servers:
            for workload in product.get(), product.page(20), product.get():
                server.measure(workload, WARM_UP_S)
            server.freeze()
    return products


def compare(session, products, operation):
    """Returns each product's best median rate, and the label of the server that reached it."""
    options, (_, workload_for) = session.options, OPERATIONS[operation]
    if operation in NOT_FOR_PEERS:
        products = [product for product in products if isinstance(product, Runtally)]
    rates = {product: {server: [] for server in product.servers} for product in products}
    for round_number in range(1, options.rounds + 1):
        for product in products:
            for server, samples in rates[product].items():
                make_workload = partial(workload_for, product, options)
                samples.append(session.measure(operation, product, server, make_workload).rate)
            floor = MIN_SHARE_OF_BEST * max(map(median, rates[product].values()))
            rates[product] = {
                server: samples
                for server, samples in rates[product].items()
                if round_number < MIN_ROUNDS or max(samples) >= floor
            }
        products = products[1:] + products[:1]
    return {
        product.name: max((median(samples), server.label) for server, samples in by_server.items())
        for product, by_server in rates.items()
    }


def row(operation, products, best, options):
    title, _ = OPERATIONS[operation]
    cells = {"Operation": title.format(depth=options.runs // 2)}
    for product in products:
        rate, label = best.get(product.name, (None, ""))
        workers = label.partition(", ")[2]
        cells[product.name] = f"{rate:,.0f}" + (workers and f" ({workers})") if rate else ""
    for heading, kind, digits in (
        ("Times the release", Release, 2),
        ("Times the faster peer", Peer, 1),
    ):
        others = [product.name for product in products if isinstance(product, kind)]
        if others and Runtally.name in cells:
            rates = [best[name][0] for name in others if name in best]
            cells[heading] = f"{best[Runtally.name][0] / max(rates):.{digits}f}" if rates else ""
    return cells


def main():
    options = parse_options()
    with open_session(options) as session:
        products = start(session)
        best = {
            name: compare(session, products, name) for name in ORDER if name in options.operations
        }
        session.write_results(
            [row(name, products, best[name], options) for name in OPERATIONS if name in best],
            f"Requests per second from `wrk -t1 -c{CONNECTIONS}` with {options.runs:,} runs "
            f"stored: medians of {options.rounds} rounds of {options.seconds:g} s.",
            [peer.packages[0].replace("==", " ") for peer in products if isinstance(peer, Peer)],
        )


if __name__ == "__main__":
    main()
