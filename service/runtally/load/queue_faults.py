"""Checks the queue: each run went to one worker, and each job's attempts form one chain."""

from collections.abc import Iterator
from typing import NamedTuple

from runtally.load.jobs import FAILURE_CAUSE, JobOutcome, JobRequest, generate_job
from runtally.load.plan import LoadPlan
from runtally.load.run_faults import agent_run_faults
from runtally.load.stored import ComparedRun, Fault, StoredData

_RETRIED_CAUSES = (FAILURE_CAUSE, "released")


class _ClaimedRun(NamedTuple):
    """What a job sent for one run that it claimed. `failure` is set if the job ended there."""

    run_id: str
    worker: str
    acked: list[JobRequest]
    sent: list[JobRequest]
    failure: str | None


def queue_faults(
    plan: LoadPlan,
    outcomes: list[JobOutcome],
    attempts_by_job: list[list[ComparedRun]],
    stored: StoredData,
) -> Iterator[Fault]:
    runs = {run.id: run for attempts in attempts_by_job for run in attempts}
    claimed: set[str] = set()
    for outcome in outcomes:
        for claim in _claimed_runs(plan, outcome):
            if claim.run_id in claimed:
                yield "claimed twice", f"run {claim.run_id}"
            elif run := runs.get(claim.run_id):
                yield from _claimed_run_faults(run, claim, stored)
            else:
                yield "missing", f"the claimed run {claim.run_id}"
            claimed.add(claim.run_id)
    drained = not any(outcome.failure for outcome in outcomes)
    for attempts in filter(None, attempts_by_job):
        yield from _chain_faults(attempts, drained)


def _claimed_runs(plan: LoadPlan, outcome: JobOutcome) -> Iterator[_ClaimedRun]:
    requests = generate_job(plan, outcome.number).requests
    starts = [index for index, request in enumerate(requests) if request.operation == "claim"]
    ends = [*starts[1:], len(requests)]
    for run_id, start, end in zip(outcome.claimed_run_ids, starts, ends, strict=False):
        creation = requests[:1]  # whoever queued the run, it has one `run.created` event
        yield _ClaimedRun(
            run_id,
            worker=(requests[start].body or {})["worker"],
            acked=creation + requests[start : min(end, outcome.succeeded)],
            sent=creation + requests[start : min(end, outcome.succeeded + 1)],
            failure=outcome.failure if outcome.succeeded < end else None,
        )


def _claimed_run_faults(
    run: ComparedRun, claim: _ClaimedRun, stored: StoredData
) -> Iterator[Fault]:
    if run.worker != claim.worker:
        yield "claimed twice", f"run {run.id} went to {claim.worker}, and {run.worker} holds it"
    yield from agent_run_faults(run, claim.failure, claim.acked, claim.sent, stored)


def _chain_faults(attempts: list[ComparedRun], drained: bool) -> Iterator[Fault]:
    """`drained` means that every job ran to its end, so that nothing may be left to do."""
    successors = {run.previous_id: run for run in attempts}
    if len(successors) < len(attempts):
        yield "doubled", f"an attempt of the job of run {attempts[0].id}"
    for run in attempts:
        successor = successors.get(run.id)
        if successor and (run.next_id != successor.id or run.status not in ("error", "cancelled")):
            yield "doubled", f"run {run.id} is {run.status}, and run {successor.id} repeats it"
        elif (
            not successor
            and run.status != "completed"
            and (drained or run.cause in _RETRIED_CAUSES)
        ):
            yield "missing", f"the next attempt or the end of run {run.id}, which is {run.status}"
