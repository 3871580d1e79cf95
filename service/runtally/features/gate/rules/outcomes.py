"""The gate's input: the outcomes of test runs, without test names or messages."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from runtally.models.grades import Gradings
from runtally.models.uploads import ChunkDetails, decode_details


class OutcomeChunk(Struct, kw_only=True):
    """The columns of a `ResultChunk` that the gate reads, and its upload's labels.

    `codes` includes the grades of its run. `metrics` is read only for the builds that need it.
    """

    upload_id: str
    first_index: int
    codes: str  # one `OutcomeCode` per result; stored as `marks`
    test_ids: bytes
    variant: str = ""
    shard: str = ""
    suites: bytes | None = None
    details: str | None = None  # JSON, which takes far less memory than it does once decoded
    gradings: Gradings = ()
    metrics: str | None = None  # JSON
    graded_metrics: dict[int, dict[str, float]] | None = None

    def read_details(self) -> ChunkDetails:
        return decode_details(self.details)


class Attempt(Struct, kw_only=True):
    """One test run, including shards carried over from earlier attempts."""

    run_id: str
    build: str  # the same for all attempts of a build
    chunks: list[OutcomeChunk]
    commit: str | None = None
    pull_request: str | None = None
    cut_short: bool = False  # according to one of its uploads
    ungated: Sequence[str] = ()  # its option of that name

    def __reduce__(self) -> str | tuple[Any, ...]:
        """Pickles through Python code, so that the pickling thread can release the GIL.

        Otherwise pickling a long history would block the event loop.
        """
        return super().__reduce__()


class ResultLocation(Struct, frozen=True):
    """Where a result is stored: its chunk, and its index in that chunk, and which grades apply."""

    upload_id: str
    first_index: int
    index: int
    gradings: Gradings = ()
