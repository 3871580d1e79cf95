"""Finds the one test that a request for a history means."""

from collections.abc import Sequence

from msgspec import Struct

from runtally.contract.errors import InvalidRequest, NotFound
from runtally.contract.result_history import ResultHistoryQuery
from runtally.features.gate.rules.names import NamedTest
from runtally.features.gate.rules.stored_ids import bytes_of
from runtally.features.results.rules.naming import matching_tests
from runtally.render.titles import quoted_name, suites_and_variants


class NameMatch(Struct, frozen=True):
    """A test with the requested name, in one variant."""

    test: NamedTest
    variant: str

    @property
    def suite(self) -> str:
        return self.test.suite or ""

    @property
    def test_id(self) -> bytes:
        return bytes_of(self.test.id)


def choose(candidates: Sequence[NameMatch], query: ResultHistoryQuery, branch: str) -> NameMatch:
    name = quoted_name(query.test)
    if not candidates:
        raise NotFound(
            f"No test is named {name} in the last builds of {quoted_name(branch)}. Pull requests "
            "are not history. To find a test by part of its name, search the agent's tests."
        )
    matches = matching_tests(candidates, query.test, query.suite or None, query.variant or None)
    if not matches:
        raise NotFound(f"No test {name} has this suite and variant. Found: {_listed(candidates)}.")
    if len(matches) > 1:
        raise InvalidRequest(
            f"{len(matches):,} tests are named {name}. Give the `suite` and `variant` of one: "
            f"{_listed(matches)}."
        )
    return matches[0]


def _listed(candidates: Sequence[NameMatch]) -> str:
    return suites_and_variants((each.suite, each.variant) for each in candidates)
