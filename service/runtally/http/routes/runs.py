"""Runs"""

from typing import cast

from runtally.contract import limits
from runtally.contract.base import Page
from runtally.contract.commands import Batch, BatchReply, CreateRun
from runtally.contract.runs import Run, RunQuery, RunsQuery
from runtally.contract.workspaces import Scope
from runtally.engine.commands import Outcome
from runtally.engine.service import Caller
from runtally.features.events import service as events
from runtally.features.runs import batch, listing
from runtally.features.runs import service as runs
from runtally.http.context import JSON, RequestContext
from runtally.http.routing import route


@route("create_run", "POST", "/v1/runs", Scope.WRITE)
async def create_run(caller: Caller, body: CreateRun) -> Outcome[Run]:
    """Create a run, queued or already running."""
    return await runs.create_run(caller, body)


@route("list_runs", "GET", "/v1/runs", Scope.READ)
async def list_runs(caller: Caller, query: RunsQuery) -> Page[Run]:
    """List runs, newest first.

    A page may be short or empty and still have a `next_cursor`: continue until there is none.
    """
    return cast("Page[Run]", await listing.list_runs_as_json(caller, query))


@route("get_run", "GET", "/v1/runs/{run}", Scope.READ)
async def get_run(caller: Caller, run: str, query: RunQuery, context: RequestContext) -> Run:
    """Read one run, by its id or the first 8 or more characters of it.

    `wait_s` delays the reply until the run meets the `until` condition, or has already met it.
    """
    reply = events.wait_for_run(caller, run, query)
    return await (context.while_connected(reply) if query.wait_s else reply)


@route(
    "apply_batch",
    "POST",
    "/v1/batch",
    Scope.WRITE,
    limit_bytes=limits.BATCH_BYTES,
    reads={JSON: Batch},
)
async def apply_batch(caller: Caller, body: bytes) -> BatchReply:
    """Apply up to 1,000 commands in order. Each succeeds or fails by itself."""
    return await batch.apply_batch(caller, body)
