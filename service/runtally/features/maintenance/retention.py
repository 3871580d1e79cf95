"""Applies workspaces' retention policies."""

import logging

from runtally.engine.background_writer import BackgroundWriter
from runtally.engine.service import Service
from runtally.features.maintenance.queries import retention as queries
from runtally.features.maintenance.rules import expire

ROUNDS_PER_PASS = 25
WORKSPACES_PER_ROUND = 20
RUNS_PER_ROUND = 200
TEXT_STEPS_PER_ROUND = 50
RESULTS_PER_STEP = 5_000

log = logging.getLogger(__name__)


async def apply_retention(service: Service) -> None:
    """Runs one bounded pass. Any process may, because the rules check again under the lock."""
    failed: set[str] = set()
    for _ in range(ROUNDS_PER_PASS):
        if not await _expire_runs(service, failed):
            break
    for _ in range(ROUNDS_PER_PASS):
        if not await _erase_texts(service):
            break


async def _expire_runs(service: Service, failed: set[str]) -> bool:
    """Expires a round of runs, and returns whether any were due.

    A workspace whose write fails is added to `failed`, and is skipped until the next pass.
    """
    async with service.database.reading() as session:
        due = await queries.runs_past_retention(
            session, failed, WORKSPACES_PER_ROUND, RUNS_PER_ROUND
        )
    for workspace_id, error in (await BackgroundWriter(service).apply_to_runs(due, expire)).items():
        log.warning("Retention could not write to workspace %s: %s", workspace_id, error)
        failed.add(workspace_id)
    return bool(due)


async def _erase_texts(service: Service) -> bool:
    """Erases a round of result texts, and returns whether any were left.

    Reads already hide these texts, from the moment that their runs expired.
    """
    async with service.database.reading() as session:
        pending = await queries.runs_with_expired_texts(session, TEXT_STEPS_PER_ROUND)
    for workspace_id, run_id in pending:
        async with service.database.writing() as session:
            await queries.erase_texts(session, workspace_id, run_id, RESULTS_PER_STEP)
    return bool(pending)
