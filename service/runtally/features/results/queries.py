"""Queries that stage large uploads and read results."""

from collections import defaultdict
from collections.abc import AsyncIterator, Iterable, Sequence
from typing import Any

from msgspec import Raw

from runtally.engine import persistence
from runtally.engine.batching import batches_by_size
from runtally.engine.changes import Changes
from runtally.engine.postgres.database import Session, decode_list
from runtally.models.grades import ChunkGrades, StoredGrade, grades_by_index, gradings_of
from runtally.models.uploads import OutcomeCode, ResultChunk, Upload, UploadLink, decode_details

# Small enough that decoding one query's rows does not hold up the event loop.
RESULTS_PER_QUERY = 20_000
GRADED_CHUNKS_PER_QUERY = 20


async def stage_upload(session: Session, workspace_id: str, upload: Upload) -> None:
    """Inserts an upload without the workspace's lock. It is invisible until a run links to it."""
    await session.rows("stage_upload", workspace_id=workspace_id, upload_id=upload.id)
    for chunk in upload.chunks:
        await persistence.save(session, {workspace_id: Changes({ResultChunk.table: [chunk]})})


async def discard_upload(session: Session, workspace_id: str, upload_id: str) -> None:
    await session.rows("discard_upload", workspace_id=workspace_id, upload_id=upload_id)


async def abandoned_uploads(session: Session, limit: int) -> list[tuple[str, str]]:
    """Returns pairs of workspace id and upload id."""
    return [tuple(row) for row in await session.rows("abandoned_uploads", limit=limit)]


async def read_links(session: Session, workspace_id: str, run_id: str) -> list[UploadLink]:
    document = await session.value("read_upload_links", workspace_id=workspace_id, run_id=run_id)
    return decode_list(UploadLink, document)


async def next_chunk(
    session: Session, workspace_id: str, upload_id: str, index: int, marks: str
) -> ResultChunk | None:
    """Returns the first chunk that reaches the result at `index` and holds one of `marks`."""
    row = await session.row(
        "next_result_chunk",
        workspace_id=workspace_id,
        upload_id=upload_id,
        index=index,
        marks_pattern=f"[{marks}]",
    )
    return None if row is None else chunk_of(row)


async def chunks_of_links(
    session: Session, workspace_id: str, links: Iterable[UploadLink]
) -> AsyncIterator[ResultChunk]:
    """Reads chunks without their texts. Only those with pending results have their metrics."""
    sizes = ((link.upload_id, link.counts.total) for link in links)
    for upload_ids in batches_by_size(sizes, RESULTS_PER_QUERY):
        for row in await session.rows(
            "chunks_of_uploads", workspace_id=workspace_id, upload_ids=upload_ids
        ):
            yield chunk_of(row)


async def read_grades(
    session: Session,
    workspace_id: str,
    chunk_ids: Sequence[tuple[str, int]],
    *,
    with_messages: bool = False,
) -> defaultdict[tuple[str, int], list[ChunkGrades]]:
    """Reads every run's grades of some chunks. Each id is an upload's id and a first index."""
    by_chunk = defaultdict(list)
    for start in range(0, len(chunk_ids), GRADED_CHUNKS_PER_QUERY):
        batch = chunk_ids[start : start + GRADED_CHUNKS_PER_QUERY]
        upload_ids, first_indexes = zip(*batch, strict=True)
        document = await session.value(
            "grades_of_chunks",
            workspace_id=workspace_id,
            upload_ids=upload_ids,
            first_indexes=first_indexes,
            with_messages=with_messages,
        )
        for grades in decode_list(ChunkGrades, document):
            by_chunk[grades.upload_id, grades.first_index].append(grades)
    return by_chunk


async def read_link_grades(
    session: Session,
    workspace_id: str,
    link: UploadLink,
    chunk: ResultChunk,
    *,
    with_messages: bool = False,
) -> dict[int, StoredGrade]:
    """Reads the grades of one chunk that apply to a link, by index."""
    if not link.grades or OutcomeCode.PENDING not in chunk.marks:
        return {}
    rows = await read_grades(session, workspace_id, [chunk.identity], with_messages=with_messages)
    return grades_by_index(rows[chunk.identity], gradings_of(link.grades))


def chunk_of(row: Any) -> ResultChunk:
    return ResultChunk(
        upload_id=row["upload_id"],
        first_index=row["first_index"],
        marks=row["marks"],
        test_ids=row["test_ids"],
        facts=Raw(row["facts"]),
        texts=Raw(row["texts"]),
        details=decode_details(row["details"]),
        metrics=Raw(row["metrics"] or "{}"),
    )
