"""Placeholders declare nothing."""

import pytest

from tests.support import audit_cases as cases
from tests.support.blueprints import AGENT, TEXT, TOOL, assessed, audit, found

FREE_FORM_OF_TOOL = ("authorization", "input_validation", "fallback")
FREE_FORM_OF_AGENT = ("guardrails", "constraints", "pii_policy", "system_prompt")
NEEDS_SAFEGUARDS = {"side_effects": "write", "parameters": [TEXT], "error_handling": "fallback"}


def with_safeguards(value):
    tool = NEEDS_SAFEGUARDS | dict.fromkeys(FREE_FORM_OF_TOOL, value)
    return audit(tool, **dict.fromkeys(FREE_FORM_OF_AGENT, value))


@pytest.mark.parametrize(
    "value", cases.PLACEHOLDERS + cases.NESTED_PLACEHOLDERS + cases.DENIALS, ids=str
)
def test_a_safeguard_that_says_nothing_is_as_if_absent(value):
    result = with_safeguards(value)
    assert {finding.check for finding in result.findings} == {
        *FREE_FORM_OF_TOOL,
        *FREE_FORM_OF_AGENT,
    }
    assert result == with_safeguards(None)


@pytest.mark.parametrize("value", cases.STATEMENTS, ids=str)
def test_a_real_statement_counts(value):
    assert set(found(with_safeguards(value))) <= {("system_prompt", "low")}


@pytest.mark.parametrize("value", ["TODO", "tbd", "n/a", "...", "<fill in>", "FIXME: add later"])
def test_a_placeholder_in_a_typed_field_is_as_if_absent(value):
    def document(value):
        fields = "description return_type side_effects requires_approval max_retries timeout_s"
        parameter = {"name": "q", "type": "string", "maxLength": value, "pattern": value}
        tools = [
            TOOL | dict.fromkeys(fields.split(), value) | {"error_handling": "retry"},
            TOOL | {"name": "b", "error_handling": value, "parameters": [parameter]},
            TOOL | {"name": "c", "parameters": [TEXT | {"type": value}]},
            TOOL | {"name": "d", "parameters": [TEXT | {"description": value}]},
        ]
        return AGENT | {"tools": tools, "timeout_s": value, "workflow_chains": value}

    assert assessed(document(value)) == assessed(document(None))


def test_a_value_that_the_format_defines_keeps_its_meaning():
    none = dict.fromkeys(("side_effects", "error_handling", "parameters", "return_type"), "none")
    assert found(audit(none)) == found(audit({"parameters": "n/a"})) == []
    assert found(audit({"parameters": "TODO"})) == [("parameters", "medium")]


def test_a_todo_app_has_no_placeholders():
    parameters = [
        {"name": "todo", "type": "Todo", "description": "Todo to look for."},
        TEXT | {"enum": ["todo", "done"]},
        TEXT | {"name": "path", "pattern": "^[^/]+$"},
    ]
    tool = {"description": "Todo items that are still open.", "parameters": parameters}
    for returns in "Todo", "Todo[]", ["Todo"], "list[Todo]", {}:
        assert found(audit(tool | {"return_type": returns})) == []


def test_a_reason_for_having_no_safeguard_is_no_safeguard():
    result = audit(
        {"side_effects": "write", "authorization": "None - it is an internal tool"},
        pii_policy="N/A: it sees no personal data.",
    )
    assert found(result) == [("authorization", "high")]


def test_a_placeholder_that_mentions_personal_data_is_no_policy():
    result = audit(pii_policy=None, guardrails="Talk of books only.\nTODO: redact PII")
    assert found(result) == [("pii_policy", "medium")]
