"""The OpenInference conventions, in which LangGraph and the OpenAI Agents SDK are traced."""

from typing import Any

from msgspec import Struct

from runtally.features.traces.conventions.meaning import Meaning, TokenKeys, keys
from runtally.features.traces.otlp.raw import RawSpan, identifier
from runtally.models.spans import ModelCall, SpanKind

# What the OpenAI Agents SDK gives every reply that it converts from another API.
_PLACEHOLDER_ID = "__fake_id__"
_COUNT = "llm.token_count."
_TOKENS = TokenKeys(
    input=keys(_COUNT, "prompt"),
    output=keys(_COUNT, "completion"),
    cached=keys(_COUNT, "prompt_details.cache_read"),
    cache_write=keys(_COUNT, "prompt_details.cache_write"),
    reasoning=keys(_COUNT, "completion_details.reasoning"),
    total=keys(_COUNT, "total"),
)


class _Reply(Struct):
    id: Any = None
    service_tier: Any = None


class _MessageFields(Struct):
    response_metadata: _Reply | None = None


class _Message(Struct):
    kwargs: _MessageFields | None = None


class _Generation(Struct):
    message: _Message | None = None


class _Output(_Reply):
    """A provider's reply, or LangChain's result with the reply's fields inside it."""

    llm_output: _Reply | None = None
    generations: list[list[_Generation]] = []


class _LangChainMetadata(Struct):
    ls_integration: Any = None
    lc_agent_name: Any = None
    langgraph_node: Any = None


def read(span: RawSpan) -> Meaning | None:
    attributes = span.attributes
    agent = attributes.name("agent.name", "graph.node.id")
    match (attributes.name("openinference.span.kind") or "").upper():
        case "LLM" | "EMBEDDING":
            reply = _reply(span)
            call = ModelCall(
                response_model=attributes.name("llm.model_name", "embedding.model_name"),
                provider=attributes.name("llm.provider", "llm.system"),
                response_id=None if reply.id == _PLACEHOLDER_ID else identifier(reply.id),
                service_tier=identifier(reply.service_tier),
            )
            return Meaning(SpanKind.MODEL, _content, call=call, counts=_TOKENS.read)
        case "TOOL":
            return Meaning(SpanKind.TOOL, _content, attributes.name("tool.name") or span.name)
        case "AGENT" | "CHAIN" if "langchain" in span.scope:
            return _langchain_meaning(span)
        case "AGENT" if agent or "openai_agents" not in span.scope:
            return Meaning(SpanKind.AGENT, _content, agent or span.name)
        case "AGENT" | "CHAIN":
            return Meaning(SpanKind.WORKFLOW, _content)
    return None


def _langchain_meaning(span: RawSpan) -> Meaning:
    """A graph is an agent. The kind `AGENT` says only that a span has that word in its name."""
    metadata = span.attributes.json("metadata", _LangChainMetadata)
    is_top_graph = metadata.langgraph_node is None and str(metadata.ls_integration).startswith(
        ("langgraph", "langchain_create_agent")
    )
    is_graph = is_top_graph or span.name in (metadata.lc_agent_name, "LangGraph", "AgentExecutor")
    return Meaning(SpanKind.AGENT if is_graph else SpanKind.WORKFLOW, _content, span.name)


def _reply(span: RawSpan) -> _Reply:
    """Finds the provider's response id, which no attribute holds."""
    output = span.attributes.json("output.value", _Output)
    messages = (each.message for choices in output.generations[:1] for each in choices[:1])
    inside = (each.kwargs.response_metadata for each in messages if each and each.kwargs)
    return next((each for each in (output, output.llm_output, *inside) if each and each.id), output)


def _content(span: RawSpan) -> tuple[Any, Any]:
    return span.attributes.get("input.value"), span.attributes.get("output.value")
