"""Blueprints for the audit's tests. Each is sound, but for the fields that a test changes."""

import json

from runtally.features.audits.reader.blueprint import read_blueprint
from runtally.features.audits.rules.score import assess

TEXT = {"name": "query", "type": "string", "description": "Words to look for."}
TOOL = {
    "name": "search",
    "description": "Finds books by their title.",
    "parameters": [],
    "return_type": "list[Book]",
    "side_effects": "read",
    "error_handling": "none",
}
AGENT = {
    "system_prompt": "You help readers to find books in the library's catalogue.",
    "constraints": ["Lend at most five books."],
    "guardrails": ["Talk of books only."],
    "pii_policy": "Loans are shown to their reader alone.",
    "timeout_s": 30,
}
OWNER = {"authorization": "The signed-in reader only."}


def assessed(document):
    return assess(read_blueprint(json.dumps(document).encode()).blueprint)


def audit(tool=None, **agent):
    return assessed({**AGENT, "tools": [TOOL | (tool or {})], **agent})


def with_tools(*tools):
    """A blueprint of these tools, each completed from `TOOL`."""
    workflow = {"name": "usual", "steps": [tools[0]["name"]]}
    return AGENT | {"tools": [TOOL | tool for tool in tools], "workflow_chains": [workflow]}


def lookups(count, **fields):
    return [{"name": f"get_thing_{n}", **fields} for n in range(count)]


def found(result):
    return [(finding.check, finding.severity) for finding in result.findings]
