"""The upload options that say how metrics are judged, parsed from their text."""

import math
import operator
import re
from collections.abc import Iterable, Mapping
from typing import Self

from msgspec import Struct

from runtally.contract import limits

SCORE = "score"
CREDITS = "credits"
TOKENS = "tokens"
DURATION = "duration_ms"
# Every result may have these. Less is better, and only a tolerance makes them count in a verdict.
RESOURCES = (CREDITS, TOKENS, DURATION)

_COMPARISONS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}
_PASS_MARK = re.compile(r"([^<>=]+)([<>]=?)([^<>=]+)")
_TOLERANCE = re.compile(r"([^<>=]+)[=:]([^<>=:%]+)(%?)\s*")
_SEPARATORS = re.compile(r"[\s_,-]+")


def folded(name: str) -> str:
    """An option names a metric in any letter case and spacing, and without its commas."""
    return _SEPARATORS.sub("_", name.strip()).lower()


class PassMark(Struct, frozen=True):
    metric: str
    comparison: str
    value: float

    def is_met(self, value: float) -> bool:
        return bool(_COMPARISONS[self.comparison](value, self.value))


class Tolerance(Struct, frozen=True):
    """With `is_percent`, `value` is a percentage of the base's mean."""

    value: float
    is_percent: bool = False

    def for_base(self, mean: float) -> float:
        return abs(mean) * self.value / 100 if self.is_percent else self.value


DEFAULT_TOLERANCE = Tolerance(1, is_percent=True)


class MetricOptions(Struct, kw_only=True, omit_defaults=True, frozen=True):
    """Names are `folded`. A run stores these, so never rename a field."""

    pass_marks: tuple[PassMark, ...] = ()
    lower_is_better: tuple[str, ...] = ()
    tolerances: dict[str, Tolerance] = {}
    ungated: tuple[str, ...] = ()

    @classmethod
    def parse(
        cls,
        pass_mark: Iterable[str] | None = None,
        lower_is_better: Iterable[str] | None = None,
        tolerance: Iterable[str] | Mapping[str, float] | None = None,
        ungated: Iterable[str] | None = None,
    ) -> Self:
        """Raises ValueError. An upper pass mark alone also declares that lower is better."""
        if not (pass_mark or lower_is_better or tolerance or ungated):  # as in most uploads
            return cls()
        if isinstance(tolerance, Mapping):
            tolerance = [f"{name}={value}" for name, value in tolerance.items()]
        marks = tuple(map(_parse_pass_mark, _items(pass_mark)))
        with_minimum = {mark.metric for mark in marks if mark.comparison.startswith(">")}
        capped = [mark.metric for mark in marks if mark.metric not in with_minimum]
        return cls(
            pass_marks=marks,
            lower_is_better=_union(map(folded, _items(lower_is_better)), capped),
            tolerances=dict(map(_parse_tolerance, _items(tolerance))),
            ungated=_union(map(folded, _items(ungated))),
        )

    @property
    def marked(self) -> set[str]:
        return {mark.metric for mark in self.pass_marks}

    def is_lower_better(self, name: str) -> bool:
        return name in RESOURCES or folded(name) in self.lower_is_better

    def with_defaults(self, later: "MetricOptions") -> "MetricOptions":
        """Adds what a later upload gives and these leave out."""
        names = _union(self.tolerances, later.tolerances)
        tolerances = later.tolerances | self.tolerances
        return MetricOptions(
            pass_marks=self.pass_marks or later.pass_marks,
            lower_is_better=_union(self.lower_is_better, later.lower_is_better),
            tolerances={name: tolerances[name] for name in names},
            ungated=_union(self.ungated, later.ungated),
        )


NO_METRIC_OPTIONS = MetricOptions()


def _items(values: Iterable[str] | None) -> list[str]:
    """Splits at commas, as a query string is. Drops blanks, such as unset shell variables."""
    texts = [values] if isinstance(values, str) else values or ()
    items = [item.strip() for text in texts for item in text.split(",") if item.strip()]
    if len(items) > limits.UPLOAD_METRICS:
        raise ValueError(f"An option names over {limits.UPLOAD_METRICS} metrics")
    return items


def _union(*names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for each in names for name in each))[: limits.UPLOAD_METRICS]


def _parse_pass_mark(text: str) -> PassMark:
    match = _PASS_MARK.fullmatch(text)
    if match is None or (value := _number(match[3])) is None:
        raise ValueError(
            f"The pass mark {text!r} is not a metric, one of >=, >, <= or <, and a number with a "
            "decimal point, as in similarity>=0.8. In a shell, put it in quotes"
        )
    return PassMark(folded(match[1]), match[2], value)


def _parse_tolerance(text: str) -> tuple[str, Tolerance]:
    match = _TOLERANCE.fullmatch(text)
    if match is None or (value := _number(match[2])) is None or value < 0:
        raise ValueError(
            f"The tolerance {text!r} is not a metric and an amount of 0 or more with a decimal "
            "point, as in score=0.02 or credits=10%"
        )
    return folded(match[1]), Tolerance(value, is_percent=bool(match[3]))


def _number(text: str) -> float | None:
    try:
        number = float(text)
    except ValueError:
        return None
    return number if math.isfinite(number) and abs(number) <= limits.METRIC_VALUE else None
