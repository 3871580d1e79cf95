"""Escapes users' text so that it is safe to display."""

import re

# Control characters, line and paragraph separators, direction overrides and lone surrogates.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Escapes the characters that a terminal would interpret, except newlines and tabs."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def printable_json(document: str) -> str:
    """Like `printable`, but with JSON escapes, so the document decodes to the same value."""
    return _UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", document)


def one_line(text: str, max_chars: int | None = None) -> str:
    """Escapes text and collapses it to one line, so that it cannot forge rows in a listing."""
    line = printable(" ".join(text.split()))
    return line if max_chars is None or len(line) <= max_chars else line[: max_chars - 1] + "…"
