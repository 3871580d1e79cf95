"""The stored record of a step, and how its texts are cut to size."""

from datetime import datetime
from typing import Any, ClassVar

import msgspec

from runtally.contract.codec.json_text import clipped
from runtally.contract.codec.payloads import stored_json
from runtally.contract.limits import STEP_TEXT_BYTES
from runtally.contract.runs import InputStatus
from runtally.models.records import Record
from runtally.models.runs import Pause, RunState

TOOL, MODEL, AGENT, QUESTION, STOP = "tool", "model", "agent", "question", "stop"
INTERRUPTED = "interrupted"


class StoredStep(Record, kw_only=True, omit_defaults=False):
    """Steps sort by `started_at`, `kind` and `position`.

    `actor` is who answered or cancelled. `texts` is a JSON object of the step's private fields.
    A step that is not stored, but derived from its run, may lack `ended_at`.

    A model step with the position of a charge adds texts to that charge. One with a negative
    position is a call that failed without a charge.
    """

    table: ClassVar[str] = "steps"

    run_id: str
    kind: str
    id: str
    name: str
    status: str
    started_at: datetime
    ended_at: datetime | None
    position: int = 0
    actor: str | None = None
    digest: str | None = None
    texts: str | None = None

    @property
    def identity(self) -> str:
        return f"{self.run_id}:{self.kind}:{self.id}"


def step_texts(**values: Any) -> str | None:
    """Encodes a step's texts. A value that is too long becomes a string: its start, and a mark."""
    texts = {name: _cut(value) for name, value in values.items() if value is not None}
    return msgspec.json.encode(texts).decode() if texts else None


def _cut(value: Any) -> str | msgspec.Raw:
    if isinstance(value, str):
        return clipped(value, STEP_TEXT_BYTES)
    document = stored_json(value)
    if len(document) <= STEP_TEXT_BYTES:
        return msgspec.Raw(document)
    is_string = document.startswith(b'"')
    return _cut(msgspec.json.decode(document) if is_string else document.decode())


def question_step(run: RunState, pause: Pause, answer: msgspec.Raw | None) -> StoredStep:
    question, is_pending = pause.question, pause.input_status is InputStatus.PENDING
    return StoredStep(
        run_id=run.id,
        kind=QUESTION,
        id=question.id,
        name=question.id,
        status="expired" if pause.expired else pause.input_status.value,
        started_at=question.asked_at,
        ended_at=None if is_pending else pause.updated_at,
        position=pause.number,
        actor=pause.answered_by,
        texts=step_texts(question=question.text, answer=answer),
    )


def stop_step(
    run: RunState, at: datetime, reason: str | None, *, force: bool, key_name: str | None
) -> StoredStep:
    """It has no `id` yet."""
    return StoredStep(
        run_id=run.id,
        kind=STOP,
        id="",
        name="cancel",
        status="forced" if force else "requested",
        started_at=at,
        ended_at=at,
        actor=key_name,
        texts=step_texts(reason=reason),
    )
