"""Every run command. Routes, batches, MCP tools and the dashboard all use these."""

from typing import Any
from uuid import uuid4

from runtally.contract.codec.payloads import stored_json
from runtally.contract.commands import (
    AnswerRun,
    CancelRun,
    CreateRun,
    FinishRun,
    FirstStatus,
    Heartbeat,
    HeartbeatReply,
    PauseRun,
    ReleaseRun,
    ResumeRun,
    StartRun,
    UpdateRun,
    VoidRun,
)
from runtally.contract.credits import Hold, PlaceHold, RefundRun, ReportUsage, UsageReply
from runtally.contract.errors import InvalidRequest
from runtally.contract.runs import Run
from runtally.contract.steps import ReportSteps, StepsReply
from runtally.contract.workspaces import Scope
from runtally.engine.commands import Command, NewFeature
from runtally.engine.idempotency import idempotent_by
from runtally.engine.service import Caller
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.common import renew_grace, require_run
from runtally.features.credits.rules import holds, refunds
from runtally.features.customers.service import CUSTOMERS
from runtally.features.prices import service as prices
from runtally.features.runs.command_registry import RUN_COMMANDS, run_command
from runtally.features.runs.direct_heartbeats import direct_heartbeat
from runtally.features.runs.rules import (
    charges,
    creation,
    lifecycle,
    questions,
    releasing,
    steps,
    updating,
    voiding,
)
from runtally.features.runs.rules.transitions import held_by_another
from runtally.features.workspaces.rules.settings import retention_of
from runtally.models.run_texts import truncate_for_storage
from runtally.models.run_views import run_view
from runtally.models.runs import RunState

# Other modules import the registry from here, so that the commands below are already in it.
REGISTERED_COMMANDS = RUN_COMMANDS

# An older replica would end a run without its successor, and start one that is not available.
CLAIMS_AND_RETRIES = NewFeature("Claiming, retrying and releasing runs", since_version=6)
# What a step weighs in a commit, apart from its texts.
_STEP_BYTES = 1_024


def run_reply(uow: UnitOfWork, run_id: str) -> Run:
    return run_view(require_run(uow, run_id), uow.workspace_id, retention_of(uow.workspace))


def create(body: CreateRun) -> Command[Run]:
    run_id, input_json = body.id or str(uuid4()), _optional_json(body.input)
    retries = CLAIMS_AND_RETRIES if body.max_attempts > 1 else None
    return Command(
        lambda uow: creation.create_run(uow, run_id, body, input_json),
        run_reply,
        idempotent_by(f"create:{run_id}", body, "This run's `id`") if body.id else (),
        size_bytes=len(input_json or b""),
        prefetch=lambda uow: creation.prefetch(uow, body),
        on_retry=renew_grace if body.status is FirstStatus.RUNNING else None,
        new_feature=CUSTOMERS if body.customer else retries,
    )


def update(run_id: str, body: UpdateRun) -> Command[Run]:
    return Command(lambda uow: updating.update(uow, run_id, body), run_reply)


@run_command("create", operation_id=None, creates=True)
def create_in_batch(run_id: str, body: CreateRun) -> Command[Run]:
    if body.id not in (None, run_id):
        raise InvalidRequest("A `create` takes its id from `run_id`. Leave `id` out of its body.")
    body.id = run_id
    return create(body)


@run_command("start", "start_run")
def start(run_id: str, body: StartRun) -> Command[Run]:
    """Start a queued run. If several workers try, one succeeds."""
    return Command(lambda uow: lifecycle.start(uow, run_id, body), run_reply)


@run_command("heartbeat", "send_heartbeat")
def heartbeat(run_id: str, body: Heartbeat) -> Command[HeartbeatReply]:
    """Report that the worker is alive. The reply says whether it must stop."""

    def reply(uow: UnitOfWork, _: str) -> HeartbeatReply:
        run = require_run(uow, run_id)
        stop = run.must_stop or held_by_another(run, body.worker)
        return HeartbeatReply(status=run.status, stop=stop)

    tools = body.tool_progress.active_tools if body.tool_progress else None
    return Command(
        lambda uow: lifecycle.heartbeat(uow, run_id, body),
        reply,
        size_bytes=sum(len(tool.id) + len(tool.name) for tool in tools or ()),
        prefetch=lambda uow: uow.get(RunState, run_id),
        direct=direct_heartbeat(run_id, body),
    )


@run_command("pause", "pause_run")
def pause(run_id: str, body: PauseRun) -> Command[Run]:
    """Pause a run to ask a question. It needs no heartbeats until it is resumed."""
    keys = idempotent_by(f"pause:{run_id}:{body.id}", body, "This question's `id`")
    return Command(lambda uow: questions.pause(uow, run_id, body), run_reply, keys)


