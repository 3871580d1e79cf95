"""Queries that stage large uploads and read results."""

from msgspec import Raw

from runtally.engine import persistence
from runtally.engine.changes import Changes
from runtally.engine.postgres.database import Session, decode_list
from runtally.models.uploads import ResultChunk, Upload, UploadLink, decode_details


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
    if row is None:
        return None
    return ResultChunk(
        upload_id=upload_id,
        first_index=row["first_index"],
        marks=row["marks"],
        test_ids=row["test_ids"],
        facts=Raw(row["facts"]),
        texts=Raw(row["texts"]),
        details=decode_details(row["details"]),
    )
