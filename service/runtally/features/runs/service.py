"""Creates runs, submits commands to them and reads them."""

import re
from typing import Any, TypeVar

import msgspec

from runtally.contract.codec.json_text import clipped, is_heavy, storable
from runtally.contract.commands import CreateRun, UpdateRun
from runtally.contract.errors import AmbiguousId, InvalidRequest, NotFound
from runtally.contract.runs import InputStatus, Run
from runtally.engine.commands import Command, Outcome, no_reply
from runtally.engine.postgres.database import Session
from runtally.engine.service import Caller
from runtally.features.common import no_such_run
from runtally.features.credits.rules import holds
from runtally.features.runs import commands
from runtally.features.runs.command_registry import Body, RunCommand
from runtally.features.runs.queries import runs as queries
from runtally.features.runs.reader import RunReader, TreeReader
from runtally.features.workspaces.rules.agents import is_uuid
from runtally.models.run_views import customer_run_view, run_view

T = TypeVar("T")

PREFIX_CHARS = 8
_PREFIX = re.compile(r"[0-9a-fA-F][0-9a-fA-F-]{0,35}")


async def create_run(caller: Caller, body: CreateRun) -> Outcome[Run]:
    return await caller.submit(commands.create(body), "create", body)


async def update_run(caller: Caller, run: str, body: UpdateRun) -> Run:
    run_id = await resolve_run_id(caller, run)
    return (await caller.submit(commands.update(run_id, body), "update", run_id, body)).value


async def submit_command(
    caller: Caller, run: str, command: RunCommand[Body, T], body: Body
) -> Outcome[T]:
    run_id = await resolve_run_id(caller, run)
    built = await command.prepare(caller, run_id, body)
    return await caller.submit(built, command.name, run_id, body, scope=command.scope)


async def resolve_run_id(caller: Caller, run: str) -> str:
    """Expands an id prefix, as listings print it. A customer's key finds its own runs only.

    For any other key, a full id is returned without a query.
    """
    customer = caller.key.customer
    if customer is None and is_uuid(run):
        return run.lower()
    digits = run.replace("-", "").lower()
    if not _PREFIX.fullmatch(run) or len(digits) > 32:
        raise NotFound(f"{clipped(storable(run), 100)!r} is not a run's id, or the start of one.")
    if len(digits) < PREFIX_CHARS:
        raise InvalidRequest(f"Give at least the first {PREFIX_CHARS} characters of the run's id.")
    async with caller.database.reading() as session:
        found = await queries.ids_starting_with(session, caller.workspace_id, digits, customer)
    if len(found) > 1:
        raise AmbiguousId(
            f"Several ids start with {run}, such as {' and '.join(found)}. Give more."
        )
    if not found:
        raise NotFound(f"No run in this workspace has an id that starts with {run}.")
    return found[0]


async def require_stored_run(session: Session, caller: Caller, run_id: str) -> queries.StoredRun:
    stored = (await queries.read_runs(session, caller.workspace_id, [run_id])).get(run_id)
    if stored is None:
        raise no_such_run(run_id)
    return stored


async def get_run(caller: Caller, run: str) -> Run:
    run_id = await resolve_run_id(caller, run)
    return await full_view(caller, await read_run(caller, run_id))


async def read_run(caller: Caller, run_id: str) -> queries.StoredRun:
    return await caller.service.component(RunReader).read(caller.workspace_id, run_id)


async def full_view(caller: Caller, stored: queries.StoredRun) -> Run:
    """Returns the run with all that lists omit."""
    run, below = stored.state, stored.descendant_credits
    if below is None:
        below = await caller.service.component(TreeReader).read(caller.workspace_id, run.id)
    view = run_view(run, caller.workspace_id, stored.retention)
    view.tree_credits = None if below is None else run.net_credits + below
    view.dashboard_url = dashboard_url(caller, run.id)
    add_payloads(view, stored)
    return view if caller.key.customer is None else customer_run_view(view)


def dashboard_url(caller: Caller, run_id: str) -> str:
    return f"{caller.base_url}/dashboard/runs/{run_id}"


def add_payloads(view: Run, stored: queries.StoredRun) -> None:
    """Adds the run's input, its output and the answer to its latest question."""
    if stored.state.erasure_requested_at is not None:  # they may not have been deleted yet
        return
    payloads = {part: _payload(value) for part, value in stored.payloads.items()}
    view.input, view.output = payloads.get("input"), payloads.get("output")
    pause = stored.state.pause
    if pause is not None and pause.input_status is InputStatus.ANSWERED:
        view.answer, view.answered_by = payloads.get("answer"), pause.answered_by


def _payload(stored: msgspec.Raw) -> Any:
    """Decodes a payload. A large list or object stays raw, and is copied into the reply."""
    document = bytes(stored)
    return stored if document[:1] in b"[{" and is_heavy(document) else msgspec.json.decode(stored)


async def release_hold(caller: Caller, run: str, hold_id: str) -> None:
    run_id = await resolve_run_id(caller, run)
    command = Command(lambda uow: holds.release_hold(uow, run_id, hold_id), no_reply)
    await caller.submit(command, "release", run_id, hold_id)
