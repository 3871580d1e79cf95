"""The surface of a Python package.

It is read from the live objects. A reader of source would miss the blocking client, whose methods
are made at import, and the keyword arguments behind each `Unpack`.
"""

import inspect
import re
from enum import Enum
from types import UnionType
from typing import (
    Any,
    Literal,
    Union,
    Unpack,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from msgspec import Struct

from tests.compat.breaks import IN, OUT, SEPARATOR

_PROTOCOLS = ("__enter__", "__aenter__", "__iter__", "__aiter__", "__call__")
_ATTRIBUTE = re.compile(r"\bself\.([a-z]\w*)(?:: [^=]+)? = ")


def python_surface(exports, not_constructible=()):
    """`not_constructible` names the classes that a program receives but never instantiates."""
    surface = {}
    for name, value in exports.items():
        if inspect.isclass(value):
            surface.update(_class(name, value, exports, name not in not_constructible))
        else:
            surface.update(_member(name, value))
    return surface


def _class(path, cls, exports, callable_):
    yield path, {}
    package = cls.__module__.partition(".")[0]
    ours = [each for each in cls.__mro__ if each.__module__.partition(".")[0] == package]
    for base in cls.__mro__[1:]:
        if base in (*exports.values(), Exception, str):
            yield f"{path}{SEPARATOR}is a {base.__name__}", {}
    if issubclass(cls, Enum):
        for name, member in cls.__members__.items():
            yield f"{path}{SEPARATOR}{name}", {"value": member.value}
        return
    fields = get_type_hints(cls) if issubclass(cls, Struct) else {}
    for name, annotation in fields.items():
        yield from _typed(f"{path}{SEPARATOR}{name}", annotation, OUT)
    for each in ours:
        if "__init__" in vars(each):
            for name in _ATTRIBUTE.findall(inspect.getsource(each.__init__)):
                yield f"{path}{SEPARATOR}{name}", {}
    for name in {name for each in ours for name in vars(each)} - fields.keys():
        if name in _PROTOCOLS or name[0] != "_" or (name == "__init__" and callable_):
            yield from _member(f"{path}{SEPARATOR}{name}", getattr(cls, name))


def _member(path, value):
    if isinstance(value, property):
        yield from _typed(path, get_type_hints(value.fget).get("return", Any), OUT)
        if value.fset:
            yield f"{path}{SEPARATOR}can be set", {}
    elif inspect.isroutine(value):
        yield from _function(path, value)
    else:
        yield path, {"value": value} if isinstance(value, str | int) else {}


def _function(path, function):
    is_async = inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function)
    yield path, {"async": True} if is_async else {}
    hints = get_type_hints(function)
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for position, each in enumerate(parameters):
        annotation = hints.get(each.name, Any)
        if get_origin(annotation) is Unpack:
            yield from _keys(path, get_args(annotation)[0], IN)
        elif each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            stars = "*" if each.kind is each.VAR_POSITIONAL else "**"
            yield from _typed(f"{path}{SEPARATOR}{stars}", annotation, IN)
        else:
            required = each.default is each.empty
            facts = {"required": True} if required else {"default": repr(each.default)}
            if each.kind is each.POSITIONAL_ONLY:
                facts["nameless"] = True
            yield from _typed(f"{path}{SEPARATOR}{each.name}", annotation, IN, **facts)
            if each.kind is not each.KEYWORD_ONLY:
                yield f"{path}{SEPARATOR}{each.name}{SEPARATOR}by position", {"value": position}
    yield from _typed(f"{path}{SEPARATOR}returns", hints.get("return", Any), OUT)


def _keys(path, typed_dict, way):
    for name, annotation in get_type_hints(typed_dict).items():
        facts = {"required": True} if name in typed_dict.__required_keys__ else {}
        yield from _typed(f"{path}{SEPARATOR}{name}", annotation, way, **facts)


def _typed(path, annotation, way, **facts):
    is_union = get_origin(annotation) in (Union, UnionType)
    options = get_args(annotation) if is_union else (annotation,)
    names = set()
    for option in options:
        if get_origin(option) is Literal:
            names.update(map(repr, get_args(option)))
        elif is_typeddict(option):
            names.add("dict")
            yield from _keys(path, option, way)
        else:
            name = getattr(get_origin(option) or option, "__name__", str(option))
            names.add(name)
            for number, argument in enumerate(get_args(option)):
                yield from _typed(f"{path}{SEPARATOR}{name}[{number}]", argument, way)
    yield path, {"way": way, **facts} | ({} if Any in options else {"type": sorted(names)})
