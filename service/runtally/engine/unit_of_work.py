"""The unit of work: an in-memory copy of one workspace's records, which rules read and change."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from runtally.contract.credits import LedgerEntry
from runtally.contract.events import Event
from runtally.contract.runs import RunKind, RunStatus
from runtally.engine.changes import Changes, diff
from runtally.models.erasure import drop_texts
from runtally.models.plans import Plans
from runtally.models.records import Lookup, R, Record
from runtally.models.runs import RunCountChange, RunState
from runtally.models.stored_replies import store_reply
from runtally.models.workspaces import WorkspaceState

MICROSECOND = timedelta(microseconds=1)

# Keys to load, by the name of the `load_` statement and the record type that it returns.
MissingKeys = dict[tuple[str, type[Record]], set[str]]
_RecordKey = tuple[type[Record], Hashable]


class Snapshot:
    """What was read from the database under the workspace's lock. Rules never change it."""

    def __init__(self, workspace_id: str, workspace: WorkspaceState, now: datetime) -> None:
        self.workspace_id = workspace_id
        self.workspace = workspace
        self.now = now
        self.keys: defaultdict[str, set[str]] = defaultdict(set)
        self.records: defaultdict[type[Record], dict[Hashable, Any]] = defaultdict(dict)

    def add(self, name: str, keys: set[str], records: Iterable[Record]) -> None:
        self.keys[name] |= keys
        for record in records:
            self.records[type(record)][record.identity] = record


class _Savepoint(NamedTuple):
    """The state at the start of a command. The integers are lengths of append-only collections."""

    workspace: WorkspaceState
    now: datetime
    saved: int
    events: int
    ledger: int
    run_counts: int


