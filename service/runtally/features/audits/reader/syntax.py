"""Parses JSON or YAML into JSON values. Errors never quote the file, which may contain secrets."""

import json
import math
import re
from typing import Any

import yaml

from runtally.contract import limits
from runtally.contract.codec.json_text import is_too_deep, storable
from runtally.contract.codec.text_files import decode_file
from runtally.contract.errors import InvalidRequest

MAX_VALUES = 100_000
MAX_CHARS = 2 * limits.MIB
_MAX_NUMBER_CHARS = 100

_FENCED = re.compile(r"```\w*+[ \t]*+\r?\n(.*)```", re.DOTALL)
_COMMENT_LINE = re.compile(r"^[ \t]*+//.*", re.MULTILINE)
_SafeLoader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def parse(content: bytes) -> Any:
    text = decode_file(content).utf8.decode()
    if fenced := _FENCED.fullmatch(text.strip()):  # as pasted from a chat
        text = fenced[1]
    if not text.strip():
        raise InvalidRequest("The blueprint is empty. Send JSON or YAML that lists `tools`.")
    uncommented = _COMMENT_LINE.sub("", text)
    if not uncommented.lstrip().startswith(("{", "[")):
        return _to_storable(_parse_yaml(text))
    text = uncommented
    if is_too_deep(text.encode()):
        raise _too_deep()
    try:
        tree = json.loads(text, strict=False, parse_int=_parse_int)
    except json.JSONDecodeError as error:
        try:  # YAML's flow style is JSON with comments, trailing commas and bare words
            tree = _parse_yaml(text)
        except InvalidRequest:
            raise InvalidRequest(
                f"The blueprint is not valid JSON at line {error.lineno}, column {error.colno}: "
                f"{error.msg.removesuffix(' at').lower()}."
            ) from None
    return _to_storable(tree)


def _parse_int(digits: str) -> int | str:
    return int(digits) if len(digits) <= _MAX_NUMBER_CHARS else digits


class _Loader(_SafeLoader):  # type: ignore[misc]
    """A YAML loader that builds only JSON values."""

    def construct_as_written(self, node: yaml.Node) -> Any:
        if isinstance(node, yaml.MappingNode):
            return self.construct_mapping(node, deep=True)
        if isinstance(node, yaml.SequenceNode):
            return self.construct_sequence(node, deep=True)
        return node.value

    def construct_typed(self, node: yaml.Node) -> Any:
        # YAML 1.1 reads 12:30 as a base-60 number, but people mean a time.
        text = node.value
        if not isinstance(text, str) or len(text) > _MAX_NUMBER_CHARS or ":" in text:
            return self.construct_as_written(node)
        try:
            return _SafeLoader.yaml_constructors[node.tag](self, node)
        except (ValueError, LookupError):
            return node.value


_Loader.yaml_constructors = {
    None: _Loader.construct_as_written,  # dates, and tags such as !env
    "tag:yaml.org,2002:null": _SafeLoader.construct_yaml_null,
    **{f"tag:yaml.org,2002:{kind}": _Loader.construct_typed for kind in ("bool", "int", "float")},
}


def _parse_yaml(text: str) -> Any:
    try:
        _check_events(text)
        documents = [tree for tree in yaml.load_all(text, _Loader) if tree is not None]
    except yaml.MarkedYAMLError as error:
        if "nesting depth" in (error.problem or ""):  # libyaml's own limit, hit on lookahead
            raise _too_deep() from None
        mark = error.problem_mark
        location = f" at line {mark.line + 1}, column {mark.column + 1}" if mark else ""
        cause = re.sub(r" ?'[^'<]{2,}'", "", error.problem or "")
        raise InvalidRequest(
            f"The blueprint is not valid YAML{location}: {cause}. "
            "Indent with spaces, and quote text that contains a colon."
        ) from None
    except yaml.YAMLError:
        raise InvalidRequest(
            "The blueprint contains control characters. Send JSON or YAML text, in UTF-8."
        ) from None
    if len(documents) > 1:
        raise InvalidRequest(f"The file has {len(documents)} YAML documents. Send one at a time.")
    return documents[0] if documents else None


class _NodeSize:
    """The size of a YAML node with its aliases expanded."""

    def __init__(self, anchor: str | None, chars: int = 0, *, is_mapping: bool = False) -> None:
        self.anchor, self.chars, self.is_mapping = anchor, chars, is_mapping
        self.values, self.depth, self.children = 1, 0, 0
        self.keys: set[str] = set()

    def add(self, child: "_NodeSize") -> None:
        self.values += child.values
        self.chars += child.chars
        self.depth = max(self.depth, child.depth + 1)
        self.children += 1
        if self.values > MAX_VALUES or self.chars > MAX_CHARS:
            raise _too_large()


def _check_events(text: str) -> None:
    """Rejects YAML that is too deep, is too large or repeats a key, before building it."""
    anchors: dict[str | None, _NodeSize] = {}
    open_nodes = [_NodeSize(None)]
    for event in yaml.parse(text, _Loader):
        parent, line = open_nodes[-1], (event.start_mark.line + 1 if event.start_mark else 0)
        if isinstance(event, yaml.CollectionStartEvent):
            anchors.pop(event.anchor, None)
            is_mapping = isinstance(event, yaml.MappingStartEvent)
            open_nodes.append(_NodeSize(event.anchor, is_mapping=is_mapping))
            if len(open_nodes) > limits.JSON_DEPTH + 1:
                raise _too_deep()
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            node = open_nodes.pop()
        elif isinstance(event, yaml.ScalarEvent):
            node = _NodeSize(event.anchor, len(event.value))
            if parent.is_mapping and parent.children % 2 == 0 and event.value != "<<":
                if event.value in parent.keys:
                    raise InvalidRequest(f"Line {line} of the blueprint repeats a key. Keep one.")
                parent.keys.add(event.value)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise InvalidRequest(
                    f"The alias on line {line} of the blueprint does not refer to an earlier, "
                    "complete anchor. Quote text that starts with `*`."
                )
            node = anchors[event.anchor]
        else:
            continue
        if node.anchor:
            anchors[node.anchor] = node
        if len(open_nodes) + node.depth > limits.JSON_DEPTH + 1:
            raise _too_deep()
        open_nodes[-1].add(node)


def _to_storable(tree: Any) -> Any:
    """Returns a copy that can be stored as JSON, with string keys and finite numbers."""
    values = 0

    def copy(value: Any) -> Any:
        nonlocal values
        values += 1
        if values > MAX_VALUES:
            raise _too_large()
        if isinstance(value, dict):
            return {copy(str(key)): copy(item) for key, item in value.items()}
        if isinstance(value, list):
            return [copy(item) for item in value]
        if isinstance(value, float) and not math.isfinite(value):
            return str(value)
        return storable(value) if isinstance(value, str) else value

    return copy(tree)


def _too_deep() -> InvalidRequest:
    return InvalidRequest(
        f"The blueprint nests deeper than {limits.JSON_DEPTH} levels. Flatten it."
    )


def _too_large() -> InvalidRequest:
    return InvalidRequest(
        f"The blueprint, with any aliases expanded, is too large: the limit is {MAX_VALUES:,} "
        f"values in {MAX_CHARS:,} characters. Repeat less, or split the agent."
    )
