"""Reads back what a load test stored: its runs, the event feed and the ledger."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from runtally.client.clients import Client
from runtally.contract.credits import EntryKind, Role
from runtally.contract.errors import NotFound
from runtally.contract.runs import Run
from runtally.load.baseline import Baseline
from runtally.load.plan import TAG_KEY, LoadPlan

Fault = tuple[str, str]
"""The kind of fault, and a description of this instance."""


class Charge(NamedTuple):
    id: str | None
    role: str | None
    credits: int

    def __str__(self) -> str:
        return f"the charge {self.id} ({self.role}, {self.credits} credits)"


class ComparedRun(NamedTuple):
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
    worker: str | None
    previous_id: str | None
    next_id: str | None

    @classmethod
    def from_run(cls, run: Run) -> "ComparedRun":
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
            worker=run.worker,
            previous_id=run.previous_attempt_run_id,
            next_id=run.next_attempt_run_id,
        )


@dataclass
class StoredData:
    """`runs` is keyed by job name, and so holds all the attempts of a queued run together."""

    runs: defaultdict[str, list[ComparedRun]] = field(default_factory=lambda: defaultdict(list))
    events: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    charges: defaultdict[str, list[Charge]] = field(default_factory=lambda: defaultdict(list))


def read_runs(client: Client, plan: LoadPlan, baseline: Baseline, stored: StoredData) -> None:
    for agent, latest_start in baseline.latest_start_by_agent.items():
        with suppress(NotFound):  # no job used this agent
            for run in client.iter_runs(agent=agent):
                if latest_start and run.started_at < latest_start:
                    break
                if run.metadata.get(TAG_KEY) == plan.tag:
                    name = run.key or run.first_attempt_run_id or run.id
                    stored.runs[name].append(ComparedRun.from_run(run))


def read_feed(client: Client, baseline: Baseline, stored: StoredData) -> Iterator[Fault]:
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


def read_ledger(client: Client, baseline: Baseline, stored: StoredData) -> Iterator[Fault]:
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
            stored.charges[entry.run_id].append(Charge(entry.id, entry.role, entry.credits))
    if balance not in (None, baseline.balance):
        yield "credits", f"the new entries start from {balance}, not {baseline.balance}"
    newest = baseline.balance if newest is None else newest
    # The balance and the ledger are read separately, so compare them only if nothing was written.
    if workspace.balance != newest and client.get_workspace().last_seq == workspace.last_seq:
        yield "credits", f"the balance is {workspace.balance}, and the ledger leaves {newest}"
