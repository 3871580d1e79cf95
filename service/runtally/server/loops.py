"""The background loops. Each repeats one bounded pass, which a test can call by itself."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

from runtally.contract.errors import Unavailable
from runtally.engine.service import Service
from runtally.engine.tasks import cancel_all
from runtally.features.alerts.evaluator import PASS_S as EVALUATOR_PASS_S
from runtally.features.alerts.evaluator import Evaluator
from runtally.features.erasure.eraser import erase_pending
from runtally.features.maintenance.retention import apply_retention
from runtally.features.maintenance.watchdog import free_frozen_locks
from runtally.features.results.service import sweep_abandoned_uploads
from runtally.features.runs.liveness import is_clock_settled
from runtally.features.runs.reaper import PASS_S, Reaper
from runtally.features.runs.reply_backfill import backfill_replies
from runtally.features.traces.settler import PASS_S as SETTLER_PASS_S
from runtally.features.traces.settler import Settler
from runtally.features.webhooks.dispatcher import PASS_S as DISPATCHER_PASS_S
from runtally.features.webhooks.dispatcher import Dispatcher
from runtally.server.metrics import PUBLISH_INTERVAL_S, Exporter

Pass = Callable[[], Awaitable[object]]

log = logging.getLogger(__name__)


def _passes(
    service: Service,
    reaper: Reaper,
    settler: Settler,
    dispatcher: Dispatcher,
    evaluator: Evaluator,
    exporter: Exporter,
) -> dict[str, tuple[Pass, float]]:
    """Returns each loop's name, its pass, and the pause between passes in seconds."""
    return {
        "reaper": (reaper.run_pass, PASS_S),
        "settler": (lambda: settler.run_pass(reaper.liveness), SETTLER_PASS_S),
        "webhook dispatcher": (lambda: dispatcher.run_pass(reaper.liveness), DISPATCHER_PASS_S),
        "alert evaluator": (lambda: evaluator.run_pass(reaper.liveness), EVALUATOR_PASS_S),
        "watchdog": (partial(free_frozen_locks, service), 1),
        "Redis check": (service.redis.check, 1),
        "metrics": (partial(exporter.publish, service), PUBLISH_INTERVAL_S),
        "retention pass": (partial(delete_by_age, apply_retention, service), 3),
        "reply backfill": (partial(_as_leader, backfill_replies, service, reaper), 3),
        "erasure pass": (partial(_as_leader, erase_pending, service, reaper), 1),
        "upload sweep": (partial(delete_by_age, sweep_abandoned_uploads, service), 300),
    }


async def delete_by_age(run_pass: Callable[[Service], Awaitable[None]], service: Service) -> None:
    """Runs a pass unless the clock has just stepped forward, which makes data look older."""
    if await is_clock_settled(service):
        await run_pass(service)


async def _as_leader(
    run_pass: Callable[[Service], Awaitable[None]], service: Service, reaper: Reaper
) -> None:
    if reaper.is_leader:
        await run_pass(service)


@asynccontextmanager
async def background_loops(service: Service, exporter: Exporter) -> AsyncIterator[None]:
    reaper, settler = Reaper(service), Settler(service)
    dispatcher, evaluator = Dispatcher(service), Evaluator(service)
    passes = _passes(service, reaper, settler, dispatcher, evaluator, exporter)
    tasks = [
        asyncio.create_task(_repeat(name, run_pass, pause_s), name=name)
        for name, (run_pass, pause_s) in passes.items()
    ]
    try:
        yield
    finally:
        await cancel_all(tasks)
        await reaper.close()
        await settler.close()
        await evaluator.close()
        await dispatcher.close()


async def _repeat(name: str, run_pass: Pass, pause_s: float) -> None:
    while True:
        try:
            await run_pass()
        except Unavailable as error:
            log.warning("The %s could not use the database: %r", name, error.__cause__)
        except Exception:
            log.exception("The %s failed", name)
        await asyncio.sleep(pause_s)
