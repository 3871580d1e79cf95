import json
import re

import jsonschema
import pytest

from runtally.mcp.tools import TOOLS
from tests.support.paths import ROOT


def objects_in(node):
    if isinstance(node, dict):
        yield node
    if isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from objects_in(child)


@pytest.mark.parametrize("name", TOOLS)
def test_tool_schemas_meet_the_requirements_of_vs_code(name):
    """VS Code rejects every tool if one is not draft 7 or has an array without `items`."""
    for key in ("inputSchema", "outputSchema"):
        schema = TOOLS[name].definition[key]
        jsonschema.Draft7Validator.check_schema(schema)
        assert schema["type"] == "object" and "properties" in schema
        for node in objects_in(schema):
            assert node.get("type") != "array" or "items" in node
            assert len(node.get("description", "")) <= 1_024  # VS Code truncates a longer one


def test_the_tool_list_is_small():
    definitions = [tool.definition for tool in TOOLS.values()]
    assert len(json.dumps(definitions, separators=(",", ":"))) < 128_000


def test_the_docs_list_the_arguments_of_each_tool():
    page = (ROOT / "docs/reference/mcp.md").read_text()
    for name, tool in TOOLS.items():
        cell = re.search(rf"^\| `{name}` \|(.*?)\|", page, re.M)[1]
        assert set(re.findall(r"\w+", cell)) == set(tool.definition["inputSchema"]["properties"])


def test_the_docs_have_a_configuration_for_vs_code():
    page = (ROOT / "docs/reference/mcp.md").read_text()
    example = json.loads(re.search(r"^VS Code.*?```json(.*?)```", page, re.M | re.S)[1])
    assert example["servers"]["runtally"]["type"] == "http"
