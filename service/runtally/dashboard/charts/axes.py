"""Chooses a chart's scale, and places the labels of its axes."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import count
from typing import Self

GRID_STEPS = 4
DATE_LABELS = 5


@dataclass(frozen=True)
class AxisLabel:
    at: float
    label: str


@dataclass(frozen=True)
class Scale:
    """A vertical axis that rises from `low` in `GRID_STEPS` steps."""

    low: float
    step: float

    @classmethod
    def covering(cls, lowest: float, highest: float, steps: Iterable[float]) -> Self:
        """Takes the first of `steps` that is large enough."""
        scales = (cls(math.floor(lowest / step) * step, step) for step in steps)
        return next(scale for scale in scales if scale.y(highest) >= 0)

    def y(self, value: float) -> float:
        # Adding 0.0 turns a rounded -0.0 into 0.0.
        return round(100 - 100 * (value - self.low) / (GRID_STEPS * self.step), 2) + 0.0

    def ticks(self, text: Callable[[float], str]) -> list[AxisLabel]:
        values = (self.low + level * self.step for level in range(GRID_STEPS, -1, -1))
        return [AxisLabel(self.y(value), text(value)) for value in values]


def round_steps(first_power: int = 0) -> Iterator[float]:
    return (digit * 10**power for power in count(first_power) for digit in (1, 2, 3, 5))


def centre(index: int, length: int) -> float:
    return round(100 * (index + 0.5) / length, 2)


def day_text(day: date) -> str:
    return f"{day:%b} {day.day}"


def x_ticks(labels: Sequence[str]) -> list[AxisLabel]:
    """Picks a few evenly spaced labels, including the last and without duplicates."""
    stride = -(-len(labels) // DATE_LABELS)
    indexes = {labels[index]: index for index in range(len(labels) - 1, -1, -stride)}
    return [AxisLabel(centre(index, len(labels)), label) for label, index in indexes.items()]
