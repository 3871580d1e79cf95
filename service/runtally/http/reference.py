"""Serves the OpenAPI document at `/openapi.json`, and as a self-contained page at `/docs`.

Each is built on its first request, in a thread, so that it delays neither a start nor heartbeats.
"""

import asyncio
from functools import cache

from runtally.http.context import JSON, Response, encode
from runtally.http.openapi import openapi_document
from runtally.http.openapi.page import render_page
from runtally.http.routes import ROUTES
from runtally.http.routing import route

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:"


@cache
def _document() -> bytes:
    return encode(openapi_document(ROUTES))


@cache
def _page() -> bytes:
    return render_page(openapi_document(ROUTES)).encode()


@route("get_openapi", "GET", "/openapi.json", None)
async def get_openapi() -> Response:
    return Response(await asyncio.to_thread(_document), JSON)


@route("get_docs", "GET", "/docs", None)
async def get_docs() -> Response:
    page = await asyncio.to_thread(_page)
    return Response(page, "text/html; charset=utf-8", headers={"content-security-policy": _POLICY})


REFERENCE_ROUTES = [get_openapi, get_docs]
