"""Builds the OpenAPI document from the routes and the wire types."""

from collections.abc import Iterable, Sequence
from importlib.resources import files
from itertools import chain
from typing import Any, get_args, get_origin

import msgspec

from runtally.contract.codec.json_schema import (
    Schema,
    not_null,
    schema_components,
    structs_in,
    subschemas,
)
from runtally.contract.errors import Problem
from runtally.contract.results import AppendResults, CreateTestRun
from runtally.contract.version import VERSION
from runtally.engine.commands import Outcome
from runtally.http import otlp
from runtally.http.body_schemas import RESULT
from runtally.http.context import JSON, PROBLEM, Response, encode
from runtally.http.openapi.descriptions import describe_fields
from runtally.http.openapi.parameters import parameters_of
from runtally.http.openapi.samples import add_examples
from runtally.http.routing import PATH_PARAMETER, Route

_INTRODUCTION = files("runtally.http.openapi") / "introduction.md"
_KEY = "An API key, from `runtally workspace key` on the server or from `POST /v1/keys`."


def openapi_document(routes: Sequence[Route]) -> Schema:
    schemas, components = _schemas([Problem, RESULT, *(t for each in routes for t in _types(each))])
    for body in (CreateTestRun, AppendResults):
        components[body.__name__]["properties"]["results"]["items"] = schemas[RESULT]
    paths: dict[str, Schema] = {}
    for each in routes:
        path = PATH_PARAMETER.sub(r"{\1}", each.path)
        paths.setdefault(path, {})[each.method.lower()] = _operation(each, schemas, components)
    # Query types appear as parameters, and not as components, unless one is a body too.
    query_types = {each.hints["query"] for each in routes if "query" in each.hints}
    queries = {kind.__name__ for kind in query_types - {each.hints.get("body") for each in routes}}
    named = {name: schema for name, schema in components.items() if name not in queries}
    for schema in named.values():
        _describe_defaults(schema)
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "runtally",
            "version": VERSION,
            "description": _INTRODUCTION.read_text("utf-8"),
        },
        "paths": paths,
        "components": {
            "schemas": named,
            "securitySchemes": {"key": {"type": "http", "scheme": "bearer", "description": _KEY}},
        },
    }


def _schemas(kinds: Sequence[Any]) -> tuple[dict[Any, Schema], dict[str, Schema]]:
    """Returns the schema of each type or tuple of types, and the components that they refer to."""
    unions = [kind for kind in kinds if isinstance(kind, tuple)]
    types = [kind for kind in dict.fromkeys(chain(kinds, *unions)) if kind not in unions]
    roots, components = schema_components(types, "#/components/schemas/{name}")
    by_title = {schema["title"]: schema for schema in components.values()}
    for struct in structs_in(types):
        _mark_times(struct, by_title[_title(struct.cls)])
        describe_fields(struct, by_title[_title(struct.cls)])
    for root in (*roots, *components.values()):
        _mark_open_objects(root)
    schemas = dict(zip(types, roots, strict=True))
    return schemas | {union: {"anyOf": [schemas[t] for t in union]} for union in unions}, components


def _title(cls: type) -> str:
    """As msgspec writes it, such as `Page[Run]`."""
    return cls.__name__ + "".join(f"[{argument.__name__}]" for argument in get_args(cls))


def _mark_times(struct: msgspec.inspect.StructType, schema: Schema) -> None:
    """Adds the `date-time` format, which msgspec omits unless a type requires a time zone."""
    for field in struct.fields:
        if any(isinstance(t, msgspec.inspect.DateTimeType) for t in _options(field.type)):
            not_null(schema["properties"][field.encode_name])["format"] = "date-time"


def _mark_open_objects(root: Schema) -> None:
    """openapi-typescript takes a free-form object to be empty, unless it is declared open."""
    for schema in subschemas(root):
        if schema.get("type") == "object" and "title" not in schema:  # a struct has a title
            schema.setdefault("additionalProperties", True)


def _describe_defaults(component: Schema) -> None:
    """Moves defaults into descriptions: openapi-typescript treats such a field as required."""
    for field in component.get("properties", {}).values():
        if (default := field.pop("default", None)) is not None:
            sentence = f"Default: `{encode(default).decode()}`."
            field["description"] = f"{field.get('description', '')} {sentence}".strip()


def _options(info: msgspec.inspect.Type) -> Sequence[msgspec.inspect.Type]:
    return info.types if isinstance(info, msgspec.inspect.UnionType) else (info,)


def _body_types(route: Route) -> dict[str, Any]:
    """By media type."""
    return route.reads or ({JSON: route.hints["body"]} if "body" in route.hints else {})


def _reply_types(route: Route) -> dict[str, Any]:
    """By media type."""
    returned = route.hints["return"]
    if route.writes or returned in (Response, type(None)):
        return route.writes
    return {JSON: get_args(returned)[0] if get_origin(returned) is Outcome else returned}


def _types(route: Route) -> Iterable[Any]:
    bodies = (*_body_types(route).values(), *_reply_types(route).values())
    return filter(None, (route.hints.get("query"), *bodies))


def _operation(route: Route, schemas: dict[Any, Schema], components: dict[str, Schema]) -> Schema:
    summary, _, description = route.description.partition("\n\n")
    needs = f"Needs a key of scope `{route.scope}`." if route.scope else "Needs no key."
    if route.for_customers:
        needs += " A customer's key may call it."
    operation: Schema = {
        "operationId": route.operation_id,
        "tags": [route.tag],
        "summary": summary,
        "description": f"{description} {needs}".strip(),
        "security": [{"key": []}] if route.scope else [],
        "parameters": parameters_of(route, components),
        "responses": _responses(route, schemas),
    }
    if bodies := _body_types(route):
        content = {media_type: schemas[kind] for media_type, kind in bodies.items()}
        # No body means `{}`, which is valid if every field is optional.
        named = components.get(getattr(bodies.get(JSON), "__name__", ""))
        required = named is None or bool(named.get("required"))
        operation["requestBody"] = {"required": required, "content": _by_media_type(content)}
    add_examples(route, operation)
    return operation


def _responses(route: Route, schemas: dict[Any, Schema]) -> Schema:
    returned = route.hints["return"]
    replies = {media: schemas[kind] for media, kind in _reply_types(route).items()}
    outcomes = {str(route.status): "Accepted" if route.status == 202 else "Done"}
    if get_origin(returned) is Outcome:
        outcomes = {"201": "Created", "200": "Created by an earlier request"}
    responses: Schema = {
        status: {"description": outcome, "content": _by_media_type(replies)}
        for status, outcome in outcomes.items()
    }
    if returned is type(None):
        responses = {"204": {"description": "Done"}}
    errors = route.writes if route.path in otlp.PATHS else {PROBLEM: Problem}
    problem = _by_media_type({media: schemas[kind] for media, kind in errors.items()})
    return responses | {"default": {"description": "An error", "content": problem}}


def _by_media_type(schemas: dict[str, Schema]) -> Schema:
    return {media_type: {"schema": schema} for media_type, schema in schemas.items()}
