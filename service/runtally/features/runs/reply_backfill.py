"""Stores the replies of ended runs that an earlier release wrote last."""

import asyncio
import logging
import time

from runtally.engine.background_writer import BackgroundWriter
from runtally.engine.service import Service
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.runs.queries import reaping as queries
from runtally.models.runs import RunState
from runtally.models.stored_replies import set_reply_version

ROUNDS_PER_PASS = 500
RUNS_PER_ROUND = 200

log = logging.getLogger(__name__)


async def backfill_replies(service: Service) -> None:
    """Runs one bounded pass, newest runs first. It rests for as long as it works."""
    background = BackgroundWriter(service)
    failed: set[str] = set()
    for _ in range(ROUNDS_PER_PASS):
        began = time.monotonic()
        async with background.session() as session:
            due = await queries.runs_without_reply(session, failed, RUNS_PER_ROUND)
        if not due:
            return
        for workspace_id, error in (await background.apply_to_runs(due, _request_replies)).items():
            log.warning("Could not store replies in workspace %s: %s", workspace_id, error)
            failed.add(workspace_id)
        await asyncio.sleep(time.monotonic() - began)


def _request_replies(uow: UnitOfWork, run_ids: list[str]) -> None:
    for run in uow.get_all(RunState, run_ids):
        set_reply_version(run)  # a change, so the unit of work renders the reply
