"""Applies an upload's metric options to its results."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from runtally.contract.metric_options import MetricOptions, PassMark, folded
from runtally.contract.results import ResultStatus
from runtally.report_formats.collector import ParsedResult, ParsedResults
from runtally.report_formats.metrics import metrics_of
from runtally.report_formats.text import join_paragraphs, listed

_folded = lru_cache(maxsize=1_024)(folded)


def apply_pass_marks(parsed: ParsedResults, marks: Sequence[PassMark]) -> None:
    """Fails a result that misses a mark, and passes a pending one that meets them all.

    A mark clears no failure, since that may have another cause.
    """
    unmeasured: dict[str, None] = {}
    unscored = set(map(id, parsed.unscored))
    for result in parsed.results if marks else ():
        if result.status in (ResultStatus.PASSED, ResultStatus.PENDING):
            unmeasured |= dict.fromkeys(_judge(result, marks, may_pass=id(result) not in unscored))
    if unmeasured:
        parsed.warnings = [
            *parsed.warnings,
            f"The pass mark does not apply to results that lack {listed(list(unmeasured))}. "
            f"{_known_metrics(parsed.results)}",
        ]


def warn_of_unknown_metrics(parsed: ParsedResults, options: MetricOptions) -> None:
    """A misspelt name would leave a metric ungated, or judged in the wrong direction."""
    named = [*options.lower_is_better, *options.tolerances, *options.ungated]
    if not named or not parsed.results:
        return
    known = {*map(folded, _names(parsed.results)), *options.marked}
    if unknown := [name for name in dict.fromkeys(named) if name not in known]:
        parsed.warnings = [
            *parsed.warnings,
            f"No result has {listed(unknown)}, which an option names. "
            f"{_known_metrics(parsed.results)}",
        ]


def _judge(result: ParsedResult, marks: Sequence[PassMark], *, may_pass: bool) -> list[str]:
    """Sets the result's status, and returns the marked metrics that it lacks."""
    values = {_folded(name): value for name, value in metrics_of(result).items()}
    lacking = [mark.metric for mark in marks if mark.metric not in values]
    missed = [
        f"{mark.metric} is {values[mark.metric]:.12g}, "
        f"and must be {mark.comparison} {mark.value:.12g}."
        for mark in marks
        if mark.metric in values and not mark.is_met(values[mark.metric])
    ]
    if missed:
        result.status, result.flaky = ResultStatus.FAILED, False
        result.message = join_paragraphs("\n".join(missed), result.message)
    elif may_pass and not lacking:
        result.status = ResultStatus.PASSED
    return lacking


def _names(results: Iterable[ParsedResult]) -> list[str]:
    return list(dict.fromkeys(name for result in results for name in metrics_of(result)))


def _known_metrics(results: Iterable[ParsedResult]) -> str:
    names = _names(results)
    return f"The metrics are {listed(names)}." if names else "The results have no metrics."
