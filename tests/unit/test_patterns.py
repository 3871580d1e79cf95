"""Before 3.11.5, which includes Debian 12's Python, a possessive repeat of a group can end in the
middle of a round that failed. An atomic group, `(?>...)*+`, does not."""

import re
from importlib import import_module
from pkgutil import walk_packages
from re import _constants, _parser

import runtally


def unsafe_repeats(node):
    if isinstance(node, tuple) and node and node[0] is _constants.POSSESSIVE_REPEAT:
        kinds = [kind.name for kind, _ in node[1][2]]
        if kinds not in (["ATOMIC_GROUP"], ["IN"], ["ANY"], ["LITERAL"], ["NOT_LITERAL"]):
            yield node
    if isinstance(node, tuple | list | _parser.SubPattern):
        for child in node:
            yield from unsafe_repeats(child)


def is_unsafe(pattern):
    return any(unsafe_repeats(_parser.parse(pattern.pattern, pattern.flags)))


def test_readers_repeat_only_atomic_groups_possessively():
    modules = walk_packages(runtally.__path__, "runtally.")
    values = [value for module in modules for value in vars(import_module(module.name)).values()]
    patterns = [value for value in values if isinstance(value, re.Pattern)]
    assert len(patterns) > 20
    assert [pattern for pattern in patterns if is_unsafe(pattern)] == []
    assert is_unsafe(re.compile(r"x|(?>(?:ab|c)*+)+"))
