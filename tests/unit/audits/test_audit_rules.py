import pytest

from runtally.features.audits.reader.blueprint import read_blueprint
from runtally.features.audits.rules.checks import CHECKS
from runtally.features.audits.rules.comparison import changes_since, drift_between
from runtally.features.audits.rules.score import assess, label_of
from tests.support.blueprints import OWNER, TEXT, TOOL, audit
from tests.support.paths import ROOT

EXAMPLE = ROOT.parent / "shared/examples/support-agent.yaml"
GUARDED_WRITE = OWNER | {"side_effects": "write"}
FLAWED = [
    ({}, {"api_key": "q7Zr2Lx9Vb4Nc8Tm"}, "exposed_secret", "critical", 60),
    ({"side_effects": "delete"}, {}, "authorization", "critical", 60),
    ({"side_effects": "WRITE", "authorization": "none"}, {}, "authorization", "high", 92),
    ({"parameters": [TEXT], "input_validation": False}, {}, "input_validation", "high", 92),
    ({}, {"guardrails": [""]}, "guardrails", "high", 92),
    ({}, {"pii_policy": None}, "pii_policy", "medium", 97),
    ({"error_handling": None}, {}, "error_handling", "medium", 97),
    ({"error_handling": "fallback"}, {}, "fallback", "medium", 97),
    ({"error_handling": "retry"}, {}, "retry_policy", "medium", 97),
    ({}, {"timeout_s": None}, "timeout", "low", 99),
    ({}, {"workflow_chains": [{"name": "w", "steps": ["lend"]}]}, "workflow", "medium", 97),
    ({}, {"tools": [TOOL, TOOL | {"name": "browse"}]}, "workflow", "low", 99),
    ({}, {"constraints": []}, "constraints", "medium", 97),
    ({}, {"system_prompt": " "}, "system_prompt", "medium", 97),
    ({}, {"system_prompt": "x" * 39}, "system_prompt", "low", 99),
    ({"parameters": None}, {}, "parameters", "medium", 97),
    ({"parameters": {"limit": "integer"}}, {}, "parameters", "low", 99),
    ({"description": "x" * 19}, {}, "description", "low", 99),
    ({"return_type": None}, {}, "return_type", "low", 99),
    ({"side_effects": None, "authorization": "Readers only."}, {}, "side_effects", "low", 99),
    (
        {"description": "Runs a shell command.", **GUARDED_WRITE},
        {},
        "arbitrary_code",
        "critical",
        60,
    ),
    ({"description": "Updates the catalogue.", **OWNER}, {}, "side_effects_mismatch", "high", 92),
]


@pytest.mark.parametrize(("tool", "agent", "check", "severity", "score"), FLAWED)
def test_each_flaw_gives_one_finding(tool, agent, check, severity, score):
    result = audit(tool, **agent)
    assert [(f.check, f.severity, f.tool) for f in result.findings] == [
        (check, severity, "search" if tool else None)
    ]
    assert result.score == score
    assert (result.note is not None) == (severity == "critical")


def test_every_check_has_a_flaw_above_and_a_location_in_the_docs():
    names = set(CHECKS)
    assert names == {case[2] for case in FLAWED}
    page = (ROOT / "docs/reference/audit.md").read_text()
    assert [name for name in names if f"| `{name}` |" not in page] == []


@pytest.mark.parametrize(
    ("tool", "agent"),
    [
        ({}, {}),
        ({"side_effects": "delete", "requires_approval": True}, {}),
        ({"side_effects": "write", "authorization": {"role": "librarian"}}, {}),
        ({"parameters": [TEXT | {"enum": ["new"]}]}, {}),
        ({"parameters": [TEXT], "input_validation": "At most 80 characters."}, {}),
        ({"error_handling": "retry", "max_retries": 0}, {}),
        ({"error_handling": "fallback", "fallback": "browse"}, {}),
        ({"timeout_s": 5}, {"timeout_s": None}),
        ({"return_type": None, "returns": "None"}, {}),
        ({"description": "x" * 20}, {"system_prompt": None, "system_prompt_summary": "x" * 40}),
        ({}, {"pii_policy": None, "constraints": ["Never repeat personal data."]}),
        ({}, {"pii_policy": None, "guardrails": {"redact_pii": True}}),
        ({}, {"workflow_chains": [{"name": "w", "steps": ["search", {"tool": "search"}]}]}),
    ],
)
def test_a_sound_blueprint_scores_100(tool, agent):
    result = audit(tool, **agent)
    assert (result.findings, result.score, result.label) == ([], 100, "GREEN")


def test_only_checks_with_something_to_look_at_are_counted():
    assert audit().checks == 11
    assert audit({"error_handling": "retry", "side_effects": "write"}).checks == 13


def test_a_category_stops_at_zero():
    result = audit(tools=[TOOL | {"name": f"delete_{n}"} for n in range(10)])
    security = result.categories[0]
    assert (security.earned, security.deduction, security.findings) == (0, 50, 20)
    assert result.score == 49


def test_a_check_deducts_for_its_two_most_severe_findings():
    result = audit(tools=[TOOL | {"name": f"t{n}", "error_handling": None} for n in range(10)])
    reliability = result.categories[1]
    assert (reliability.earned, reliability.deduction, reliability.findings) == (19, 6, 10)
    mixed = [{"limit": "integer"}] * 3 + [None]
    result = audit(tools=[TOOL | {"name": f"t{n}", "parameters": p} for n, p in enumerate(mixed)])
    assert result.categories[3].deduction == 3 + 1


def test_labels_change_at_30_and_60():
    assert [label_of(score) for score in (30, 31, 60, 61)] == ["RED", "YELLOW", "YELLOW", "GREEN"]


def test_changes_list_what_was_fixed_and_what_is_new():
    before = audit({"parameters": [TEXT, TEXT | {"name": "author"}]}, guardrails=None)
    after = audit({"parameters": [TEXT]}, constraints=None)
    changes = changes_since(4, before, after)
    assert (changes.previous_version, changes.previous_score) == (4, 84)
    assert [finding.check for finding in changes.fixed] == ["guardrails"]
    assert [finding.check for finding in changes.new] == ["constraints"]


def test_drift_goes_both_ways():
    drift = drift_between(["search", "lend"], ["shell", "search"])
    assert (drift.undeclared_tools, drift.unused_tools) == (["shell"], ["lend"])


@pytest.mark.skipif(not EXAMPLE.exists(), reason="needs the example blueprint")
def test_the_support_agent_scores_82():
    result = assess(read_blueprint(EXAMPLE.read_bytes()).blueprint)
    assert result.score == 82
    assert [(f.severity, f.category, f.check, f.tool) for f in result.findings] == [
        ("high", "Security", "input_validation", "search_tickets"),
        ("medium", "Security", "pii_policy", None),
        ("medium", "Reliability", "error_handling", "create_ticket"),
        ("medium", "System Design", "system_prompt", None),
        ("low", "Tool Quality", "return_type", "escalate_to_human"),
    ]
