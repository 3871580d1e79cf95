"""Sends edge values that a generator rarely finds to every field and parameter of every route.

`make fuzz` runs this; `make test` does not.
"""

import json
from urllib.parse import quote
from uuid import uuid4

import httpx
import jsonschema_rs
import pytest

from runtally.http import otlp
from runtally.http.openapi import openapi_document
from runtally.http.routes import ROUTES
from tests.fuzz.resources import BLUEPRINT, Resources
from tests.fuzz.run import STREAM

DOCUMENT = openapi_document(ROUTES)
OPERATIONS = {
    operation["operationId"]: (method, path, operation)
    for path, methods in DOCUMENT["paths"].items()
    for method, operation in methods.items()
    if operation["operationId"] != STREAM and path not in otlp.PATHS  # which have no fields
}
TIMES = [
    *("0001-01-01T00:00:00+23:59", "0002-01-01T00:00:00+23:59", "1969-12-31T23:59:59.999999Z"),
    *("9998-12-31T23:59:59-23:59", "9999-12-31T23:59:59.9999999Z", "2016-12-31T23:59:60Z"),
]
TEXTS = ["", " ", "\0", "\ud800", "a:\0", "İß\U0010ffff" * 66, "%_\\", "metadata.\0", "metadata."]
NUMBERS = [0, 5e-324, 2**31, 10**12, 2**62, 2**63 - 1, 2**64, 1.7e308, float("nan")]
UNTYPED_VALUES = [10**400, 2**64, {"\0": "\ud800"}, {"": ""}, {"é" * 2000: "a"}, [None], [[]]]
# Fields that are needed unless others are given.
ONE_OF_SEVERAL = {
    "ReportUsage": ("model", "input_tokens"),
    "PlaceHold": ("credits",),
    "SetAlertRule": ("threshold",),
}
READ_PATHS = [
    *("runs", "test-runs", "agents", "ledger", "events", "keys", "workspace", "customers"),
    *("usage?group_by=day,model,agent", "agents/bot/tests", "ledger?format=csv"),
    *("webhooks", "alert-rules"),
]


def resolved(schema):
    schema = schema.get("anyOf", [schema])[0]
    name = schema.get("$ref", "").rpartition("/")[2]
    return DOCUMENT["components"]["schemas"][name] if name else schema


def minimal_value(schema):
    """Returns the smallest value that is valid for the schema."""
    schema = resolved(schema)
    if "enum" in schema:
        return "error" if "error" in schema["enum"] else schema["enum"][0]
    if schema.get("type") == "object":
        required = {*schema.get("required", ()), *ONE_OF_SEVERAL.get(schema.get("title"), ())}
        return {name: minimal_value(schema["properties"][name]) for name in sorted(required)}
    if schema.get("format") == "uuid":
        return str(uuid4())
    if schema.get("type") == "number":
        return schema.get("minimum", 1)
    return {"integer": 1, "array": []}.get(schema.get("type"), uuid4().hex)


def edge_values(schema):
    schema = resolved(schema)
    match schema.get("type"):
        case "string" if schema.get("format") == "date-time":
            yield from TIMES
        case "string":
            yield from TEXTS
        case "integer" | "number":
            yield from NUMBERS
        case "array" if "anyOf" in schema["items"]:
            yield from (
                [each] for option in schema["items"]["anyOf"] for each in edge_values(option)
            )
        case "array":
            yield from ([each] for each in edge_values(schema.get("items", {})))
        case "object" if "properties" in schema:
            for name, child in schema["properties"].items():
                yield from (minimal_value(schema) | {name: each} for each in edge_values(child))
        case "object" | None if "enum" not in schema:
            yield from UNTYPED_VALUES


def escaped(value):
    return quote(str(value[0] if isinstance(value, list) else value), "", errors="surrogatepass")


def requests(operation):
    """Yields (path overrides, query, body): a valid request, then one for each edge value."""
    content = operation.get("requestBody", {}).get("content", {})
    schema = content.get("application/json", {}).get("schema")
    is_blueprint = operation["operationId"] == "upload_blueprint"

    def body():
        if content and not schema:
            return [{"name": "t", "status": "passed"}]
        return BLUEPRINT if is_blueprint else schema and minimal_value(schema)

    query = {
        each["name"]: "bot"
        for each in operation["parameters"]
        if each["in"] == "query" and each["required"]
    }
    yield {}, query, body()
    for each in operation["parameters"]:
        for value in edge_values(each["schema"]):
            if each["in"] == "query":
                yield {}, query | {each["name"]: value}, body()
            elif each["in"] == "path" and value:
                yield {each["name"]: value}, query, body()
    for value in edge_values(schema) if schema else ():
        yield {}, query, BLUEPRINT | {"more": value} if is_blueprint else value


def find_violation(response, operation):
    status = str(response.status_code) if response.is_success else "default"
    if response.is_server_error or status not in operation["responses"]:
        return response.text
    if response.content:
        content = operation["responses"][status]["content"][response.headers["content-type"]]
        schema = content["schema"] | {"components": DOCUMENT["components"]}
        errors = jsonschema_rs.iter_errors(schema, response.json(), validate_formats=True)
        return next((error.message for error in errors), None)
    return None


@pytest.mark.parametrize("name", OPERATIONS)
def test_edge_values_cause_no_5xx_and_responses_match_the_schema(cluster, sink_url, name):
    method, path, operation = OPERATIONS[name]
    headers = {"Authorization": f"Bearer {cluster.new_workspace()[1]}"}
    violations, statuses = [], set()
    with httpx.Client(
        base_url=cluster.urls[-1], headers=headers, timeout=30, verify=False
    ) as client:
        resources = Resources(client, sink_url)
        for path_overrides, query, body in requests(operation):
            values = {
                each: resources.suitable(name, each, body) or existing[0]
                for each, existing in resources.existing.items()
                if f"{{{each}}}" in path
            }
            url = path.format_map(
                {key: escaped(value) for key, value in (values | path_overrides).items()}
            )
            url += "?" + "&".join(f"{key}={escaped(value)}" for key, value in query.items())
            if isinstance(body, dict) and "url" in body:
                body["url"] = f"{sink_url}/{body['url']}"
            content = None if body is None else json.dumps(body)
            response = client.request(method, url, content=content)
            statuses.add(response.status_code)
            if violation := find_violation(response, operation):
                violations.append(f"{url[:200]} {body!a:.200}: {violation:.200}")
        # Stored edge values must not break later reads.
        for url in READ_PATHS:
            assert client.get(f"/v1/{url}").status_code == 200, url
    assert not violations, "\n".join(violations)
    assert min(statuses) < 300
