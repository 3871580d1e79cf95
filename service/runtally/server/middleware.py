"""The middleware around every interface: request ids, load shedding, metrics and logging."""

import asyncio
import re
from random import getrandbits
from time import perf_counter
from typing import Any

from runtally.contract.errors import Unavailable
from runtally.contract.workspaces import Scope
from runtally.dashboard.request import SESSION_COOKIE
from runtally.engine.admission.request import ADMISSION_KEY, Admission
from runtally.engine.metrics import WAITED_KEY
from runtally.engine.service import Service
from runtally.features.events.watcher import EventWatcher
from runtally.features.workspaces.key_cache import ApiKeyCache
from runtally.http.context import EVENT_STREAM, RequestContext, bearer_token
from runtally.server.logs import request_id
from runtally.server.request_log import RequestLogger
from runtally.server.shutdown import disconnect
from runtally.server.traffic import traffic_of

SLOW_S = 1
# On shutdown, a stream's client has this long to read what was sent to it.
STREAM_GRACE_S = 2
# Operators need these most during an overload.
NEVER_SHED = frozenset({"/healthz", "/readyz", "/metrics"})
# Labels come from fixed sets, so that a caller cannot add series.
METHODS = frozenset({"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"})
UNROUTED = "unrouted"

_EVENT_STREAM = (b"content-type", EVENT_STREAM.encode())
_KEY_COOKIE = re.compile(rb"\b%b=(\w+)" % SESSION_COOKIE.encode())
_REQUEST_ID = re.compile(rb"[\w.:/+=@-]{1,128}")


class RequestMiddleware:
    """Wraps Litestar's router, so that a request is shed before any work is done for it."""

    def __init__(self, app: Any, log_requests: bool) -> None:
        self._app = app
        self._logger = RequestLogger(log_all=log_requests)
        self._stream_peers: set[tuple[str, int]] = set()

    def stop(self, service: Service) -> None:
        """Ends streams and waiting reads, for shutdown. Other requests finish normally."""
        service.component(EventWatcher).release_readers()
        asyncio.get_running_loop().call_later(STREAM_GRACE_S, disconnect, set(self._stream_peers))

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        started = perf_counter()
        service: Service = scope["litestar_app"].state["service"]
        api_key = id_ = None
        body_bytes = 0
        for name, value in scope["headers"]:
            if name == b"authorization":
                api_key = bearer_token(value)
            elif name == b"content-length" and value.isdigit():
                body_bytes = int(value)
            elif name == b"cookie" and not api_key and (cookie := _KEY_COOKIE.search(value)):
                api_key = cookie[1].decode()
            elif name == b"x-request-id" and _REQUEST_ID.fullmatch(value):
                id_ = value
        id_ = id_ or b"%032x" % getrandbits(128)
        request_id.set(id_)
        status, duration_s, peer = 500, 0.0, None

        def send_with_id(message: Any) -> Any:
            nonlocal status, duration_s, peer
            if message["type"] == "http.response.start":
                status, duration_s = message["status"], perf_counter() - started
                message["headers"] = [*message.get("headers", ()), (b"x-request-id", id_)]
                if _EVENT_STREAM in message["headers"] and scope.get("client"):
                    peer = (scope["client"][0], int(scope["client"][1]))
                    self._stream_peers.add(peer)
            return send(message)

        writes = scope["method"] not in ("GET", "HEAD")
        keys = service.component(ApiKeyCache)
        admission = Admission(service.admission, writes, api_key, keys.note_stalled)
        scope[ADMISSION_KEY] = admission
        if not writes:
            admission.receive = receive
        try:
            try:
                if scope["path"] in NEVER_SHED:
                    pass
                elif known := keys.last_seen(api_key):
                    admission.writes = writes and known.key.scope is not Scope.READ
                    traffic = traffic_of(
                        scope["path"], scope["query_string"], body_bytes, admission.writes
                    )
                    await admission.arrive(known.workspace_id, traffic, body_bytes)
                else:
                    admission.enter(None)
            except Unavailable as error:
                context = RequestContext(scope, receive, send_with_id)
                await context.reply(context.error_response(error))
            else:
                await self._app(scope, receive, send_with_id)
        finally:
            admission.close()
            if peer is not None:
                self._stream_peers.discard(peer)
            self._record(service, scope, status, duration_s)

    def _record(self, service: Service, scope: Any, status: int, duration_s: float) -> None:
        method = scope["method"] if scope["method"] in METHODS else "OTHER"
        route = scope.get("path_template", UNROUTED)
        service.metrics.requests(method, route, status).inc()
        slow = False
        if WAITED_KEY not in scope:  # a waiting read takes as long as its caller asked
            service.metrics.request_durations_s(method, route).observe(duration_s)
            slow = duration_s > SLOW_S
        self._logger.record(scope, route, status, duration_s, slow)
