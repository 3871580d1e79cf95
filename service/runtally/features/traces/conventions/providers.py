"""What a span's instrumentation implies about its call: the provider, and its other copies."""

import re
from functools import lru_cache
from zlib import crc32

from runtally.models.spans import ModelCall, Span

# The scopes of instrumentations that wrap a provider's SDK, and not a framework.
_SDK_SCOPE = re.compile(
    r"(?!.*agent).*(anthropic|openai|bedrock|botocore|gen(erative)?ai|vertex|mistral|groq|cohere|litellm)"
)
_BEDROCK_MODEL = re.compile(r"([a-z-]+\.)?(anthropic|amazon|meta|mistral|cohere|deepseek)\.")
_PROVIDERS = {
    "azure.ai.openai": "azure",
    "az.ai.openai": "azure",
    "gcp.gen_ai": "google",
    "x_ai": "xai",
}


def identify_provider(call: ModelCall, scope: str) -> None:
    call.is_from_sdk = _is_sdk(scope)
    names_itself = call.provider == "strands-agents"
    model = call.request_model or call.response_model or ""
    if "/" in model and (names_itself or "openai_agents" in scope):
        call.provider = "litellm"  # through which both reach models named provider/model
    elif names_itself:  # it calls Bedrock by default
        call.provider = "aws" if _BEDROCK_MODEL.match(model) else None
    call.provider = _PROVIDERS.get(call.provider or "", call.provider)


def fingerprint(span: Span, call: ModelCall) -> str | None:
    """What an SDK's span shares with a framework's copy that has no response id.

    LangChain's has none if the call streamed or failed, and is not the parent of the SDK's.
    """
    if call.response_id and not call.is_from_sdk:
        return None
    agent = f"{crc32(span.agent.encode()):x}"
    if call.tokens is not None:
        return f"{agent}:{call.tokens.input}:{call.tokens.output}"
    return f"{agent}:failed" if span.failed else f"{agent}:none"


@lru_cache(maxsize=256)
def _is_sdk(scope: str) -> bool:
    return _SDK_SCOPE.match(scope.lower()) is not None
