"""What each convention's attributes mean, including the forms of earlier releases."""

import json

import pytest

from runtally.features.traces.reading import read_export
from runtally.models.prices import Tokens
from tests.support.traces import Trace, request_of

CHAT = {"gen_ai.operation.name": "chat"}
LLM = {"openinference.span.kind": "LLM"}
LANGCHAIN = "openinference.instrumentation.langchain"
AGENTS_SDK = "openinference.instrumentation.openai_agents"
GENERATE = "ai.generateText.doGenerate"


def read(attributes, name="span", scope="framework"):
    span = Trace().span("span", None, 0, 1, attributes, name=name)
    export = read_export(request_of(span, scope=scope).SerializeToString(), False, False, False)
    assert export.messages == set()
    return export.spans[0] if export.spans else None


def under(prefix, **counts):
    return {prefix + name.replace("__", "."): count for name, count in counts.items()}


@pytest.mark.parametrize(
    ("attributes", "name", "scope", "expected"),
    [
        ({"gen_ai.operation.name": "execute_tool"}, "execute_tool find", "", ("tool", "find")),
        ({"gen_ai.operation.name": "create_agent"}, "create_agent a", "", None),
        ({"agent_name": "support"}, "agent run", "", ("agent", "support")),
        ({"gen_ai.tool.name": "find"}, "running tool", "", ("tool", "find")),
        ({}, "openai.response", "", ("model", None)),
        (
            {"traceloop.span.kind": "tool", "traceloop.entity.name": "find"},
            "x",
            "",
            ("tool", "find"),
        ),
        ({"ai.telemetry.functionId": "support"}, "ai.streamText", "", ("agent", "support")),
        ({"ai.toolCall.name": "find"}, "ai.toolCall", "", ("tool", "find")),
        ({"ai.usage.tokens": 9}, "ai.embedMany", "", ("workflow", None)),
        ({"openinference.span.kind": "AGENT"}, "Agent workflow", AGENTS_SDK, ("workflow", None)),
        (
            {"openinference.span.kind": "AGENT", "graph.node.id": "a"},
            "a",
            AGENTS_SDK,
            ("agent", "a"),
        ),
        ({"openinference.span.kind": "AGENT"}, "agent", LANGCHAIN, ("workflow", "agent")),
        ({"openinference.span.kind": "CHAIN"}, "LangGraph", LANGCHAIN, ("agent", "LangGraph")),
    ],
)
def test_a_spans_kind_and_name(attributes, name, scope, expected):
    span = read(attributes, name, scope)
    assert (span and (span.kind, span.name)) == expected


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ({"input_tokens": 0, "output_tokens": 0}, None),
        ({"prompt_tokens": "10", "completion_tokens": 2.0}, Tokens(10, 2)),
        ({"input_tokens": 10, "cache_read__input_tokens": 4}, Tokens(10, 0, 4)),
        ({"input_tokens": 10, "cache_write__input_tokens": 4}, Tokens(10, 0, 0, 4)),
        # Counts that leave out their parts show it, by their size or by their total.
        ({"input_tokens": 3, "cache_read_input_tokens": 40}, Tokens(43, 0, 40)),
        ({"input_tokens": 10, "cache_read_input_tokens": 4, "total_tokens": 14}, Tokens(14, 0, 4)),
        ({"output_tokens": 5, "reasoning_tokens": 3, "total_tokens": 8}, Tokens(0, 8, 0, 0, 3)),
        ({"output_tokens": 5, "reasoning_tokens": 3, "total_tokens": 5}, Tokens(0, 5, 0, 0, 3)),
    ],
)
def test_input_includes_the_cache_and_output_includes_reasoning(counts, expected):
    assert read(CHAT | under("gen_ai.usage.", **counts)).call.tokens == expected


@pytest.mark.parametrize(
    ("metadata", "expected"),
    [
        ({"openai": {"cachedPromptTokens": 4}}, Tokens(10, 2, 4)),
        (
            {"anthropic": {"usage": {"input_tokens": 10, "cache_creation_input_tokens": 7}}},
            Tokens(17, 2, 0, 7),
        ),
        ({"anthropic": {"usage": {"input_tokens": -1}}}, Tokens(10, 2)),
        ([], Tokens(10, 2)),
    ],
)
def test_vercels_earlier_releases_have_the_cache_in_json(metadata, expected):
    attributes = under("ai.usage.", promptTokens=10, completionTokens=2)
    attributes["ai.response.providerMetadata"] = json.dumps(metadata)
    assert read(attributes, GENERATE).call.tokens == expected


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        ('{"id": "r1"}', "r1"),
        ('{"llm_output": {"id": "r1"}}', "r1"),
        ('{"generations": [[{"message": {"kwargs": {"response_metadata": {"id": "r1"}}}}]]}', "r1"),
        ('{"id": "__fake_id__"}', None),
        ('{"id": "r1", "text": "cut sh', None),
        ("__REDACTED__", None),
    ],
)
def test_openinference_has_the_response_id_in_its_output(output, expected):
    assert read(LLM | {"output.value": output}).call.response_id == expected


@pytest.mark.parametrize(
    ("provider", "model", "expected"),
    [
        ("azure.ai.openai", "gpt-5", "azure"),
        ("strands-agents", "gpt-5", None),
        ("strands-agents", "us.anthropic.claude-sonnet-4-5", "aws"),
        ("strands-agents", "anthropic/claude-sonnet-4-5", "litellm"),
    ],
)
def test_the_provider_is_named_as_in_the_price_table(provider, model, expected):
    assert (
        read(CHAT | {"gen_ai.system": provider, "gen_ai.request.model": model}).call.provider
        == expected
    )


@pytest.mark.parametrize(
    ("scope", "expected"),
    [
        ("opentelemetry.instrumentation.openai.v1", True),
        ("anthropic", True),
        (AGENTS_SDK, False),
        (LANGCHAIN, False),
    ],
)
def test_a_scope_tells_an_sdk_from_a_framework(scope, expected):
    assert read(CHAT, scope=scope).call.is_from_sdk is expected
