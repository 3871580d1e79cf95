"""Queries that find runs past their retention period, and erase result texts."""

from collections.abc import Collection

from runtally.engine.postgres.database import Session


async def runs_past_retention(
    session: Session, skipped: Collection[str], workspaces: int, runs: int
) -> dict[str, list[str]]:
    """Returns run ids by workspace: up to `runs` for their events, and as many for history."""
    found = await session.rows(
        "runs_past_retention", skipped=list(skipped), workspaces=workspaces, runs=runs
    )
    return dict(found)


async def runs_with_expired_texts(session: Session, limit: int) -> list[tuple[str, str]]:
    """Returns (workspace id, run id) pairs."""
    return [tuple(row) for row in await session.rows("runs_with_expired_texts", limit=limit)]


async def erase_texts(session: Session, workspace_id: str, run_id: str, results: int) -> None:
    """Erases one batch of one upload's texts. If none are left, removes the run from the queue."""
    await session.rows("erase_texts", workspace_id=workspace_id, run_id=run_id, results=results)


async def runs_with_expired_steps(
    session: Session, skipped: Collection[str], limit: int
) -> dict[str, list[str]]:
    """Returns run ids by workspace."""
    return dict(await session.rows("runs_with_expired_steps", skipped=list(skipped), limit=limit))


async def erase_step_texts(
    session: Session, workspace_id: str, run_ids: list[str], steps: int
) -> list[str]:
    """Erases the texts of up to `steps` steps. Returns runs that have none left."""
    await session.rows("erase_step_texts", workspace_id=workspace_id, run_ids=run_ids, limit=steps)
    rows = await session.rows("runs_without_step_texts", workspace_id=workspace_id, run_ids=run_ids)
    return [run_id for (run_id,) in rows]
