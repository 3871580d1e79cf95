"""A mock of OpenAI's chat API, which calls each tool that it is offered once, and then answers."""

import json
import time
from uuid import uuid4

from tests.support.model_host import CHAT_USAGE
from tests.support.relay import Relay


class ToolModel(Relay):
    def __init__(self):
        super().__init__()
        self.intercept = self._reply
        self.delay_s = 0

    def _reply(self, request):
        time.sleep(self.delay_s)
        body = json.loads(request.body)
        called = sum(message["role"] == "tool" for message in body["messages"])
        message = {"role": "assistant", "content": "It arrives on Friday."}
        if left := body.get("tools", [])[called:]:
            function = {"name": left[0]["function"]["name"], "arguments": "{}"}
            call = {"id": f"call_{uuid4().hex}", "type": "function", "function": function}
            message |= {"content": None, "tool_calls": [call]}
        choice = {"index": 0, "message": message, "finish_reason": "tool_calls" if left else "stop"}
        reply = {
            "id": f"chatcmpl-{uuid4().hex}",
            "object": "chat.completion",
            "created": int(time.time()),
            "model": body["model"],
            "choices": [choice],
            "usage": CHAT_USAGE,
        }
        return 200, {"content-type": "application/json"}, json.dumps(reply).encode()
