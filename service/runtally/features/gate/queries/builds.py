"""Queries for earlier builds and the stored columns of their results."""

from collections import defaultdict
from collections.abc import AsyncIterator, Collection, Iterator, Sequence, Set
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from runtally.engine.batching import batches_by_size
from runtally.engine.postgres.database import Session, decode
from runtally.engine.postgres.statements import statement
from runtally.features.gate.rules.outcomes import Attempt, OutcomeChunk
from runtally.features.gate.rules.stored_ids import id_of_chunk
from runtally.features.results.queries import chunk_of, read_grades
from runtally.models.grades import ChunkGrades, Gradings, graded_marks, grades_by_index, gradings_of
from runtally.models.runs import Build, RunState
from runtally.models.uploads import OutcomeCode, ResultChunk

# How many completed runs to scan: for one run name and branch, and for all of an agent's runs.
SCAN_LIMIT_PER_NAME = 500
SCAN_LIMIT_PER_AGENT = 5_000
MAX_EARLIER_ATTEMPTS = 9
MAX_PULL_REQUEST_RUNS = 100
ABBREVIATED_DIGITS = 7  # the shortest that git makes a commit's hash

# Small enough that decoding one query's rows does not hold up the event loop.
RESULTS_PER_QUERY = 200_000
MEASURED_RESULTS_PER_QUERY = 20_000
CHUNKS_PER_QUERY = 8


class UploadRef(Struct, frozen=True):
    upload_id: str
    variant: str
    shard: str
    results: int
    cut_short: str | None = None
    gradings: Gradings = ()


class StoredAttempt(Struct, kw_only=True):
    """An `Attempt` whose results have not been read yet."""

    run_id: str
    build: str
    started_at: datetime
    commit: str | None
    texts_expired: bool
    name: str = ""
    branch: str | None = None
    base_branch: str | None = None
    pull_request: str | None = None
    ungated: Sequence[str] = ()
    uploads: list[UploadRef] = []
    with_metrics: bool = False

    @property
    def results(self) -> int:
        return sum(upload.results for upload in self.uploads)


def attempt_of(run: RunState) -> StoredAttempt:
    return StoredAttempt(
        run_id=run.id,
        build=run.id,
        started_at=run.started_at,
        commit=run.build.commit if run.build else None,
        texts_expired=run.private_history_expired_at is not None,
        ungated=run.metric_options.ungated if run.metric_options else (),
    )


async def build_started_at(session: Session, workspace_id: str, run: RunState) -> datetime:
    if run.build_key is None:
        return run.started_at
    first: datetime = await session.value(
        "build_started_at",
        workspace_id=workspace_id,
        key=run.build_key,
        agent_id=run.agent_id,
        name=run.name or "",
    )
    return first


async def newest_branch(
    session: Session, workspace_id: str, agent_id: str, name: str | None, before: datetime
) -> str | None:
    branch: str | None = await session.value(
        "newest_branch",
        workspace_id=workspace_id,
        agent_id=agent_id,
        name=name,
        before=before,
        scan_limit=SCAN_LIMIT_PER_AGENT,
    )
    return branch


async def find_attempts(
    session: Session,
    workspace_id: str,
    agent_id: str,
    *,
    name: str | None,
    branch: str,
    before: datetime,
    builds: int,
    excluded: Sequence[RunState] = (),
    commit: str | None = None,
) -> list[StoredAttempt]:
    """Finds the attempts of the newest builds, oldest first.

    The builds of the `excluded` runs are skipped. A `name` of None matches every run, and an empty
    `name` matches runs that have none. A `commit` may be abbreviated, here or in the builds.
    """
    runs = "completed_runs_of_any_name" if name is None else "completed_runs_of_name"
    rows = await session.rows(
        statement("attempts_of_builds", runs=runs),
        workspace_id=workspace_id,
        agent_id=agent_id,
        name=name,
        branch=branch,
        before=before,
        excluded=[run.build_key or run.id for run in excluded],
        commit=commit,
        scan_limit=SCAN_LIMIT_PER_AGENT if name is None else SCAN_LIMIT_PER_NAME,
        earlier_attempts=MAX_EARLIER_ATTEMPTS,
        builds=builds,
    )
    return [StoredAttempt(**row) for row in rows]


async def find_pull_request_runs(
    session: Session, workspace_id: str, run: RunState, before: datetime
) -> list[StoredAttempt]:
    """Finds the runs of other pull requests that may show a test to be flaky, oldest first."""
    build = run.build or Build()
    rows = await session.rows(
        "runs_of_other_pull_requests",
        workspace_id=workspace_id,
        agent_id=run.agent_id,
        name=run.name or "",
        before=before,
        pull_request=build.pull_request,
        # A push to a pull request's branch may be built without the request's number.
        branch=None if build.pull_request else build.branch,
        scan_limit=SCAN_LIMIT_PER_NAME,
        runs=MAX_PULL_REQUEST_RUNS,
    )
    return [StoredAttempt(**row) for row in reversed(rows)]


