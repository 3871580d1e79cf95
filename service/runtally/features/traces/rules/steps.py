"""Records spans as a run's steps, input and output."""

import msgspec

from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.runs.rules.transitions import save_payload
from runtally.models.runs import RunState
from runtally.models.spans import Span
from runtally.models.steps import StoredStep, step_texts


def step_id(run_id: str, span: Span) -> str:
    """A span's id is unique only within its trace, and a run may have several attached."""
    return span.id if run_id == span.trace_id else f"{span.trace_id.replace('-', '')}-{span.id}"


def step_identity(run_id: str, span: Span) -> str:
    return f"{run_id}:{span.kind}:{step_id(run_id, span)}"


def span_step(uow: UnitOfWork, run: RunState, span: Span) -> StoredStep:
    texts = span.texts
    content = {"input": texts.input, "output": texts.output}
    return StoredStep(
        run_id=run.id,
        kind=span.kind.value,
        id=step_id(run.id, span),
        name=span.name or span.kind.value,
        status="error" if span.failed else "ok",
        started_at=span.started_at,
        ended_at=span.ended_at,
        texts=step_texts(error=texts.error, **content if uow.workspace.store_trace_content else {}),
    )


def save_content(uow: UnitOfWork, run: RunState, agent: Span) -> None:
    """The outermost agent's input and output are the run's."""
    if uow.workspace.store_trace_content and run.private_history_expired_at is None:
        for part, text in ("input", agent.texts.input), ("output", agent.texts.output):
            save_payload(uow, run, part, None if text is None else msgspec.json.encode(text))
