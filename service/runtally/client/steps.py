"""Records tool calls as steps, and buffers them until a request can carry them."""

import time
from datetime import UTC, datetime, timedelta
from typing import Any

import msgspec

from runtally.client import wire
from runtally.client.final_status import format_error
from runtally.client.pending_command import PendingCommand
from runtally.contract import limits
from runtally.contract.codec.json_text import clipped, is_too_deep, storable
from runtally.contract.commands import Operation

# Leaves room in a request for one more step, even if every character of its texts is escaped.
FULL_BYTES = limits.BODY_BYTES // 2
# A batch wraps a step's value in six more levels.
VALUE_DEPTH = limits.JSON_DEPTH - 6


class LiveStep:
    """A tool call in progress. Set `output` to record its result."""

    def __init__(self) -> None:
        self.output: Any = None


class ToolCall:
    """Times one tool call. Its input is encoded at once, since the tool may change it."""

    def __init__(self, tool_id: str, name: str, input: object) -> None:
        self.id = tool_id
        # An invalid name would get the whole heartbeat rejected.
        name = name.encode(errors="replace").decode().replace("\0", "")
        self.name = name[: limits.IDENTIFIER_CHARS] or "tool"
        self.started_at = datetime.now(UTC)
        self._started_s = time.monotonic()
        self._input = _encode_value(input)

    def end(self, output: object, error: BaseException | None) -> "EndedStep":
        duration = timedelta(seconds=time.monotonic() - self._started_s)
        summary = {
            "id": self.id,
            "name": self.name,
            "started_at": self.started_at,
            "ended_at": self.started_at + duration,
            "status": "ok" if error is None else "error",
        }
        texts = {
            "input": self._input,
            "output": _encode_value(output),
            "error": None if error is None else _cut(format_error(error)),
        }
        whole = summary | wire.without_nulls(texts)
        return EndedStep(msgspec.Raw(wire.encode(whole)), summary)


class EndedStep(msgspec.Struct):
    """`summary` has no texts. It is sent if the service rejects the whole step."""

    whole: msgspec.Raw
    summary: dict[str, object]


class StepBuffer:
    """The steps of one run that are not yet in the command queue. The sender's lock guards it."""

    def __init__(self, run_id: str) -> None:
        self._run_id = run_id
        self._steps: list[EndedStep] = []
        self._size_bytes = 0

    @property
    def is_full(self) -> bool:
        return len(self._steps) >= limits.REQUEST_STEPS or self._size_bytes >= FULL_BYTES

    def add(self, step: EndedStep) -> None:
        self._steps.append(step)
        self._size_bytes += len(step.whole)

    def drain(self) -> PendingCommand | None:
        steps, self._steps, self._size_bytes = self._steps, [], 0
        if not steps:
            return None
        body = {"steps": [step.whole for step in steps]}
        fallback = {"steps": [step.summary for step in steps]}
        return PendingCommand(Operation.STEPS, self._run_id, body, fallback)


def _encode_value(value: object) -> msgspec.Raw | str | None:
    """Returns a value as JSON, or as text if it is too large, too deep or not JSON."""
    if value is None:
        return None
    if isinstance(value, str):
        return _cut(value)
    try:
        document = wire.encode(value)
    except Exception:  # a value's own `model_dump` may raise anything
        return _cut(_describe(value))
    if len(document) > limits.STEP_TEXT_BYTES or is_too_deep(document, VALUE_DEPTH):
        return _cut(document.decode())
    return msgspec.Raw(document)


def _describe(value: object) -> str:
    try:
        return repr(value)
    except Exception:
        return f"<{type(value).__name__}>"


def _cut(text: str) -> str:
    return clipped(storable(text[: limits.STEP_TEXT_BYTES + 1]), limits.STEP_TEXT_BYTES)
