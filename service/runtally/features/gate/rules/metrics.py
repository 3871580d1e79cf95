"""Compares a run's metrics with its base's, test by test, and says which got worse."""

import heapq
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence, Set
from math import fsum
from typing import Any

from msgspec import Struct

from runtally.contract import limits
from runtally.contract.metric_options import DEFAULT_TOLERANCE, RESOURCES, MetricOptions, folded
from runtally.contract.verdicts import ComparedMetric, MetricChange, VariantChange
from runtally.features.gate.rules.columns import (
    PASSING,
    ResultRef,
    TestKey,
    chunk_keys,
    find_results,
    tests_with,
)
from runtally.features.gate.rules.measures import BuildMetrics
from runtally.features.gate.rules.noise import Measures, noise_of_differences, noise_of_history
from runtally.features.gate.rules.outcomes import Attempt, OutcomeChunk
from runtally.models.metrics import rounded
from runtally.render.metrics import metric_value
from runtally.render.titles import quoted_name

# The share of unchanged builds that may fail, over all of a run's metrics and variants.
FALSE_ALARM_RATE = 0.005
# Under this share of the passing tests that had a gated metric in the base, its scorer broke.
MIN_MEASURED_PERCENT = 80
MOVED_TESTS = 5
MAX_VARIANTS = 100
# A change this small, relative to the mean, is floating-point error.
_EPSILON = 1e-9


class Moved(Struct, frozen=True):
    ref: ResultRef
    base: float
    current: float


class JudgedMetric(Struct):
    """`moved` becomes the metric's `moved_most`, once the tests' names are loaded."""

    metric: ComparedMetric
    moved: list[Moved] = []


class MetricJudgement(Struct):
    metrics: list[JudgedMetric] = []
    failure_reasons: list[str] = []
    inconclusive_reasons: list[str] = []


def judge_metrics(
    chunks: list[OutcomeChunk],
    builds: Sequence[Attempt],
    options: MetricOptions,
    *,
    merge_base: Attempt | None = None,
    excluded: Set[TestKey] = frozenset(),
    allow_fewer: bool = False,
) -> MetricJudgement:
    """`builds` are oldest first, and end with the base."""
    comparer = _Comparer(chunks, builds, options, merge_base, excluded)
    judgement = MetricJudgement()
    for name in comparer.names:
        judged = comparer.compare(name)
        judgement.metrics.append(judged)
        if judged.metric.gated:
            judgement.failure_reasons += _regressions(judged.metric)
            judgement.inconclusive_reasons += _unknown_noise(judged.metric)
        if not allow_fewer:
            judgement.inconclusive_reasons += comparer.missing_values(name)
    # Shards may each have other metrics, and the reply is bounded.
    judgement.metrics.sort(key=lambda each: not (each.metric.gated and each.metric.regressed))
    del judgement.metrics[limits.UPLOAD_METRICS + len(RESOURCES) :]
    del judgement.failure_reasons[limits.UPLOAD_METRICS :]
    del judgement.inconclusive_reasons[limits.UPLOAD_METRICS :]
    return judgement


