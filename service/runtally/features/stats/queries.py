"""Queries that sum up runs. Run all the queries for one request in the same snapshot."""

from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from runtally.contract.runs import RunKind, RunStatus
from runtally.contract.stats import StatsGroup
from runtally.engine.postgres.database import Session
from runtally.engine.postgres.statements import Statement, compiled, source, statement

_FORMATTED_GROUPS = {StatsGroup.DAY: "label_day", StatsGroup.HOUR: "label_hour"}


class Selection(NamedTuple):
    """The runs to sum up. They started at or after `since`, and before `until`."""

    workspace_id: str
    since: datetime
    until: datetime
    kind: RunKind | None
    agent_id: str | None
    customer: str | None

    @property
    def period_statement(self) -> str:
        if self.customer is not None:
            return "period_of_customer"
        if self.agent_id is not None:
            return "period_of_agent"
        return "period_of_workspace" if self.kind is None else "period_of_kind"


async def is_too_large(session: Session, selection: Selection, max_runs: int) -> bool:
    too_large: bool = await session.value(
        statement("period_is_too_large", period=selection.period_statement),
        max_runs=max_runs,
        statuses=list(RunStatus),
        **selection._asdict(),
    )
    return too_large


async def sum_runs(
    session: Session, selection: Selection, groups: tuple[StatsGroup, ...], max_items: int
) -> bytes | None:
    """Returns the items as a JSON array, or None if there are more than `max_items`."""
    await session.script(source("prepare_for_stats"))
    items: bytes | None = await session.value(
        _stats_by_group(selection.period_statement, groups),
        max_items=max_items,
        statuses=list(RunStatus),
        **selection._asdict(),
    )
    return items


@lru_cache(maxsize=128)
def _stats_by_group(period: str, groups: tuple[StatsGroup, ...]) -> Statement:
    columns = ", ".join(f"run.{group}" for group in groups)
    text = source(
        "stats_by_group",
        period=source(period),
        labels="".join(f"{_label(group)} AS {group}, " for group in groups),
        # Without groups there is one item, so any order will do.
        groups=columns or "()",
        group_order=columns or "runs",
    )
    return compiled(text)


def _label(group: StatsGroup) -> str:
    return source(_FORMATTED_GROUPS[group]) if group in _FORMATTED_GROUPS else f"run.{group}"