@run_command("answer", "answer_run")
def answer(run_id: str, body: AnswerRun) -> Command[Run]:
    """Answer a paused run's question. Only the first answer is accepted."""
    answer_json = stored_json(body.answer)
    return Command(
        lambda uow: questions.answer(uow, run_id, body, answer_json),
        run_reply,
        idempotent_by(questions.answer_key(run_id, body.id), body),
        size_bytes=len(answer_json),
    )


@run_command("resume", "resume_run")
def resume(run_id: str, body: ResumeRun) -> Command[Run]:
    """Resume a run whose question is answered. If several workers try, one succeeds."""
    return Command(
        lambda uow: questions.resume(uow, run_id, body),
        run_reply,
        idempotent_by(f"resume:{run_id}:{body.id}", body),
        on_retry=renew_grace,
    )


@run_command("finish", "finish_run")
def finish(run_id: str, body: FinishRun) -> Command[Run]:
    """End a live run. A run ends only once."""
    # The digest is of the untruncated texts, which is what a retry sends.
    keys = idempotent_by(f"finish:{run_id}", body)
    stored, output_json = truncate_for_storage(body), _optional_json(body.output)
    return Command(
        lambda uow: lifecycle.finish(uow, run_id, stored, output_json),
        run_reply,
        keys,
        size_bytes=len(output_json or b""),
        prefetch=lambda uow: lifecycle.prefetch_finish(uow, run_id, body),
    )


@run_command("cancel", "cancel_run")
def cancel(run_id: str, body: CancelRun) -> Command[Run]:
    """End a run's live attempt and its descendants, or ask their workers to stop."""
    return Command(lambda uow: lifecycle.cancel(uow, run_id, body), run_reply)


@run_command("usage", "report_usage", tag="Credits")
async def usage(run_id: str, body: ReportUsage, caller: Caller) -> Command[UsageReply]:
    """Record spend, in credits or in tokens. It is recorded even past a limit, or the run's end."""
    counted, cost = await prices.price_usage(caller, body)
    return Command(
        lambda uow: charges.charge(uow, run_id, counted, cost),
        charges.usage_reply,
        idempotent_by(f"usage:{run_id}:{body.id}", body, "This usage's `id`"),
        prefetch=lambda uow: charges.prefetch(uow, run_id, body),
        on_retry=lambda uow, _: renew_grace(uow, run_id),
    )


@run_command("steps", "report_steps")
def report_steps(run_id: str, body: ReportSteps) -> Command[StepsReply]:
    """Record tool calls that have ended. They are recorded even after the run has ended."""
    reported = [steps.tool_step(run_id, step) for step in body.steps]
    return Command(
        lambda uow: steps.report_tools(uow, run_id, reported),
        steps.steps_reply,
        size_bytes=sum(_STEP_BYTES + len(step.texts or "") for step in reported),
        prefetch=lambda uow: steps.prefetch(uow, run_id, reported),
    )


@run_command("release", "release_run")
def release(run_id: str, body: ReleaseRun) -> Command[Run]:
    """Hand a run's work back, for another worker to claim. It uses up no attempt.

    A running run is cancelled, and its successor is queued. A paused run keeps its question open.
    """
    return Command(
        lambda uow: releasing.release(uow, run_id, body), run_reply, new_feature=CLAIMS_AND_RETRIES
    )


@run_command("hold", "place_hold", path="holds", tag="Credits", batchable=False, creates=True)
async def hold(run_id: str, body: PlaceHold, caller: Caller) -> Command[Hold]:
    """Reserve credits before spending them. It is rejected if a limit would be exceeded."""
    cost = await prices.price_hold(caller, body)
    return Command(
        lambda uow: holds.place_hold(uow, run_id, body, cost),
        holds.require_open_hold,
        idempotent_by(f"hold:{run_id}:{body.id}", body, "This hold's `id`"),
        on_retry=lambda uow, _: renew_grace(uow, run_id),
    )


@run_command("refund", "refund_run", tag="Credits", scope=Scope.ADMIN, batchable=False)
def refund(run_id: str, body: RefundRun) -> Command[Run]:
    """Refund some or all of what an ended run was charged."""
    keys = idempotent_by(f"refund:{run_id}:{body.id}", body, "This refund's `id`")
    return Command(lambda uow: refunds.refund(uow, run_id, body), run_reply, keys)


@run_command("void", "void_run", tag="Verdicts", batchable=False)
def void(run_id: str, body: VoidRun) -> Command[Run]:
    """Take a wrong test run out of all history. It stays readable. This cannot be undone."""
    return Command(lambda uow: voiding.void(uow, run_id, body), run_reply)


def _optional_json(value: Any) -> bytes | None:
    return None if value is None else stored_json(value)
