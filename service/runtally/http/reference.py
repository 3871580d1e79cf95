"""Serves the OpenAPI document at `/openapi.json`, and as a self-contained page at `/docs`."""

from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader

from runtally.http.context import JSON, Response, encode
from runtally.http.openapi import openapi_document
from runtally.http.routes import ROUTES
from runtally.http.routing import route


@cache
def _document() -> dict[str, Any]:
    return openapi_document(ROUTES)


@cache
def _page() -> bytes:
    templates = Environment(loader=PackageLoader("runtally.http"), autoescape=True)
    return templates.get_template("docs.html").render(_document()).encode()


@route("get_openapi", "GET", "/openapi.json", None)
async def get_openapi() -> Response:
    return Response(encode(_document()), JSON)


@route("get_docs", "GET", "/docs", None)
async def get_docs() -> Response:
    return Response(_page(), "text/html; charset=utf-8")


REFERENCE_ROUTES = [get_openapi, get_docs]
