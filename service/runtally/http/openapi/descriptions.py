"""Describes the fields in the OpenAPI document, from the docstring under each one.

Python discards such docstrings, so they are read from the source. They therefore cost nothing
until the document is built, and stay out of the MCP tools' schemas.
"""

import ast
import inspect
import re
import sys
from functools import cache
from itertools import pairwise
from typing import get_origin

from msgspec.inspect import StructType

from runtally.contract.base import Request
from runtally.contract.codec.json_schema import Schema, not_null

_IN_CREDITS = re.compile(r"\bin credits\b")


def describe_fields(struct: StructType, schema: Schema) -> None:
    """Describes each field. Credits get their worth, and times their zone."""
    cls = get_origin(struct.cls) or struct.cls
    docstrings: dict[str, str] = {}
    for base in reversed(cls.__mro__):
        if base.__module__.startswith("runtally."):
            docstrings |= _field_docstrings(base.__module__)[base.__name__]
    for field in struct.fields:
        if not (text := docstrings.get(field.name)):
            continue
        described = schema["properties"][field.encode_name]
        if _IN_CREDITS.search(text):
            text += " A credit is $0.000001."
        if not_null(described).get("format") == "date-time":
            text += " UTC, unless it has an offset." if issubclass(cls, Request) else " In UTC."
        described["description"] = text


@cache
def _field_docstrings(module: str) -> dict[str, dict[str, str]]:
    """By class, and then by field."""
    tree = ast.parse(inspect.getsource(sys.modules[module]))
    return {node.name: _of_class(node) for node in tree.body if isinstance(node, ast.ClassDef)}


def _of_class(node: ast.ClassDef) -> dict[str, str]:
    docstrings = {}
    for pair in pairwise(node.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                docstrings[name] = " ".join(text.split())
    return docstrings
