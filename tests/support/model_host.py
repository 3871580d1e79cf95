"""A mock of the OpenAI and Anthropic APIs, for their real SDKs to call over loopback.

Every call uses 1,000 input tokens, of which 300 are read from the cache, and 200 output tokens.
"""

import json
from uuid import uuid4

from tests.support.relay import Relay

WORDS = ("Hello", " there")
CHAT_USAGE = {
    "prompt_tokens": 1_000,
    "completion_tokens": 200,
    "total_tokens": 1_200,
    "prompt_tokens_details": {"cached_tokens": 300},
    "completion_tokens_details": {"reasoning_tokens": 50},
}
RESPONSES_USAGE = {
    "input_tokens": 1_000,
    "output_tokens": 200,
    "total_tokens": 1_200,
    "input_tokens_details": {"cached_tokens": 300},
    "output_tokens_details": {"reasoning_tokens": 50},
}
ANTHROPIC_USAGE = {
    "input_tokens": 600,
    "cache_read_input_tokens": 300,
    "cache_creation_input_tokens": 100,
    "output_tokens": 200,
}


class ModelHost(Relay):
    """Set `fixed_id` to repeat one response id, and `events_sent` to break off each stream."""

    def __init__(self):
        super().__init__()
        self.intercept = self._reply
        self.fixed_id = None
        self.events_sent = None
        self.last_id = None

    def _reply(self, request):
        self.last_id = self.fixed_id or f"id_{uuid4().hex}"
        body = json.loads(request.body)
        build = _APIS[request.path.partition("?")[0].rpartition("/")[2]]
        whole, events = build({"id": self.last_id, "model": body["model"]}, body)
        if not body.get("stream"):
            return 200, {"content-type": "application/json"}, json.dumps(whole).encode()
        content = b"".join(map(_frame, events[: self.events_sent]))
        return 200, {"content-type": "text/event-stream"}, content


def _frame(event):
    name = f"event: {event['type']}\n" if "type" in event else ""
    return f"{name}data: {json.dumps(event)}\n\n".encode()


def _chat(names, request):
    def chunk(*choices, usage=None):
        return {**names, "object": "chat.completion.chunk", "choices": choices, "usage": usage}

    names = {**names, "created": 1}
    message = {"role": "assistant", "content": "".join(WORDS)}
    choice = {"index": 0, "message": message, "finish_reason": "stop"}
    events = [
        chunk({"index": 0, "delta": {"role": "assistant"}}),
        *(chunk({"index": 0, "delta": {"content": word}}) for word in WORDS),
        chunk({"index": 0, "delta": {}, "finish_reason": "stop"}),
    ]
    if request.get("stream_options", {}).get("include_usage"):
        events.append(chunk(usage=CHAT_USAGE))
    return {**names, "object": "chat.completion", "choices": [choice], "usage": CHAT_USAGE}, events


def _responses(names, request):
    status = "incomplete" if "max_output_tokens" in request else "completed"
    begun = {**names, "object": "response", "status": "in_progress", "output": [], "usage": None}
    part = {"type": "output_text", "text": "", "annotations": []}
    item = {"type": "message", "id": "msg_1", "role": "assistant", "content": []}
    done = {**item, "content": [{**part, "text": "".join(WORDS)}]}
    whole = {**begun, "status": status, "output": [done], "usage": RESPONSES_USAGE}
    at = {"item_id": "msg_1", "output_index": 0, "content_index": 0, "logprobs": []}
    events = [
        {"type": "response.created", "response": begun},
        {"type": "response.output_item.added", "output_index": 0, "item": item},
        {"type": "response.content_part.added", **at, "part": part},
        *({"type": "response.output_text.delta", **at, "delta": word} for word in WORDS),
        {"type": "response.output_item.done", "output_index": 0, "item": done},
        {"type": f"response.{status}", "response": whole},
    ]
    return whole, [{**event, "sequence_number": number} for number, event in enumerate(events)]


def _embeddings(names, _request):
    data = [{"object": "embedding", "index": 0, "embedding": [0.5]}]
    usage = {"prompt_tokens": 1_000, "total_tokens": 1_000}
    return {"object": "list", "model": names["model"], "data": data, "usage": usage}, []


def _messages(names, _request):
    message = {**names, "type": "message", "role": "assistant"}
    begun = {"content": [], "stop_reason": None, "usage": {**ANTHROPIC_USAGE, "output_tokens": 1}}
    deltas = [{"type": "text_delta", "text": word} for word in WORDS]
    stopped = {"stop_reason": "end_turn"}
    events = [
        {"type": "message_start", "message": message | begun},
        {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
        *({"type": "content_block_delta", "index": 0, "delta": delta} for delta in deltas),
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": stopped, "usage": {"output_tokens": 200}},
        {"type": "message_stop"},
    ]
    content = [{"type": "text", "text": "".join(WORDS)}]
    return {**message, **stopped, "content": content, "usage": ANTHROPIC_USAGE}, events


_APIS = {
    "completions": _chat,
    "responses": _responses,
    "embeddings": _embeddings,
    "messages": _messages,
}
