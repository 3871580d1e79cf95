"""Decides which of the tests with one name a request means."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from runtally.contract import limits
from runtally.contract.codec.json_text import clipped
from runtally.features.results.fingerprints import hash_test


class NamedCandidate(Protocol):
    """A stored test that has the requested name. A suite or variant that it lacks is empty."""

    @property
    def suite(self) -> str: ...
    @property
    def variant(self) -> str: ...
    @property
    def test_id(self) -> bytes: ...


T = TypeVar("T", bound=NamedCandidate)


def stored_form(name: str) -> str:
    """Truncates a test's name or suite as it is stored."""
    return clipped(name, limits.TEST_NAME_BYTES)


def matching_tests(
    candidates: Sequence[T], name: str, suite: str | None, variant: str | None
) -> list[T]:
    """An omitted suite or variant matches any. If several match, it means a test that has none."""
    tests = [
        each
        for each in candidates
        if variant in (None, each.variant) and (suite is None or stored_form(suite) == each.suite)
    ]
    # Long names that start alike are stored alike, but the whole name tells them apart.
    if name != stored_form(name):
        tests = [each for each in tests if hash_test(suite or each.suite, name) == each.test_id]
    tests = [each for each in tests if not each.suite] or tests
    if len({each.suite for each in tests}) == 1:
        tests = [each for each in tests if not each.variant] or tests
    return tests
