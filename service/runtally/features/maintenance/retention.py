"""Applies workspaces' retention policies."""

import logging

from runtally.contract.errors import RuntallyError
from runtally.engine.background_writer import BackgroundWriter
from runtally.engine.service import Service
from runtally.features.maintenance.queries import retention as queries
from runtally.features.maintenance.rules import expire, note_steps_erased

ROUNDS_PER_PASS = 25
WORKSPACES_PER_ROUND = 20
RUNS_PER_ROUND = 200
RUNS_WITH_TEXTS_PER_ROUND = 50
RESULTS_PER_STATEMENT = 5_000
STEP_TEXTS_PER_STATEMENT = 2_000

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
    for _ in range(ROUNDS_PER_PASS):
        if not await _erase_step_texts(service, failed):
            break


async def _expire_runs(service: Service, failed: set[str]) -> bool:
    """Expires a round of runs, and returns whether any were due.

    A workspace whose write fails is added to `failed`, and is skipped until the next pass.
    """
    async with service.database.reading() as session:
        due = await queries.runs_past_retention(
            session, failed, WORKSPACES_PER_ROUND, RUNS_PER_ROUND
        )
    _note_failures(await BackgroundWriter(service).apply_to_runs(due, expire), failed)
    return bool(due)


def _note_failures(errors: dict[str, RuntallyError], failed: set[str]) -> None:
    for workspace_id, error in errors.items():
        log.warning("Retention could not write to workspace %s: %s", workspace_id, error)
        failed.add(workspace_id)


async def _erase_texts(service: Service) -> bool:
    """Erases a round of result texts, and returns whether any were left.

    Reads already hide these texts, from the moment that their runs expired.
    """
    async with service.database.reading() as session:
        pending = await queries.runs_with_expired_texts(session, RUNS_WITH_TEXTS_PER_ROUND)
    for workspace_id, run_id in pending:
        async with service.database.writing() as session:
            await queries.erase_texts(session, workspace_id, run_id, RESULTS_PER_STATEMENT)
    return bool(pending)


async def _erase_step_texts(service: Service, failed: set[str]) -> bool:
    """The same for steps. It needs no lock, since an expired run stores no new texts."""
    async with service.database.reading() as session:
        pending = await queries.runs_with_expired_steps(session, failed, RUNS_PER_ROUND)
    erased = {}
    for workspace_id, run_ids in pending.items():
        async with service.database.writing() as session:
            erased[workspace_id] = await queries.erase_step_texts(
                session, workspace_id, run_ids, STEP_TEXTS_PER_STATEMENT
            )
    _note_failures(await BackgroundWriter(service).apply_to_runs(erased, note_steps_erased), failed)
    return bool(pending)
