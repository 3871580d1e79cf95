"""Reads the filters of the list of runs from a query string."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Self

from runtally.contract.errors import InvalidRequest
from runtally.contract.run_queries import RunsQuery
from runtally.contract.runs import LIVE_STATUSES, RunStatus
from runtally.dashboard.periods import DAY, parse_day
from runtally.dashboard.request import validate
from runtally.engine.service import Caller
from runtally.features.runs.rules.labels import RunLabel, TestRunLabel
from runtally.features.runs.service import resolve_run_id
from runtally.models.customers import midnight

RUNS_PER_PAGE = 50
FILTERS = tuple(name for name in RunsQuery.__struct_fields__ if name != "cursor")
_REPEATABLE = ("metadata", "annotation")
# Added to a day's midnight. Both of the API's bounds are exclusive.
_DAY_OFFSETS = {"started_after": -timedelta(microseconds=1), "started_before": DAY}

# The values of `status`, each with its text in the form, and the labels that it selects.
STATUS_CHOICES: dict[str, tuple[str, tuple[RunLabel, ...]]] = {
    "live": ("Live", LIVE_STATUSES),
    "failed": (
        "Any failure",
        (
            RunStatus.ERROR,
            TestRunLabel.TESTS_FAILED,
            TestRunLabel.RUNNER_FAILED,
            TestRunLabel.CUT_SHORT,
        ),
    ),
    **{
        str(label): (text, (label,))
        for label, text in (
            (RunStatus.QUEUED, "Queued"),
            (RunStatus.RUNNING, "Running"),
            (RunStatus.AWAITING_INPUT, "Paused"),
            (RunStatus.COMPLETED, "Completed"),
            (TestRunLabel.TESTS_FAILED, "Tests failed"),
            (TestRunLabel.RUNNER_FAILED, "Runner failed"),
            (TestRunLabel.CUT_SHORT, "Cut short"),
            (TestRunLabel.PENDING, "Results pending"),
            (RunStatus.ERROR, "Error"),
            (RunStatus.CANCELLED, "Cancelled"),
            (TestRunLabel.VOID, "Void"),
        )
    },
}


@dataclass(frozen=True)
class ListFilters:
    """Each filter's values, as they were typed."""

    values: dict[str, list[str]]

    @classmethod
    def of(cls, items: Iterable[tuple[str, str]]) -> Self:
        values: dict[str, list[str]] = {}
        for name, value in items:
            if name in FILTERS and value.strip():
                values.setdefault(name, []).append(value.strip())
        if "status" in values:
            values["status"] = [",".join(values["status"])]
        return cls(values)

    def first(self, name: str) -> str | None:
        return self.values[name][0] if name in self.values else None

    def without(self, name: str, value: str) -> dict[str, list[str]]:
        return self.values | {name: [each for each in self.values[name] if each != value]}

    def labels(self) -> set[RunLabel]:
        labels: set[RunLabel] = set()
        for word in filter(None, (self.first("status") or "").split(",")):
            choice = word.strip().lower().replace("canceled", "cancelled")
            if choice not in STATUS_CHOICES:
                raise InvalidRequest(
                    f"`status` cannot be “{word[:100]}”. Use one of: {', '.join(STATUS_CHOICES)}."
                )
            labels.update(STATUS_CHOICES[choice][1])
        return labels

    async def query(self, caller: Caller, cursor: str | None) -> RunsQuery:
        """Returns all the filters but `status`, which `labels` has."""
        fields: dict[str, Any] = {"limit": RUNS_PER_PAGE, "cursor": cursor}
        for name, values in self.values.items():
            if len(values) > 1 and name not in _REPEATABLE:
                raise InvalidRequest(f"`{name}` is given more than once.")
            fields[name] = values if name in _REPEATABLE else values[0]
        fields.pop("status", None)
        for name, offset in _DAY_OFFSETS.items():
            if name in fields and ":" not in fields[name]:
                fields[name] = (midnight(parse_day(fields[name], name)) + offset).isoformat()
        if "parent_run_id" in fields:
            fields["parent_run_id"] = await resolve_run_id(caller, fields["parent_run_id"])
        query = validate(RunsQuery, **fields)
        after, before = query.started_after, query.started_before
        if after and before and before - after <= timedelta(microseconds=1):
            raise InvalidRequest("`started_after` is later than `started_before`. Swap them.")
        return query
