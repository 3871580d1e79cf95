"""An HTTP proxy that records requests and injects faults."""

import http.client
import threading
from collections import deque
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import urlsplit

DROP, HANG, LOSE_REPLY = "drop", "hang", "lose the reply"


class RecordedRequest(NamedTuple):
    method: str
    path: str
    headers: dict
    body: bytes
    port: int


class Relay(ThreadingHTTPServer):
    """Each request consumes one of `faults`, which may also be a reply: `(status, headers, body)`.

    While `down`, every request is dropped. With no fault left, `intercept` may choose one.
    """

    def __init__(self, upstream_url=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.upstream = upstream_url and urlsplit(upstream_url).netloc
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.faults = deque()
        self.down = False
        self.intercept = None
        self.seen = []
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def relay(self):
        server = self.server
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        fault = DROP if server.down else server.faults.popleft() if server.faults else None
        request = RecordedRequest(self.command, self.path, headers, body, self.client_address[1])
        if fault is None and (intercept := server.intercept):
            fault = intercept(request)
        server.seen.append(request)
        if fault == HANG:
            server.closing.wait()
        reply = fault if isinstance(fault, tuple) else None
        if fault in (None, LOSE_REPLY):
            with closing(http.client.HTTPConnection(server.upstream)) as upstream:
                upstream.request(self.command, self.path, body, headers)
                response = upstream.getresponse()
                reply = (response.status, {}, response.read())
        if reply is None or fault == LOSE_REPLY:
            self.close_connection = True
            return
        status, reply_headers, content = reply
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in {**reply_headers, "content-length": len(content)}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = relay

    def log_message(self, *_):
        pass
