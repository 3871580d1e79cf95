"""The Vercel AI SDK's own attributes, from before it followed the GenAI conventions."""

from typing import Any

from runtally.features.traces.conventions.meaning import Meaning, TokenKeys, keys
from runtally.features.traces.otlp.raw import RawSpan
from runtally.models.spans import ModelCall, SpanKind

_AGENTS = ("ai.generateText", "ai.streamText", "ai.generateObject", "ai.streamObject")
_USAGE = "ai.usage."
_TOKENS = TokenKeys(
    input=(*keys(_USAGE, "inputTokens", "promptTokens", "tokens"), "gen_ai.usage.input_tokens"),
    output=(*keys(_USAGE, "outputTokens", "completionTokens"), "gen_ai.usage.output_tokens"),
    cached=keys(_USAGE, "inputTokenDetails.cacheReadTokens", "cachedInputTokens"),
    cache_write=keys(_USAGE, "inputTokenDetails.cacheWriteTokens"),
    reasoning=keys(_USAGE, "outputTokenDetails.reasoningTokens", "reasoningTokens"),
    total=keys(_USAGE, "totalTokens"),
)


def read(span: RawSpan) -> Meaning | None:
    attributes = span.attributes
    operation = attributes.name("ai.operationId") or span.name
    if not operation.startswith("ai."):
        return None
    if operation.endswith((".doGenerate", ".doStream", ".doEmbed")):
        provider = attributes.name("ai.model.provider", "gen_ai.system")
        call = ModelCall(
            request_model=attributes.name("ai.model.id", "gen_ai.request.model"),
            response_model=attributes.name("ai.response.model", "gen_ai.response.model"),
            provider=provider and provider.partition(".")[0],  # as in openai.responses
            response_id=attributes.name("ai.response.id", "gen_ai.response.id"),
        )
        return Meaning(SpanKind.MODEL, _content, call=call, token_keys=_TOKENS)
    if operation == "ai.toolCall":
        return Meaning(SpanKind.TOOL, _content, attributes.name("ai.toolCall.name"))
    if operation in _AGENTS:
        return Meaning(SpanKind.AGENT, _content, attributes.name("ai.telemetry.functionId"))
    return None


def _content(span: RawSpan) -> tuple[Any, Any]:
    get = span.attributes.get
    return (
        get("ai.toolCall.args", "ai.prompt.messages", "ai.prompt"),
        get(
            "ai.toolCall.result", "ai.response.text", "ai.response.object", "ai.response.toolCalls"
        ),
    )
