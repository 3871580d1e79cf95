"""Runs"""

from typing import cast

from runtally.contract import limits
from runtally.contract.base import Page
from runtally.contract.commands import Batch, BatchReply, ClaimReply, ClaimRun, CreateRun, UpdateRun
from runtally.contract.run_queries import RunQuery, RunsQuery
from runtally.contract.runs import Run
from runtally.contract.steps import StepPage, StepsQuery
from runtally.contract.workspaces import Scope
from runtally.engine.commands import Outcome
from runtally.engine.service import Caller
from runtally.features.claims import service as claims
from runtally.features.events import service as events
from runtally.features.runs import batch, listing, steps
from runtally.features.runs import service as runs
from runtally.http.context import JSON, RequestContext
from runtally.http.routing import route


@route("create_run", "POST", "/v1/runs", Scope.WRITE)
async def create_run(caller: Caller, body: CreateRun) -> Outcome[Run]:
    """Create a run, queued or already running.

    Unless `heartbeat_timeout_s` says otherwise, a running run ends as `error` after 60 seconds
    without a heartbeat. To record work that is already done, create its run, and finish it.
    """
    return await runs.create_run(caller, body)


@route("list_runs", "GET", "/v1/runs", Scope.READ, for_customers=True)
async def list_runs(caller: Caller, query: RunsQuery) -> Page[Run]:
    """List runs, by default newest first.

    A page may be short or empty and still have a `next_cursor`: continue until there is none.
    """
    return cast("Page[Run]", await listing.list_runs_as_json(caller, query))


@route("get_run", "GET", "/v1/runs/{run}", Scope.READ, for_customers=True)
async def get_run(caller: Caller, run: str, query: RunQuery, context: RequestContext) -> Run:
    """Read one run, by its id or the first 8 or more characters of it.

    `wait_s` delays the reply until the run meets the `until` condition, or has already met it.
    """
    reply = events.wait_for_run(caller, run, query)
    return await (context.while_connected(reply) if query.wait_s else reply)


@route("update_run", "PATCH", "/v1/runs/{run}", Scope.WRITE)
async def update_run(caller: Caller, run: str, body: UpdateRun) -> Run:
    """Change the budget of a live run that has one, or merge annotations into any run."""
    return await runs.update_run(caller, run, body)


@route("list_steps", "GET", "/v1/runs/{run}/steps", Scope.READ, for_customers=True)
async def list_steps(caller: Caller, run: str, query: StepsQuery) -> StepPage:
    """List what a run did, oldest first: its tool calls, model calls, questions and cancels."""
    return await steps.list_steps(caller, run, query)


@route("claim_run", "POST", "/v1/claims", Scope.WRITE)
async def claim_run(caller: Caller, body: ClaimRun, context: RequestContext) -> ClaimReply:
    """Start the oldest available run of some agents, or resume it if it has been answered.

    If there is none, `wait_s` delays the reply until there is. Repeating an `id` that got a run
    returns that run, or 409 if the worker no longer holds it. Delivery is at least once.
    """
    reply = claims.claim_run(caller, body)
    return await (context.while_connected(reply) if body.wait_s else reply)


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
