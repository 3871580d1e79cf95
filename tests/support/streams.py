"""Test helpers that read server-sent events, and keep many requests open at once."""

import asyncio
import json
from urllib.parse import urlsplit


async def stream_events(response):
    assert response.status_code == 200, await response.aread()
    assert response.headers["content-type"] == "text/event-stream"
    id_ = None
    async for line in response.aiter_lines():
        name, _, value = line.partition(": ")
        if name == "id":
            id_ = int(value)
        elif name == "data":
            event = json.loads(value)
            assert event["seq"] == id_
            yield event


class BareRequest:
    """A GET request on a raw socket, because httpx is too slow for 1,000 concurrent requests."""

    @classmethod
    async def send(cls, url, path, api_key):
        self, address = cls(), urlsplit(str(url))
        self.reader, self.writer = await asyncio.open_connection(address.hostname, address.port)
        head = f"GET {path} HTTP/1.1\r\nHost: here\r\nAuthorization: Bearer {api_key}\r\n"
        self.writer.write(f"{head}Connection: close\r\n\r\n".encode())
        return self

    async def reply(self):
        head, _, body = (await self.reader.read()).partition(b"\r\n\r\n")
        self.writer.close()
        assert head.startswith(b"HTTP/1.1 200"), (head, body)
        return json.loads(body)
