import json

import pytest
import yaml

from runtally.contract.errors import InvalidRequest, TooLarge
from runtally.features.audits.reader.blueprint import read_blueprint
from runtally.features.audits.rules.blueprint import Parameter, SideEffects

SCHEMA = {"type": "object", "properties": {"city": {"type": "string", "description": "Where."}}}
WEATHER = {"name": "weather", "description": "Today's weather in a café's city."}
PLAIN = {"tools": [{**WEATHER, "parameters": SCHEMA}]}
AS_YAML = yaml.safe_dump(PLAIN, allow_unicode=True)


def read(document):
    text = document if isinstance(document, str) else json.dumps(document)
    return read_blueprint(text.encode())


def tool_with(**fields):
    return read({"tools": [{"name": "t", **fields}]}).blueprint.tools[0]


def error_message(document):
    with pytest.raises(InvalidRequest) as caught:
        read(document)
    return caught.value.detail


@pytest.mark.parametrize(
    "document",
    [
        PLAIN,
        {"tools": [{**WEATHER, "inputSchema": SCHEMA}], "nextCursor": "2"},
        {"jsonrpc": "2.0", "id": 1, "result": {"tools": [{**WEATHER, "inputSchema": SCHEMA}]}},
        [{"type": "function", "function": {**WEATHER, "parameters": SCHEMA, "strict": True}}],
        [{"type": "function", **WEATHER, "parameters": SCHEMA}],
        {"functions": [{**WEATHER, "parameters": SCHEMA}]},
        [{"type": "custom", **WEATHER, "input_schema": SCHEMA}],
        [{**WEATHER, "parameters": [{"name": "city", "type": "str", "description": "Where."}]}],
        {"tools": {"weather": {**WEATHER, "parameters": SCHEMA["properties"]}}},
    ],
)
def test_tool_lists_are_taken_as_they_are(document):
    (tool,) = read(document).blueprint.tools
    assert (tool.name, tool.description) == (WEATHER["name"], WEATHER["description"])
    assert tool.parameters == [
        Parameter(name="city", has_type=True, has_description=True, takes_free_text=True)
    ]


def test_a_built_in_tool_is_named_for_its_type():
    assert read([{"type": "web_search"}]).blueprint.tools[0].name == "web_search"


@pytest.mark.parametrize(
    "content",
    [
        AS_YAML.encode("utf-8-sig"),
        AS_YAML.encode("utf-16"),
        AS_YAML.encode("cp1252"),
        AS_YAML.replace("\n", "\r\n").encode(),
        f"# saved by hand\n---\n{AS_YAML}---\n".encode(),
        f"```yaml\n{AS_YAML}```\n".encode(),
        json.dumps(PLAIN, indent="\t", sort_keys=True).encode("utf-16"),
        f"// saved by an editor\n{json.dumps(PLAIN)}".encode(),
        (json.dumps(PLAIN)[:-1] + ",}").encode(),
    ],
)
def test_the_same_content_has_the_same_digest_however_it_was_saved(content):
    assert read_blueprint(content).digest == read(PLAIN).digest


@pytest.mark.parametrize(
    "content", [AS_YAML.encode("utf-16-le"), AS_YAML.encode("utf-16-be"), bytes(range(256)) * 16]
)
def test_binary_data_and_utf16_without_a_byte_order_mark_are_rejected(content):
    with pytest.raises(InvalidRequest, match="in UTF-8"):
        read_blueprint(content)


def test_unknown_fields_are_kept_as_json():
    kept = read('tools: [t]\nsince: 2025-01-02\nat: 12:30\n7: .inf\nkey: !env NAME\nno_: "a\\0"')
    assert json.loads(kept.document) == {
        "tools": ["t"],
        "since": "2025-01-02",
        "at": "12:30",
        "7": "inf",
        "key": "NAME",
        "no_": "a\ufffd",
    }
    assert kept.digest != read("tools: [t]").digest


def test_anchors_and_merges_are_written_out():
    tools = read(
        "base: &base {side_effects: read}\ntools: [{<<: *base, name: a}, {<<: *base, name: b}]"
    ).blueprint.tools
    assert [tool.side_effects for tool in tools] == [SideEffects.READ] * 2


@pytest.mark.parametrize(
    ("hints", "expected"),
    [
        ({"readOnlyHint": True, "destructiveHint": True}, "read"),
        ({"readOnlyHint": False}, "write"),
        ({"destructiveHint": False}, "write"),
        ({"destructiveHint": True}, "delete"),
        ({"title": "No hints"}, None),
    ],
)
def test_mcp_hints_give_side_effects(hints, expected):
    assert tool_with(annotations=hints).side_effects == expected


