"""The path, query and header parameters of a route, for the OpenAPI document."""

from runtally.contract import limits
from runtally.contract.codec.json_schema import Schema, not_null, without
from runtally.http import otlp
from runtally.http.context import EVENT_STREAM
from runtally.http.routing import PATH_PARAMETER, Route

_PATH_DESCRIPTIONS = {
    "agent": "The agent's name or id.",
    "customer": "Your id for the customer.",
    "hold": "The `id` that the hold was placed with.",
    "key": "The key's `id`, not its secret.",
    "mark": "The mark's `id`.",
    "name": "Your name for the rule.",
    "run": "The run's `id`, or its first 8 or more characters.",
    "webhook": "The webhook's `id`.",
}
_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "A text of your choice, unique in the workspace, that makes the write safe to "
    "retry at any later time.",
    "schema": {"type": "string", "minLength": 1, "maxLength": limits.IDENTIFIER_CHARS},
}
_LAST_EVENT_ID = {
    "name": "Last-Event-ID",
    "in": "header",
    "description": "The `seq` of the last event that was received. It overrides `after`.",
    "schema": {"type": "string"},
}


def parameters_of(route: Route, components: dict[str, Schema]) -> list[Schema]:
    parameters: list[Schema] = [
        {
            "name": name,
            "in": "path",
            "description": _PATH_DESCRIPTIONS[name],
            "required": True,
            "schema": {"type": "string"},
        }
        for name in PATH_PARAMETER.findall(route.path)
    ]
    if query := route.hints.get("query"):
        described = components[query.__name__]
        parameters += [
            {
                "name": name,
                "in": "query",
                "description": schema.get("description", ""),
                "required": name in described.get("required", ()),
                "schema": _in_query(schema),
            }
            for name, schema in described["properties"].items()
        ]
    if route.method != "GET" and route.path not in otlp.PATHS:
        parameters.append(dict(_IDEMPOTENCY_KEY))
    if EVENT_STREAM in route.writes:
        parameters.append(dict(_LAST_EVENT_ID))
    return parameters


def _in_query(schema: Schema) -> Schema:
    """A query has no null and no objects: a parameter is left out, or repeated as KEY:VALUE."""
    schema = not_null(schema)
    if schema.get("type") == "object":
        return {"type": "array", "items": {"type": "string", "description": "KEY:VALUE"}}
    return without(schema, "description")