class UnitOfWork:
    """Tracks the changes that one batch of commands makes to a snapshot.

    Reading a record that is not loaded returns nothing, and adds its key to `missing`. The writer
    then loads those keys and runs the batch again on a new unit of work. A rule may therefore run
    several times, and must have no other side effects.
    """

    def __init__(self, snapshot: Snapshot, plans: Plans) -> None:
        self.workspace_id = snapshot.workspace_id
        self.workspace = replace(snapshot.workspace)
        self.now = snapshot.now
        self.plans = plans
        self.missing: MissingKeys = defaultdict(set)
        self.events: list[Event] = []
        self.ledger: list[LedgerEntry] = []
        # For the current command's reply. They are not stored.
        self.warnings: list[str] = []
        # The name of the API key that sent the current command.
        self.key_name: str | None = None
        self._snapshot = snapshot
        self._working: defaultdict[type[Record], dict[Hashable, Any]] = defaultdict(dict)
        self._saved: dict[_RecordKey, None] = {}  # an ordered set
        self._run_counts: list[tuple[tuple[str, RunKind, RunStatus], int]] = []
        # Each record that the current command has been given, as it was then. None if it is new.
        self._undo: dict[_RecordKey, Record | None] = {}
        self._savepoint = self._current_state()

    def get(self, kind: type[R], identity: str = "") -> R | None:
        """Returns a record by its identity. Changes to one with a `primary_key` are stored."""
        if identity in self._working[kind] or identity in self._snapshot.records[kind]:
            return self._check_out(kind, identity)
        if identity not in self._snapshot.keys[kind.table]:
            self.missing[kind.table, kind].add(identity)
        return None

    def get_all(self, kind: type[R], identities: Iterable[str]) -> list[R]:
        """Returns those that exist. It reads every key first, so that one load is enough."""
        records = [self.get(kind, identity) for identity in identities]
        return [record for record in records if record is not None]

    def is_stored(self, record: Record) -> bool:
        """Whether the record was loaded, and not created by this batch."""
        return record.identity in self._snapshot.records[type(record)]

    def prefetch(self, lookup: Lookup[R], key: str) -> None:
        if key not in self._snapshot.keys[lookup.name]:
            self.missing[lookup.name, lookup.record].add(key)

    def find(self, lookup: Lookup[R], key: str, matches: Callable[[R], bool]) -> list[R]:
        """Loads a lookup, and filters all known records, including this batch's changes."""
        self.prefetch(lookup, key)
        kind = lookup.record
        known = self._snapshot.records[kind] | self._working[kind]
        return [self._check_out(kind, id_) for id_, record in known.items() if matches(record)]

    def in_use(self, kind: type[R], matches: Callable[[R], bool]) -> list[R]:
        """Filters the records that this batch has read or created so far."""
        found = [id_ for id_, record in self._working[kind].items() if matches(record)]
        return [self._check_out(kind, id_) for id_ in found]

    def save(self, record: Record) -> None:
        """Adds a new record, or replaces the one with the same identity."""
        key = kind, identity = type(record), record.identity
        working = self._working[kind]
        self._undo.setdefault(key, working.get(identity))
        working[identity] = record
        self._saved[key] = None

    @property
    def clock_rewound(self) -> bool:
        """Whether the workspace's clock steps back in this batch, to follow the database's."""
        return self._snapshot.workspace.written_at > self._snapshot.now

    def tick(self) -> datetime:
        """Returns a timestamp later than any that this workspace has used."""
        self.now += MICROSECOND
        return self.now

    @property
    def last_stored_ledger_seq(self) -> int:
        return self._snapshot.workspace.last_ledger_seq

    def emit(self, type_: str, run: RunState | None = None, agent_id: str | None = None) -> Event:
        self.workspace.last_seq += 1
        event = Event(seq=self.workspace.last_seq, type=type_, at=self.now, agent_id=agent_id)
        if run is not None:
            event.run_id, event.status, event.agent_id = run.id, run.status, run.agent_id
            event.customer = run.customer
            if run.events_expired_at is not None and run.events_left_since is None:
                run.events_left_since = self.now
        if self.workspace.may_notify(type_, event.status):
            self.workspace.webhook_seq = event.seq
        self.events.append(event)
        return event

    def count(self, run: RunState, change: int) -> None:
        """Adds `change` to the counters of the run's current status."""
        self._run_counts.append(((run.agent_id, run.kind, run.status), change))
        if run.status is RunStatus.RUNNING and run.kind is RunKind.AGENT:
            self.workspace.running_runs += change

    def begin_command(self, key_name: str | None = None) -> None:
        self._undo, self.warnings, self.key_name = {}, [], key_name
        self._savepoint = self._current_state()

    def drop_erased_texts(self) -> None:
        """Removes any text that the current command has written to an erased run."""
        runs = self._working[RunState]
        for kind, identity in self._undo:
            if kind is RunState and runs[identity].erasure_requested_at is not None:
                drop_texts(runs[identity])

    def roll_back_command(self) -> None:
        """Undoes every change since `begin_command`."""
        for (kind, identity), before in self._undo.items():
            if before is None:
                del self._working[kind][identity]
            else:
                self._working[kind][identity] = before
        self.workspace, self.now, saved, events, ledger, run_counts = self._savepoint
        while len(self._saved) > saved:
            self._saved.popitem()
        del self.events[events:], self.ledger[ledger:], self._run_counts[run_counts:]
        self.begin_command()

    @contextmanager
    def kept_on_rejection(self) -> Iterator[None]:
        """Keeps the block's changes even if the command is then rejected.

        It is for finishing work that an earlier commit promised, before any change of the command.
        """
        if self._savepoint != self._current_state() or any(
            before != self._working[kind][id_] for (kind, id_), before in self._undo.items()
        ):
            raise RuntimeError("`kept_on_rejection` must come before the command's own changes")
        yield
        self._undo = {(kind, id_): replace(self._working[kind][id_]) for kind, id_ in self._undo}
        self._savepoint = self._current_state()

    def changes(self) -> Changes:
        """Compares the working records with the snapshot."""
        changes, stored = Changes(), self._snapshot.records
        for run in self._working[RunState].values():
            if run.ended_at is not None and run != stored[RunState].get(run.id):
                store_reply(run, self.workspace_id)
        for kind, identity in self._saved:
            if not (kind.primary_key and identity in stored[kind]):
                tables = changes.follow_ups if kind.is_follow_up else changes.inserts
                tables.setdefault(kind.table, []).append(self._working[kind][identity])
        appended: dict[str, list[Struct]] = {
            "events": [*self.events],
            "ledger": [*self.ledger],
            RunCountChange.table: [*self._run_count_changes()],
        }
        changes.inserts |= {table: rows for table, rows in appended.items() if rows}

        for kind, working in self._working.items():
            for identity, record in working.items() if kind.primary_key else ():
                before = stored[kind].get(identity)
                if before is not None and before != record:
                    changes.updates.setdefault(kind, []).append(diff(before, record))
        if self.workspace != self._snapshot.workspace or self.clock_rewound:
            self.workspace.written_at = self.now
            changes.updates[WorkspaceState] = [diff(self._snapshot.workspace, self.workspace)]
        return changes

    def _check_out(self, kind: type[R], identity: Hashable) -> R:
        """Gives each command its own copy of a record, so that the previous one can be restored."""
        working: dict[Hashable, R] = self._working[kind]
        if (kind, identity) not in self._undo:
            before = working.get(identity) or self._snapshot.records[kind][identity]
            self._undo[kind, identity] = before
            working[identity] = replace(before)
        return working[identity]

    def _current_state(self) -> _Savepoint:
        lengths = len(self._saved), len(self.events), len(self.ledger), len(self._run_counts)
        return _Savepoint(replace(self.workspace), self.now, *lengths)

    def _run_count_changes(self) -> Iterator[RunCountChange]:
        totals: defaultdict[tuple[str, RunKind, RunStatus], int] = defaultdict(int)
        for counter, change in self._run_counts:
            totals[counter] += change
        for (agent_id, kind, status), runs in totals.items():
            if runs:
                yield RunCountChange(agent_id=agent_id, kind=kind, status=status, runs=runs)
