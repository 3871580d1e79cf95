"""Finds a build's runs, and the attempt that an upload belongs to."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from runtally.cli.ci_detection import CiBuild
from runtally.cli.terminal import warn
from runtally.contract.errors import IdempotencyConflict, InvalidTransition, NotFound
from runtally.contract.runs import Run

if TYPE_CHECKING:
    from runtally.client.clients import Client

# Jobs that are retried at the same time can race for an attempt number.
MAX_ATTEMPT_CONFLICTS = 5


def newest_runs(client: "Client", agent: str, key: str, attempt: int | None = None) -> list[Run]:
    """Returns the newest attempt of each of the build's runs, ignoring any after `attempt`."""
    runs = client.iter_runs(agent=agent, kind="test", key=key)
    by_name = {
        run.name or "": run
        for run in sorted(runs, key=_attempt_of)
        if attempt is None or _attempt_of(run) <= attempt
    }
    return [by_name[name] for name in sorted(by_name)]


def job_metadata(build: CiBuild) -> dict[str, str] | None:
    """Returns the run metadata from which a later job detects that it is a retry of this one."""
    return {"ci_job": build.job or "", "ci_job_id": build.job_id} if build.job_id else None


def upload_in_attempt(
    client: "Client", agent: str, name: str | None, build: CiBuild, upload: Callable[[int], Run]
) -> Run:
    """Calls `upload` with the attempt number that this job belongs to.

    If the CI system does not number attempts, the stored runs decide. A job joins the newest
    attempt. A retried job starts the next one if that attempt has its shard already, or has ended.
    """
    if build.attempt or build.key is None:
        return upload(build.attempt or 1)
    try:
        runs = newest_runs(client, agent, build.key)
    except NotFound:  # the agent's first upload
        runs = []
    newest = next((run for run in runs if (run.name or "") == (name or "")), None)
    attempt = max(1 + (build.retries or 0), _attempt_of(newest) if newest else 1)

    for _ in range(MAX_ATTEMPT_CONFLICTS if _is_retry(build, newest) else 0):
        try:
            return upload(attempt)
        except (IdempotencyConflict, InvalidTransition):
            attempt += 1
            warn(f"This job is a retry, so its results go into attempt {attempt}.")
    return upload(attempt)


def _is_retry(build: CiBuild, newest: Run | None) -> bool:
    """Returns False when unsure, so that one job's passes never replace another's failures."""
    if build.retries is not None:
        return build.retries > 0
    if newest is None or build.job_id is None:
        return False
    first_job = newest.metadata
    return first_job.get("ci_job") == build.job and first_job.get("ci_job_id") != build.job_id


def _attempt_of(run: Run) -> int:
    return run.attempt or 1
