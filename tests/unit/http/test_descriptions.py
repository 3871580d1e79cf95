"""Every field and parameter in the OpenAPI document has a description, with its unit."""

import re

import pytest

from runtally.http.openapi import openapi_document
from runtally.http.routes import ROUTES

DOCUMENT = openapi_document(ROUTES)
FIELDS = [
    (f"{owner}.{name}", field)
    for owner, schema in DOCUMENT["components"]["schemas"].items()
    for name, field in schema.get("properties", {}).items()
] + [
    (f"{operation['operationId']}.{parameter['name']}", parameter["schema"] | parameter)
    for operations in DOCUMENT["paths"].values()
    for operation in operations.values()
    for parameter in operation["parameters"]
]
CREDITS = (
    r"credits$|micro_usd|per_million|balance|(?<!CategoryScore)\.budget$|daily_limit"
    r"|\.(spent|held|available|threshold)$"
)
# What the description of a field must say, by the field's name.
UNITS = {
    CREDITS: "A credit is $0.000001.",
    r"_s$": "in seconds",
    r"_ms$": "in milliseconds",
    r"_days$": "days",
    r"_gb$": "in gigabytes",
    r"_cents": "in US cents",
    r"_rate$|flakiness": "from 0 to 1",
    r"(Audit.*|Agent)\.\w*score$": "0 to 100",
}


def test_every_field_and_parameter_is_described():
    undescribed = [
        name
        for name, field in FIELDS
        if not re.sub(r"Default: `.*`\.$", "", field.get("description", ""))
    ]
    assert not undescribed, "Write a docstring under each of these fields"


@pytest.mark.parametrize(("pattern", "unit"), UNITS.items(), ids=list(UNITS.values()))
def test_a_quantity_names_its_unit(pattern, unit):
    matching = [(name, field) for name, field in FIELDS if re.search(pattern, name)]
    assert matching
    assert [name for name, field in matching if unit not in field["description"]] == []


def test_a_time_names_its_zone():
    for name, field in FIELDS:
        if field.get("anyOf", [field])[0].get("format") in ("date", "date-time"):
            assert "UTC" in field["description"], name


def test_a_subclass_inherits_descriptions_and_can_replace_them():
    described = {name: field["description"] for name, field in FIELDS}
    assert described["Run.credits"] == described["TestRun.credits"]
    assert described["Page_Run_.next_cursor"] == described["StepPage.next_cursor"]
    assert described["list_ledger.limit"] != described["list_runs.limit"]
