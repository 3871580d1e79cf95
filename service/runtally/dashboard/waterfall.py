"""Lays out a run's steps on a time axis, in percent of its width."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from runtally.contract.steps import Step

# So that a step without a length can still be seen.
MIN_WIDTH = 0.6


@dataclass(frozen=True)
class StepBar:
    step: Step
    x: float
    width: float


@dataclass(frozen=True)
class Waterfall:
    start: datetime
    end: datetime
    bars: list[StepBar]


def waterfall(steps: Sequence[Step], bounds: Iterable[datetime], open_until: datetime) -> Waterfall:
    """The axis covers the steps and the `bounds`. A step with no end lasts until `open_until`."""
    spans = [(step.started_at, step.ended_at or max(open_until, step.started_at)) for step in steps]
    times = [*bounds, *(moment for span in spans for moment in span)]
    start, end = min(times), max(times)
    length = max(end - start, timedelta(milliseconds=1))
    bars = []
    for step, (began, ended) in zip(steps, spans, strict=True):
        width = max(100 * ((ended - began) / length), MIN_WIDTH)
        x = min(100 * ((began - start) / length), 100 - width)
        bars.append(StepBar(step, round(x, 2), round(width, 2)))
    return Waterfall(start, end, bars)
