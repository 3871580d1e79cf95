"""The rule of a claim: it starts or resumes the oldest available run of some agents."""

from collections.abc import Sequence
from enum import Enum, auto
from heapq import merge
from itertools import islice

from runtally.contract.runs import InputStatus, Run, RunStatus
from runtally.engine.commands import NO_SUBJECT
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.common import invalid_transition, require_run
from runtally.features.credits.rules.holds import close_run_holds
from runtally.features.runs.rules.availability import delayed_until, is_available, needs_worker
from runtally.features.runs.rules.deadlines import next_check
from runtally.features.runs.rules.lifecycle import start_queued
from runtally.features.runs.rules.questions import resume_answered
from runtally.features.runs.rules.stopping import reason_to_stop, stop_run
from runtally.features.runs.rules.transitions import is_held_by
from runtally.features.workspaces.rules import plans
from runtally.features.workspaces.rules.settings import retention_of
from runtally.models.queues import AgentQueue
from runtally.models.run_views import run_view
from runtally.models.runs import RunState

# By one claim in one commit, which bounds its time under the lock.
MAX_RUNS_SEEN = 32


class Miss(Enum):
    """Why a claim got no run."""

    NONE_AVAILABLE = auto()
    AT_CONCURRENCY_LIMIT = auto()
    # It has seen all the runs that one commit allows, and the next will go on.
    MORE_TO_LOAD = auto()


def claim(uow: UnitOfWork, agent_ids: Sequence[str], worker: str) -> str:
    for seen in range(MAX_RUNS_SEEN):
        queue = _queue_to_take_from(uow, agent_ids)
        if isinstance(queue, Miss):
            break
        if seen == 1:  # the next ones may have to be skipped too
            _prefetch_oldest(uow, agent_ids)
        run = uow.get(RunState, queue.runs[0].id)
        queue.runs = queue.runs[1:]
        if run is None:
            break  # not loaded yet
        if _skip_if_unavailable(uow, run):
            continue
        if run.status is RunStatus.QUEUED:
            start_queued(uow, run, worker)
        else:
            close_run_holds(uow, run)  # its last worker had paused, so they cover no call
            resume_answered(uow, run, worker)
        return run.id
    return NO_SUBJECT


def claim_reply(uow: UnitOfWork, run_id: str, agent_ids: Sequence[str], worker: str) -> Run | Miss:
    if run_id == NO_SUBJECT:
        miss = _queue_to_take_from(uow, agent_ids)
        return miss if isinstance(miss, Miss) else Miss.MORE_TO_LOAD
    run = require_run(uow, run_id)
    if not is_held_by(run, worker):
        raise invalid_transition(
            run, f"this claim got it, but {worker!r} no longer holds it. Claim with a new `id`."
        )
    view = run_view(run, uow.workspace_id, retention_of(uow.workspace))
    if run.pause is not None and run.pause.input_status is InputStatus.ANSWERED:
        view.question = run.pause.question
    return view


def _prefetch_oldest(uow: UnitOfWork, agent_ids: Sequence[str]) -> None:
    oldest = merge(*(queue.runs for queue in uow.get_all(AgentQueue, agent_ids)))
    for queued in islice(oldest, MAX_RUNS_SEEN):
        if run := uow.get(RunState, queued.id):
            reason_to_stop(uow, run)


def _queue_to_take_from(uow: UnitOfWork, agent_ids: Sequence[str]) -> AgentQueue | Miss:
    queues = uow.get_all(AgentQueue, agent_ids)
    if not any(queue.runs or queue.has_more for queue in queues):
        return Miss.NONE_AVAILABLE
    if plans.concurrency_upgrade(uow) is not None:
        return Miss.AT_CONCURRENCY_LIMIT
    if any(queue.has_more and not queue.runs for queue in queues):
        return Miss.MORE_TO_LOAD
    return min((queue for queue in queues if queue.runs), key=lambda queue: queue.runs[0])


def _skip_if_unavailable(uow: UnitOfWork, run: RunState) -> bool:
    """Returns True if the run cannot be claimed after all, and sees that it leaves the queue."""
    if not needs_worker(run):  # changed by this batch
        return True
    if (reason := reason_to_stop(uow, run)) is not None:
        stop_run(uow, run, reason)
        return True
    if is_available(run, uow.now):
        return False
    # An older release recorded its answer, and no delay.
    run.delayed_until = delayed_until(run, uow.now)
    run.check_at = next_check(run, uow.now)
    return True
