"""Tests the detection of breaking changes, on synthetic examples."""

import typing
from copy import deepcopy
from enum import Enum
from typing import Annotated, Any, Literal, Required, TypedDict

import click
import msgspec
import pytest
from msgspec import Meta

from runtally.http.openapi import openapi_document
from runtally.http.routes import ROUTES
from runtally.mcp.schemas import schema_of
from tests.compat.breaks import breaks
from tests.compat.commands import command_surface
from tests.compat.python_names import python_surface
from tests.compat.schemas import http_surface, mcp_surface


def struct(*fields):
    return msgspec.defstruct("Made", fields, forbid_unknown_fields=True)


def limited(kind, **limits):
    return Annotated[kind, Meta(**limits)]


def tool(takes=Any, gives=Any, read_only=True):
    schemas = {"inputSchema": schema_of(takes), "outputSchema": schema_of(gives)}
    return mcp_surface([{"name": "t", "annotations": {"readOnlyHint": read_only}, **schemas}])


@pytest.mark.parametrize(
    ("wide", "narrow"),
    [
        (Any, str),
        (str | None, str),
        (float, int),
        (str, Literal["a"]),
        (Literal["a", "b"], Literal["a"]),
        (int, limited(int, ge=0)),
        (limited(int, ge=0), limited(int, ge=1)),
        (limited(float, le=10), limited(float, le=9)),
        (limited(float, gt=0), limited(float, gt=1)),
        (limited(str, max_length=9) | None, limited(str, max_length=8) | None),
        (str, limited(str, pattern="^a")),
        (int, limited(int, multiple_of=2)),
        (list[int], limited(list[int], max_length=3)),
        (list[int | str], list[int]),
        (dict[str, Any], dict[str, str]),
        (struct(("a", int, 0)), struct(("a", int))),
        (list[struct(("a", int | None))], list[struct(("a", int))]),
    ],
)
def test_an_input_may_only_widen_and_an_output_only_narrow(wide, narrow):
    assert breaks(tool(takes=wide), tool(takes=narrow))
    assert not breaks(tool(takes=narrow), tool(takes=wide))
    assert breaks(tool(gives=narrow), tool(gives=wide))
    assert not breaks(tool(gives=wide), tool(gives=narrow))


@pytest.mark.parametrize(
    ("new", "as_input", "as_output"),
    [
        (struct(), "removed", "removed"),
        (struct(("a", str, "1")), "type was", "type was"),
        (struct(("a", int, 2)), "default was 1, and is 2", None),
        (struct(("b", int), ("a", int, 1)), "b: new, and required", None),
        (struct(("a", int, 1), ("b", struct(("c", int)) | None, None)), None, None),
    ],
)
def test_changes_of_fields(new, as_input, as_output):
    old = struct(("a", int, 1))
    for way, expected in (("takes", as_input), ("gives", as_output)):
        found = breaks(tool(**{way: old}), tool(**{way: new}))
        assert expected in " ".join(found) if expected else not found


def test_a_tool_may_not_go_or_start_to_write():
    assert breaks(tool(), {}) == ["t: removed"]
    assert breaks(tool(), tool(read_only=False))
    assert not breaks({}, tool(takes=struct(("a", int))))


DOCUMENT = openapi_document(ROUTES)
GET, POST = ("paths", "/v1/runs", "get"), ("paths", "/v1/runs", "post")
SCHEMAS = ("components", "schemas")
CANCEL = ("paths", "/v1/runs/{run}/cancel", "post")
BLUEPRINT = ("paths", "/v1/agents/{agent}/blueprint", "put", "requestBody", "content")
RESULTS = (*SCHEMAS, "CreateTestRun", "properties", "results")


def field(schemas, name):
    return schemas["PlaceHold"]["properties"][name]


@pytest.mark.parametrize(
    ("path", "change", "expected"),
    [
        (GET[:2], lambda it: it.pop("get"), "GET /v1/runs: removed"),
        (GET, lambda it: it["parameters"].pop(0), "query limit: removed"),
        (GET, lambda it: it["parameters"][0].update(required=True), "query limit: required"),
        (GET, lambda it: it["parameters"][0]["schema"].update(maximum=5), "limit: maximum"),
        (GET, lambda it: it.update(description="Needs a key of scope `write`."), "runs: enum"),
        (POST, lambda it: it["responses"].pop("201"), "POST /v1/runs > 201: removed"),
        (SCHEMAS, lambda it: it["Run"]["required"].remove("id"), "201 > id: required"),
        (SCHEMAS, lambda it: it["Origin"]["enum"].pop(), "body > origin: enum"),
        (SCHEMAS, lambda it: it["RunStatus"]["enum"].append("new"), "201 > status: enum"),
        (SCHEMAS, lambda it: it["Problem"]["properties"].pop("code"), "problem > code: removed"),
        (SCHEMAS, lambda it: field(it, "ttl_s").update(description="Default: `9`."), "was 600"),
        (SCHEMAS, lambda it: field(it, "ttl_s").pop("description"), "was 600, and is None"),
        (BLUEPRINT, lambda it: it["application/json"]["schema"]["anyOf"].pop(1), "tools: required"),
        (BLUEPRINT, lambda it: it.pop("application/yaml"), "body application/yaml: removed"),
        (RESULTS, lambda it: it["items"]["anyOf"].pop(), "results > []: type was None"),
        (CANCEL, lambda it: it["requestBody"].update(required=True), "cancel > body: required"),
    ],
)
def test_breaks_of_the_real_document(path, change, expected):
    part = changed = deepcopy(DOCUMENT)
    for key in path:
        part = part[key]
    change(part)
    assert expected in "\n".join(breaks(http_surface(DOCUMENT), http_surface(changed)))


