"""Masks database passwords in text that is about to be printed or logged."""

import re

HIDDEN = "[hidden]"

# Quantifiers are bounded to limit backtracking, because callers control some of the text.
_PASSWORD_PATTERNS = (
    # Matches up to the line's last `@`, because an unencoded password may contain any character.
    # One slash is enough, because a URL that was normalised as a path has lost the other.
    re.compile(
        r"((?:postgres[\w+]{0,20}|rediss?|valkeys?|unix):/{1,2})[^\s:]{0,200}:.{0,4096}(?=@)", re.I
    ),
    re.compile(r"(://)[^\s/@:]{0,200}:[^\s/@]{0,4096}(?=@)"),
    # In a URL's query, or a libpq connection string.
    re.compile(r"((?:password|client_secret) ?= ?)(?:'(?:\\.|[^'\\])*'|\S+)", re.I),
)


def hide_passwords(text: str) -> str:
    for pattern in _PASSWORD_PATTERNS:
        text = pattern.sub(rf"\1{HIDDEN}", text)
    return text
