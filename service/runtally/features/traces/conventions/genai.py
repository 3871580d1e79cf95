"""OpenTelemetry's conventions for generative AI, and OpenLLMetry's earlier form of them.

Pydantic AI, Strands, the Vercel AI SDK and the providers' own SDKs follow them.
"""

from typing import Any

from runtally.features.traces.conventions.meaning import Meaning, TokenKeys, keys
from runtally.features.traces.otlp.raw import RawSpan
from runtally.models.spans import ModelCall, SpanKind

_MODEL_OPERATIONS = frozenset(
    ("chat", "text_completion", "generate_content", "embeddings", "completion", "embedding")
)
_OPERATION = ("gen_ai.operation.name", "llm.request.type", "traceloop.span.kind")
# Earlier releases of Pydantic AI and OpenLLMetry give these spans no operation.
_OPERATIONS_BY_NAME = {
    "agent run": "invoke_agent",
    "running tool": "execute_tool",
    "openai.response": "chat",
}
_USAGE = "gen_ai.usage."
_TOKENS = TokenKeys(
    input=keys(_USAGE, "input_tokens", "prompt_tokens"),
    output=keys(_USAGE, "output_tokens", "completion_tokens"),
    cached=keys(
        _USAGE, "cache_read.input_tokens", "cache_read_input_tokens", "details.cache_read_tokens"
    ),
    cache_write=keys(
        _USAGE,
        *("cache_creation.input_tokens", "cache_write.input_tokens", "details.cache_write_tokens"),
        *("cache_creation_input_tokens", "cache_write_input_tokens"),
    ),
    reasoning=keys(
        _USAGE, "reasoning.output_tokens", "reasoning_tokens", "details.reasoning_tokens"
    ),
    total=("gen_ai.usage.total_tokens", "llm.usage.total_tokens"),
)


def read(span: RawSpan) -> Meaning | None:
    attributes = span.attributes
    operation = attributes.name(*_OPERATION) or _OPERATIONS_BY_NAME.get(span.name)
    if operation in _MODEL_OPERATIONS:
        call = ModelCall(
            request_model=attributes.name("gen_ai.request.model"),
            response_model=attributes.name("gen_ai.response.model"),
            provider=attributes.name("gen_ai.provider.name", "gen_ai.system"),
            response_id=attributes.name("gen_ai.response.id"),
            service_tier=attributes.name(
                "openai.response.service_tier", "gen_ai.openai.response.service_tier"
            ),
        )
        return Meaning(SpanKind.MODEL, _content, call=call, counts=_TOKENS.read)
    entity = "traceloop.entity.name"
    if operation in ("execute_tool", "tool"):
        name = attributes.name("gen_ai.tool.name", entity) or span.name.removeprefix(
            "execute_tool "
        )
        return Meaning(SpanKind.TOOL, _content, name)
    if operation in ("invoke_agent", "agent"):
        agent = attributes.name("gen_ai.agent.name", "agent_name", entity)
        return Meaning(SpanKind.AGENT, _content, agent)
    if operation in ("invoke_workflow", "workflow"):
        return Meaning(SpanKind.WORKFLOW, _content, attributes.name("gen_ai.workflow.name", entity))
    if operation == "agent_step" and span.failed:  # Vercel's `streamText` marks only this span
        return Meaning(SpanKind.FAILED_TURN, _content)
    return None


def _content(span: RawSpan) -> tuple[Any, Any]:
    get = span.attributes.get
    input_ = get(
        "gen_ai.tool.call.arguments",
        "gen_ai.input.messages",
        "traceloop.entity.input",
        "tool_arguments",
    )
    output = get(
        "gen_ai.tool.call.result",
        "gen_ai.output.messages",
        "traceloop.entity.output",
        "final_result",
        "tool_response",
    )
    # Strands sends each message as an event.
    events = [event for event in span.events() if event.name.startswith("gen_ai.")]
    prompts = [each.attributes.get("content") for each in events if each.name.endswith(".message")]
    replies = [each.attributes.get("message") for each in events if each.name == "gen_ai.choice"]
    return input_ or _one_or_all(prompts), output or _one_or_all(replies)


def _one_or_all(values: list[Any]) -> Any:
    return values[0] if len(values) == 1 else values or None
