"""Loads and composes the named statements of sql/queries.

A statement starts at `-- name: NAME`. In it, `:word` is a parameter, and `{word}` is replaced by
the statement of that name, or by one that the caller picks. Values never become SQL text.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

SQL_FOLDER = Path(__file__).parents[2] / "sql"

_HEADER = re.compile(r"^-- name: (\w+)\n", re.MULTILINE)
_COMMENT = re.compile(r"^\s*--.*\n?", re.MULTILINE)
_PARAMETER = re.compile(r"'[^']*'|::|:([a-z_]\w*)")
_SLOT = re.compile(r"'[^']*'|\{(\w+)\}")


@dataclass(frozen=True, slots=True)
class Statement:
    text: str
    parameters: tuple[str, ...]

    def arguments(self, values: Mapping[str, Any]) -> list[Any]:
        return [values[name] for name in self.parameters]


@cache
def _sources() -> dict[str, str]:
    sources: dict[str, str] = {}
    for path in sorted((SQL_FOLDER / "queries").rglob("*.sql")):
        _, *pieces = _HEADER.split(path.read_text(encoding="utf-8"))
        for name, body in zip(pieces[::2], pieces[1::2], strict=True):
            if name in sources:
                raise ValueError(f"The statement {name} is defined twice")
            sources[name] = _COMMENT.sub("", body).strip().removesuffix(";")
    return sources


def source(name: str, /, **slots: str) -> str:
    """Returns a statement's text. Each `{word}` comes from `slots`, or else from that statement.

    `slots` also apply within the statements that are inserted by name.
    """

    def fill(match: re.Match[str]) -> str:
        slot = match[1]
        if slot is None:
            return match[0]
        return slots[slot] if slot in slots else source(slot, **slots)

    return _SLOT.sub(fill, _sources()[name])


def compiled(text: str) -> Statement:
    """Converts `:word` parameters to PostgreSQL's `$1` form."""
    numbers: dict[str, int] = {}

    def number(match: re.Match[str]) -> str:
        return f"${numbers.setdefault(match[1], len(numbers) + 1)}" if match[1] else match[0]

    return Statement(_PARAMETER.sub(number, text), tuple(numbers))


def with_parameters(text: str, template: str) -> str:
    """Replaces each `:word` with the template, formatted with that word."""
    return _PARAMETER.sub(lambda match: template.format(match[1]) if match[1] else match[0], text)


@lru_cache(maxsize=1_024)
def statement(name: str, /, **slots: str) -> Statement:
    """Compiles a statement. Each value in `slots` names the statement to insert."""
    return compiled(source(name, **{slot: source(filler) for slot, filler in slots.items()}))