async def attach_uploads(
    session: Session, workspace_id: str, attempts: list[StoredAttempt]
) -> None:
    uploads = defaultdict(list)
    run_ids = list({attempt.run_id for attempt in attempts})
    for run_id, *link, grades in await session.rows(
        "uploads_of_runs", workspace_id=workspace_id, run_ids=run_ids
    ):
        gradings = gradings_of(decode(dict[str, int], grades)) if grades else ()
        uploads[run_id].append(replace(UploadRef(*link), gradings=gradings))
    for attempt in attempts:
        attempt.uploads = uploads[attempt.run_id]


async def read_outcomes(
    session: Session, workspace_id: str, attempts: list[StoredAttempt]
) -> list[Attempt]:
    """Reads the attempts' outcomes. Uploads and grades are immutable, so this needs no snapshot."""
    links = {link.upload_id: link for attempt in attempts for link in attempt.uploads}
    measured = {link.upload_id for each in attempts if each.with_metrics for link in each.uploads}
    chunks = defaultdict(list)
    # Most builds have identical columns. Interning them saves memory, and each is pickled once.
    interned_codes: dict[str, str] = {}
    interned_bytes: dict[bytes, bytes] = {}
    for upload_ids, with_metrics in _upload_batches(links.values(), measured):
        rows = await session.rows(
            "outcomes_of_uploads",
            workspace_id=workspace_id,
            upload_ids=upload_ids,
            with_metrics=with_metrics,
        )
        for upload_id, first_index, marks, test_ids, suites, details, metrics in rows:
            chunks[upload_id].append(
                OutcomeChunk(
                    upload_id=upload_id,
                    first_index=first_index,
                    codes=interned_codes.setdefault(marks, marks),
                    test_ids=interned_bytes.setdefault(test_ids, test_ids),
                    suites=interned_bytes.setdefault(suites, suites),
                    details=details,
                    variant=links[upload_id].variant,
                    shard=links[upload_id].shard,
                    metrics=metrics,
                )
            )
    graded = {link.upload_id for each in attempts for link in each.uploads if link.gradings}
    pending = [c for id_ in graded for c in chunks[id_] if OutcomeCode.PENDING in c.codes]
    grades = await read_grades(session, workspace_id, list(map(id_of_chunk, pending)))
    return [
        Attempt(
            run_id=attempt.run_id,
            build=attempt.build,
            commit=attempt.commit,
            pull_request=attempt.pull_request,
            cut_short=any(link.cut_short for link in attempt.uploads),
            ungated=attempt.ungated,
            chunks=[
                _as_seen_by(attempt, link, chunk, grades[id_of_chunk(chunk)])
                for link in attempt.uploads
                for chunk in chunks[link.upload_id]
            ],
        )
        for attempt in attempts
    ]


def _as_seen_by(
    attempt: StoredAttempt, link: UploadRef, chunk: OutcomeChunk, rows: list[ChunkGrades]
) -> OutcomeChunk:
    """Applies the attempt's grades to a chunk, which other attempts may share."""
    if not attempt.with_metrics and chunk.metrics:
        chunk = replace(chunk, metrics=None)
    if grades := grades_by_index(rows, link.gradings):
        metrics = {i: it.metrics for i, it in grades.items() if it.metrics and attempt.with_metrics}
        codes = graded_marks(chunk.codes, grades)
        chunk = replace(chunk, codes=codes, gradings=link.gradings, graded_metrics=metrics)
    return chunk


async def read_chunks(
    session: Session, workspace_id: str, chunk_ids: Sequence[tuple[str, int]], *, with_texts: bool
) -> AsyncIterator[ResultChunk]:
    """Reads chunks by id. Each id is an upload's id and the chunk's first index."""
    for start in range(0, len(chunk_ids), CHUNKS_PER_QUERY):
        upload_ids, first_indexes = zip(*chunk_ids[start : start + CHUNKS_PER_QUERY], strict=True)
        for row in await session.rows(
            "chunks_by_id",
            workspace_id=workspace_id,
            upload_ids=upload_ids,
            first_indexes=first_indexes,
            with_texts=with_texts,
        ):
            yield chunk_of(row)


def _upload_batches(
    uploads: Collection[UploadRef], measured: Set[str]
) -> Iterator[tuple[list[str], bool]]:
    """Groups upload ids into batches of bounded size, each with whether to read its metrics."""
    for with_metrics, size in (False, RESULTS_PER_QUERY), (True, MEASURED_RESULTS_PER_QUERY):
        chosen = (each for each in uploads if (each.upload_id in measured) == with_metrics)
        for batch in batches_by_size(((each.upload_id, each.results) for each in chosen), size):
            yield batch, with_metrics
