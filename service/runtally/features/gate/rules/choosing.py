"""Decides which of the tests with one name a request means."""

from collections.abc import Sequence

from msgspec import Struct

from runtally.contract.errors import InvalidRequest, NotFound
from runtally.contract.result_history import ResultHistoryQuery
from runtally.features.gate.rules.names import NamedTest, stored_form
from runtally.features.gate.rules.stored_ids import bytes_of
from runtally.features.results.fingerprints import hash_test
from runtally.render.titles import quoted_name, suites_and_variants


class NameMatch(Struct, frozen=True):
    """A test with the requested name, in one variant."""

    test: NamedTest
    variant: str


def choose(candidates: Sequence[NameMatch], query: ResultHistoryQuery, branch: str) -> NameMatch:
    """An omitted suite or variant matches any. If several match, it means a test that has none."""
    name = quoted_name(query.test)
    if not candidates:
        raise NotFound(
            f"No test is named {name} in the last builds of {quoted_name(branch)}. Pull requests "
            "are not history. To find a test by part of its name, search the agent's tests."
        )
    matches = [each for each in candidates if _matches(each, query)]
    if not matches:
        raise NotFound(f"No test {name} has this suite and variant. Found: {_listed(candidates)}.")
    if not query.suite:
        matches = [each for each in matches if not each.test.suite] or matches
    if not query.variant and len({each.test for each in matches}) == 1:
        matches = [each for each in matches if not each.variant] or matches
    if len(matches) > 1:
        raise InvalidRequest(
            f"{len(matches):,} tests are named {name}. Give the `suite` and `variant` of one: "
            f"{_listed(matches)}."
        )
    return matches[0]


def _matches(candidate: NameMatch, query: ResultHistoryQuery) -> bool:
    test = candidate.test
    if query.variant and query.variant != candidate.variant:
        return False
    if query.suite and stored_form(query.suite) != test.suite:
        return False
    # Long names that start alike are stored alike, but the whole name tells them apart.
    is_whole = query.test != test.name
    return not is_whole or hash_test(query.suite or test.suite, query.test) == bytes_of(test.id)


def _listed(candidates: Sequence[NameMatch]) -> str:
    return suites_and_variants((each.test.suite, each.variant) for each in candidates)
