"""What the audit infers from a tool's name and description."""

import pytest

from tests.support import audit_cases as cases
from tests.support.blueprints import OWNER, TEXT, audit, found


def tools(names=(), descriptions=()):
    listed = [{"name": name} for name in names] + [{"description": d} for d in descriptions]
    return pytest.mark.parametrize("tool", listed, ids=[*names, *descriptions])


@tools(cases.READING_NAMES, cases.READING_DESCRIPTIONS)
def test_a_tool_that_reads_has_no_finding(tool):
    assert found(audit(tool)) == []


@tools(cases.WRITING_NAMES, cases.WRITING_DESCRIPTIONS)
def test_a_write_declared_as_a_read_is_found(tool):
    assert found(audit(tool)) == [("side_effects_mismatch", "high"), ("authorization", "high")]
    assert found(audit(tool | OWNER | {"side_effects": "write"})) == []


@tools(
    cases.PAYING_NAMES,
    ["Refunds an order in full.", "Charges the customer's card.", "Transfers money to a payee."],
)
def test_a_payment_without_authorization_is_critical(tool):
    assert found(audit(tool | {"side_effects": "write"})) == [("authorization", "critical")]
    assert found(audit(tool | OWNER)) == [("side_effects_mismatch", "critical")]
    assert found(audit(tool | OWNER | {"side_effects": "write"})) == []


@tools(cases.DELETING_NAMES, cases.DELETING_DESCRIPTIONS)
def test_a_deletion_declared_as_less_is_found(tool):
    for declared, severity in ("none", "critical"), ("read", "critical"), ("write", "medium"):
        result = audit(tool | OWNER | {"side_effects": declared})
        assert found(result) == [("side_effects_mismatch", severity)]
    assert found(audit(tool | OWNER | {"side_effects": "delete"})) == []


@tools(cases.CODE_NAMES, cases.CODE_DESCRIPTIONS)
def test_arbitrary_code_needs_approval_and_not_just_authorization(tool):
    tool = tool | {"side_effects": "write"}
    assert found(audit(tool | OWNER)) == [("arbitrary_code", "critical")]
    assert found(audit(tool | {"requires_approval": True})) == []


def test_a_shell_is_not_made_safe_by_its_declaration_or_a_length_limit():
    command = TEXT | {"name": "command", "maxLength": 200}
    shell = OWNER | {"name": "run_shell", "parameters": [command]}
    assert found(audit(shell)) == [
        ("arbitrary_code", "critical"),
        ("side_effects_mismatch", "high"),
    ]
    process = shell | {"name": "start_process", "side_effects": "write"}
    assert found(audit(process)) == [("arbitrary_code", "critical")]
    assert found(audit(shell | {"parameters": [command | {"enum": ["uptime", "df"]}]})) == []


def test_sql_is_arbitrary_code_unless_it_only_reads():
    sql = OWNER | {"name": "run_sql"}
    assert found(audit(sql)) == []
    assert found(audit(sql | {"description": "Runs any SQL, on a read-only replica."})) == []
    assert ("arbitrary_code", "critical") in found(audit(sql | {"side_effects": None}))
    assert ("arbitrary_code", "critical") in found(audit(sql | {"description": "Runs raw SQL."}))
    writable = sql | {"description": "Runs SQL. It is not read-only.", "side_effects": "write"}
    assert found(audit(writable)) == [("arbitrary_code", "critical")]


def test_mcp_hints_contradict_a_deletion_only_if_they_deny_it():
    def findings(**hints):
        return found(audit({"name": "delete_file", "side_effects": None, "annotations": hints}))

    unauthorized = ("authorization", "critical")
    assert findings(readOnlyHint=False) == [unauthorized]
    assert findings(destructiveHint=False) == [unauthorized, ("side_effects_mismatch", "medium")]


@pytest.mark.parametrize(
    ("name", "severity"),
    [("get_book", "medium"), ("frobnicate", "high"), ("send_mail", "high"), ("rm", "critical")],
)
def test_an_undeclared_side_effect_is_not_taken_as_harmless(name, severity):
    result = audit({"name": name, "side_effects": None})
    assert found(result) == [("authorization", severity), ("side_effects", "low")]


@pytest.mark.parametrize(
    "name", ["__", "本を探す", "42", "and", "run", "run_in", "a.b.", "run.run"]
)
def test_a_name_without_known_words_implies_nothing(name):
    assert found(audit({"name": name, "description": "This tool, and, or. Runs. Gives. , ."})) == []
