"""Matches tests by their names, which are stored in a chunk's `facts`."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from runtally.contract import limits
from runtally.features.gate.rules.outcomes import OutcomeChunk
from runtally.features.gate.rules.stored_ids import StoredId, stored_ids
from runtally.features.results.rules.naming import stored_form
from runtally.models.uploads import ResultFacts, decode_facts

# A chunk, and its `facts` as undecoded JSON.
NamedChunk = tuple[OutcomeChunk, bytes]


class NamedTest(Struct, frozen=True):
    """`suite` and `name` are truncated, as they are stored."""

    id: StoredId
    suite: str | None
    name: str


def is_truncated(name: str) -> bool:
    """Whether this is the start of a long name, as replies show it."""
    # Truncation drops up to three more bytes, so as not to split a character.
    return name.endswith(limits.CUT_MARK) and 0 <= limits.TEST_NAME_BYTES - len(name.encode()) <= 3


def ids_containing(text: str, chunks: Iterable[NamedChunk]) -> list[StoredId]:
    """Finds the tests whose name or suite contains `text`, ignoring case."""
    needle = text.casefold()
    return [
        stored_id
        for stored_id, facts in _facts_by_id(chunks)
        if needle in facts.name.casefold() or needle in (facts.suite or "").casefold()
    ]


def find_named(name: str, chunks: Iterable[NamedChunk]) -> list[NamedTest]:
    name = stored_form(name)
    found = {id_: facts.suite for id_, facts in _facts_by_id(chunks) if facts.name == name}
    return [NamedTest(stored_id, suite or None, name) for stored_id, suite in found.items()]


def _facts_by_id(chunks: Iterable[NamedChunk]) -> Iterator[tuple[StoredId, ResultFacts]]:
    for chunk, facts in chunks:
        yield from zip(stored_ids(chunk), decode_facts(facts), strict=True)
