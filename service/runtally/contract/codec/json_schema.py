"""JSON Schemas of wire types, with what msgspec leaves implicit and other tools need stated."""

from collections.abc import Iterator, Sequence
from typing import Any, get_origin

import msgspec
from msgspec import inspect

from runtally.contract.base import Reply

Schema = dict[str, Any]


def schema_components(
    types: Sequence[Any], ref_template: str
) -> tuple[tuple[Schema, ...], dict[str, Schema]]:
    """Returns a schema for each type, and the named schemas that they refer to."""
    roots, components = msgspec.json.schema_components(types, ref_template=ref_template)
    for root in (*roots, *components.values()):
        for schema in subschemas(root):
            if "enum" in schema:
                schema.setdefault("type", "string")
            elif schema.get("type") == "array":
                schema.setdefault("items", {})  # else VS Code rejects every tool
    for struct in structs_in(types):
        cls = get_origin(struct.cls) or struct.cls
        if issubclass(cls, Reply) and not cls.__struct_config__.omit_defaults:
            schema = components[cls.__name__]  # every field of it is always sent
            schema["required"] = list(schema["properties"])
    return roots, components


def subschemas(schema: Schema) -> Iterator[Schema]:
    """Yields the schema and its subschemas, parents first. References are not followed."""
    yield schema
    children = [*schema.get("properties", {}).values(), *schema.get("anyOf", ())]
    for child in (*children, schema.get("items"), schema.get("additionalProperties")):
        if isinstance(child, dict):
            yield from subschemas(child)


def structs_in(types: Sequence[Any]) -> Iterator[inspect.StructType]:
    pending = list(inspect.multi_type_info(types))
    while pending:
        match pending.pop():
            case inspect.StructType(fields=fields) as struct:
                yield struct
                pending += (field.type for field in fields)
            case inspect.UnionType(types=options):
                pending += options
            case (
                inspect.ListType(item_type=inner)
                | inspect.DictType(value_type=inner)
                | inspect.Metadata(type=inner)
            ):
                pending.append(inner)


def not_null(schema: Schema) -> Schema:
    """Returns the first option of a union that is not null, or else the schema itself."""
    options: list[Schema] = schema.get("anyOf", [schema])
    return next(each for each in options if each.get("type") != "null")


def without(schema: Schema, *keys: str) -> Schema:
    return {key: value for key, value in schema.items() if key not in keys}
