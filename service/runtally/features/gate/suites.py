"""Summarises an agent's suites: their builds on the base branch, and their verdicts."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from runtally.contract.runs import Run
from runtally.contract.verdicts import DEFAULT_BASE_BRANCH, CompareQuery
from runtally.engine.postgres.database import Session
from runtally.engine.service import Caller
from runtally.features.gate.queries import suites as queries
from runtally.features.gate.rules.suites import SuiteState, builds_of, worst_first
from runtally.features.gate.service import compare_runs
from runtally.features.runs.queries.runs import read_runs
from runtally.models.run_views import run_view

# A verdict reads up to 100 builds, so a page stops judging its suites after this long.
JUDGING_BUDGET_S = 2.0
# Runs to read for each build that is wanted, since some are voided or are earlier attempts.
RUNS_PER_BUILD = 3


@dataclass(frozen=True)
class SuitePage:
    """`next_name` is the first suite that is left out."""

    suites: list[SuiteState]
    next_name: str | None


@dataclass(frozen=True)
class SuiteRuns:
    """A suite's complete builds, oldest first, and its newest runs off its branch."""

    builds: list[Run]
    others: list[Run]


async def list_suites(
    caller: Caller, agent_id: str, *, first: str = "", limit: int, builds: int
) -> SuitePage:
    """Lists suites by name, from `first` on, without their verdicts."""
    async with caller.database.snapshot() as session:
        names = await queries.suite_names(session, caller.workspace_id, agent_id, first, limit + 1)
        suites = await _on_base_branch(session, caller, agent_id, names[:limit], builds)
    return SuitePage(suites, names[limit] if len(names) > limit else None)


async def get_suite(
    caller: Caller, agent_id: str, name: str, branch: str | None, builds: int
) -> SuiteState:
    """Returns a suite on `branch`, or else on its base branch, without its verdict."""
    async with caller.database.snapshot() as session:
        if branch is None:
            return (await _on_base_branch(session, caller, agent_id, [name], builds))[0]
        return (await _read_suites(session, caller, agent_id, {name: branch}, builds))[0]


async def read_suite_runs(
    caller: Caller, agent_id: str, suite: SuiteState, others: int
) -> SuiteRuns:
    workspace_id = caller.workspace_id
    build_ids = [build.run_id for build in suite.builds if build.is_complete]
    async with caller.database.snapshot() as session:
        other_ids = await queries.runs_off_branch(
            session, workspace_id, agent_id, suite.name, suite.branch, others
        )
        stored = await read_runs(session, workspace_id, [*build_ids, *other_ids])
    runs = {id_: run_view(each.state, workspace_id, None) for id_, each in stored.items()}
    return SuiteRuns([runs[id_] for id_ in build_ids], [runs[id_] for id_ in other_ids])


async def judge_suites(caller: Caller, suites: Iterable[SuiteState]) -> None:
    """Sets the suites' verdicts, starting with those that look worst, until the time is up."""
    deadline = time.monotonic() + JUDGING_BUDGET_S
    for suite in sorted(suites, key=worst_first):
        if suite.latest is None or time.monotonic() > deadline:
            break
        suite.verdict = (await compare_runs(caller, suite.latest.run_id, CompareQuery())).verdict


async def _on_base_branch(
    session: Session, caller: Caller, agent_id: str, names: Sequence[str], builds: int
) -> list[SuiteState]:
    """The base branch is `main`, unless a suite has no build there."""
    on_main = dict.fromkeys(names, DEFAULT_BASE_BRANCH)
    suites = await _read_suites(session, caller, agent_id, on_main, builds)
    if missing := {suite.name for suite in suites if not (suite.latest and suite.latest.branch)}:
        known = await queries.base_branches(session, caller.workspace_id, agent_id)
        newest = next(iter(known.values()), DEFAULT_BASE_BRANCH)
        branches = {name: known.get(name, newest) for name in sorted(missing)}
        suites = [suite for suite in suites if suite.name not in missing]
        suites += await _read_suites(session, caller, agent_id, branches, builds)
    return suites


async def _read_suites(
    session: Session, caller: Caller, agent_id: str, branches: dict[str, str], builds: int
) -> list[SuiteState]:
    if not branches:
        return []
    runs = await queries.runs_of_suites(
        session, caller.workspace_id, agent_id, branches, RUNS_PER_BUILD * builds
    )
    return [
        SuiteState(name=name, branch=branch, builds=builds_of(runs[name], builds))
        for name, branch in branches.items()
    ]
