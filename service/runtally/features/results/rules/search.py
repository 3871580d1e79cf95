"""Matches a result with what a person types or pastes to find a test."""

import re
from collections.abc import Callable

from runtally.models.uploads import ResultFacts

Matcher = Callable[[ResultFacts], bool]

# pytest's id `tests/test_cart.py::TestTotal::test_tax` is reported as the suite
# `tests.test_cart.TestTotal` and the name `test_tax`. Other runners put `#` or `>` between the two.
_SEPARATOR = re.compile(r"\.py(?:::|$)|::|[/\\#]| [>\u203a] ")


def by_name(text: str) -> Matcher:
    needle = text.casefold()
    return lambda facts: needle in facts.name.casefold()


def by_any_part(text: str) -> Matcher:
    """Matches part of a test's name or suite, or of both as a runner joins them."""
    needle, dotted = text.casefold(), _dotted(text.casefold().removeprefix("./") or ".")

    def matches(facts: ResultFacts) -> bool:
        title = f"{facts.suite or ''} {facts.name}".casefold()
        return needle in title or dotted in _dotted(f"{facts.suite or ''}::{facts.name}".casefold())

    return matches


def _dotted(text: str) -> str:
    return _SEPARATOR.sub(".", text)
