"""A webhook's receiver on loopback, and a running dispatcher."""

import asyncio
import json
import threading
import time
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from runtally.engine.tasks import cancel_all
from runtally.features.runs.reaper import Reaper
from runtally.features.webhooks.dispatcher import Dispatcher
from tests.support.api import ok
from tests.support.waiting import until

LOOPBACK = "127.0.0.0/8"
# In place of a status: close the connection without a reply.
HANG_UP = 0


@dataclass
class Message:
    path: str
    headers: dict
    body: bytes
    status: int | None
    received_at: float

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def seq(self):
        return self.json["data"]["seq"]


class Receiver:
    """Answers with the next of `script`, and then with `status`. It waits while `is_open` is clear.

    An item of the script is a status, or a status and its headers.
    """

    def __init__(self):
        self.messages = []
        self.script = []
        self.status = 204
        self.is_open = threading.Event()
        self.is_open.set()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.receiver = self
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}/hook"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.is_open.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def accepted(self):
        return [message for message in self.messages if 200 <= (message.status or 0) < 300]

    async def wait_for(self, count):
        await until(lambda: len(self.accepted) >= count)
        return self.accepted


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_POST(self):
        receiver, length = self.server.receiver, int(self.headers["content-length"])
        if len(body := self.rfile.read(length)) < length:
            raise ConnectionError
        headers = {name.lower(): value for name, value in self.headers.items()}
        message = Message(self.path, headers, body, None, time.monotonic())
        receiver.messages.append(message)
        receiver.is_open.wait()
        reply = receiver.script.pop(0) if receiver.script else receiver.status
        message.status, headers = reply if isinstance(reply, tuple) else (reply, {})
        if message.status == HANG_UP:
            raise ConnectionError
        self.send_response(message.status)
        for name, value in ({"content-length": "0"} | headers).items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


@asynccontextmanager
async def dispatching(service):
    """Runs a reaper and a dispatcher, as a server's loops do."""
    reaper, dispatcher = Reaper(service), Dispatcher(service)

    async def repeat():
        while True:
            await reaper.run_pass()
            await dispatcher.run_pass(reaper.liveness)
            await asyncio.sleep(0.1)

    loop = asyncio.create_task(repeat())
    try:
        await until(lambda: reaper.liveness)
        yield dispatcher
    finally:
        await cancel_all([loop])
        await dispatcher.close()
        await reaper.close()


async def add_webhook(api, receiver, **fields):
    return ok(await api.post("/v1/webhooks", json={"url": receiver.url, **fields}), 201)


async def change_webhook(api, webhook, **fields):
    return ok(await api.patch(f"/v1/webhooks/{webhook['id']}", json=fields))


async def webhook_once(api, webhook, condition):
    """Returns the webhook as soon as `condition` holds for it."""
    found = {}

    async def holds():
        found.update(latest=await api.read(f"/v1/webhooks/{webhook['id']}"))
        return condition(found["latest"])

    await until(holds)
    return found["latest"]


async def events_of(api, prefix):
    events = (await api.read("/v1/events", limit=1_000))["items"]
    return [event for event in events if event["type"].startswith(prefix)]
