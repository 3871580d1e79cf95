"""Lists a run's steps, merged from the steps table, the ledger and the run itself."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from runtally.contract import limits
from runtally.contract.codec.cursors import read_cursor, write_cursor
from runtally.contract.steps import Step, StepPage, StepsQuery
from runtally.engine.postgres.database import Session
from runtally.engine.service import Caller
from runtally.features.common import no_such_run
from runtally.features.runs.queries import steps as queries
from runtally.features.runs.queries.steps import RunForSteps, StepPosition
from runtally.features.runs.rules.stopping import CANCELLED
from runtally.features.runs.service import resolve_run_id
from runtally.models.runs import RunState
from runtally.models.steps import STOP, StoredStep, question_step, stop_step

_decode_texts = msgspec.json.Decoder(dict[str, Raw]).decode


async def list_steps(caller: Caller, run: str, query: StepsQuery) -> StepPage:
    workspace_id, run_id = caller.workspace_id, await resolve_run_id(caller, run)
    scope = ("steps", workspace_id, run_id)
    after = queries.START
    if query.cursor is not None:
        after = read_cursor(query.cursor, StepPosition, *scope)
    limit = query.limit + 1  # the extra step shows whether there is a next page
    async with caller.database.snapshot() as session:
        found = await _require_run(session, workspace_id, run_id)
        charges = await queries.read_model_steps(session, workspace_id, run_id, after, limit)
        stored = await queries.read_stored_steps(
            session, workspace_id, run_id, after, limit, limits.PAGE_BYTES
        )
    others = {_position(step): step for step in (*stored, *_derived_steps(found))}
    positions = sorted(position for position in {*charges, *others} if position > after)

    items: list[Step] = []
    size_bytes = 0
    for position in positions[: query.limit]:
        if (step := others.get(position)) is None:
            items.append(charges[position])
            continue
        items.append(_view(step, found.state))
        if (charge := charges.get(position)) is not None:
            texts = {name: getattr(items[-1], name) for name in ("error", "input", "output")}
            items[-1] = replace(charge, status=step.status, **texts)
        if caller.key.customer is not None:
            items[-1].key_name = None
        size_bytes += len((step.texts or "").encode())
        if size_bytes >= limits.PAGE_BYTES:
            break
    has_more = len(items) < len(positions)
    return StepPage(
        items=items,
        next_cursor=write_cursor(positions[len(items) - 1], *scope) if has_more else None,
        dropped_steps=found.state.dropped_steps,
    )


async def list_notable_steps(caller: Caller, run_id: str, limit: int) -> list[Step]:
    """Returns a run's newest questions, stop requests and interrupted tools, oldest first."""
    async with caller.database.snapshot() as session:
        found = await _require_run(session, caller.workspace_id, run_id)
        stored = await queries.read_notable_steps(session, caller.workspace_id, run_id, limit)
    steps = sorted((*stored, *_derived_steps(found)), key=_position)
    return [_view(step, found.state) for step in steps[-limit:]]


async def _require_run(session: Session, workspace_id: str, run_id: str) -> RunForSteps:
    found = await queries.read_run(session, workspace_id, run_id)
    if found is None:
        raise no_such_run(run_id)
    return found


def _derived_steps(found: RunForSteps) -> Iterator[StoredStep]:
    """Yields an open question, an inherited cancel, and those that an older release recorded."""
    run = found.state
    if run.pause is not None and not found.has_question_step:
        answer = found.answer if run.pause.resume_status else None  # or it is an earlier one's
        yield question_step(run, run.pause, answer)
    if run.stop is not None and run.stop.failure.cause == CANCELLED and not found.has_stop_step:
        at, reason = run.stop.requested_at, run.stop.failure.message
        force = run.stop.state == "forced" and run.ended_at == at
        yield stop_step(run, at, reason, force=force, key_name=None)


def _position(step: StoredStep) -> StepPosition:
    return StepPosition(step.started_at, step.kind, step.position)


def _view(stored: StoredStep, run: RunState) -> Step:
    # Retention and erasure remove the texts a little later than they mark the run.
    has_texts = run.private_history_expired_at is None
    texts = _decode_texts(stored.texts) if stored.texts and has_texts else {}
    actor = stored.actor if run.erasure_requested_at is None else None
    step = Step(
        kind=stored.kind,
        name=stored.name,
        started_at=stored.started_at,
        ended_at=stored.ended_at,
        status=stored.status,
        **{name: _value(text) for name, text in texts.items()},
    )
    if stored.kind == STOP:
        step.key_name = actor
    else:
        step.id, step.answered_by = stored.id, actor
    return step


def _value(text: Raw) -> Any:
    """A list or an object stays raw, since a page of them would take too long to decode."""
    return text if bytes(text)[:1] in b"[{" else msgspec.json.decode(text)
