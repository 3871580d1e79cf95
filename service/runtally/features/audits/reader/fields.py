"""Reads and validates a blueprint's fields. Errors give a field's path, never its value."""

import re
import unicodedata
from enum import StrEnum
from typing import Any, TypeVar

from runtally.contract import limits
from runtally.contract.credentials import Path
from runtally.contract.errors import InvalidRequest
from runtally.features.audits.reader.placeholders import (
    is_denial,
    is_placeholder,
    starts_with_denial,
)

Keyword = TypeVar("Keyword", bound=StrEnum)

_YES = ("true", "yes")
_NO = ("", "false", "no", "none", "null")
_NUMBER = re.compile(r"\d{1,12}(\.\d{1,12})?", re.ASCII)
_MAX_PATH_CHARS = 300
# A line that starts in lowercase continues the one before it.
_STATEMENT_END = re.compile(r"\n(?![ \t]*[a-z])")
_LABEL_KEYS = frozenset(("name", "id", "type", "title"))


def format_path(path: Path) -> str:
    """Formats a path as `tools[0].name`."""
    steps = (
        f"[{step}]" if isinstance(step, int) else f".{step[:_MAX_PATH_CHARS]}" for step in path
    )
    return "".join(steps).removeprefix(".")[:_MAX_PATH_CHARS]


def field_error(path: Path, cause: str) -> InvalidRequest:
    return InvalidRequest(f"In the blueprint, `{format_path(path)}` {cause}.")


def normalize_keyword(value: object) -> str:
    """Normalizes a keyword's case, padding and Unicode form."""
    return unicodedata.normalize("NFKC", str(value)).strip().lower()


def declared_text(value: Any) -> str:
    """Flattens a free-form field to text. Placeholders, and words such as "no", are left out."""
    if isinstance(value, list):
        return "\n".join(filter(None, map(declared_text, value)))
    if isinstance(value, dict):
        return _declared_entries(value)
    statements = _STATEMENT_END.split(str(value).strip())
    return "\n".join(text for text in statements if not (is_placeholder(text) or is_denial(text)))


def _declared_entries(entries: dict[str, Any]) -> str:
    if entries.get("enabled") is False:
        return ""
    # YAML reads the list item `- TODO: ask legal` as a map.
    texts = {key: declared_text(item) for key, item in entries.items() if not _is_marker(key)}
    kept = {key: text for key, text in texts.items() if text}
    if kept.keys() <= _LABEL_KEYS and any(map(is_unwritten, entries.values())):
        return ""  # only the label of a rule that is still to be written
    return "\n".join(f"{key}: {text}" for key, text in kept.items())


def _is_marker(key: str) -> bool:
    return is_placeholder(f"{key[:_MAX_PATH_CHARS]}: a note")


def is_unwritten(value: Any) -> bool:
    """Whether a value is a placeholder, or a list of nothing else."""
    if isinstance(value, list):
        return bool(value) and all(isinstance(item, str) and is_placeholder(item) for item in value)
    return isinstance(value, str) and is_placeholder(value)


def is_type(value: Any) -> bool:
    """Whether a value names a type. "None" does, and so does a class called `Todo`."""
    is_todo_class = value in ("Todo", "Todo[]", "[Todo]", ["Todo"])
    return value is not None and (is_todo_class or not is_unwritten(value))


class FieldReader:
    """An object in a blueprint. Given several keys, a method uses the first that is set."""

    def __init__(self, value: Any, path: Path) -> None:
        if not isinstance(value, dict):
            raise field_error(path, "must be an object, with named fields")
        self.values: dict[str, Any] = value
        self.path = path

    def find(self, *keys: str) -> tuple[Any, Path]:
        key = next((key for key in keys if self.values.get(key) not in (None, "")), None)
        return (
            (None, (*self.path, keys[0])) if key is None else (self.values[key], (*self.path, key))
        )

    def get(self, *keys: str) -> Any:
        return self.find(*keys)[0]

    def find_written(self, *keys: str) -> tuple[Any, Path]:
        """Like `find`, but a placeholder reads as absent."""
        value, path = self.find(*keys)
        return None if is_unwritten(value) else value, path

    def safeguard(self, key: str) -> str:
        """Like `declared`, but a reason for having none declares nothing either."""
        text = self.declared(key)
        is_excuse = isinstance(self.values.get(key), str) and starts_with_denial(text)
        return "" if is_excuse else text

    def declared(self, *keys: str) -> str:
        return next(filter(None, (declared_text(self.values.get(key)) for key in keys)), "")

    def text(self, *keys: str) -> str:
        value, path = self.find(*keys)
        if value is not None and type(value) not in (str, int, float):
            raise field_error(path, "must be text")
        return "" if value is None else str(value).strip()

    def name(self, *keys: str) -> str:
        name, path = self.text(*keys), self.find(*keys)[1]
        if not name:
            raise field_error(path, "is missing. Give it a name")
        if len(name) > limits.IDENTIFIER_CHARS:
            raise field_error(path, f"is longer than {limits.IDENTIFIER_CHARS} characters")
        return name

    def flag(self, *keys: str) -> bool | None:
        value, path = self.find_written(*keys)
        if value is None:
            return None
        word = normalize_keyword(value)
        if word not in _YES + _NO:
            raise field_error(path, "must be true or false")
        return word in _YES

    def word(self, key: str, words: type[Keyword]) -> Keyword | None:
        value, path = self.find_written(key)
        try:
            return None if value is None else words(normalize_keyword(value))
        except ValueError:
            raise field_error(path, f"must be one of {', '.join(words)}") from None

    def seconds(self, key: str) -> float | None:
        value, path = self.find_written(key)
        if value is not None and not (_NUMBER.fullmatch(str(value).strip()) and float(value) > 0):
            raise field_error(path, "must be a number of seconds above zero, such as 30")
        return None if value is None else float(value)

    def count(self, key: str) -> int | None:
        value, path = self.find_written(key)
        if value is None:
            return None
        if not (_NUMBER.fullmatch(str(value).strip()) and float(value).is_integer()):
            raise field_error(path, "must be a whole number, zero or more")
        return int(float(value))


def named_entries(value: Any, path: Path, shorthand: str) -> list[FieldReader]:
    """Returns the entries of a list, or of a map keyed by name.

    A string in a list is a name. A map value that is not an object becomes the field `shorthand`.
    """
    if isinstance(value, list):
        return [
            FieldReader({"name": item} if isinstance(item, str) else item, (*path, index))
            for index, item in enumerate(value)
        ]
    if isinstance(value, dict):
        return [
            FieldReader(
                {**(item if isinstance(item, dict) else {shorthand: item}), "name": key},
                (*path, key),
            )
            for key, item in value.items()
        ]
    raise field_error(path, "must be a list, or a map by name")
