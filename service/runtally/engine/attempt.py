"""One attempt at a workspace's commands: load, execute, and repeat until nothing is missing."""

from datetime import UTC, datetime
from typing import Any

from runtally.engine import persistence
from runtally.engine.commands import Command, CommandResult, collect_keys, execute
from runtally.engine.unit_of_work import Snapshot, UnitOfWork
from runtally.models.plans import Plans
from runtally.models.workspaces import WorkspaceState

Commands = list[Command[Any]]
CommandResults = list[CommandResult[Any]]


class Attempt:
    """It starts with a dry run, before any lock is taken, which finds the keys to load."""

    def __init__(self, workspace_id: str, commands: Commands, plans: Plans) -> None:
        self.workspace_id = workspace_id
        self.commands = commands
        self.results: CommandResults = []
        self._snapshot: Snapshot | None = None
        now = datetime.now(UTC)
        empty = Snapshot(workspace_id, WorkspaceState(name="", plan="", written_at=now), now)
        self.uow = UnitOfWork(empty, plans)
        collect_keys(self.uow, commands)

    def add(self, commands: Commands) -> None:
        """Adds commands, before the first load."""
        self.commands += commands
        collect_keys(self.uow, commands)

    def execute(self, documents: persistence.Documents) -> None:
        """Runs every command on a new unit of work, which has the records that were missing."""
        if self._snapshot is None:
            self._snapshot = persistence.new_snapshot(self.workspace_id, documents)
        persistence.add_records(self._snapshot, self.uow.missing, documents)
        self._execute_on(self._snapshot)

    def _execute_on(self, snapshot: Snapshot) -> None:
        self.uow = uow = UnitOfWork(snapshot, self.uow.plans)
        self.results = [execute(uow, command) for command in self.commands]
