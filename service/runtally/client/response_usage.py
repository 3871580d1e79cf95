"""Reads a model call's usage from what the OpenAI and Anthropic SDKs return.

Objects are read by their shape, so neither SDK is imported and plain dicts work too. The service
interprets the usage object itself.
"""

from collections import deque
from collections.abc import AsyncIterable, Iterator, Mapping
from contextlib import contextmanager
from operator import attrgetter
from typing import Any

# Where each `.stream()` helper keeps its response. Their `get_final_` methods would read the rest
# of the stream, and the Responses helper has no public alternative.
_CHAT_SNAPSHOT = "current_completion_snapshot"
_HELPER_SNAPSHOTS = ("current_message_snapshot", _CHAT_SNAPSHOT, "_state._completed_response")
_INPUT_COUNTS = ("input_tokens", "prompt_tokens")
_ABSENT = object()

UNFINISHED = "the response is unfinished: its stream broke off, or was not read to the end"
NO_STREAM_USAGE = "the stream has no usage. Request it with stream_options={'include_usage': True}"
NO_USAGE = "it has no usage. Pass the whole response, or a list of all the events of its stream"
NO_START = "it lacks the `message_start` event. Pass a list of all the events, or use `meter`"
RAW_STREAM = "a raw stream keeps no usage. Iterate over it through `meter`"
UNFINISHED_HELPER = "the stream has no completed response. Iterate over it through `meter`"
SEVERAL = "it holds several responses, and only the last was read. Report each by itself"


class ResponseUsage:
    """What is known of one call, from its response or from the events of its stream so far.

    `source` is the SDK's own usage object, whose identity tells one call from another.
    """

    def __init__(self, *, unfinished: bool = False) -> None:
        self.model: str | None = None
        self.response_id: str | None = None
        self.usage: dict[str, Any] = {}
        self.service_tier: str | None = None  # OpenAI gives it beside the usage
        self.source: object = None
        self._unfinished = unfinished
        self._is_chat_stream = False
        self._fault: str | None = None

    @property
    def problem(self) -> str | None:
        """Why `usage` may be less than what the call used, or None if it is complete."""
        if self._fault:
            return self._fault
        if self._unfinished:
            return UNFINISHED
        if not self.usage:
            return NO_STREAM_USAGE if self._is_chat_stream else NO_USAGE
        return None

    def add(self, item: object) -> None:
        """Reads a response or an event."""
        with self._reading(item):
            self._add(item)

    def add_snapshot(self, stream: object) -> bool:
        """Reads what a `.stream()` helper has gathered. Returns False for any other object."""
        for path in _HELPER_SNAPSHOTS:
            try:
                snapshot = attrgetter(path)(stream)
            except AttributeError:
                continue
            except AssertionError:  # the helper has not read an event yet
                return True
            self._is_chat_stream |= path == _CHAT_SNAPSHOT
            with self._reading(snapshot):
                self._add_response(snapshot)
            return True
        return False

    @contextmanager
    def _reading(self, item: object) -> Iterator[None]:
        """Turns an error into a `problem`, since the call is already paid for."""
        try:
            yield
        except Exception as error:
            self._fault = f"a {type(item).__name__} could not be read ({type(error).__name__})"

    def _add(self, item: object) -> None:
        kind = _text(item, "type") or ""
        if kind in ("message_start", "response.created"):
            self._begin_response()
        if kind == "message_delta":
            self._add_message_delta(item)
        elif kind in ("message_start", "message_stop"):
            self._add_response(_field(item, "message"), unfinished=kind == "message_start")
        elif kind.startswith("response."):
            self._add_response(_field(item, "response"))
        elif kind == "chunk":  # the chat helper's event
            self._add_chunk(_field(item, "chunk"))
        elif _is_chunk(item):
            self._add_chunk(item)
        elif any(isinstance(_field(item, count), int) for count in _INPUT_COUNTS):
            self._begin_response()
            self._set_usage(item)
        elif _field(item, "usage") is not None:
            self._begin_response()
            self._add_response(item)
        elif _text(item, "model"):
            self._add_response(item)

    def _begin_response(self) -> None:
        if self.usage:
            self._fault = SEVERAL

    def _add_response(self, response: object, *, unfinished: bool = False) -> None:
        if response is not None:
            self._set_names(response)
            self._set_usage(_field(response, "usage"))
            self._unfinished = unfinished or _is_unfinished(response)

    def _add_chunk(self, chunk: object) -> None:
        """Some hosts put the usage so far in every chunk, so usage alone does not end a stream."""
        self._is_chat_stream = True
        choices, usage = _field(chunk, "choices") or (), _field(chunk, "usage")
        if any(_field(choice, "finish_reason") for choice in choices):
            self._unfinished = False
        elif any(_has_output(_field(choice, "delta")) for choice in choices):
            if not self._unfinished and _text(chunk, "id") != self.response_id:
                self._begin_response()
            self._unfinished = True
        elif usage is not None and not choices:
            self._unfinished = False
        self._set_names(chunk)
        self._set_usage(usage)

    def _add_message_delta(self, event: object) -> None:
        """Its counts are cumulative, and those that it omits stay as `message_start` gave them."""
        self.source = _field(event, "usage")
        self.usage = self.usage | _plain(self.source or {})
        self._unfinished = False
        if "input_tokens" not in self.usage:
            self._fault = NO_START
            self.usage["input_tokens"] = 0

    def _set_names(self, response: object) -> None:
        self.model = _text(response, "model") or self.model
        self.response_id = _text(response, "id") or self.response_id
        self.service_tier = _text(response, "service_tier") or self.service_tier

    def _set_usage(self, usage: object) -> None:
        if usage is not None:
            self.usage, self.source = dict(_plain(usage)), usage


def read_response(response: object) -> ResponseUsage:
    """Reads a response, a `.stream()` helper, an event or a list of events. Consumes no stream."""
    if isinstance(response, ResponseUsage):
        return response
    found = ResponseUsage()
    if isinstance(response, list | tuple | deque):
        for item in response:
            found.add(item)
    elif not isinstance(response, Iterator | AsyncIterable):
        found.add(response)
    elif not found.add_snapshot(response):
        found._fault = RAW_STREAM
    elif not (found.usage or found.model):
        found._fault = UNFINISHED_HELPER
    return found


def _is_chunk(item: object) -> bool:
    deltas = (_field(choice, "delta") for choice in _field(item, "choices") or ())
    return _text(item, "object") == "chat.completion.chunk" or any(deltas)


def _is_unfinished(response: object) -> bool:
    return (
        _field(response, "stop_reason", _ABSENT) is None
        or _field(response, "status") in ("queued", "in_progress")
        or any(
            _field(choice, "finish_reason", _ABSENT) is None
            for choice in _field(response, "choices") or ()
        )
    )


def _has_output(delta: object) -> bool:
    parts = ("content", "tool_calls", "refusal", "reasoning", "reasoning_content")
    return any(_field(delta, part) for part in parts)


def _field(value: object, name: str, default: object = None) -> Any:
    return value.get(name, default) if isinstance(value, Mapping) else getattr(value, name, default)


def _text(value: object, name: str) -> str | None:
    text = _field(value, name)
    return text if isinstance(text, str) else None


def _plain(value: Any) -> Any:
    """Converts to JSON values. Drops nulls, so every form of a response gives the same result."""
    if hasattr(value, "model_dump"):
        value = dict(value.model_dump(mode="json"))
    elif hasattr(value, "__dict__") and not isinstance(value, Mapping):
        value = {key: item for key, item in vars(value).items() if not key.startswith("_")}
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items() if item is not None}
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value
