"""Claims a run for a worker, and waits for one if none is available.

A waiting claim holds no database connection.
"""

import time
from collections.abc import Sequence

from runtally.contract.commands import ClaimReply, ClaimRun
from runtally.contract.errors import Unavailable
from runtally.contract.runs import Run
from runtally.engine.commands import Command
from runtally.engine.idempotency import idempotent_by
from runtally.engine.service import Caller
from runtally.features.claims import rules
from runtally.features.claims.rules import Miss
from runtally.features.claims.waiters import ClaimWaiters, Waiter
from runtally.features.common import renew_grace
from runtally.features.events.queries import ALL_EVENTS
from runtally.features.events.service import wait_for_event
from runtally.features.events.watcher import EventWatcher, Watch
from runtally.features.runs.commands import CLAIMS_AND_RETRIES
from runtally.features.runs.service import add_payloads, read_run
from runtally.features.workspaces.rules.agents import agent_id_of

# Each commit takes runs off the queue, so only a flood of claims or of stopped runs needs many.
MAX_COMMITS = 200
# A change of plan emits no event, so one claim that waits at the limit tries this often.
LIMIT_POLL_INTERVAL_S = 2


async def claim_run(caller: Caller, body: ClaimRun) -> ClaimReply:
    agent_ids = sorted({agent_id_of(caller.workspace_id, agent) for agent in body.agents})
    # Checked once, not by each command: a waiting claim submits many.
    await caller.service.upgrades.require_complete(CLAIMS_AND_RETRIES)
    result = await (_claim_or_wait if body.wait_s else _claim)(caller, body, agent_ids)
    if isinstance(result, Miss):
        return ClaimReply(run=None)
    # Read after the commit, so that large inputs are not loaded under the workspace's lock.
    add_payloads(result, await read_run(caller, result.id))
    return ClaimReply(run=result)


async def _claim(caller: Caller, body: ClaimRun, agent_ids: Sequence[str]) -> Run | Miss:
    content = (agent_ids, body.worker)  # without `wait_s`, which a retry may change
    for _ in range(MAX_COMMITS):
        command = Command(
            lambda uow: rules.claim(uow, agent_ids, body.worker),
            lambda uow, run_id: rules.claim_reply(uow, run_id, agent_ids, body.worker),
            idempotent_by(f"claim:{body.id}", content, "This claim's `id`"),
            on_retry=renew_grace,
        )
        result = (await caller.submit(command, "claim", body.id, *content)).value
        if result is not Miss.MORE_TO_LOAD:
            return result
    raise Unavailable("This workspace's queue is too busy. Retry shortly.", retry_after_s=1)


async def _claim_or_wait(caller: Caller, body: ClaimRun, agent_ids: Sequence[str]) -> Run | Miss:
    deadline, service = time.monotonic() + body.wait_s, caller.service
    with (
        service.component(EventWatcher).watching(caller.admission, ALL_EVENTS, types=()) as watch,
        service.component(ClaimWaiters).waiting(watch, agent_ids) as waiter,
    ):
        if watch.buffer.last_seq is None:  # or an event could be missed after the first try
            await watch.buffer.catch_up()
        while True:
            waiter.begin_try()
            result = await _claim(caller, body, agent_ids)
            if not isinstance(result, Miss):
                return result
            if result is Miss.AT_CONCURRENCY_LIMIT:
                waiter.found_limit()
            else:
                waiter.found_nothing()
            if not await _wait_for_turn(caller, watch, waiter, deadline):
                return result


async def _wait_for_turn(caller: Caller, watch: Watch, waiter: Waiter, deadline: float) -> bool:
    """Returns False at the deadline, or when the process is stopping."""
    watcher = caller.service.component(EventWatcher)
    while not watcher.stopping and (now := time.monotonic()) < deadline:
        notified = await wait_for_event(caller, watch, min(deadline, now + LIMIT_POLL_INTERVAL_S))
        if not watcher.stopping and (
            waiter.is_woken or (waiter.is_first_at_limit and not notified)
        ):
            return True
    return False
