"""Checks after the load that each acknowledged write is stored once, and that credits add up.

A write that was sent but not acknowledged is "in doubt": it may be stored once, or not at all.
"""

from collections.abc import Iterable

from msgspec import Struct

from runtally.client.clients import Client
from runtally.load.baseline import Baseline
from runtally.load.jobs import JobOutcome, generate_job
from runtally.load.plan import JobKind, LoadPlan
from runtally.load.queue_faults import queue_faults
from runtally.load.run_faults import agent_run_faults, build_faults
from runtally.load.stored import Fault, StoredData, read_feed, read_ledger, read_runs
from runtally.load.worker import REPEATED_IN_WALK, STALE_READ, UNREADABLE

MAX_EXAMPLES = 20


class ConsistencyResult(Struct, kw_only=True):
    """What was compared, and the faults found, counted by kind."""

    writes: int = 0
    in_doubt: int = 0
    runs: int = 0
    events: int = 0
    credits: int = 0
    faults: dict[str, int] = {}
    examples: list[str] = []

    def record(self, faults: Iterable[Fault]) -> None:
        for kind, example in faults:
            self.faults[kind] = self.faults.get(kind, 0) + 1
            if len(self.examples) < MAX_EXAMPLES:
                self.examples.append(f"{kind}: {example}")


def check_consistency(
    client: Client, plan: LoadPlan, baseline: Baseline, job_outcomes: list[JobOutcome]
) -> ConsistencyResult:
    result, stored = ConsistencyResult(), StoredData()
    read_runs(client, plan, baseline, stored)
    result.record(read_feed(client, baseline, stored))
    result.record(read_ledger(client, baseline, stored))
    queue_outcomes, attempts = [], []
    for outcome in job_outcomes:
        job = generate_job(plan, outcome.number)
        if outcome.failure in (STALE_READ, REPEATED_IN_WALK, UNREADABLE):
            result.record([(outcome.failure, job.requests[outcome.succeeded].path)])
        if job.kind is JobKind.WALK:
            continue
        acked = [request for request in job.requests[: outcome.succeeded] if request.body]
        sent = [request for request in job.requests[: outcome.succeeded + 1] if request.body]
        runs = stored.runs.pop(job.name, [])
        result.writes += len(acked)
        result.in_doubt += len(sent) - len(acked)
        result.runs += len(runs)
        result.events += sum(stored.events[run.id].total() for run in runs)
        result.credits += sum(run.gross for run in runs)
        if job.kind is JobKind.QUEUE:
            queue_outcomes.append(outcome)
            attempts.append(runs)
        if not runs:
            result.record([("missing", f"the run of {job.name}")] if acked else [])
        elif job.kind is JobKind.QUEUE:
            continue  # any job may have claimed its runs, so the queue is checked as a whole
        elif len(runs) > 1:
            result.record([("doubled", f"{job.name} is listed as {len(runs)} runs")])
        elif job.kind is JobKind.SYNC:
            result.record(build_faults(runs[0], job, acked, sent, stored))
        else:
            result.record(agent_run_faults(runs[0], outcome.failure, acked, sent, stored))
    result.record(queue_faults(plan, queue_outcomes, attempts, stored))
    result.record(("never sent", f"the run of {name}") for name in stored.runs)
    return result
