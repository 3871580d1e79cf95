"""Cleans up text from report files, and builds test and suite names from it."""

import hashlib
import json
import re
from collections.abc import Sequence
from typing import Any

from runtally.contract import limits
from runtally.contract.codec.json_text import REPLACEMENT, storable
from runtally.contract.credentials import mask_text

# What follows ESC in a colour or cursor code. It never matches XML syntax.
AFTER_ESCAPE = r"\[[0-9;:?]{0,60}[A-Za-z]"

# pytest, CTest, Surefire and Node write ESC as text where the format forbids it.
_COLOUR = re.compile(rf"(?:\x1b|[#\\]x1B|\[NON-XML-CHAR-0x1B\]|&amp#27;){AFTER_ESCAPE}")
_PATH_SEPARATOR = " > "
_MAX_VARIABLE_CHARS = 120
_ABSOLUTE = re.compile(r"(?:file:|[A-Za-z]:)?[\\/]")
_MAX_PATH_PARTS = 12
_MAX_LISTED_NAMES = 12


def clean_text(text: str) -> str:
    """Removes colour codes, and replaces characters that cannot be stored."""
    if "\x1b" in text or "x1B" in text or "#27;" in text:
        text = _COLOUR.sub("", text)
    return text if text.isascii() and "\x00" not in text else storable(text)


def to_text(value: Any) -> str | None:
    """Converts any decoded JSON value to clean text, or to None if it is null or empty."""
    if value is None:
        return None
    if not isinstance(value, str):
        value = json.dumps(value, ensure_ascii=False, default=str)
    return clean_text(value) or None


def is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def join_paragraphs(*texts: str | None) -> str | None:
    return "\n\n".join(filter(None, texts)) or None


def quoted(value: Any) -> str:
    """Shortens and escapes a user's value for an error message."""
    if isinstance(value, str):
        return repr(mask_text(value[: limits.KIB])[:60])
    return mask_text(repr(value)[: limits.KIB])[:60]


def listed(names: Sequence[str]) -> str:
    """Quotes the first few of some names for a message."""
    more = len(names) - _MAX_LISTED_NAMES
    return ", ".join(map(quoted, names[:_MAX_LISTED_NAMES])) + f" and {more:,} more" * (more > 0)


def printable(name: str) -> str:
    """Shortens a file name and replaces its unprintable characters, for a message."""
    return "".join(char if char.isprintable() else REPLACEMENT for char in name[-200:])


def short_digest(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=6).hexdigest()


def shorten_name(text: str, limit_chars: int) -> str:
    """Shortens part of a test's name. A digest suffix keeps different long names distinct."""
    if len(text) <= limit_chars:
        return text
    digest = short_digest(text)
    return f"{text[: limit_chars - len(digest) - 1]}…{digest}"


def suite_path(*names: str | None) -> str | None:
    """Joins the names of nested suites. The length is limited, as every test stores a copy."""
    return shorten_name(_PATH_SEPARATOR.join(filter(None, names)), limits.TEST_NAME_BYTES) or None


def path_labels(path: str) -> list[str]:
    """Returns a relative path as it is, and the endings of an absolute one, shortest first.

    The checkout's folder varies between builds, and a report does not say where it ends.
    """
    if not _ABSOLUTE.match(path):
        return [shorten_name(path, limits.TEST_NAME_BYTES)]
    parts = path[-limits.KIB :].replace("\\", "/").rsplit("/", _MAX_PATH_PARTS)
    return ["/".join(parts[start:]) for start in reversed(range(len(parts)))]


def format_variables(values: Any) -> str | None:
    """Formats named values as `a=1, b=2`, sorted so that their order cannot rename a test."""
    if not isinstance(values, dict):
        return None
    texts = (
        (key, value if isinstance(value, str) else json.dumps(value, sort_keys=True))
        for key, value in sorted(values.items())
    )
    return (
        clean_text(
            ", ".join(f"{key}={shorten_name(text, _MAX_VARIABLE_CHARS)}" for key, text in texts)
        )
        or None
    )
