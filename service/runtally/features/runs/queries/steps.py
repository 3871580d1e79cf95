"""Queries that read a run's steps."""

from datetime import UTC, datetime
from typing import NamedTuple

from msgspec import Raw

from runtally.contract.steps import Step
from runtally.engine.postgres.database import Session, decode
from runtally.models.runs import RunState
from runtally.models.steps import MODEL, StoredStep


class StepPosition(NamedTuple):
    """A keyset position. For a model step, `position` is the `seq` of its ledger entry."""

    started_at: datetime
    kind: str
    position: int


START = StepPosition(datetime(1, 1, 1, tzinfo=UTC), "", 0)
_LAST_SEQ = 2**63 - 1


class RunForSteps(NamedTuple):
    """`answer` is set only if the latest question is not stored as a step."""

    state: RunState
    has_question_step: bool
    has_stop_step: bool
    answer: Raw | None


async def read_run(session: Session, workspace_id: str, run_id: str) -> RunForSteps | None:
    row = await session.row("read_run_for_steps", workspace_id=workspace_id, keys=[run_id])
    if row is None:
        return None
    run, has_question, has_stop, answer = row
    return RunForSteps(decode(RunState, run), has_question, has_stop, answer and Raw(answer))


async def read_stored_steps(
    session: Session,
    workspace_id: str,
    run_id: str,
    after: StepPosition,
    limit: int,
    max_bytes: int,
) -> list[StoredStep]:
    """Steps that begin past `max_bytes` of texts come without theirs."""
    rows = await session.rows(
        "read_steps",
        workspace_id=workspace_id,
        run_id=run_id,
        at=after.started_at,
        kind=after.kind,
        position=after.position,
        limit=limit,
        max_bytes=max_bytes,
    )
    return [StoredStep(run_id=run_id, **row) for row in rows]


async def read_notable_steps(
    session: Session, workspace_id: str, run_id: str, limit: int
) -> list[StoredStep]:
    rows = await session.rows(
        "read_notable_steps", workspace_id=workspace_id, run_id=run_id, limit=limit
    )
    return [StoredStep(run_id=run_id, **row) for row in rows]


async def read_model_steps(
    session: Session, workspace_id: str, run_id: str, after: StepPosition, limit: int
) -> dict[StepPosition, Step]:
    # Of the charges at the position's own time, none or all sort after a step of another kind.
    seq = after.position if after.kind == MODEL else _LAST_SEQ if after.kind > MODEL else 0
    rows = await session.rows(
        "read_model_steps",
        workspace_id=workspace_id,
        run_id=run_id,
        at=after.started_at,
        seq=seq,
        limit=limit,
    )
    steps = {}
    for row in map(dict, rows):
        at, seq = row.pop("occurred_at"), row.pop("seq")
        name = row["model"] or row["role"]
        steps[StepPosition(at, MODEL, seq)] = Step(
            kind=MODEL, name=name, started_at=at, status="ok", **row
        )
    return steps
