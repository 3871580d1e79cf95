"""OTLP protobuf requests, with the attributes and sizes of real instrumentations' spans."""

import json
import random
import time
from functools import lru_cache

from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, ArrayValue, KeyValue
from opentelemetry.proto.trace.v1.trace_pb2 import ScopeSpans, Span

SPANS_PER_TRACE = 8
CALLS_PER_TRACE = 4
STEPS_PER_TRACE = 3  # Two tools and a sub-agent. The eighth span is the run.
TRACE_MS = 2_700
TEMPLATE_LIFETIME_NS = 50_000_000
# Placeholders in a serialized trace. Each is replaced by as many bytes, so lengths stay valid.
TRACE_ID, SPAN_ID_PREFIX, TOKEN = b"<<<<trace-id>>>>", b"<<sid>>", "<<unique-hex>>>"
RESOURCE = {
    "telemetry.sdk.language": "python",
    "telemetry.sdk.name": "opentelemetry",
    "telemetry.sdk.version": "1.46.1",
    "telemetry.auto.version": "0.67b1",
    "service.instance.id": "shop-1",
    "service.name": "shop",
}
MODELS = {"support-agent": "gpt-5-mini", "expert-agent": "gpt-5-nano"}
TOOLS = {
    "find_order": ({"order_id": 48213}, "The order has shipped."),
    "ask_expert": ({"input": "When does it arrive?"}, "On Friday."),
}
TOOL_OPTIONS = (
    *("outer_typed_dict_key", "strict", "sequential", "kind", "metadata", "annotations", "timeout"),
    *("durable", "ui_visibility", "defer_loading", "unless_native", "with_native", "tool_kind"),
    *("unless_tool_kind", "return_schema", "include_return_schema", "toolset_id", "capability_id"),
)
REQUEST_OPTIONS = (
    *("native_tools", "tool_visibility", "revealed_tool_names", "introduced_tool_names"),
    *("deferred_capability_ids", "deferred_capabilities", "output_mode", "output_object"),
    *("output_tools", "prompted_output_template", "allow_text_output", "allow_image_output"),
    *("instruction_visibility", "thinking", "cache"),
)


