"""Pass/fail limits on the results of a load test, such as `heartbeat.p99<50`."""

import operator
import re
from typing import NamedTuple, Self

from runtally.load.jobs import OPERATIONS

ALL = "all"
# Maps a metric's name to its field in `OperationSummary` and its unit.
METRICS = {
    "p50": ("p50_ms", "ms"),
    "p90": ("p90_ms", "ms"),
    "p99": ("p99_ms", "ms"),
    "p999": ("p999_ms", "ms"),
    "max": ("max_ms", "ms"),
    "rate": ("ok_per_s", "/s"),
    "failed": ("failed_percent", "%"),
    "retried": ("retried_percent", "%"),
}
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_SYNTAX = re.compile(r"(?:(\w+)\.)?(\w+)([<>]=?)([0-9]+(?:\.[0-9]+)?)(ms|/s|%)?")


class Threshold(NamedTuple):
    operation: str
    metric: str
    comparison: str
    bound: float

    @classmethod
    def parse(cls, text: str) -> Self:
        match = _SYNTAX.fullmatch(text.replace(" ", ""))
        if not match:
            raise ValueError(
                f"{text!r} is not a threshold. Examples: 'p99<250', 'sync.p50<40', 'rate>=1000'."
            )
        operation, metric, comparison, bound, unit = match.groups()
        if operation not in (None, ALL, *OPERATIONS):
            raise ValueError(f"{operation!r} is not one of {', '.join(OPERATIONS)}.")
        if metric not in METRICS:
            raise ValueError(f"{metric!r} is not one of {', '.join(METRICS)}.")
        if unit not in (None, METRICS[metric][1]):
            raise ValueError(f"{metric} is in {METRICS[metric][1]}, not {unit}.")
        return cls(operation or ALL, metric, comparison, float(bound))

    @property
    def field(self) -> str:
        return METRICS[self.metric][0]

    def is_met_by(self, value: float | None) -> bool:
        """`value` is None if the operation was never sent, which misses every threshold."""
        return value is not None and bool(_COMPARISONS[self.comparison](value, self.bound))

    def __str__(self) -> str:
        subject = self.metric if self.operation == ALL else f"{self.operation}.{self.metric}"
        return f"{subject}{self.comparison}{self.bound:.12g}{METRICS[self.metric][1]}"


def with_default_threshold(thresholds: list[Threshold]) -> list[Threshold]:
    """Adds `failed<=0`, unless a `failed` threshold already covers all operations."""
    if any((each.operation, each.metric) == (ALL, "failed") for each in thresholds):
        return thresholds
    return [*thresholds, Threshold(ALL, "failed", "<=", 0)]
