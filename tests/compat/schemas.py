"""The surfaces that JSON Schema describes: the OpenAPI document and the MCP tools."""

import json
import re

from runtally.contract.workspaces import Scope
from tests.compat.breaks import IN, OUT, SEPARATOR

_PROSE = ("title", "description", "examples")
_STRUCTURE = ("properties", "required", "additionalProperties", "items")
_SCOPE = re.compile(r"Needs a key of scope `(\w+)`")
_DEFAULT = re.compile(r"Default: `(.*)`\.$")


def http_surface(document):
    components = document["components"]["schemas"]
    surface = {}

    def add(entry, schema, way, required=False):
        surface.update(_entries(entry, schema, way, required, components))

    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            route = f"{method.upper()} {path}"
            surface[route] = {"way": IN, "value": operation["operationId"], **_scopes(operation)}
            for each in operation["parameters"]:
                entry = f"{route}{SEPARATOR}{each['in']} {each['name']}"
                add(entry, each["schema"], IN, each.get("required"))
            body = operation.get("requestBody", {})
            for index, (media_type, content) in enumerate(body.get("content", {}).items()):
                entry = f"{route}{SEPARATOR}{_named('body', media_type)}"
                # A further media type is an alternative, which no program has to send.
                add(entry, content["schema"], IN, body.get("required") and index == 0)
            for status, response in operation["responses"].items():
                if not response.get("content"):
                    surface[f"{route}{SEPARATOR}{status}"] = {}
                for media_type, content in response.get("content", {}).items():
                    entry = f"{route}{SEPARATOR}{_named(status, media_type)}"
                    # Every route has the same problem, which is spelled out once.
                    add("problem" if status == "default" else entry, content["schema"], OUT)
    return surface


def mcp_surface(definitions):
    surface = {}
    for tool in definitions:
        name = tool["name"]
        # A tool that starts to write would reject the read keys that could call it.
        surface[name] = {"way": OUT}
        if tool["annotations"]["readOnlyHint"]:
            surface[name]["read_only"] = True
        surface.update(_entries(f"{name}{SEPARATOR}input", tool["inputSchema"], IN, False, {}))
        surface.update(_entries(f"{name}{SEPARATOR}output", tool["outputSchema"], OUT, False, {}))
    return surface


def _scopes(operation):
    """Returns the scopes that may call the operation."""
    if not operation["security"]:
        return {}
    scopes = [scope.value for scope in Scope]
    return {"enum": scopes[scopes.index(_SCOPE.search(operation["description"])[1]) :]}


def _named(name, media_type):
    return name if media_type == "application/json" else f"{name} {media_type}"


def _entries(entry, schema, way, required, components):
    """References are written out, so a schema's name is free to change."""
    facts = {"way": way} | ({"required": True} if required else {})
    children = {}
    options = list(_options(schema, components))
    for option in options:
        facts |= {key: value for key, value in option.items() if key not in _PROSE + _STRUCTURE}
        if described := _DEFAULT.search(option.get("description", "")):
            facts["default"] = json.loads(described[1])
        for name, child in _children(option, way):
            assert children.setdefault(name, child) == child, f"{entry} has two kinds of `{name}`"
    types = [option.get("type", "string" if "enum" in option else None) for option in options]
    facts["type"] = None if None in types else sorted(set(types))
    objects = [each for each, kind in zip(options, types, strict=True) if kind in ("object", None)]
    if way == OUT:
        facts.pop("default", None)
    yield entry, {key: value for key, value in facts.items() if value is not None}
    for name, child in children.items():
        # A field of a union is required only if every option requires it.
        needed = bool(objects) and all(name in each.get("required", ()) for each in objects)
        yield from _entries(f"{entry}{SEPARATOR}{name}", child, way, needed, components)


def _options(schema, components):
    own = {key: value for key, value in schema.items() if key not in ("$ref", "anyOf")}
    if "$ref" in schema:
        yield from _options(components[schema["$ref"].rpartition("/")[2]] | own, components)
    elif "anyOf" in schema:
        for option in schema["anyOf"]:
            yield from _options(option | own, components)
    elif isinstance(schema.get("type"), list):
        yield from (schema | {"type": kind} for kind in schema["type"])
    else:
        yield schema


def _children(schema, way):
    yield from schema.get("properties", {}).items()
    if schema.get("type") == "array":
        yield "[]", schema.get("items", {})
    others = schema.get("additionalProperties", way == IN)
    if schema.get("type") == "object" and others is not False:
        yield "*", {} if others is True else others
