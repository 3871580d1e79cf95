"""Compares one stored run with the requests that were sent for it."""

from collections import Counter
from collections.abc import Iterator
from typing import TypeVar

from runtally.contract.credits import Role
from runtally.load.jobs import JobRequest, LoadJob
from runtally.load.stored import Charge, ComparedRun, Fault, StoredData
from runtally.load.worker import STALE_READ

T = TypeVar("T")

_EVENT_BY_OPERATION = {
    "create": "run.created",
    "start": "run.started",
    "claim": "run.started",
    "usage": "run.charged",
    "pause": "run.paused",
    "answer": "run.answered",
    "resume": "run.resumed",
}
_RUN_HAS_ENDED = "409 invalid_transition"


def agent_run_faults(
    run: ComparedRun,
    failure: str | None,
    acked: list[JobRequest],
    sent: list[JobRequest],
    stored: StoredData,
) -> Iterator[Fault]:
    charges, events = stored.charges[run.id], stored.events[run.id]
    yield from _compare(run, Counter(charges), _expected_charges(acked), _expected_charges(sent))
    event_counts = Counter({name: events[name] for name in _EVENT_BY_OPERATION.values()})
    yield from _compare(run, event_counts, _expected_events(acked), _expected_events(sent))
    heartbeat_acked = any(request.operation == "heartbeat" for request in acked)
    if heartbeat_acked and not run.has_heartbeat and not run.cause:
        yield "missing", f"the heartbeats of run {run.id}"
    if run.cause == "heartbeat_lost" and failure in (None, STALE_READ, _RUN_HAS_ENDED):
        yield "ended as lost", f"run {run.id}, although its job was still sending requests"
    elif acked and (status := _final_status(acked[-1])):
        if run.status != status:
            yield "missing", f"the {acked[-1].operation} of run {run.id}, which is {run.status}"
        yield from _end_event_faults(run, events)
    if len(acked) < len(sent) and not run.ended:
        return  # the write in doubt may have committed between reading the run and the ledger
    by_role = tuple(sum(each.credits for each in charges if each.role == role) for role in Role)
    if (run.by_role, run.gross, run.net) != (by_role, sum(by_role), run.gross - run.refunded):
        shown = f"{run.by_role} by role, {run.gross} gross and {run.net} net"
        yield "credits", f"run {run.id} has {shown}; the ledger has {by_role}"


def build_faults(
    run: ComparedRun,
    job: LoadJob,
    acked: list[JobRequest],
    sent: list[JobRequest],
    stored: StoredData,
) -> Iterator[Fault]:
    required, allowed = _expected_tests(acked), _expected_tests(sent)
    if run.tests not in (required, allowed):
        kind = "doubled" if run.tests > allowed else "missing"
        yield kind, f"run {run.id} has {run.tests} results and failures, not {required}"
    if len(acked) == len(job.requests):
        if run.status != "completed":
            yield "missing", f"the end of run {run.id}, which is {run.status}"
        yield from _end_event_faults(run, stored.events[run.id])


def _final_status(request: JobRequest) -> str | None:
    if request.operation == "release":
        return "cancelled"
    return (request.body or {})["status"] if request.operation == "finish" else None


def _end_event_faults(run: ComparedRun, events: Counter[str]) -> Iterator[Fault]:
    once = Counter(["run.ended"])
    return _compare(run, Counter({"run.ended": events["run.ended"]}), once, once)


def _compare(
    run: ComparedRun, stored: Counter[T], required: Counter[T], allowed: Counter[T]
) -> Iterator[Fault]:
    """Checks that `stored` has everything in `required`, and nothing beyond `allowed`."""
    for each in required - stored:
        yield "missing", f"{each} of run {run.id}"
    for each in stored - allowed:
        yield "doubled" if each in allowed else "never sent", f"{each} of run {run.id}"


def _expected_charges(requests: list[JobRequest]) -> Counter[Charge]:
    bodies = (request.body for request in requests if request.body and request.operation == "usage")
    return Counter(Charge(body["id"], body["role"], body["credits"]) for body in bodies)


def _expected_events(requests: list[JobRequest]) -> Counter[str]:
    return Counter(
        _EVENT_BY_OPERATION[request.operation]
        for request in requests
        if request.operation in _EVENT_BY_OPERATION
    )


def _expected_tests(requests: list[JobRequest]) -> tuple[int, int]:
    """Returns the number of results, and of failures."""
    statuses = [
        each["status"] for request in requests if request.body for each in request.body["results"]
    ]
    return len(statuses), statuses.count("failed")
