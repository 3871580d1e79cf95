"""Reads the metrics of an upload's results. A malformed one is a warning, never an error."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from runtally.contract import limits
from runtally.contract.metric_options import (
    CREDITS,
    DURATION,
    RESOURCES,
    SCORE,
    TOKENS,
    MetricOptions,
    folded,
)
from runtally.contract.results import Result
from runtally.report_formats.numbers import is_ambiguous_number, parse_number
from runtally.report_formats.text import clean_text, is_blank, listed, quoted

# Columns that may hold numbers, but identify a result rather than measure it.
_LABEL_COLUMN = re.compile(
    r"(?:.*_)?id|.*[a-z]I[dD]|unnamed.*|\W*|attempt|commit|epoch|index|line|no|row|seed|shard|"
    r"timestamp|trial|try|variant|version|carried"
)
# How many different fields of an upload's rows are told apart. Any more are simply ignored.
_MAX_COLUMNS = 1_000


class MetricReader:
    """Sets the metrics of one upload's results, and remembers which of them count in a verdict."""

    def __init__(self, options: MetricOptions, warn: Callable[[str], None]) -> None:
        self.has_named = False
        self._marked = options.marked
        self._warn = warn
        self._is_gated: dict[str, bool] = {}
        self._numbers: Counter[str] = Counter()
        self._texts: Counter[str] = Counter()

    @property
    def ungated(self) -> set[str]:
        return {name for name, is_gated in self._is_gated.items() if not is_gated}

    def add(self, result: Result, name: str, value: float, *, gated: bool) -> None:
        """Sets a metric, unless the result has it. Some names stand for the result's own fields."""
        if abs(value) > limits.METRIC_VALUE:
            self._warn(f"Values of {quoted(name)} beyond {limits.METRIC_VALUE:.0e} are no metrics.")
        elif name in RESOURCES:
            self._set_resource(result, name, value)
        elif name == SCORE:
            result.score = value if result.score is None else result.score
            self._is_gated[SCORE] = gated or self._is_gated.get(SCORE, False)
        elif not 0 < len(name) <= limits.METRIC_NAME_CHARS:
            self._warn(
                f"Metrics not named in 1 to {limits.METRIC_NAME_CHARS} characters were ignored."
            )
        elif len(result.metrics or ()) + (result.score is not None) >= limits.RESULT_METRICS:
            self._warn(f"A result keeps {limits.RESULT_METRICS} metrics. The rest were ignored.")
        elif name not in self._is_gated and len(self._is_gated) >= limits.UPLOAD_METRICS:
            self._warn(f"An upload keeps {limits.UPLOAD_METRICS} metrics. The rest were ignored.")
        else:
            result.metrics = result.metrics or {}
            result.metrics.setdefault(name, value)
            self._is_gated[name] = gated or self._is_gated.get(name, False)

    def add_named(self, result: Result, values: Any, *, decimal_comma: bool = False) -> None:
        """Adds an object of named numbers, which count in a verdict. A null is no value."""
        if not isinstance(values, Mapping):
            if not is_blank(values):
                self._warn("Values of `metrics` that are not objects of numbers were ignored.")
            return
        # `score` first, so that it counts towards the limit.
        for key, value in sorted(values.items(), key=lambda item: item[0] != SCORE):
            name = clean_text(str(key)).strip()
            if (number := self.number(name, value, decimal_comma=decimal_comma)) is not None:
                self.add(result, name, number, gated=True)
                self.has_named = True

    def add_column(self, result: Result, name: str, value: Any, *, decimal_comma: bool) -> None:
        """Adds a field that means nothing else. Those that are mostly not numbers are dropped."""
        if is_blank(value):
            return
        name = clean_text(name[: limits.METRIC_NAME_CHARS]).strip()
        is_known = name in self._numbers or name in self._texts
        if not is_known and len(self._numbers) + len(self._texts) >= _MAX_COLUMNS:
            return
        is_label = isinstance(value, bool) or _LABEL_COLUMN.fullmatch(name)
        if (is_label and folded(name) not in self._marked) or parse_number(value) is None:
            self._texts[name] += 1
        elif (number := self.number(name, value, decimal_comma=decimal_comma)) is not None:
            self._numbers[name] += 1
            self.add(result, name, number, gated=False)

    def ignore(self, name: str, value: Any) -> None:
        """Notes a field that repeats another."""
        if not is_blank(value) and len(self._texts) < _MAX_COLUMNS:
            self._texts[name] += 1

    def number(self, name: str, value: Any, *, decimal_comma: bool = False) -> float | None:
        if is_blank(value):
            return None
        number = parse_number(value, decimal_comma=decimal_comma)
        self.check_number(name, value, number, decimal_comma)
        return number

    def check_number(
        self, name: str, value: Any, number: float | None, decimal_comma: bool
    ) -> None:
        """Warns if `value` gave no number, or could have been read as another."""
        if number is None:
            self._warn(f"Values of {_field(name)} that are not valid numbers were ignored.")
        elif is_ambiguous_number(value):
            mark = "decimal" if decimal_comma else "thousands"
            self._warn(f"In {_field(name)}, a comma as in 1,234 was read as a {mark} mark.")

    def drop_text_columns(self, results: Iterable[Result]) -> list[str]:
        """Removes the numbers of columns that mostly hold text. Returns the upload's warnings."""
        mixed = [name for name in self._texts if self._numbers[name]]
        stray = {
            name
            for name in mixed
            if self._texts[name] > self._numbers[name]
            and not (self._is_gated.get(name) or folded(name) in self._marked)
        }
        for result in results if stray else ():
            if result.metrics and not stray.isdisjoint(result.metrics):
                result.metrics = {k: v for k, v in result.metrics.items() if k not in stray} or None
        for name in stray:
            self._is_gated.pop(name, None)
        ignored = [name for name in self._texts if name in stray or not self._numbers[name]]
        warnings = [f"These fields were ignored: {listed(ignored)}."] if ignored else []
        if partly := [name for name in mixed if name not in stray]:
            warnings.append(f"Values of {listed(partly)} that are not valid numbers were ignored.")
        return warnings

    def _set_resource(self, result: Result, name: str, value: float) -> None:
        if name != DURATION and (value != round(value) or not 0 <= value <= limits.AMOUNT):
            unit = " of micro-USD" if name == CREDITS else ""
            self._warn(
                f"Values of `{name}` that are not a whole number{unit}, from 0 to "
                f"{limits.AMOUNT:,}, were ignored."
            )
        elif value >= 0 and getattr(result, name) is None:
            setattr(result, name, value if name == DURATION else round(value))


def metrics_of(result: Result) -> dict[str, float]:
    """Returns every number of a result that can be averaged, by its metric's name."""
    values = {}
    if result.score is not None and abs(result.score) <= limits.METRIC_VALUE:
        values[SCORE] = result.score
    if result.metrics:
        values |= result.metrics
    if result.credits is not None:
        values[CREDITS] = result.credits
    if result.tokens is not None:
        values[TOKENS] = result.tokens
    if result.duration_ms is not None and result.duration_ms <= limits.METRIC_VALUE:
        values[DURATION] = result.duration_ms
    return values


def has_metric_fields(result: Result) -> bool:
    """Whether a result has `metrics`, `credits`, `tokens` or `agent_run_id`."""
    has_cost = result.credits is not None or result.tokens is not None
    return has_cost or bool(result.metrics or result.agent_run_id)


def credits_of(dollars: Any) -> float | None:
    """Converts a tool's cost to micro-USD."""
    number = parse_number(dollars)
    return None if number is None or abs(number) > limits.AMOUNT else round(number * 1_000_000)


def _field(name: str) -> str:
    return f"`{name}`" if name.isidentifier() and len(name) < 60 else quoted(name)
