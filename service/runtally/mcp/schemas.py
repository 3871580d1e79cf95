"""Generates JSON Schemas for wire types, in the subset that every model provider accepts."""

from copy import deepcopy
from typing import Any

from runtally.contract.base import IDENTIFIER_PATTERN
from runtally.contract.codec.json_schema import Schema, schema_components, subschemas, without

_NULL = {"type": "null"}


def schema_of(kind: Any) -> Schema:
    """Returns a type's schema, with every `$ref` inlined."""
    (root,), definitions = schema_components([kind], "{name}")

    def inline(node: Any) -> Any:
        if isinstance(node, list):
            return [inline(item) for item in node]
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            # A type's own title and docstring are written for programmers.
            target = without(definitions[node["$ref"]], "title", "description")
            node = target | without(node, "$ref")
        if node.get("pattern") == IDENTIFIER_PATTERN:  # "no NUL" is of no use to a model
            node = without(node, "pattern")
        if node.get("required") == []:
            node = without(node, "required")
        return {key: inline(value) for key, value in node.items()}

    schema: Schema = inline(root)
    return schema


def compact_input(schema: Schema) -> Schema:
    """Drops null defaults. Unions stay as `anyOf`, because some providers reject a type list."""
    schema = deepcopy(schema)
    for each in subschemas(schema):
        if each.get("default", ...) is None:
            del each["default"]
    return schema


def compact_output(schema: Schema) -> Schema:
    """Shortens an output schema. Size matters, because each tool repeats the shared types."""
    schema = deepcopy(schema)
    for each in subschemas(schema):
        for name, field in each.get("properties", {}).items():
            # Replies omit an optional field that has its default, so it is never sent as null.
            is_omitted = field.pop("default", ...) is None and name not in each.get("required", ())
            options = field.get("anyOf", [])
            if options[1:] == [_NULL] and "enum" not in options[0]:
                field.update(field.pop("anyOf")[0])
                if not is_omitted:
                    field["type"] = [field["type"], "null"]
    return schema
