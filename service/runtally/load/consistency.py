"""Checks after the load that each acknowledged write is stored once, and that credits add up.

A write that was sent but not acknowledged is "in doubt": it may be stored once, or not at all.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple, TypeVar

from msgspec import Struct

from runtally.client.clients import Client
from runtally.contract.credits import EntryKind, Role
from runtally.contract.errors import NotFound
from runtally.contract.runs import Run
from runtally.load.baseline import Baseline
from runtally.load.jobs import JobOutcome, JobRequest, LoadJob, generate_job
from runtally.load.plan import TAG_KEY, JobKind, LoadPlan
from runtally.load.worker import REPEATED_IN_WALK, STALE_READ, UNREADABLE

T = TypeVar("T")
Fault = tuple[str, str]
"""The kind of fault, and a description of this instance."""

MAX_EXAMPLES = 20
_EVENT_BY_OPERATION = {
    "create": "run.created",
    "start": "run.started",
    "usage": "run.charged",
    "pause": "run.paused",
    "answer": "run.answered",
    "resume": "run.resumed",
}
_RUN_HAS_ENDED = "409 invalid_transition"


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


class _Charge(NamedTuple):
    id: str | None
    role: str | None
    credits: int

    def __str__(self) -> str:
        return f"the charge {self.id} ({self.role}, {self.credits} credits)"


class _StoredRun(NamedTuple):
    """Only the compared fields of a run, because a million runs may be held in memory."""

    id: str
    status: str
    ended: bool
    cause: str | None
    has_heartbeat: bool
    by_role: tuple[int, ...]
    gross: int
    net: int
    refunded: int
    tests: tuple[int, int]

    @classmethod
    def from_run(cls, run: Run) -> "_StoredRun":
        usage = run.usage_by_role
        return cls(
            id=run.id,
            status=run.status,
            ended=run.ended_at is not None,
            cause=run.cause,
            has_heartbeat=run.last_heartbeat_at is not None,
            by_role=tuple(getattr(usage, role).credits if usage else 0 for role in Role),
            gross=run.gross_micro_usd,
            net=run.credits or 0,
            refunded=run.refunded_micro_usd,
            tests=(run.tests.total, run.tests.failed) if run.tests else (0, 0),
        )


@dataclass
class _StoredData:
    runs: defaultdict[str, list[_StoredRun]] = field(default_factory=lambda: defaultdict(list))
    events: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    charges: defaultdict[str, list[_Charge]] = field(default_factory=lambda: defaultdict(list))


def check_consistency(
    client: Client, plan: LoadPlan, baseline: Baseline, job_outcomes: list[JobOutcome]
) -> ConsistencyResult:
    result, stored = ConsistencyResult(), _StoredData()
    _read_runs(client, plan, baseline, stored)
    result.record(_read_feed(client, baseline, stored))
    result.record(_read_ledger(client, baseline, stored))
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
        if len(runs) > 1:
            result.record([("doubled", f"{job.name} is listed as {len(runs)} runs")])
        elif not runs:
            result.record([("missing", f"the run of {job.name}")] if acked else [])
        elif job.kind is JobKind.SYNC:
            result.record(_test_run_faults(runs[0], job, acked, sent, stored))
        else:
            result.record(_agent_run_faults(runs[0], outcome, acked, sent, stored))
    result.record(("never sent", f"the run of {name}") for name in stored.runs)
    return result


def _read_runs(client: Client, plan: LoadPlan, baseline: Baseline, stored: _StoredData) -> None:
    for agent, latest_start in baseline.latest_start_by_agent.items():
        with suppress(NotFound):  # no job used this agent
            for run in client.iter_runs(agent=agent):
                if latest_start and run.started_at < latest_start:
                    break
                if run.metadata.get(TAG_KEY) == plan.tag:
                    stored.runs[run.key or run.id].append(_StoredRun.from_run(run))


def _read_feed(client: Client, baseline: Baseline, stored: _StoredData) -> Iterator[Fault]:
    seq, last_seq = baseline.workspace.last_seq, client.get_workspace().last_seq
    for event in client.iter_events(after=seq):
        if event.seq != seq + 1:
            yield "hole in the feed", f"event {event.seq} follows {seq}"
        seq = event.seq
        if event.run_id:
            stored.events[event.run_id][event.type] += 1
        if seq >= last_seq:  # other callers may still be writing
            return
    if seq < last_seq:
        yield "hole in the feed", f"it ends at {seq}, and the workspace is at {last_seq}"


def _read_ledger(client: Client, baseline: Baseline, stored: _StoredData) -> Iterator[Fault]:
    workspace = client.get_workspace()
    balance = newest = None
    for entry in takewhile(lambda entry: entry.seq > baseline.ledger_seq, client.iter_ledger()):
        if balance is None:
            newest = entry.balance_after
        elif entry.balance_after != balance:
            yield "credits", f"entry {entry.seq} leaves {entry.balance_after}, not {balance}"
        charged = entry.kind is EntryKind.CHARGE
        balance = entry.balance_after + (entry.credits if charged else -entry.credits)
        if charged and entry.run_id:
            stored.charges[entry.run_id].append(_Charge(entry.id, entry.role, entry.credits))
    if balance not in (None, baseline.balance):
        yield "credits", f"the new entries start from {balance}, not {baseline.balance}"
    newest = baseline.balance if newest is None else newest
    # The balance and the ledger are read separately, so compare them only if nothing was written.
    if workspace.balance != newest and client.get_workspace().last_seq == workspace.last_seq:
        yield "credits", f"the balance is {workspace.balance}, and the ledger leaves {newest}"


def _agent_run_faults(
    run: _StoredRun,
    outcome: JobOutcome,
    acked: list[JobRequest],
    sent: list[JobRequest],
    stored: _StoredData,
) -> Iterator[Fault]:
    charges, events = stored.charges[run.id], stored.events[run.id]
    yield from _compare(run, Counter(charges), _expected_charges(acked), _expected_charges(sent))
    event_counts = Counter({name: events[name] for name in _EVENT_BY_OPERATION.values()})
    yield from _compare(run, event_counts, _expected_events(acked), _expected_events(sent))
    heartbeat_acked = any(request.operation == "heartbeat" for request in acked)
    if heartbeat_acked and not run.has_heartbeat and not run.cause:
        yield "missing", f"the heartbeats of run {run.id}"
    if run.cause == "heartbeat_lost" and outcome.failure in (None, STALE_READ, _RUN_HAS_ENDED):
        yield "ended as lost", f"run {run.id}, although its job was still sending requests"
    elif acked and acked[-1].operation == "finish":
        if run.status != (acked[-1].body or {})["status"]:
            yield "missing", f"the finish of run {run.id}, which is {run.status}"
        yield from _end_event_faults(run, events)
    if len(acked) < len(sent) and not run.ended:
        return  # the write in doubt may have committed between reading the run and the ledger
    by_role = tuple(sum(each.credits for each in charges if each.role == role) for role in Role)
    if (run.by_role, run.gross, run.net) != (by_role, sum(by_role), run.gross - run.refunded):
        shown = f"{run.by_role} by role, {run.gross} gross and {run.net} net"
        yield "credits", f"run {run.id} has {shown}; the ledger has {by_role}"


def _test_run_faults(
    run: _StoredRun,
    job: LoadJob,
    acked: list[JobRequest],
    sent: list[JobRequest],
    stored: _StoredData,
) -> Iterator[Fault]:
    required, allowed = _expected_tests(acked), _expected_tests(sent)
    if run.tests not in (required, allowed):
        kind = "doubled" if run.tests > allowed else "missing"
        yield kind, f"run {run.id} has {run.tests} results and failures, not {required}"
    if len(acked) == len(job.requests):
        if run.status != "completed":
            yield "missing", f"the end of run {run.id}, which is {run.status}"
        yield from _end_event_faults(run, stored.events[run.id])


def _end_event_faults(run: _StoredRun, events: Counter[str]) -> Iterator[Fault]:
    once = Counter(["run.ended"])
    return _compare(run, Counter({"run.ended": events["run.ended"]}), once, once)


def _compare(
    run: _StoredRun, stored: Counter[T], required: Counter[T], allowed: Counter[T]
) -> Iterator[Fault]:
    """Checks that `stored` has everything in `required`, and nothing beyond `allowed`."""
    for each in required - stored:
        yield "missing", f"{each} of run {run.id}"
    for each in stored - allowed:
        yield "doubled" if each in allowed else "never sent", f"{each} of run {run.id}"


def _expected_charges(requests: list[JobRequest]) -> Counter[_Charge]:
    bodies = (request.body for request in requests if request.body and request.operation == "usage")
    return Counter(_Charge(body["id"], body["role"], body["credits"]) for body in bodies)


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