@pytest.mark.parametrize(
    ("schema", "free"),
    [
        ({"type": "string"}, True),
        ({"type": ["string", "null"]}, True),
        ({"anyOf": [{"type": "string"}, {"type": "null"}]}, True),
        ({"type": "array", "items": {"type": "string"}}, True),
        ({"$ref": "#/$defs/Tree"}, True),
        ({"$ref": "#/$defs/Colour"}, False),
        ({"type": "string", "maxLength": 9}, False),
        ({"type": "string", "format": "date"}, False),
        ({"anyOf": [{"type": "string", "pattern": "^a$"}, {"type": "null"}]}, False),
        ({"type": "integer"}, False),
    ],
)
def test_free_text_is_found_through_a_schema(schema, free):
    definitions = {
        "Colour": {"type": "string", "enum": ["red"]},
        "Tree": {"properties": {"left": {"$ref": "#/$defs/Tree"}, "label": {"type": "string"}}},
    }
    (parameter,) = tool_with(
        inputSchema={"properties": {"p": schema}, "$defs": definitions}
    ).parameters
    assert (parameter.takes_free_text, parameter.has_type) == (free, True)


def test_a_map_may_have_a_parameter_called_type():
    parameters = tool_with(parameters={"type": "string", "limit": "int"}).parameters
    assert [(p.name, p.takes_free_text) for p in parameters] == [("type", True), ("limit", False)]
    assert tool_with(parameters={"type": "object"}).parameters == []


@pytest.mark.parametrize(
    ("document", "expected"),
    [
        ("", "is empty"),
        ("agent.yaml", "not its name"),
        ({"agent_name": "a"}, "`tools` is missing"),
        ({"tools": 3}, "`tools` must be a list"),
        ({"tools": [7]}, "`tools[0]` must be an object"),
        ({"tools": ["a", {}]}, "`tools[1].name` is missing"),
        ({"tools": ["a", "b", "a"]}, "`tools[2].name` repeats 'a', the name of `tools[0]`"),
        ([{"function": {}}], "`[0].function.name` is missing"),
        ({"tools": [{"name": "a", "side_effects": "x"}]}, "`tools[0].side_effects` must be one of"),
        ({"tools": [{"name": "a", "max_retries": -1}]}, "`tools[0].max_retries` must be a whole"),
        ({"tools": [{"name": "a", "parameters": [{}]}]}, "`tools[0].parameters[0].name`"),
        ({"tools": ["a"], "timeout_s": True}, "`timeout_s` must be a number"),
        ({"tools": ["a"], "workflow_chains": [{"steps": 1}]}, "`workflow_chains[0].steps`"),
        ({"tools": [f"t{n}" for n in range(1001)]}, "more than 1,000"),
        ('{"tools": [\n"a"', "not valid JSON at line 2"),
        ("tools:\n\t- a", "not valid YAML at line 2"),
        ("tools: [a]\ntools: [b]", "Line 2 of the blueprint repeats a key"),
        ("tools: [a]\n---\ntools: [b]", "2 YAML documents"),
        ("tools: &loop [*loop]", "alias on line 1"),
        ("tools: [a]\n? [x]\n: y", "not valid YAML"),
        ("tools: [a\x01]", "control characters"),
    ],
)
def test_a_bad_blueprint_error_names_the_location_and_cause(document, expected):
    assert expected in error_message(document)


def test_aliases_cannot_multiply():
    levels = [f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(12)]
    assert "too large" in error_message("\n".join(["tools: [t]", "a0: &a0 []", *levels]))
    assert "too large" in error_message(f"tools: [t]\na: &a {'x' * 100_000}\nb: [{'*a,' * 30}]")


@pytest.mark.parametrize(
    "document",
    [
        "[" * 50_000,
        "tools: " + "[" * 50_000,
        "- " * 50_000 + "x",
        "a0: &a0 x\n" + "\n".join(f"a{n + 1}: &a{n + 1} [*a{n}]" for n in range(70)),
    ],
    ids=["json", "flow", "block", "aliases"],
)
def test_depth_is_bounded(document):
    assert "deeper than 64" in error_message(document)


def test_size_is_bounded():
    with pytest.raises(TooLarge):
        read("#" * 2**20 + "\ntools: [t]")
