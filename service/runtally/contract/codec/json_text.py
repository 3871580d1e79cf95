"""Size, depth and character checks that all parsers of JSON and free text share."""

import re
from operator import is_
from typing import Any

from runtally.contract import limits

REPLACEMENT = "\ufffd"
HEAVY_VALUES = 100_000

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_UNSTORABLE_ESCAPE = re.compile(rb"\\u(?:0000|[dD][89a-fA-F])")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))
_BRACES_AS_BRACKETS = bytes.maketrans(b"{}", b"[]")
_STRING = re.compile(rb'"[^"]*"?')  # the last one may be cut off


def is_heavy(document: bytes) -> bool:
    """Whether JSON may be too large, or hold too many values, to decode on the event loop."""
    if len(document) <= HEAVY_VALUES:
        return False
    return len(document) > limits.BODY_BYTES or sum(map(document.count, b",[{")) > HEAVY_VALUES


def is_too_deep(document: bytes, levels: int = limits.JSON_DEPTH) -> bool:
    """Whether JSON nests past the limit. It is not parsed, since that could overflow the stack."""
    if document.count(b"[") + document.count(b"{") <= levels:
        return False
    if b"\\" in document:  # far quicker than the searches that it saves
        document = document.replace(b"\\\\", b"").replace(b'\\"', b"")
    structure = document.translate(_BRACES_AS_BRACKETS, _NOT_STRUCTURE).replace(b'""', b"")
    brackets = _STRING.sub(b"", structure)
    if b"[" * (levels + 1) in brackets:
        return True  # the common case, on which the loop below would take seconds
    # A document that is cut off is closed here, so that its open levels count too.
    brackets += b"]" * (brackets.count(b"[") - brackets.count(b"]"))
    for _ in range(levels):
        if b"[]" not in brackets:
            return False
        brackets = brackets.replace(b"[]", b"")  # the innermost level
    return b"[]" in brackets


def may_hold_unstorable(document: bytes) -> bool:
    """Whether JSON escapes a NUL or a surrogate, which may be a lone one."""
    return b"\\u" in document and _UNSTORABLE_ESCAPE.search(document) is not None


def without_unstorable(document: bytes) -> bytes:
    """Alters the escapes that msgspec rejects. Use only the result's structure, not its strings."""
    if may_hold_unstorable(document):
        for escape in (rb"\u0000", rb"\ud", rb"\uD"):
            document = document.replace(escape, escape[:2] + b"1" + escape[3:])
    return document


def storable(text: str, replacement: str = REPLACEMENT) -> str:
    """Replaces each NUL and lone surrogate, which PostgreSQL and UTF-8 cannot hold."""
    return _UNSTORABLE.sub(lambda _: replacement, text)


def storable_tree(value: Any, replacement: str = REPLACEMENT) -> Any:
    """Applies `storable` to every string and key of parsed JSON, copying only what changes."""
    if isinstance(value, str):
        return storable(value, replacement) if _UNSTORABLE.search(value) else value
    if isinstance(value, list) and value:
        items = [storable_tree(item, replacement) for item in value]
        return value if all(map(is_, items, value)) else items
    if isinstance(value, dict) and value:
        pairs = {
            storable_tree(key, replacement): storable_tree(item, replacement)
            for key, item in value.items()
        }
        same = pairs.keys() == value.keys() and all(map(is_, pairs.values(), value.values()))
        return value if same else pairs
    return value


def clipped(text: str, limit_bytes: int) -> str:
    """Truncates text to a size in UTF-8, and appends `CUT_MARK` if it did."""
    if len(text) * 4 <= limit_bytes:
        return text
    encoded = text.encode()
    if len(encoded) <= limit_bytes:
        return text
    room = limit_bytes - len(limits.CUT_MARK.encode())
    return encoded[:room].decode(errors="ignore") + limits.CUT_MARK