def test_a_default_in_prose_or_a_further_media_type_is_no_break():
    before = deepcopy(DOCUMENT)
    ttl_s = field(before["components"]["schemas"], "ttl_s")
    ttl_s.update(default=600, description="")
    assert http_surface(before) == http_surface(DOCUMENT)
    body = before["paths"]["/v1/test-runs/import"]["post"]["requestBody"]
    del body["content"]["multipart/form-data"]
    assert not breaks(http_surface(before), http_surface(DOCUMENT))


def option(*flags, **settings):
    return click.Option(flags or ("--n",), **settings)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ([option()], []),
        ([option("--n", "-n")], [option()]),
        ([option()], [option(required=True)]),
        ([], [option(required=True)]),
        ([], [click.Argument(["file"])]),
        ([click.Argument(["files"], nargs=-1)], [click.Argument(["file"], required=False)]),
        ([option(multiple=True)], [option()]),
        ([option(type=int)], [option(type=click.IntRange(1))]),
        ([option(type=click.Choice("ab"))], [option(type=click.Choice("a"))]),
        ([option(default=1)], [option(default=2)]),
        ([option(is_flag=True)], [option()]),
    ],
)
def test_breaks_of_a_command(before, after):
    def surface(parameters):
        return command_surface(click.Group(commands=[click.Command("c", params=parameters)]), "p")

    assert breaks(surface(before), surface(after))
    assert breaks(surface(before), command_surface(click.Group(), "p")) == ["p > c: removed"]
    assert not breaks(surface(before), surface([*before, option("--new")]))


class Options(TypedDict, total=False):
    x: int


class Demands(TypedDict, total=False):
    x: Required[int]


def function(signature):
    names = {"Options": Options, "Demands": Demands, **vars(typing)}
    exec(f"{signature}: ...", names)
    return python_surface({"f": names["f"]})


@pytest.mark.parametrize(
    ("before", "after", "is_break"),
    [
        ("def f(a)", "def f(b)", True),
        ("def f(a)", "def f(a, b)", True),
        ("def f(a, b)", "def f(b, a)", True),
        ("def f(a)", "def f(*, a)", True),
        ("def f(a)", "def f(a, /)", True),
        ("def f(a=1)", "def f(a)", True),
        ("def f(a=1)", "def f(a=2)", True),
        ("def f()", "async def f()", True),
        ("def f(a: int | None)", "def f(a: int)", True),
        ("def f(a: Literal['x', 'y'])", "def f(a: Literal['x'])", True),
        ("def f(a: Sequence[int])", "def f(a: Sequence[str])", True),
        ("def f() -> int", "def f() -> int | None", True),
        ("def f(**o: Unpack[Options])", "def f()", True),
        ("def f(**o: Unpack[Options])", "def f(**o: Unpack[Demands])", True),
        ("def f(a: Options)", "def f(a: Demands)", True),
        ("def f(a)", "def f(a=1, b=2)", False),
        ("def f() -> None", "def f() -> int", False),
        ("def f(*, a)", "def f(a)", False),
        ("def f(a: int) -> int | None", "def f(a: int | None) -> int", False),
        ("def f(**o: Unpack[Demands])", "def f(*, x: int = 0)", False),
    ],
)
def test_changes_of_a_function(before, after, is_break):
    assert bool(breaks(function(before), function(after))) == is_break


def test_breaks_of_a_class():
    class Old(Exception):
        code = "old"

        def __init__(self):
            self.detail = ""

        def method(self): ...

    class New:
        code = "new"

        def __init__(self): ...

    before = python_surface({"C": Old, "E": Enum("E", {"A": "a"}), "S": struct(("a", int))})
    after = python_surface({"C": New, "E": Enum("E", {"A": "b"}), "S": struct()})
    assert breaks(before, after) == [
        "C > code: value was old, and is new",
        "C > detail: removed",
        "C > is a Exception: removed",
        "C > method: removed",
        "E > A: value was a, and is b",
        "S > a: removed",
    ]
