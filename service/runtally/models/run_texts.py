"""Truncates the free text of a run's ending. Rejecting a long text would leave the run live."""

from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from runtally.contract.codec.json_text import clipped
from runtally.contract.commands import FinishRun
from runtally.contract.limits import LISTED_RUN_TEXT_BYTES, RUN_TEXT_BYTES
from runtally.models.runs import RunState

S = TypeVar("S", bound=Struct)

_ENDING_TEXTS = ("stop_reason", "history_error")
_ERROR_TEXTS = ("message", "next_step")


def truncate_for_storage(body: FinishRun) -> FinishRun:
    if body.error is not None:
        body = replace(body, error=_truncated(body.error, _ERROR_TEXTS, RUN_TEXT_BYTES))
    return _truncated(body, _ENDING_TEXTS, RUN_TEXT_BYTES)


def truncate_for_listing(run: RunState) -> RunState:
    ending = run.ending
    if ending is None or not (ending.failure or ending.stop_reason or ending.history_error):
        return run
    if ending.failure is not None:
        failure = _truncated(ending.failure, _ERROR_TEXTS, LISTED_RUN_TEXT_BYTES)
        ending = replace(ending, failure=failure)
    return replace(run, ending=_truncated(ending, _ENDING_TEXTS, LISTED_RUN_TEXT_BYTES))


def _truncated(struct: S, fields: tuple[str, ...], limit_bytes: int) -> S:
    texts = {name: clipped(text, limit_bytes) for name in fields if (text := getattr(struct, name))}
    return replace(struct, **texts) if texts else struct
