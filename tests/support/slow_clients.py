"""Clients that send slowly, or disconnect."""

import asyncio
from contextlib import asynccontextmanager


def auth_header(api):
    return {"Authorization": f"Bearer {api.api_key}"}


class UnfinishedPosts:
    """POST requests whose bodies stay incomplete until `finish`."""

    def __init__(self, client, path="/v1/runs", ending=b'{"agent": "a"}'):
        self.client, self.path, self.ending = client, path, ending
        self.gate, self.replies = asyncio.Event(), []

    async def add(self, headers, padding=0):
        """Starts a request. Returns once the server waits for the rest of it, or has replied."""
        started = asyncio.Event()

        async def body():
            yield b" " * padding
            started.set()
            await self.gate.wait()
            yield self.ending

        post = self.client.post(self.path, content=body(), headers=headers)
        reply = asyncio.create_task(asyncio.wait_for(post, 20))
        reply.add_done_callback(lambda _: started.set())
        self.replies.append(reply)
        await started.wait()

    async def finish(self):
        """Completes the bodies, and returns the statuses of the replies."""
        self.gate.set()
        return [reply.status_code for reply in await asyncio.gather(*self.replies)]


@asynccontextmanager
async def abandoned(api, method, target, body=b""):
    """Sends a request to the in-process application, and disconnects at the end of the block.

    The block ends once the server has finished with the request.
    """
    path, _, query = target.partition("?")
    headers = {**auth_header(api), "content-type": "application/json", "accept": "application/json"}
    scope = {
        "type": "http",
        "scheme": "http",
        "method": method,
        "path": path,
        "raw_path": path.encode(),
        "query_string": query.encode(),
        "headers": [(name.lower().encode(), value.encode()) for name, value in headers.items()],
    }
    unread, sent = asyncio.Queue(), asyncio.Queue()
    unread.put_nowait({"type": "http.request", "body": body})
    request = asyncio.create_task(api._transport.app(scope, unread.get, sent.put))
    yield
    unread.put_nowait({"type": "http.disconnect"})
    await asyncio.wait_for(request, 20)
