"""The OpenAPI document describes formats, required fields and uploads accurately."""

import json
import re

from msgspec import to_builtins

from runtally.http.openapi import openapi_document
from runtally.http.routes import ROUTES
from runtally.report_formats import read_results

DOCUMENT = openapi_document(ROUTES)


def test_every_reference_resolves():
    referenced = re.findall(r'"#/components/schemas/(.*?)"', json.dumps(DOCUMENT))
    assert referenced and set(referenced) <= DOCUMENT["components"]["schemas"].keys()


def test_exactly_the_timestamps_have_the_date_time_format():
    fields = [
        (name, schema)
        for each in DOCUMENT["components"]["schemas"].values()
        for name, schema in each.get("properties", {}).items()
    ] + [
        (parameter["name"], parameter["schema"])
        for operations in DOCUMENT["paths"].values()
        for operation in operations.values()
        for parameter in operation["parameters"]
    ]
    other_timestamps = ("at", "from", "to", "hour", "started_after", "started_before")
    other_timestamps += ("period_start", "period_end", "failing_since")
    for name, schema in fields:
        is_date_time = schema.get("anyOf", [schema])[0].get("format") == "date-time"
        assert is_date_time == (name.endswith("_at") or name in other_timestamps), name


def test_a_body_is_required_unless_an_empty_one_is_valid():
    optional = {
        operation["operationId"]
        for operations in DOCUMENT["paths"].values()
        for operation in operations.values()
        if "requestBody" in operation and not operation["requestBody"]["required"]
    }
    commands = {"send_heartbeat", "cancel_run", "append_results", "update_run"}
    commands |= {"update_webhook", "rotate_webhook_secret"}
    assert optional == commands | {"update_workspace", "unmark_test", "erase_customer", "erase_run"}


def test_a_field_is_required_exactly_when_it_is_always_present():
    schemas = DOCUMENT["components"]["schemas"]
    # Client generators treat a field with the `default` keyword as required.
    for name, schema in schemas.items():
        assert not any("default" in field for field in schema.get("properties", {}).values()), name
    origin = schemas["CreateRun"]["properties"]["origin"]
    assert origin["description"] == 'What caused the run. Default: `"user"`.'
    assert schemas["TestCounts"]["required"] == list(schemas["TestCounts"]["properties"])


def test_every_documented_field_of_an_uploaded_result_is_read():
    test = {"name": "t", "status": "passed", "suite": "s", "duration_ms": 1}
    test |= {"flaky": True, "message": "m", "output": "o", "retries": 2, "suite_id": "x"}
    scenario = {"scenario_id": "s", "user_message": "u", "agent_response": "a", "notes": "n"}
    measured = {"score": 0.5, "metrics": {"f1": 1}, "credits": 3, "tokens": 4}
    measured |= {"agent_run_id": "00000000-0000-4000-8000-000000000000"}
    test |= measured
    scenario |= {"tools_called": ["t"], **measured}
    schemas = DOCUMENT["components"]["schemas"]
    assert schemas["UploadedTest"]["properties"].keys() == test.keys()
    assert schemas["UploadedScenario"]["properties"].keys() == {*scenario, "passed"}
    parsed = read_results([test, scenario | {"passed": False}])
    assert to_builtins(parsed.results) == [test, scenario | {"name": "s", "status": "failed"}]
