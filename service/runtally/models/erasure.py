"""What erasure removes from a run's row, and the record that removes its metadata from the sums."""

from hashlib import sha256
from typing import ClassVar

from msgspec.structs import replace

from runtally.contract.runs import SaveFailure
from runtally.models.records import Record
from runtally.models.runs import Failure, RunState, Trace

# Replaces a text whose presence has a meaning.
ERASED_TEXT = "[erased]"


class ErasedMetadata(Record, kw_only=True):
    """Saving it moves a run's entries, through a `seq`, to the daily sums that have no metadata."""

    table: ClassVar[str] = "erased_metadata"
    is_follow_up: ClassVar[bool] = True

    run_id: str
    metadata: dict[str, str]
    through_seq: int

    @property
    def identity(self) -> str:
        return self.run_id


def suite_pseudonym(name: str) -> str:
    """An erased test run's name. It keeps the run apart from its build's other suites."""
    return f"erased-{sha256(name.encode()).hexdigest()[:16]}"


def drop_texts(run: RunState) -> None:
    """Removes the texts that commands may write. It runs after every command on an erased run."""
    run.annotations = run.refund_reason = None
    run.void_reason = run.void_reason and ERASED_TEXT
    if pause := run.pause:
        run.pause = replace(pause, question=replace(pause.question, text=""), answered_by=None)
    if stop := run.stop:
        run.stop = replace(stop, failure=_without_text(stop.failure))
    if ending := run.ending:
        run.ending = replace(
            ending,
            failure=ending.failure and _without_text(ending.failure),
            stop_reason=None,
            history_error=None,
            save_failure=ending.save_failure and SaveFailure(code=ERASED_TEXT),
        )
    if run.build is not None and run.build.broke_off is not None:
        run.build = replace(run.build, broke_off=ERASED_TEXT)
    if trace := run.trace:
        run.trace = Trace(first_at=trace.first_at, last_at=trace.last_at)


def _without_text(failure: Failure) -> Failure:
    return replace(failure, message=None, next_step=None)
