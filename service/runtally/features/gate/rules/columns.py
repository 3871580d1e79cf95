"""Selects tests from stored columns by outcome code.

Filtering uses `itertools` and `bytes.translate`, because a Python loop over millions of results
would be too slow.
"""

import sys
from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from functools import cache
from hashlib import blake2b
from itertools import chain, compress

from msgspec import Struct
from msgspec.structs import replace

from runtally.contract.results import ResultStatus
from runtally.features.gate.rules.outcomes import OutcomeChunk, ResultLocation
from runtally.models.uploads import (
    STATUS_BY_CODE,
    SUITE_RANGE,
    WITH_A_FAILED_TRY,
    ChunkDetails,
    OutcomeCode,
)

# Identifies a test in 64 bits: its stored id XOR a hash of its variant.
TestKey = int

# Sets of outcome codes, as strings.
PASSING = OutcomeCode.PASSED + OutcomeCode.FLAKY
FAILING = OutcomeCode.FAILED + OutcomeCode.ERROR
RAN = PASSING + FAILING
ANY = "".join(OutcomeCode)

# Picking results one by one is quicker than filtering them all, if under one in this many match.
_SPARSE_RATIO = 16
_NO_DETAILS = ChunkDetails()


class ResultRef(Struct, frozen=True):
    """Refers to one stored result, whose name and message can be loaded later."""

    location: ResultLocation
    variant: str
    status: ResultStatus


class FailedTry(Struct, frozen=True, gc=False):
    """A failure, or a pass that followed one. `signature` is None if none was stored."""

    test: TestKey
    code: str
    retries: int
    signature: int | None

    @property
    def failed_every_retry(self) -> bool:
        return self.retries > 0 and self.code in FAILING


def chunk_keys(chunk: OutcomeChunk) -> Iterable[TestKey]:
    """Returns the test key of each result in a chunk."""
    ids = array("Q", chunk.test_ids)
    if sys.byteorder == "big":
        ids.byteswap()
    if not chunk.variant:
        return ids
    return map(_variant_salt(chunk.variant).__xor__, ids)


def with_keys(chunk: OutcomeChunk, keys: Mapping[int, TestKey]) -> OutcomeChunk:
    """Returns a copy in which the results at some indexes belong to other tests."""
    ids, salt = bytearray(chunk.test_ids), _variant_salt(chunk.variant)
    for index, test in keys.items():
        ids[8 * index : 8 * index + 8] = (test ^ salt).to_bytes(8, "little")
    return replace(chunk, test_ids=bytes(ids))


def suite_ranges(chunk: OutcomeChunk) -> Iterable[tuple[int, int, int]]:
    """Yields each `SUITE_RANGE`. A chunk that was stored without them counts as one suite."""
    return SUITE_RANGE.iter_unpack(chunk.suites) if chunk.suites else [(0, 0, 0)]


def tests_with(chunks: Iterable[OutcomeChunk], codes: str) -> Iterator[TestKey]:
    """Yields the test key of each result that has one of `codes`, in order.

    A test with several such trials is yielded once per trial.
    """
    return chain.from_iterable(_keys_with(chunk, codes) for chunk in chunks)


def failed_tries(
    chunks: Iterable[OutcomeChunk], tests: Set[TestKey], codes: str = WITH_A_FAILED_TRY
) -> Iterator[FailedTry]:
    """Yields the results of `tests` that have one of `codes`, in order."""
    for chunk in chunks if tests else ():
        found = [pair for pair in _results_in(chunk, _mask(chunk, codes)) if pair[1] in tests]
        details = chunk.read_details() if found else _NO_DETAILS
        for index, test in found:
            retries, signature = details.retries.get(index, 0), details.signatures.get(index)
            yield FailedTry(test, chunk.codes[index], retries, signature)


def count_results(chunks: Iterable[OutcomeChunk], codes: str) -> int:
    return sum(chunk.codes.count(code) for chunk in chunks for code in codes)


def matching_results(chunk: OutcomeChunk, tests: Set[TestKey]) -> Iterator[tuple[int, TestKey]]:
    """Yields the index and test key of each result that belongs to one of `tests`."""
    return compress(enumerate(chunk_keys(chunk)), map(tests.__contains__, chunk_keys(chunk)))


def find_results(
    chunks: Sequence[OutcomeChunk], tests: Iterable[TestKey], codes: str = ANY
) -> dict[TestKey, ResultRef]:
    """Finds each test's first result that has one of `codes`."""
    remaining = set(tests)
    found = {}
    for chunk in chunks:
        if not remaining:
            break
        for index, test in matching_results(chunk, remaining):
            if chunk.codes[index] in codes:
                remaining.remove(test)
                found[test] = result_ref(chunk, index)
    return found


def result_ref(chunk: OutcomeChunk, index: int) -> ResultRef:
    location = ResultLocation(chunk.upload_id, chunk.first_index, index, chunk.gradings)
    return ResultRef(location, chunk.variant, STATUS_BY_CODE[chunk.codes[index]])


def _keys_with(chunk: OutcomeChunk, codes: str) -> Iterable[TestKey]:
    mask = _mask(chunk, codes)
    if mask.count(1) * _SPARSE_RATIO < len(mask):
        return (test for _, test in _results_in(chunk, mask))
    return compress(chunk_keys(chunk), mask)


def _results_in(chunk: OutcomeChunk, mask: bytes) -> Iterator[tuple[int, TestKey]]:
    """Yields the index and key of each selected result, without decoding the others."""
    salt, index = _variant_salt(chunk.variant), -1
    while (index := mask.find(1, index + 1)) >= 0:
        yield index, int.from_bytes(chunk.test_ids[8 * index : 8 * index + 8], "little") ^ salt


def _variant_salt(variant: str) -> int:
    return int.from_bytes(blake2b(variant.encode(), digest_size=8).digest()) if variant else 0


def _mask(chunk: OutcomeChunk, codes: str) -> bytes:
    """Returns one byte per result: 1 if it has one of `codes`, otherwise 0."""
    return chunk.codes.encode().translate(_mask_table(codes))


@cache
def _mask_table(codes: str) -> bytes:
    return bytes(chr(byte) in codes for byte in range(256))
