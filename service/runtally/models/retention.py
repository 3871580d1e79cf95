"""Records that describe what retention deletes. Saving one performs the deletion."""

from typing import ClassVar

from runtally.models.records import Record


class _RunRecord(Record, kw_only=True):
    run_id: str

    @property
    def identity(self) -> str:
        return self.run_id


class EventSpan(_RunRecord, kw_only=True):
    """A run's oldest events, up to one commit's limit. `whole` means that it has no others."""

    table: ClassVar[str] = "event_spans"
    # `ExpiredEventKinds` reads these events, and on Citus it would see a deletion in its statement.
    is_follow_up: ClassVar[bool] = True

    seqs: tuple[int, ...]
    whole: bool


class ExpiredEventKinds(_RunRecord, kw_only=True):
    """Saving it records the kinds of events that the same commit deletes, for webhooks."""

    table: ClassVar[str] = "expired_event_kinds"

    seqs: tuple[int, ...]


class ExpiredPayloads(_RunRecord, kw_only=True):
    table: ClassVar[str] = "expired_payloads"


class ExpiredTexts(_RunRecord, kw_only=True):
    """Marks a run's result texts for deletion. They can be large, so that runs outside the lock."""

    table: ClassVar[str] = "expired_texts"
