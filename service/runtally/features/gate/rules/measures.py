"""Reads the values of a build's metrics, by test."""

from collections.abc import Iterable, Set
from math import fsum

from runtally.contract.metric_options import RESOURCES
from runtally.features.gate.rules.columns import TestKey, chunk_keys
from runtally.features.gate.rules.noise import Measure
from runtally.features.gate.rules.outcomes import OutcomeChunk
from runtally.models.metrics import decode_metrics
from runtally.models.uploads import OutcomeCode

# Looking an enum's member up for each result is slow.
_SKIPPED = OutcomeCode.SKIPPED


class BuildMetrics:
    """One attempt's metrics. Skipped results and the `excluded` tests are left out."""

    def __init__(
        self, run_id: str, chunks: Iterable[OutcomeChunk], excluded: Set[TestKey] = frozenset()
    ) -> None:
        self.run_id = run_id
        # Those that the caller sent, or that a tool's named scorers gave.
        self.gated: set[str] = set()
        self._columns: dict[str, list[tuple[list[TestKey | None], list[float | None]]]] = {}
        for chunk in chunks:
            stored = decode_metrics(chunk.metrics)
            for index, values in (chunk.graded_metrics or {}).items():
                for name, value in values.items():
                    if name not in stored.values:
                        stored.values[name] = [None] * len(chunk.codes)
                    stored.values[name][index] = value
            tests = [
                None if code == _SKIPPED or test in excluded else test
                for test, code in zip(chunk_keys(chunk), chunk.codes, strict=True)
            ]
            for name, column in stored.values.items():
                if column.count(None) < len(column):
                    self._columns.setdefault(name, []).append((tests, column))
                    if name not in stored.ungated and name not in RESOURCES:
                        self.gated.add(name)

    @property
    def names(self) -> list[str]:
        return list(self._columns)

    def measures(self, name: str) -> dict[TestKey, Measure]:
        measures: dict[TestKey, Measure] = {}
        # Most tests have one trial, and a list for each would take most of the time.
        repeated: dict[TestKey, list[float]] = {}
        for tests, column in self._columns.get(name, ()):
            for test, value in zip(tests, column, strict=True):
                if value is None or test is None:
                    continue
                if test in measures:
                    repeated.setdefault(test, [measures[test].mean]).append(value)
                else:
                    measures[test] = Measure(value, 1)
        for test, values in repeated.items():
            measures[test] = Measure(fsum(values) / len(values), len(values))
        return measures