class _Comparer:
    """Takes one metric at a time, which bounds memory."""

    def __init__(
        self,
        chunks: list[OutcomeChunk],
        builds: Sequence[Attempt],
        options: MetricOptions,
        merge_base: Attempt | None,
        excluded: Set[TestKey],
    ) -> None:
        self._chunks = chunks
        self._options = options
        self._run = BuildMetrics("", chunks, excluded)
        self._builds = [BuildMetrics(each.run_id, each.chunks, excluded) for each in builds]
        self._ungated_in_base = builds[-1].ungated if builds else ()
        self._merge_base = (
            BuildMetrics(merge_base.run_id, merge_base.chunks, excluded) if merge_base else None
        )
        self._variants: dict[str, set[TestKey]] = defaultdict(set)
        for chunk in chunks:
            self._variants[chunk.variant].update(chunk_keys(chunk))
        if not 1 < len(self._variants) <= MAX_VARIANTS:
            self._variants = {}
        names = dict.fromkeys([*self._run.names, *(self._builds[-1].names if builds else ())])
        self.names = sorted(names, key=RESOURCES.__contains__)
        gated = sum(self._is_gated(name, self._run) for name in self._run.names)
        self._tail = FALSE_ALARM_RATE / max(gated, 1) / (1 + len(self._variants))

    def compare(self, name: str) -> JudgedMetric:
        """A run is not held to an improvement that the base branch made after its merge base."""
        current = self._run.measures(name)
        history = [build.measures(name) for build in self._builds]
        shared = [len(current.keys() & measures.keys()) for measures in history]
        if not any(shared):
            return self._without_base(name, current, history[-1] if history else {})
        # The base may lack the metric, as when most of its results await their grades.
        number = max(n for n, tests in enumerate(shared) if 2 * tests >= max(shared))
        history = [measures for measures in history[: number + 1] if measures]
        judged = self._against(name, self._builds[number].run_id, history[-1], current, history)
        if judged.metric.regressed and self._merge_base:
            base = self._merge_base.measures(name)
            if 2 * len(current.keys() & base.keys()) >= shared[number]:
                other = self._against(name, self._merge_base.run_id, base, current, history)
                return judged if other.metric.regressed else other
        return judged

    def missing_values(self, name: str) -> Iterator[str]:
        if not self._builds or not self._is_gated(name, self._builds[-1]):
            return
        if folded(name) in self._ungated_in_base:  # as `runtally test` declares a report's columns
            return
        expected = self._builds[-1].measures(name).keys() & tests_with(self._chunks, PASSING)
        measured = len(expected & self._run.measures(name).keys())
        if 100 * measured < MIN_MEASURED_PERCENT * len(expected):
            yield (
                f"The metric {quoted_name(name)} is missing from {len(expected) - measured:,} of "
                f"the {len(expected):,} passing tests that had it in the base; if that is meant, "
                "allow fewer tests"
            )

    def _is_gated(self, name: str, build: BuildMetrics) -> bool:
        if folded(name) in self._options.ungated:
            return False
        return name in build.gated or folded(name) in self._options.tolerances

    def _labels(self, name: str) -> dict[str, Any]:
        return {
            "name": name,
            "gated": self._is_gated(name, self._run),
            "lower_is_better": self._options.is_lower_better(name),
        }

    def _without_base(self, name: str, current: Measures, base: Measures) -> JudgedMetric:
        return JudgedMetric(
            ComparedMetric(
                base=rounded(_mean(base, base)) if base else None,
                current=rounded(_mean(current, current)) if current else None,
                **self._labels(name),
            )
        )

    def _against(
        self, name: str, run_id: str, base: Measures, current: Measures, history: Sequence[Measures]
    ) -> JudgedMetric:
        tests = [test for test in current if test in base]
        fields, noise_builds = self._change(name, base, current, history, tests)
        metric = ComparedMetric(
            **fields, **self._labels(name), base_run_id=run_id, noise_builds=noise_builds
        )
        for variant, members in sorted(self._variants.items()):
            if own := list(members.intersection(tests)):
                fields, _ = self._change(name, base, current, history, own)
                metric.variants.append(VariantChange(variant=variant or None, **fields))
                metric.regressed |= metric.variants[-1].regressed

        sign = -1 if metric.lower_is_better else 1
        gains = {test: sign * (current[test].mean - base[test].mean) for test in tests}
        worse = heapq.nsmallest(MOVED_TESTS, (t for t in tests if gains[t] < 0), gains.__getitem__)
        better = heapq.nlargest(MOVED_TESTS, (t for t in tests if gains[t] > 0), gains.__getitem__)
        moved = sorted(worse + better, key=lambda test: -abs(gains[test]))[:MOVED_TESTS]
        moved = worse if metric.regressed and worse else sorted(moved, key=gains.__getitem__)
        refs = find_results(self._chunks, moved)
        return JudgedMetric(metric, [Moved(refs[t], base[t].mean, current[t].mean) for t in moved])

    def _change(
        self,
        name: str,
        base: Measures,
        current: Measures,
        history: Sequence[Measures],
        tests: Collection[TestKey],
    ) -> tuple[dict[str, Any], int]:
        """Returns the fields of a `MetricChange`, and how many builds its noise is from."""
        before, now = _mean(base, tests), _mean(current, tests)
        differences = [current[test].mean - base[test].mean for test in tests]
        difference = fsum(differences) / len(tests)
        tolerance = self._options.tolerances.get(folded(name), DEFAULT_TOLERANCE).for_base(before)
        noise, builds = noise_of_history(history, base, current, tests), len(history)
        if noise is None:
            noise, builds = noise_of_differences(differences), 1
        fields: dict[str, Any] = {
            "base": rounded(before),
            "current": rounded(now),
            "difference": round_change(difference, before),
            "tolerance": rounded(tolerance),
            "tests": len(tests),
        }
        if noise is None:
            return fields, 0
        margin = noise.margin(self._tail)
        worse_by = difference if self._options.is_lower_better(name) else -difference
        fields["interval"] = [round_change(difference + m, before) for m in (-margin, margin)]
        fields["regressed"] = worse_by > max(margin, tolerance) + _EPSILON * abs(before)
        return fields, builds


def _regressions(metric: ComparedMetric) -> Iterator[str]:
    if not metric.regressed:
        return
    variants = [each for each in metric.variants if each.regressed]
    if not variants or len(variants) == len(metric.variants):
        yield f"{_moved(metric, metric)}, beyond noise and its tolerance"
    else:
        for each in variants:
            where = (
                f"in variant {quoted_name(each.variant)}" if each.variant else "without a variant"
            )
            yield f"{_moved(metric, each)} {where}, beyond noise and its tolerance"


def _unknown_noise(metric: ComparedMetric) -> Iterator[str]:
    """One test and one build show no noise, so a change beyond the tolerance is undecided."""
    for change in (metric, *metric.variants):
        if change.interval is None and change.difference is not None:
            worse_by = change.difference if metric.lower_is_better else -change.difference
            if worse_by > (change.tolerance or 0):
                yield (
                    f"{_moved(metric, change)}, but one test in one base build cannot show "
                    "whether that is noise"
                )
                return


def _moved(metric: ComparedMetric, change: MetricChange) -> str:
    verb = "rose" if metric.lower_is_better else "fell"
    before, now = metric_value(metric.name, change.base), metric_value(metric.name, change.current)
    return f"The metric {quoted_name(metric.name)} {verb} from {before} to {now}"


def _mean(measures: Measures, tests: Collection[TestKey]) -> float:
    return fsum(measures[test].mean for test in tests) / len(tests)


def round_change(change: float, mean: float) -> float:
    """A difference is only as precise as the means that it is of."""
    return 0.0 if abs(change) <= _EPSILON * abs(mean) else float(f"{change:.9g}")
