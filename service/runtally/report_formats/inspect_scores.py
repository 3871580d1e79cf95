"""Reads an Inspect log's scores as metrics, and decides which of them pass or fail a sample."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from runtally.contract.metric_options import SCORE, folded
from runtally.contract.results import ResultStatus
from runtally.report_formats.collector import ParsedResult, ResultCollector
from runtally.report_formats.json_document import get_path
from runtally.report_formats.numbers import parse_number
from runtally.report_formats.text import clean_text, join_paragraphs, listed, to_text

_WORDS = {"c": 1.0, "p": 0.5, "i": 0.0, "n": 0.0, "yes": 1.0, "true": 1.0, "no": 0.0, "false": 0.0}


class _Value(NamedTuple):
    """One value of a score. `number` is None for a word that is no known grade."""

    metric: str
    number: float | None
    is_word: bool


class _Sample(NamedTuple):
    result: ParsedResult
    # The values that would fail it if they count, each with what its scorer said.
    misses: list[tuple[_Value, str]]
    target: str | None
    was_retried: bool
    is_scored: bool


class ScoreReader:
    """Statuses are set last, because only the whole log shows whether a scorer is pass or fail."""

    def __init__(self, collector: ResultCollector) -> None:
        self._collector = collector
        self._options = collector.options
        self._marked = collector.options.marked
        self._samples: list[_Sample] = []
        self._scales: dict[str, None] = {}  # the metrics that gave a number other than 0 and 1

    def read(self, result: ParsedResult, sample: dict[str, Any]) -> None:
        scores = _scores(sample)
        values: list[_Value] = []
        misses: list[tuple[_Value, str]] = []
        is_scored = bool(scores)
        for scorer, score in scores.items():
            given = list(_values(clean_text(scorer), get_path(score, "value")))
            is_scored &= bool(given)
            if missed := list(filter(self._misses, given)):
                remark = _remark(scorer, score)
                misses += ((value, remark) for value in missed)
            values += given
        self._add_metrics(result, values)
        target = to_text(sample.get("target") or None) if misses else None
        was_retried = bool(sample.get("error_retries"))
        self._samples.append(_Sample(result, misses, target, was_retried, is_scored))

    def finish(self) -> None:
        for result, misses, target, was_retried, is_scored in self._samples:
            if result.status is ResultStatus.ERROR:
                continue
            failures = [
                text for value, text in misses if value.is_word or value.metric not in self._scales
            ]
            if failures:
                result.status = ResultStatus.FAILED
                result.message = join_paragraphs(
                    *dict.fromkeys(failures), target and f"Target: {target}"
                )
            elif is_scored:
                result.status, result.flaky = ResultStatus.PASSED, was_retried
            else:
                self._collector.unscored.append(result)
        if unmarked := [name for name in self._scales if folded(name) not in self._marked]:
            self._warn_of_scales(unmarked)

    def _misses(self, value: _Value) -> bool:
        """A pass mark, which is applied later, replaces a scorer's own pass or fail."""
        if value.number is not None and folded(value.metric) in self._marked:
            return False
        return value.number != (0 if self._options.is_lower_better(value.metric) else 1)

    def _add_metrics(self, result: ParsedResult, values: list[_Value]) -> None:
        by_metric: dict[str, list[float]] = {}
        for metric, number, is_word in values:
            if number is not None:
                by_metric.setdefault(metric, []).append(number)
                if not is_word and number not in (0, 1):
                    self._scales[metric] = None
        numbers = [number for each in by_metric.values() for number in each]
        # Without a scorer of that name, `score` is the mean of them all, which is only shown.
        is_scorer = SCORE in by_metric
        result.score = _mean(by_metric.pop(SCORE, numbers))
        if result.score is not None:
            self._collector.metrics.add(result, SCORE, result.score, gated=is_scorer)
        for metric, each in by_metric.items():
            if (mean := _mean(each)) is not None:
                self._collector.metrics.add(result, metric, mean, gated=True)

    def _warn_of_scales(self, names: list[str]) -> None:
        for direction in ("higher", "lower"):
            is_lower = direction == "lower"
            if same := [name for name in names if self._options.is_lower_better(name) == is_lower]:
                self._collector.warn(
                    f"The numbers from {listed(same)} were read as metrics where {direction} is "
                    "better, and fail no sample. To change that, give a pass mark"
                    + ("." if is_lower else ", or say that lower is better.")
                )


def _scores(sample: dict[str, Any]) -> dict[str, Any]:
    if isinstance(scores := sample.get("scores"), dict):
        return scores
    return {SCORE: sample["score"]} if sample.get("score") else {}  # log format version 1


def _values(metric: str, value: Any) -> Iterator[_Value]:
    """Flattens a score. Each key of an object is a metric. Null, once NaN, is omitted."""
    if isinstance(value, dict):
        for key, part in value.items():
            yield from _values(f"{metric}.{clean_text(key)}", part)
    elif isinstance(value, list):
        for part in value:
            yield from _values(metric, part)
    elif value is not None:
        word = _WORDS.get(str(value).lower())
        number = parse_number(value) if word is None else word
        yield _Value(metric, number, is_word=word is not None or number is None)


def _mean(numbers: list[float]) -> float | None:
    return parse_number(sum(numbers) / len(numbers)) if numbers else None


def _remark(scorer: str, score: dict[str, Any]) -> str:
    verdict = f"{to_text(scorer)} gave {to_text(score['value'])}."
    return join_paragraphs(verdict, to_text(score.get("explanation"))) or verdict
