"""Truncates a tool's reply, so that it cannot fill a model's context window.

All strings and lists are cut to one common length, the greatest that fits. Numbers never change.
"""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sized
from itertools import accumulate, takewhile
from typing import Any, NamedTuple, TypeVar

import msgspec

from runtally.contract.base import Reply
from runtally.contract.codec.json_schema import Schema
from runtally.contract.codec.json_text import clipped

T = TypeVar("T")

REPLY_CHARS = 40_000
# Space reserved for the `truncated` field by a tool that shortens its own reply.
NOTE_CHARS = 1_000

# When strings are cut to N bytes, lists are cut to N / _BYTES_PER_ITEM items.
_BYTES_PER_ITEM = 20
# Enough for any UUID, time or enum value.
_MIN_TEXT_BYTES = 60
# Values that later calls need, the items of a page, and the reasons for a verdict or a score.
_NEVER_CUT = frozenset(
    (
        *("id", "agent_name", "session_id", "thread_id", "next_cursor", "dashboard_url"),
        *("items", "results", "reasons", "categories"),
    )
)
# In formatted text, headings (with their counts) start a line, and details are indented.
_BEFORE_HEADING = re.compile(r"(\n+)(?=\S)")


class Truncation(Reply, kw_only=True):
    fields: list[str]
    note: str


class ToolResult(NamedTuple):
    """What a tool returns. `data` is the structured content; `text` defaults to its JSON."""

    data: Any
    text: str | None = None
    max_chars: int = REPLY_CHARS
    # Tells the model how to get the truncated parts.
    hint: str = ""
    # The full length of each list that is already partial in `data`, by field.
    lengths: Mapping[str, int] = {}
    # A note on what the tool itself left out, by field. `full_chars` is the size before it did.
    omitted: Mapping[str, str] = {}
    full_chars: int = 0


def json_chars(value: Any) -> int:
    """Measures a value's JSON with a space after each separator, as many hosts write it."""
    return len(msgspec.json.format(msgspec.json.encode(value), indent=0).decode())


def count_fitting(items: Iterable[Any], max_chars: int) -> int:
    """Counts the leading items that fit in a list of `max_chars`."""
    sizes = accumulate(json_chars([item]) for item in items)
    return sum(1 for _ in takewhile(lambda size: size <= max_chars, sizes))


def page_chars(limit: int, default_limit: int) -> int:
    """Scales the size limit in proportion when the caller asks for a longer page."""
    return REPLY_CHARS * max(limit, default_limit) // default_limit


def truncate_reply(
    result: ToolResult, schema: Schema, takes_max_chars: bool
) -> tuple[dict[str, Any], str]:
    """Returns the structured content and the text, each within `result.max_chars` if possible.

    `result.data` is already encoded as JSON, which is cheap to send to a child process.
    """
    data = msgspec.json.decode(result.data)
    chars = json_chars(data)
    summary = f"This reply is shortened to fit {result.max_chars:,} characters."
    advice = result.hint
    if takes_max_chars:
        # Rounded up, since a live run or a usage report may grow before the next call.
        needed = round(max(result.full_chars, chars, result.max_chars), -3) + 5_000
        advice = f"For all of it, call again with max_chars={needed}. {advice}".strip()

    def cut_data(length: int, summary: str = summary) -> dict[str, Any]:
        truncator = _Truncator(length)
        kept = truncator.cut(data, schema, "")
        changes = {**result.omitted, **truncator.changes(result.lengths)}
        note = " ".join([summary, *changes.values(), advice])
        return {"truncated": {"fields": list(changes), "note": note}, **kept}

    def cut_text(length: int) -> str:
        pieces = _BEFORE_HEADING.split(result.text or "")
        kept = "".join(clipped(piece, length) for piece in pieces)
        return f"{kept}\n\n{summary} {advice}"

    is_cut = chars > result.max_chars or bool(result.omitted)
    structured = _longest_fitting(cut_data, json_chars, result.max_chars) if is_cut else data
    if is_cut and json_chars(structured) > result.max_chars:
        still_over = f"This reply is shortened, but still over {result.max_chars:,} characters."
        structured = cut_data(_MIN_TEXT_BYTES, still_over)
    if result.text is None:
        return structured, msgspec.json.encode(structured).decode()
    if is_cut or len(result.text) > result.max_chars:
        return structured, _longest_fitting(cut_text, len, result.max_chars)
    return structured, result.text


def _longest_fitting(cut: Callable[[int], T], size: Callable[[T], int], max_chars: int) -> T:
    """Finds the longest cut that fits, by binary search. If none does, returns the shortest."""
    if size(longest := cut(max_chars)) <= max_chars:
        return longest
    lengths = range(_MIN_TEXT_BYTES, max_chars, _BYTES_PER_ITEM)
    fitting = bisect_right(lengths, max_chars, key=lambda length: size(cut(length)))
    return cut(lengths[max(fitting - 1, 0)])


class _Truncator:
    """Truncates a value so that it still matches its schema, and records which fields changed."""

    def __init__(self, text_bytes: int) -> None:
        self._text_bytes = text_bytes
        self._max_items = text_bytes // _BYTES_PER_ITEM
        self._changes: dict[str, str] = {}
        self._kept = Counter[str]()
        self._total = Counter[str]()

    def changes(self, lengths: Mapping[str, int]) -> dict[str, str]:
        """Describes each changed field. Lists at one path, such as `a[].b`, count together."""
        return {
            path: f"{path} has the first {self._kept[path]:,} of {lengths.get(path, total):,}."
            for path, total in self._total.items()
            if self._kept[path] < total
        } | self._changes

    def cut(self, value: Any, schema: Schema, path: str) -> Any:
        if isinstance(value, str):
            return self._text(value, path, "is cut short")
        if not isinstance(value, dict | list):
            return value
        if "type" not in schema:
            # A user's JSON with members removed would look complete, so it becomes a string.
            document = msgspec.json.encode(value).decode()
            start = self._text(document, path, "is a string with the start of its JSON")
            return value if start == document else start
        if isinstance(value, list):
            items = value if _is_never_cut(path) else value[: self._max_items]
            self._count(path, items, value)
            return [self.cut(item, schema["items"], f"{path}[]") for item in items]
        if "properties" in schema:
            return {
                name: self.cut(child, schema["properties"][name], f"{path}.{name}".lstrip("."))
                for name, child in value.items()
            }
        names = list(takewhile(lambda name: len(name) <= self._text_bytes, value))
        del names[self._max_items :]
        self._count(path, names, value)
        return {name: self.cut(value[name], {}, f"{path}.*") for name in names}

    def _text(self, text: str, path: str, change: str) -> str:
        if _is_never_cut(path):
            return text
        start = clipped(text, self._text_bytes)
        # In JSON, a control character takes six times its size.
        if (escaped_bytes := len(msgspec.json.encode(start)) - len('""')) > self._text_bytes:
            start = clipped(text, self._text_bytes**2 // escaped_bytes)
        if start != text:
            self._changes[path] = f"{path} {change}."
        return start

    def _count(self, path: str, kept: Sized, whole: Sized) -> None:
        self._kept[path] += len(kept)
        self._total[path] += len(whole)


def _is_never_cut(path: str) -> bool:
    return path.rpartition(".")[2] in _NEVER_CUT
