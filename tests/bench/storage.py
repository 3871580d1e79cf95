"""Measures the disk space of a run with one charge, today and in the last release."""

from uuid import uuid4

from tests.bench.harness.runtally_product import NEW_RUN, USAGE, Release, Runtally
from tests.bench.harness.session import new_parser, open_session

RUNS_PER_BATCH = 100
# Autovacuum would run about this often on a large table, relative to its size.
VACUUMS = 20
FINISH = {"status": "completed", "output": {"answer": "It left the depot today."}}
SIZE = "SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables"


def bytes_per_run(product, stack, runs):
    """Creates, charges and finishes runs through the API, in separate commits."""
    product.servers = [product.serve(stack)]
    [(_, product.key)] = product.new_workspaces(1)
    before = product.database.value(SIZE)
    with product.client() as client:
        for first in range(0, runs, RUNS_PER_BATCH):
            run_ids = [str(uuid4()) for _ in range(RUNS_PER_BATCH)]
            charge = USAGE | {"id": str(uuid4())}
            for op, body in ("create", NEW_RUN), ("usage", charge), ("finish", FINISH):
                commands = [{"op": op, "run_id": run_id, "body": body} for run_id in run_ids]
                results = client.post("/v1/batch", json={"commands": commands}).json()["results"]
                assert {result["status"] for result in results} <= {200, 201}, results[0]
            if (first + RUNS_PER_BATCH) % (runs // VACUUMS) < RUNS_PER_BATCH:
                product.database.execute("VACUUM")
    return float(product.database.value(SIZE) - before) / runs


def main():
    parser = new_parser("storage", __doc__)
    parser.set_defaults(runs=50_000)
    options = parser.parse_args()
    with open_session(options) as session:
        today, released = (
            bytes_per_run(kind(session.servers, session.folder, 0), session.stack, options.runs)
            for kind in (Runtally, Release)
        )
        row = {"runtally": f"{today:,.0f}", "Release": f"{released:,.0f}"}
        session.write_results(
            [row | {"Growth": f"{today / released - 1:.0%}"}],
            f"Bytes of tables and indexes per run, over {options.runs:,} runs.",
        )


if __name__ == "__main__":
    main()