def new_request(make_trace, traces):
    """Returns a request of whole traces that have just ended, each with its own random ids.

    Building each span with protobuf would take CPU from the server, so this fills in a template.
    """
    template, size = _template(make_trace, time.time_ns() // TEMPLATE_LIFETIME_NS)
    parts = [_head(make_trace, traces, size)]
    for _ in range(traces):
        trace_id = random.randbytes(16)
        token = trace_id.hex()[: len(TOKEN)].encode()
        parts.append(template % {b"trace": trace_id, b"span": trace_id[-7:], b"token": token})
    return b"".join(parts)


def agent_trace():
    """A Pydantic AI agent that uses a tool and a sub-agent. Spans are in the order they end."""
    support, expert = MODELS
    messages = [
        _text("user", "Where is my order?"),
        *_tool_messages("find_order", 2),
        *_tool_messages("ask_expert", 6),
        _text("assistant", "It arrives on Friday."),
    ]
    aside = [_text("user", "When does it arrive?"), _text("assistant", "On Friday.")]
    return "pydantic-ai", [
        _span(1, 8, 40, 1_070, *_call(support, 1, messages[:2], _usage(1_200, 40, 16))),
        _span(2, 8, 1_120, 1_130, *_tool(support, 2, "find_order")),
        _span(3, 8, 1_160, 1_600, *_call(support, 3, messages[:4], _usage(1_500, 60, 32, 1_024))),
        _span(4, 5, 1_730, 2_180, *_call(expert, 4, aside, _usage(700, 90, 64, 256))),
        _span(5, 6, 1_690, 2_190, *_agent(expert, aside, _usage(700, 90, 64, 256))),
        _span(6, 8, 1_630, 2_200, *_tool(support, 6, "ask_expert")),
        _span(7, 8, 2_230, 2_670, *_call(support, 7, messages, _usage(1_900, 150, 96, 1_280))),
        _span(8, 0, 0, TRACE_MS, *_agent(support, messages, _usage(4_600, 250, 144, 2_304))),
    ]


def http_trace():
    """A web request that calls other services, with no model, tool or agent."""
    shared = {
        "http.request.method": "GET",
        "http.response.status_code": 200,
        "network.protocol.version": "1.1",
        "server.address": "shop.example",
        "server.port": 443,
        "user_agent.original": "python-httpx/0.29.0",
    }
    client = shared | {"url.full": f"https://shop.example/stock/{TOKEN}"}
    server = shared | {"http.route": "/orders/{id}", "url.path": f"/orders/{TOKEN}"}
    root = SPANS_PER_TRACE
    spans = [
        _span(number, root, 300 * number, 300 * number + 250, "GET", Span.SPAN_KIND_CLIENT, client)
        for number in range(1, root)
    ]
    spans.append(_span(root, 0, 0, TRACE_MS, "GET /orders/{id}", Span.SPAN_KIND_SERVER, server))
    return "opentelemetry.instrumentation.httpx", spans


@lru_cache
def _prototype(make_trace):
    return ScopeSpans(spans=make_trace()[1]).SerializeToString()


@lru_cache(maxsize=1)
def _template(make_trace, period):
    """Returns a format string for one trace's spans, and their size once it is filled in."""
    trace = ScopeSpans.FromString(_prototype(make_trace))
    started_ns = period * TEMPLATE_LIFETIME_NS - TRACE_MS * 10**6
    for span in trace.spans:
        span.start_time_unix_nano += started_ns
        span.end_time_unix_nano += started_ns
    template = trace.SerializeToString().replace(b"%", b"%%")
    fields = {TRACE_ID: b"%(trace)b", SPAN_ID_PREFIX: b"%(span)b", TOKEN.encode(): b"%(token)b"}
    for placeholder, field in fields.items():
        template = template.replace(placeholder, field)
    return template, trace.ByteSize()


@lru_cache
def _head(make_trace, traces, trace_size):
    """Returns the bytes before the spans, which are the last field of a request."""
    scope, spans = make_trace()
    for span in spans:
        span.start_time_unix_nano = 1  # Protobuf omits a field that is 0.
    resource_spans = {
        "resource": {"attributes": _key_values(RESOURCE)},
        "scope_spans": [{"scope": {"name": scope}, "spans": spans * traces}],
    }
    request = ExportTraceServiceRequest(resource_spans=[resource_spans])
    return request.SerializeToString()[: -traces * trace_size]


def _span(number, parent, start_ms, end_ms, name, kind, attributes):
    return Span(
        trace_id=TRACE_ID,
        span_id=SPAN_ID_PREFIX + bytes([number]),
        parent_span_id=SPAN_ID_PREFIX + bytes([parent]) if parent else b"",
        name=name,
        kind=kind,
        start_time_unix_nano=start_ms * 10**6,
        end_time_unix_nano=end_ms * 10**6,
        attributes=_key_values(attributes),
        status={},
        flags=256,
    )


def _call(agent, number, messages, usage):
    model, tools = MODELS[agent], _tool_definitions() if agent == "support-agent" else []
    content = {
        "model_request_parameters": {
            "function_tools": [tool | dict.fromkeys(TOOL_OPTIONS, False) for tool in tools],
            "instruction_parts": [{"content": f"You are the {agent}.", "dynamic": False}],
            **dict.fromkeys(REQUEST_OPTIONS, False),
        },
        **({"gen_ai.tool.definitions": tools} if tools else {}),
        "gen_ai.input.messages": messages[:-1],
        "gen_ai.output.messages": messages[-1:],
        **_instructions(agent),
    }
    attributes = {
        **_context(agent, "chat"),
        "gen_ai.provider.name": "openai",
        "gen_ai.system": "openai",
        "server.address": "api.openai.com",
        "server.port": 443,
        "gen_ai.request.model": model,
        **_as_json(content),
        **{f"gen_ai.usage.{key}": count for key, count in usage.items()},
        "gen_ai.response.model": f"{model}-2025-08-07",
        "operation.cost": 0.00038,
        "gen_ai.response.id": f"chatcmpl-{TOKEN}{number}",
        "gen_ai.response.finish_reasons": ["stop"],
    }
    if cached := usage.get("cache_read.input_tokens"):
        attributes["pydantic_ai.cache.hit_ratio"] = cached / usage["input_tokens"]
        attributes["pydantic_ai.cache.established_tokens"] = cached
    return f"chat {model}", Span.SPAN_KIND_CLIENT, attributes


def _tool(agent, number, name):
    arguments, result = TOOLS[name]
    attributes = {
        **_context(agent, "execute_tool"),
        "gen_ai.tool.name": name,
        "gen_ai.tool.call.id": f"call_{TOKEN}{number}",
        "logfire.msg": f"running tool: {name}",
        **_as_json({"gen_ai.tool.call.arguments": arguments, "gen_ai.tool.call.result": result}),
    }
    return f"execute_tool {name}", Span.SPAN_KIND_INTERNAL, attributes


def _agent(agent, messages, usage):
    attributes = {
        **_context(agent, "invoke_agent"),
        "model_name": MODELS[agent],
        "agent_name": agent,
        "logfire.msg": f"{agent} run",
        "final_result": messages[-1]["parts"][0]["content"],
        **{f"gen_ai.aggregated_usage.{key}": count for key, count in usage.items()},
        **_as_json({"pydantic_ai.all_messages": messages, **_instructions(agent)}),
    }
    return f"invoke_agent {agent}", Span.SPAN_KIND_INTERNAL, attributes


def _context(agent, operation):
    attributes = {
        "gen_ai.operation.name": operation,
        "gen_ai.agent.name": agent,
        "gen_ai.agent.call.id": f"{agent}-call-{TOKEN}",
        "gen_ai.conversation.id": f"conv-{TOKEN}",
    }
    if agent == "expert-agent":  # A sub-agent has its own conversation.
        attributes["pydantic_ai.root_conversation_id"] = attributes["gen_ai.conversation.id"]
        attributes["gen_ai.conversation.id"] = f"{agent}-conv-{TOKEN}"
    return attributes


def _usage(input_tokens, output_tokens, reasoning, cached=0):
    counts = {
        "input_tokens": input_tokens,
        "output_tokens": output_tokens,
        "reasoning.output_tokens": reasoning,
        "cache_read.input_tokens": cached,
        "details.reasoning_tokens": reasoning,
        "details.cache_read_tokens": cached,
    }
    return {key: count for key, count in counts.items() if count}


def _instructions(agent):
    return {
        "gen_ai.system_instructions": [{"type": "text", "content": f"You are the {agent}."}],
        "pydantic_ai.instructions": [{"source": {"kind": "agent"}, "name": None, "dynamic": False}],
    }


def _tool_definitions():
    return [
        {
            "type": "function",
            "name": name,
            "description": f"Calls {name}.",
            "parameters": {
                "type": "object",
                "additionalProperties": False,
                "properties": {key: {"type": "string"} for key in arguments},
                "required": list(arguments),
            },
        }
        for name, (arguments, _) in TOOLS.items()
    ]


def _text(role, content):
    return {"role": role, "parts": [{"type": "text", "content": content}]}


def _tool_messages(name, number):
    arguments, result = TOOLS[name]
    part = {"id": f"call_{TOKEN}{number}", "name": name}
    call = {"type": "tool_call", **part, "arguments": json.dumps(arguments)}
    return [
        {"role": "assistant", "parts": [call], "finish_reason": "tool_call"},
        {"role": "user", "parts": [{"type": "tool_call_response", **part, "result": result}]},
    ]


def _as_json(content):
    """Serializes each value, and adds the schema that Pydantic AI sends with such attributes."""
    schema = {"type": "object", "properties": {key: {"type": "object"} for key in content}}
    values = content | {"logfire.json_schema": schema}
    return {key: json.dumps(value, separators=(",", ":")) for key, value in values.items()}


def _key_values(attributes):
    return [KeyValue(key=key, value=_any_value(value)) for key, value in attributes.items()]


def _any_value(value):
    if isinstance(value, list):
        return AnyValue(array_value=ArrayValue(values=map(_any_value, value)))
    field = {str: "string_value", int: "int_value", float: "double_value"}[type(value)]
    return AnyValue(**{field: value})
