"""The Vercel AI SDK's own attributes, from before it followed the GenAI conventions."""

from typing import Any

from msgspec import Struct

from runtally.features.traces.conventions.meaning import Count, Meaning, TokenKeys, keys
from runtally.features.traces.otlp.raw import Attributes, RawSpan
from runtally.models.prices import Tokens
from runtally.models.spans import ModelCall, SpanKind

_AGENTS = ("ai.generateText", "ai.streamText", "ai.generateObject", "ai.streamObject")
_EMBEDDINGS = ("ai.embed", "ai.embedMany")
_USAGE = "ai.usage."
_TOKENS = TokenKeys(
    input=(*keys(_USAGE, "inputTokens", "promptTokens", "tokens"), "gen_ai.usage.input_tokens"),
    output=(*keys(_USAGE, "outputTokens", "completionTokens"), "gen_ai.usage.output_tokens"),
    cached=keys(_USAGE, "inputTokenDetails.cacheReadTokens", "cachedInputTokens"),
    cache_write=keys(_USAGE, "inputTokenDetails.cacheWriteTokens"),
    reasoning=keys(_USAGE, "outputTokenDetails.reasoningTokens", "reasoningTokens"),
    total=keys(_USAGE, "totalTokens"),
)


class _AnthropicUsage(Struct):
    input_tokens: Count
    cache_read_input_tokens: Count | None = None
    cache_creation_input_tokens: Count | None = None


class _Anthropic(Struct):
    usage: _AnthropicUsage | None = None


class _OpenAI(Struct, rename="camel"):
    cached_prompt_tokens: Count | None = None


class _ProviderMetadata(Struct):
    openai: _OpenAI | None = None
    anthropic: _Anthropic | None = None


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
        return Meaning(SpanKind.MODEL, _content, call=call, counts=_counts)
    if operation == "ai.toolCall":
        return Meaning(SpanKind.TOOL, _content, attributes.name("ai.toolCall.name"))
    if operation in _AGENTS:
        return Meaning(SpanKind.AGENT, _content, attributes.name("ai.telemetry.functionId"))
    if operation in _EMBEDDINGS:
        return Meaning(SpanKind.WORKFLOW, _content, attributes.name("ai.telemetry.functionId"))
    return None


def _counts(attributes: Attributes) -> Tokens | None:
    """Versions 4 and 5 have some counts of the cache only in JSON."""
    if (tokens := _TOKENS.read(attributes)) is None:
        return None
    metadata = attributes.json("ai.response.providerMetadata", _ProviderMetadata)
    if metadata.openai and (cached := metadata.openai.cached_prompt_tokens):
        return tokens._replace(cached=min(cached, tokens.input - tokens.cache_write))
    if metadata.anthropic and (usage := metadata.anthropic.usage):
        cached, written = usage.cache_read_input_tokens or 0, usage.cache_creation_input_tokens or 0
        if (input_ := usage.input_tokens + cached + written) >= tokens.input:
            return tokens._replace(input=input_, cached=cached, cache_write=written)
    return tokens


def _content(span: RawSpan) -> tuple[Any, Any]:
    get = span.attributes.get
    return (
        get("ai.toolCall.args", "ai.prompt.messages", "ai.prompt"),
        get(
            "ai.toolCall.result", "ai.response.text", "ai.response.object", "ai.response.toolCalls"
        ),
    )
