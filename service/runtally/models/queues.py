"""Stored records for claiming runs and retrying them."""

from datetime import datetime
from typing import ClassVar, NamedTuple

from runtally.models.records import Record


class QueuedRun(NamedTuple):
    started_at: datetime
    id: str


class AgentQueue(Record, kw_only=True):
    """An agent's oldest available runs. Claims remove those that they have seen. Never saved."""

    table: ClassVar[str] = "agent_queues"

    agent_id: str
    runs: tuple[QueuedRun, ...]
    has_more: bool

    @property
    def identity(self) -> str:
        return self.agent_id


class DescendantsWithHolds(Record, kw_only=True):
    """The descendants of a run, live or ended, that have open holds. Never saved."""

    table: ClassVar[str] = "descendants_with_holds"

    run_id: str
    ids: tuple[str, ...]

    @property
    def identity(self) -> str:
        return self.run_id


class CopiedInput(Record, kw_only=True):
    """Saving it gives a run the stored input of another. The input is never loaded."""

    table: ClassVar[str] = "copied_inputs"

    run_id: str
    source_id: str

    @property
    def identity(self) -> str:
        return self.run_id
