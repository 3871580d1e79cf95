"""Formats a test's suite, name and variant as one line."""

from collections.abc import Iterable
from typing import Protocol

from runtally.render.text import one_line

LISTED_CANDIDATES = 10
QUOTED_CHARS = 200


class Named(Protocol):
    suite: str | None
    name: str
    variant: str | None


def title(test: Named, part_chars: int = 200) -> str:
    # Truncated separately, so that a long suite name cannot push out the test's name.
    text = " > ".join(one_line(part, part_chars) for part in (test.suite, test.name) if part)
    return f"{text} [{one_line(test.variant)}]" if test.variant else text


def full_title(test: Named) -> str:
    """Like `title`, but neither truncated nor escaped."""
    text = " > ".join(filter(None, (test.suite, test.name)))
    return f"{text} [{test.variant}]" if test.variant else text


def quoted_name(text: str) -> str:
    return repr(one_line(text, QUOTED_CHARS))


def suites_and_variants(tests: Iterable[tuple[str | None, str]]) -> str:
    """Lists the tests that share a name, for an error that asks which is meant."""
    described = sorted(
        (f"suite {quoted_name(suite)}" if suite else "no suite")
        + (f", variant {quoted_name(variant)}" if variant else "")
        for suite, variant in tests
    )
    more = ["and more"] * (len(described) > LISTED_CANDIDATES)
    return "; ".join(described[:LISTED_CANDIDATES] + more)
