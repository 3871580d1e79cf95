"""What spans say about a call's provider, in the price table's terms."""

import re

from runtally.models.spans import ModelCall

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
    call.is_from_sdk = _SDK_SCOPE.match(scope.lower()) is not None
    if call.provider == "strands-agents":  # it names itself, and calls Bedrock by default
        call.provider = "aws" if _BEDROCK_MODEL.match(call.request_model or "") else None
    call.provider = _PROVIDERS.get(call.provider or "", call.provider)
