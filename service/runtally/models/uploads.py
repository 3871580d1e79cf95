"""Stored records for uploads of test results. An upload never changes, and runs link to it."""

import struct
from enum import StrEnum
from typing import ClassVar

import msgspec
from msgspec import Raw, Struct

from runtally.contract.results import ResultStatus
from runtally.contract.runs import TestCounts
from runtally.models.metrics import LinkMetrics, Sums
from runtally.models.records import Lookup, Record

# Stored with each upload's digest. When a reader changes what it makes of any input, raise this,
# and set that reader's version to the new value. See `features.results.rules.retries`.
UPLOAD_DIGEST_VERSION = 4
FILE_READER_VERSION = 4
JSON_READER_VERSION = 1
# For JSON that has retries or credentials. Earlier readers ignored the one, and stored the other.
JSON_DETAILS_READER_VERSION = 3
# For JSON that has metrics other than `score`, which earlier readers ignored.
JSON_METRICS_READER_VERSION = 4


class OutcomeCode(StrEnum):
    """A result's outcome in one letter."""

    PASSED = "p"
    FLAKY = "k"  # passed, on a retry
    FAILED = "f"
    ERROR = "e"
    SKIPPED = "s"
    PENDING = "n"


WITH_A_FAILED_TRY = OutcomeCode.FAILED + OutcomeCode.ERROR + OutcomeCode.FLAKY

CODE_BY_STATUS = {
    ResultStatus.PASSED: OutcomeCode.PASSED,
    ResultStatus.FAILED: OutcomeCode.FAILED,
    ResultStatus.ERROR: OutcomeCode.ERROR,
    ResultStatus.SKIPPED: OutcomeCode.SKIPPED,
    ResultStatus.PENDING: OutcomeCode.PENDING,
}
# The order of these codes is part of the checksum in a results cursor, so do not change it.
STATUS_BY_CODE: dict[str, ResultStatus] = {code: status for status, code in CODE_BY_STATUS.items()}
STATUS_BY_CODE[OutcomeCode.FLAKY] = ResultStatus.PASSED


# Consecutive results of one suite: the index of the first, and hashes of their `suite` and their
# `suite_id`. A hash is 0 if there is no such value.
SUITE_RANGE = struct.Struct("<III")


class ChunkDetails(Struct, omit_defaults=True, gc=False):
    """What only some results have, by their index in the chunk.

    See `features.results.fingerprints` for the hashes.
    """

    retries: dict[int, int] = {}
    signatures: dict[int, int] = {}
    stable_ids: dict[int, int] = {}
    aborted: bool = False  # the runner may have stopped at a failure that is not listed last


class ResultChunk(Record, kw_only=True):
    """Consecutive results of one upload, stored by column.

    `marks` has an `OutcomeCode` for each result. The gate reads neither `facts` nor `texts`, and
    retention clears only `texts`. The first release stored no `suites`, `details` or `metrics`.
    """

    table: ClassVar[str] = "result_chunks"

    upload_id: str
    first_index: int
    marks: str
    test_ids: bytes  # a little-endian 64-bit hash of suite and whole name for each result
    facts: Raw  # JSON: a `ResultFacts` for each result
    texts: Raw  # JSON: a `ResultTexts` for each result that has any, by its index in the chunk
    suites: bytes | None = None  # packed `SUITE_RANGE`s
    details: ChunkDetails | None = None
    metrics: Raw = Raw(b"{}")  # JSON: `ChunkMetrics`

    @property
    def identity(self) -> tuple[str, int]:
        return self.upload_id, self.first_index

    @property
    def size_bytes(self) -> int:
        return len(self.facts) + len(self.texts) + len(self.metrics)


class ResultFacts(Struct, array_like=True, omit_defaults=True, gc=False):
    name: str
    suite: str | None = None
    duration_ms: float | None = None
    score: float | None = None
    scenario_id: str | None = None
    tools_called: list[str] | None = None


class ResultTexts(Struct, omit_defaults=True, gc=False):
    message: str | None = None
    output: str | None = None
    user_message: str | None = None
    agent_response: str | None = None
    notes: str | None = None


decode_facts = msgspec.json.Decoder(list[ResultFacts]).decode
_decode_details = msgspec.json.Decoder(ChunkDetails).decode


def decode_details(stored: str | None) -> ChunkDetails:
    return _decode_details(stored or "{}")


class Upload(Struct, kw_only=True):
    """Results ready to be linked to a run. A large one is staged first, and has no `chunks`."""

    id: str
    digest: str
    counts: TestCounts
    chunks: list[ResultChunk]
    tool_names: list[str]
    warnings: list[str]
    broke_off: str | None = None
    cut_short: str | None = None
    sums: Sums = {}
    staged: bool = False
    reader_version: int = JSON_READER_VERSION


class UploadLink(Record, kw_only=True, omit_defaults=False):
    """Links an upload to a run. Appended results have no `shard`.

    `counts` and `metrics` include its `grades`: see `models.grades`.
    """

    table: ClassVar[str] = "upload_links"
    primary_key: ClassVar[tuple[str, ...]] = ("run_id", "position")

    run_id: str
    position: int
    upload_id: str
    digest: str
    counts: TestCounts
    variant: str = ""
    shard: str | None = None
    carried: bool = False
    digest_version: int | None = None  # None means 1
    broke_off: str | None = None
    metrics: LinkMetrics | None = None
    grades: dict[str, int] | None = None

    @property
    def identity(self) -> tuple[str, int]:
        return self.run_id, self.position

    @property
    def sums(self) -> Sums | None:
        """None if an older release stored the upload, or this link to it."""
        is_current = self.metrics is not None and self.metrics.upload_id == self.upload_id
        return self.metrics.sums if self.metrics and is_current else None


RUN_SHARDS = Lookup("shard_links", UploadLink)
NAMED_SHARDS = Lookup("named_shard_links", UploadLink)
LINKS_AT = Lookup("links_at", UploadLink)
LAST_LINKS = Lookup("last_links", UploadLink)
LINKS_BEFORE_VERSION = Lookup("links_before_version", UploadLink)


class CutShortUpload(Record, kw_only=True):
    """Why an upload's test runner is known to have stopped early."""

    table: ClassVar[str] = "cut_short_uploads"

    upload_id: str
    reason: str

    @property
    def identity(self) -> str:
        return self.upload_id


class LinkedUpload(Record, kw_only=True):
    """Saving this unstages an upload, because a run now links to it."""

    table: ClassVar[str] = "linked_uploads"

    upload_id: str

    @property
    def identity(self) -> str:
        return self.upload_id
