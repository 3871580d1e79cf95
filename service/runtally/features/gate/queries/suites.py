"""Queries for an agent's suites and their newest builds."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache

from runtally.contract.runs import TestCounts
from runtally.engine.postgres.database import Session, decode
from runtally.engine.postgres.statements import Statement, compiled, source
from runtally.features.gate.queries.builds import SCAN_LIMIT_PER_AGENT
from runtally.features.gate.rules.suites import SuiteRun
from runtally.features.runs.keyset import TOP

# How many of an agent's test runs to scan for each status other than `completed`.
SCAN_LIMIT_PER_STATUS = 1_000


async def suite_names(
    session: Session, workspace_id: str, agent_id: str, first: str, limit: int
) -> list[str]:
    rows = await session.rows(
        _suite_names(),
        workspace_id=workspace_id,
        agent_id=agent_id,
        first=first,
        limit=limit,
        incomplete_limit=SCAN_LIMIT_PER_STATUS,
    )
    return [name for (name,) in rows]


async def runs_of_suites(
    session: Session, workspace_id: str, agent_id: str, branches: Mapping[str, str], limit: int
) -> defaultdict[str, list[SuiteRun]]:
    """Reads the newest runs of each suite in `branches`, by its name."""
    rows = await session.rows(
        _builds_of_suites(),
        workspace_id=workspace_id,
        agent_id=agent_id,
        names=list(branches),
        branches=list(branches.values()),
        before=TOP.started_at,
        scan_limit=limit,
        incomplete_limit=SCAN_LIMIT_PER_STATUS,
    )
    runs = defaultdict(list)
    for row in map(dict, rows):
        name, tests = row.pop("suite"), decode(TestCounts, row.pop("tests"))
        runs[name].append(SuiteRun(tests=tests, **row))
    return runs


async def base_branches(session: Session, workspace_id: str, agent_id: str) -> dict[str, str]:
    rows = await session.rows(
        "base_branches",
        workspace_id=workspace_id,
        agent_id=agent_id,
        before=TOP.started_at,
        scan_limit=SCAN_LIMIT_PER_AGENT,
        incomplete_limit=SCAN_LIMIT_PER_STATUS,
    )
    return {name: branch for name, branch in rows if branch is not None}


async def runs_off_branch(
    session: Session, workspace_id: str, agent_id: str, name: str, branch: str, limit: int
) -> list[str]:
    rows = await session.rows(
        "runs_off_branch",
        workspace_id=workspace_id,
        agent_id=agent_id,
        name=name,
        branch=branch,
        scan_limit=SCAN_LIMIT_PER_AGENT,
        limit=limit,
    )
    return [run_id for (run_id,) in rows]


@cache
def _suite_names() -> Statement:
    on_branches = source("suite_names", names=source("names_on_branches"))
    in_pulls = source("suite_names", names=source("names_in_pull_requests"))
    return compiled(source("all_suite_names", on_branches=on_branches, in_pull_requests=in_pulls))


@cache
def _builds_of_suites() -> Statement:
    of_one = source("completed_runs_of_name")
    of_each = of_one.replace(":name", "suite").replace(":branch", "suite_branch")
    return compiled(source("builds_of_suites", runs_of_each=of_each))
