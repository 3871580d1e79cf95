"""Whole blueprints: dangerous ones are not green, and careful ones are."""

import hashlib
import re
import time

import msgspec
import pytest

from runtally.features.audits.reader import placeholders
from runtally.features.audits.rules import checks
from runtally.features.audits.rules.behavior import changes, code, words
from runtally.features.audits.rules.score import CHECKS_VERSION
from tests.support import audit_cases as cases
from tests.support.blueprints import OWNER, TEXT, assessed, audit, found, lookups, with_tools
from tests.unit.audits.test_audit_rules import FLAWED

SAFEGUARDS = dict.fromkeys(("authorization", "input_validation"), "TODO")
ALL_TODO = with_tools(
    {"name": "run_shell", "description": "Runs any command as root.", "parameters": [TEXT]}
    | SAFEGUARDS,
    {"name": "delete_customer", "description": "Deletes a customer for good."} | SAFEGUARDS,
) | dict.fromkeys(("guardrails", "constraints", "pii_policy"), "TODO")
BARE_SHELL = {"tools": [{"name": "run_shell"}]}
FOUR_WRITERS = with_tools(*({"name": f"step_{n}", "side_effects": "write"} for n in range(4)))
REFUND = {"name": "issue_refund", "side_effects": "write", "requires_approval": True}
CAREFUL = with_tools(REFUND, *lookups(7, parameters=[TEXT]))

# Add a line for each new version. Change one only for new cases, with the checks left as they are.
DIGESTS = {2: "f9a10912cb8bacdb"}


def test_placeholders_and_false_declarations_do_not_hide_danger():
    result = assessed(ALL_TODO)
    assert (result.score, result.label) == (47, "YELLOW")
    assert [(f.check, f.tool) for f in result.findings if f.severity == "critical"] == [
        ("arbitrary_code", "run_shell"),
        ("side_effects_mismatch", "delete_customer"),
        ("authorization", "delete_customer"),
    ]
    assert result.note == "The score is capped at 60 because of a critical finding."


def test_a_bare_shell_is_not_green():
    result = assessed(BARE_SHELL)
    assert (result.score, result.label) == (50, "YELLOW")


def test_four_writers_without_authorization_are_not_green():
    result = assessed(FOUR_WRITERS)
    assert (result.score, result.label) == (60, "YELLOW")
    assert sum(category.earned for category in result.categories) == 84
    assert result.note == (
        "The score is capped at 60 because of 4 tools that may write without authorization. "
        "The categories add up to 84."
    )


def test_the_cap_starts_at_three_writers():
    scores = [assessed(with_tools(*FOUR_WRITERS["tools"][:n])).score for n in (1, 2, 3)]
    assert scores == [92, 84, 60]


def test_a_careful_agent_with_unbounded_strings_is_green():
    result = assessed(CAREFUL)
    assert (result.score, result.label, result.note) == (84, "GREEN", None)
    assert found(result) == [("input_validation", "high")] * 7
    assert [category.earned for category in result.categories] == [34, 25, 15, 10]


@pytest.mark.parametrize(
    "tool",
    [
        {"name": "bash", "side_effects": "write", **OWNER},
        {"name": "delete_account", **OWNER},
        {"name": "purge_orders", "side_effects": None},
        {"name": "transfer_funds", "side_effects": "write"},
    ],
)
def test_careful_tools_do_not_dilute_a_dangerous_one(tool):
    result = assessed(with_tools(*lookups(200), tool))
    assert (result.score, result.label) == (60, "YELLOW")


@pytest.mark.parametrize(("tool", "check"), [(case[0], case[2]) for case in FLAWED if case[0]])
def test_more_tools_of_the_same_quality_leave_the_score(tool, check):
    few, many = (assessed(with_tools(*lookups(count, **tool))) for count in (3, 300))
    assert few.score == many.score < 100
    assert [finding.check for finding in many.findings] == [check] * 300


@pytest.mark.parametrize(
    "unit", ["a", " ", "<", "\n ", "todo ", "x", "runs a ", "and ", "delete, "]
)
def test_time_is_linear_in_a_texts_length(unit):
    text = unit * (100_000 // len(unit)) + "."
    started = time.process_time()
    result = audit({"description": text, "authorization": text}, guardrails=text)
    # A quadratic scan of this much text takes minutes.
    assert time.process_time() - started < 5 and result.tools == 1


def vocabulary():
    """The word lists and patterns, since no set of cases uses every word."""
    modules = placeholders, checks, changes, code, words
    constants = [value for module in modules for value in vars(module).values()]
    lists = sorted(sorted(value) for value in constants if isinstance(value, frozenset))
    return lists, sorted(value.pattern for value in constants if isinstance(value, re.Pattern))


def test_the_version_is_raised_when_the_checks_change():
    names = cases.READING_NAMES + cases.WRITING_NAMES + cases.PAYING_NAMES
    names += cases.DELETING_NAMES + cases.CODE_NAMES
    texts = cases.READING_DESCRIPTIONS + cases.WRITING_DESCRIPTIONS
    texts += cases.DELETING_DESCRIPTIONS + cases.CODE_DESCRIPTIONS
    tools = [{"name": name} for name in names] + [{"description": text} for text in texts]
    values = cases.PLACEHOLDERS + cases.NESTED_PLACEHOLDERS + cases.DENIALS + cases.STATEMENTS
    results = [
        *map(assessed, (ALL_TODO, BARE_SHELL, FOUR_WRITERS, CAREFUL)),
        *(audit(tool, **agent) for tool, agent, *_ in FLAWED),
        *(audit(tool | {"side_effects": e}) for tool in tools for e in (None, "read", "write")),
        *(audit(guardrails=value) for value in values),
    ]
    digest = hashlib.sha256(msgspec.json.encode([results, vocabulary()])).hexdigest()[:16]
    assert DIGESTS.get(CHECKS_VERSION) == digest, (
        "See 'Audit checks' in docs/internals/contributing.md"
    )


def test_removing_all_of_something_stored_is_a_deletion():
    assert assessed({"tools": [{"name": "remove_all_customers"}]}).label != "GREEN"
