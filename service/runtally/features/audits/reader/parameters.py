"""Parses a tool's parameters from a list, a map of names to types, or a JSON Schema."""

import re
from collections.abc import Iterator
from typing import Any

from runtally.contract.credentials import Path
from runtally.features.audits.reader.fields import (
    FieldReader,
    declared_text,
    is_type,
    is_unwritten,
    named_entries,
    normalize_keyword,
)
from runtally.features.audits.rules.blueprint import Parameter

_STRING_TYPE = re.compile(r"\b(?:str|string|text)\b")
_CHOICES = ("enum", "const")
_BOUNDS = ("pattern", "format", "maxLength", "max_length")
_BRANCHES = ("anyOf", "oneOf", "allOf")
_TYPE_FIELDS = (*_CHOICES, "$ref", *_BRANCHES)
_MAX_SCHEMA_DEPTH = 32


def read_parameters(value: Any, path: Path, *, is_schema: bool) -> list[Parameter]:
    schema = _Schema(value)
    if is_schema or _looks_like_schema(value):
        entries = [
            entry
            for part in schema.parts(FieldReader(value, path).values)
            for entry in named_entries(
                part.get("properties") or {}, (*path, "properties"), "schema"
            )
        ]
    else:
        entries = named_entries(value, path, "type")
    return [schema.parameter(entry) for entry in entries]


def _looks_like_schema(value: Any) -> bool:
    """Distinguishes a JSON Schema from a map with a parameter named `type` or `properties`."""
    if not isinstance(value, dict):
        return False
    properties = value.get("properties")
    return (
        normalize_keyword(value.get("type")) == "object"
        or "$schema" in value
        or "$ref" in value
        or any(isinstance(value.get(key), list) for key in _BRANCHES)
        or (
            isinstance(properties, dict)
            and all(isinstance(item, dict | bool) for item in properties.values())
        )
    )


class _Schema:
    """Follows references in one tool's schema. Each node is visited once, so cycles are safe."""

    def __init__(self, root: Any) -> None:
        self._root = root
        self._free: dict[int, bool] = {}
        self._described: dict[int, bool] = {}

    def parameter(self, entry: FieldReader) -> Parameter:
        target = self._target(entry.values)
        return Parameter(
            name=entry.name("name"),
            has_type=is_type(entry.get("type")) or entry.get(*_TYPE_FIELDS) is not None,
            has_description=bool(entry.declared("description")) or self._is_described(target),
            has_choices=_has_choices(entry.values) or _has_choices(target),
            takes_free_text=self._takes_free_text(entry.values, 0),
        )

    def parts(self, node: dict[str, Any]) -> Iterator[dict[str, Any]]:
        """Yields a schema and every schema that it includes, each once."""
        seen, waiting = {id(node)}, [node]
        while waiting:
            yield (part := waiting.pop())
            fresh = {id(other): other for other in self._branches(part) if id(other) not in seen}
            seen.update(fresh)
            waiting.extend(fresh.values())

    def _is_described(self, target: dict[str, Any]) -> bool:
        """Remembers the answer, as any number of parameters may refer to one long description."""
        if target and id(target) not in self._described:
            self._described[id(target)] = bool(declared_text(target.get("description")))
        return bool(target) and self._described[id(target)]

    def _takes_free_text(self, node: Any, depth: int) -> bool:
        if not isinstance(node, dict) or depth > _MAX_SCHEMA_DEPTH:
            return False
        if id(node) not in self._free:
            self._free[id(node)] = False
            self._free[id(node)] = not _is_bounded(node) and (
                _STRING_TYPE.search(normalize_keyword(node.get("type"))) is not None
                or any(self._takes_free_text(inner, depth + 1) for inner in self._inner(node))
            )
        return self._free[id(node)]

    def _inner(self, node: dict[str, Any]) -> Iterator[Any]:
        yield from self._branches(node)
        yield node.get("items")
        if isinstance(properties := node.get("properties"), dict):
            yield from properties.values()

    def _branches(self, node: dict[str, Any]) -> Iterator[dict[str, Any]]:
        if target := self._target(node):
            yield target
        for key in _BRANCHES:
            if isinstance(branches := node.get(key), list):
                yield from (branch for branch in branches if isinstance(branch, dict))

    def _target(self, node: dict[str, Any]) -> dict[str, Any]:
        """Resolves a local `$ref`. Remote references are never fetched."""
        reference = node.get("$ref")
        if not isinstance(reference, str) or not reference.startswith("#/"):
            return {}
        target = self._root
        for step in reference.split("/")[1:]:
            key = step.replace("~1", "/").replace("~0", "~")
            target = target.get(key) if isinstance(target, dict) else None
        return target if isinstance(target, dict) else {}


def _has_choices(node: dict[str, Any]) -> bool:
    return any(node.get(key) not in (None, "", []) for key in _CHOICES)


def _is_bounded(node: dict[str, Any]) -> bool:
    bounds = (node.get(key) for key in _BOUNDS)
    return _has_choices(node) or any(
        bound not in (None, []) and not is_unwritten(bound) for bound in bounds
    )
