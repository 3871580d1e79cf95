"""A span as it was sent, whichever encoding it came in."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from runtally.contract.codec.json_text import storable
from runtally.contract.limits import IDENTIFIER_CHARS

T = TypeVar("T")

STATUS_ERROR = 2
# The flags that say "it is known whether the parent is remote" and "it is".
REMOTE_PARENT = 0x300


class Attributes:
    """Decodes a value only when it is asked for, since most are prompts that nobody reads."""

    __slots__ = ("_decode", "_values")

    def __init__(self, values: Mapping[str, Any], decode: Callable[[Any], Any]) -> None:
        self._values, self._decode = values, decode

    def get(self, *keys: str) -> Any:
        """Returns the first of these values that is there and not empty."""
        for key in keys:
            if key in self._values and (value := self._decode(self._values[key])) not in (None, ""):
                return value
        return None

    def name(self, *keys: str) -> str | None:
        values = self._values
        for key in keys:
            if key in values and (name := identifier(self._decode(values[key]))):
                return name
        return None

    def has_any_under(self, prefix: str) -> bool:
        """A quick test, which may also be true for a key that only contains the prefix."""
        return prefix in "".join(self._values)

    def json(self, key: str, kind: type[T]) -> T:
        """Returns an empty `kind` if the JSON is missing, cut short or hidden."""
        try:
            return msgspec.json.decode(self.get(key) or "{}", type=kind)
        except (msgspec.MsgspecError, TypeError, ValueError, RecursionError):
            return kind()

    def under(self, prefix: str) -> Iterator[tuple[str, Any]]:
        """Yields the pairs whose keys have a prefix, without it."""
        for key in self._values:
            if key.startswith(prefix):
                yield key.removeprefix(prefix), self.get(key)


class SpanEvent(NamedTuple):
    name: str
    attributes: Attributes


class RawSpan(Struct):
    """Ids are in lower-case hex, and times in nanoseconds. `scope` names its instrumentation."""

    resource: Attributes
    scope: str
    trace_id: str
    id: str
    parent_id: str
    name: str
    start_ns: int
    end_ns: int
    flags: int
    failed: bool
    status_message: str
    attributes: Attributes
    events: Callable[[], Sequence[SpanEvent]]

    @property
    def has_remote_parent(self) -> bool:
        return self.flags & REMOTE_PARENT == REMOTE_PARENT

    @property
    def has_local_parent(self) -> bool:
        return bool(self.parent_id.strip("0")) and not self.has_remote_parent


class Malformed(NamedTuple):
    """Stands for a span that could not be decoded."""

    cause: str


def identifier(value: Any) -> str | None:
    """Returns a string or a number as a name that can be stored."""
    if type(value) is not str:
        return str(value)[:IDENTIFIER_CHARS] if type(value) is int else None
    name = value[:IDENTIFIER_CHARS]
    return (name if name.isprintable() else storable(name)) or None
