"""Measures what prices and customers add to a write, and how long an erasure takes."""

import statistics
import time
from dataclasses import replace
from uuid import uuid4

from tests.bench.harness.runtally_product import NEW_RUN, Runtally
from tests.bench.harness.session import new_parser, open_session
from tests.bench.harness.wrk import Workload

CUSTOMERS = 3_000
LIVE_RUNS = 9_000
CALL = {"id": "$new", "role": "executor", "model": "gpt-4o-2024-08-06"}
TOKENS = {"input_tokens": 3_100, "cached_tokens": 2_000, "output_tokens": 220}
PROVIDER_USAGE = {
    "prompt_tokens": 3_100,
    "completion_tokens": 220,
    "total_tokens": 3_320,
    "prompt_tokens_details": {"cached_tokens": 2_000, "audio_tokens": 0},
    "completion_tokens_details": {"reasoning_tokens": 0, "audio_tokens": 0},
}
AUDIO_USAGE = PROVIDER_USAGE | {"prompt_tokens_details": {"audio_tokens": 1_000}}
REPORTED = CALL | TOKENS | {"credits": 7_450}


def apply(client, op, run_ids, body_of):
    for first in range(0, len(run_ids), 1_000):
        commands = [
            {"op": op, "run_id": run_id, "body": body_of(number)}
            for number, run_id in enumerate(run_ids[first : first + 1_000], first)
        ]
        results = client.post("/v1/batch", json={"commands": commands}).json()["results"]
        assert {result["status"] for result in results} <= {200, 201}, results[0]


def new_runs(client, count, customer_of):
    run_ids = [str(uuid4()) for _ in range(count)]
    apply(client, "create", run_ids, lambda number: NEW_RUN | {"customer": customer_of(number)})
    return run_ids


def write_rates(product, client, options):
    """Yields a row for each workload, with its rate against the first of its kind."""
    plain = new_runs(client, LIVE_RUNS, lambda _: None)
    of_customers = new_runs(client, LIVE_RUNS, lambda number: f"c{number % CUSTOMERS}")
    charge = Workload(
        "/v1/runs/$id/usage",
        key=product.key,
        ids=plain,
        expect=['"stop":false', '"priced":true'],
        verify_query="SELECT count(*) FROM ledger",
    )
    create = product.create()
    charges = {
        "A charge that gives its credits": replace(charge, body=REPORTED),
        "Priced from token counts": replace(charge, body=CALL | TOKENS),
        "Priced from provider_usage": replace(
            charge, body=CALL | {"provider_usage": PROVIDER_USAGE}
        ),
        "Priced by the library, for audio tokens": replace(
            charge, body=CALL | {"provider_usage": AUDIO_USAGE}
        ),
        "To a customer with an allowance": replace(charge, body=REPORTED, ids=of_customers),
    }
    customers = [f"c{number}" for number in range(CUSTOMERS)]
    creates = {
        "A new run": create,
        "With a customer": replace(
            create, body=create.body | {"customer": "$id"}, ids=customers, echo=""
        ),
    }
    for workloads in charges, creates:
        rounds = [  # in turn, so that noise affects each alike
            [product.servers[0].measure(each, options.seconds).rate for each in workloads.values()]
            for _ in range(options.rounds)
        ]
        rates = [statistics.median(each) for each in zip(*rounds, strict=True)]
        for name, rate in zip(workloads, rates, strict=True):
            yield {"Measure": name, "Result": f"{rate:,.0f} a second, {rate / rates[0]:.0%}"}


def erasure_time(client, runs):
    """Erases a customer while another run of the workspace sends heartbeats."""
    run_ids = new_runs(client, runs, lambda _: "leaving")
    apply(client, "usage", run_ids, lambda _: REPORTED)
    apply(client, "finish", run_ids, lambda _: {"status": "completed", "output": "Done"})
    (other,) = new_runs(client, 1, lambda _: None)
    started, latencies_ms = time.perf_counter(), []
    client.post("/v1/customers/leaving/erase").raise_for_status()
    while "erased_at" not in client.get("/v1/customers/leaving").json():
        sent = time.perf_counter()
        client.post(f"/v1/runs/{other}/heartbeat").raise_for_status()
        latencies_ms.append((time.perf_counter() - sent) * 1_000)
        time.sleep(0.05)
    p99_ms = statistics.quantiles(latencies_ms, n=100)[-1]
    result = f"{time.perf_counter() - started:.0f} s, heartbeat p99 {p99_ms:.0f} ms"
    return {"Measure": f"Erasing a customer's {runs:,} runs", "Result": result}


def main():
    parser = new_parser("billing", __doc__)
    parser.set_defaults(runs=100_000, rounds=5)
    options = parser.parse_args()
    with open_session(options) as session:
        product = Runtally(session.servers, session.folder, 0)
        product.servers = [product.serve(session.stack)]
        [(_, product.key)] = product.new_workspaces(1)
        with product.client() as client:
            allowance = {"credits": 10**12, "period": "month"}
            client.patch("/v1/workspace", json={"default_allowance": allowance}).raise_for_status()
            rows = list(write_rates(product, client, options))
            rows += [erasure_time(client, runs) for runs in (options.runs // 10, options.runs)]
        session.write_results(rows, f"Rates are medians of {options.rounds} rounds of wrk.")


if __name__ == "__main__":
    main()
