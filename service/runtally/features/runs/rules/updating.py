"""Changes a run's budget and its annotations."""

from msgspec import UNSET
from msgspec.structs import replace

from runtally.contract.base import check_metadata_size
from runtally.contract.commands import UpdateRun
from runtally.contract.errors import InvalidRequest
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.common import invalid_transition, require_run
from runtally.features.runs.rules.attempts import first_attempt, stop_attempts
from runtally.features.runs.rules.stopping import OVER_BUDGET
from runtally.models.runs import RunState


def update(uow: UnitOfWork, run_id: str, body: UpdateRun) -> str:
    run = require_run(uow, run_id)
    before = run.budget, run.annotations
    if body.annotations is not UNSET:
        run.annotations = _merged(run.annotations or {}, body.annotations) or None
    if body.budget is not UNSET:
        _set_budget(uow, run, body.budget)
    if (run.budget, run.annotations) != before:
        uow.emit("run.updated", run)
    return run_id


def _merged(stored: dict[str, str], changes: dict[str, str | None]) -> dict[str, str]:
    merged = {key: value for key, value in (stored | changes).items() if value is not None}
    try:
        check_metadata_size(merged, "annotations")
    except ValueError as error:
        raise InvalidRequest(f"With the run's pairs, {error}.") from None
    return merged


def _set_budget(uow: UnitOfWork, run: RunState, limit: int) -> None:
    if run.ended_at is not None:
        next_step = " Change that of its last attempt." if run.next_attempt_id else ""
        raise invalid_transition(run, f"only a live run's budget can change.{next_step}")
    payer = first_attempt(uow, run)
    if run.budget is None or payer.budget is None:
        raise invalid_transition(run, "it was created without a `budget`, and cannot gain one.")
    run.budget = replace(run.budget, limit=limit)
    payer.budget = replace(payer.budget, limit=limit)
    if payer.budget.spent > limit:
        stop_attempts(uow, payer, OVER_BUDGET)
