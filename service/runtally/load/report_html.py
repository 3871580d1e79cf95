"""Renders a load report as one self-contained HTML file, with no scripts."""

import math
from collections.abc import Callable, Sequence
from importlib.resources import files
from statistics import fmean
from typing import NamedTuple

import jinja2
import msgspec

from runtally.load import report_text
from runtally.load.report import LoadReport

MAX_POINTS = 600


class AxisTick(NamedTuple):
    """`position` is a percentage of the plot's size, from its top or left edge."""

    position: float
    label: str


class Plot(NamedTuple):
    title: str
    lines: dict[str, str]
    y_ticks: list[AxisTick]
    x_ticks: list[AxisTick]


def render(report: LoadReport) -> str:
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
    template = environment.from_string(
        files(__package__).joinpath("report.html").read_text("utf-8")
    )
    settings = msgspec.to_builtins(report.plan)
    return template.render(report=report, plots=_plots(report), text=report_text, settings=settings)


def _plots(report: LoadReport) -> list[Plot]:
    # The last second is incomplete, and would look like a drop in throughput.
    points = report.timeline[:-1] or report.timeline
    seconds_per_point = math.ceil(len(points) / MAX_POINTS)

    def series(
        name: str, combine: Callable[[Sequence[float]], float], scale: int = 1
    ) -> list[float]:
        values = [scale * getattr(point, name) for point in points]
        return [
            combine(values[first : first + seconds_per_point])
            for first in range(0, len(values), seconds_per_point)
        ]

    rates = {
        "succeeded": series("ok", fmean),
        "failed attempts": series("bad_attempts", fmean),
        "failed after retries": series("failed", fmean),
    }
    latencies = {name: series(f"{name}_ms", max) for name in ("p50", "p99", "max")}
    cpu = {"mean per process": series("cpu", fmean, 100)}
    x_ticks = _time_ticks(len(points))
    return [
        _linear_plot("Requests per second", rates, max(map(max, rates.values())), x_ticks),
        _log_plot("Latency from the scheduled time, ms", latencies, x_ticks),
        _linear_plot("Harness CPU, % of a core", cpu, 100, x_ticks),
    ]


def _round_step(minimum: float) -> float:
    """Rounds up to 1, 2 or 5 times a power of ten."""
    power = 10.0 ** math.floor(math.log10(max(minimum, 1)))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= minimum)


def _time_ticks(seconds: int) -> list[AxisTick]:
    step = int(_round_step(seconds / 6))
    return [
        AxisTick(100 * second / seconds, f"{second:,} s") for second in range(0, seconds + 1, step)
    ]


def _linear_plot(
    title: str, lines: dict[str, list[float]], maximum: float, x_ticks: list[AxisTick]
) -> Plot:
    step = _round_step(maximum / 5)
    steps = max(1, math.ceil(maximum / step))
    y_ticks = [
        AxisTick(100 - 100 * n / steps, report_text.number(n * step)) for n in range(steps + 1)
    ]
    paths = {
        name: _svg_path([min(1, value / (steps * step)) for value in values])
        for name, values in lines.items()
    }
    return Plot(title, paths, y_ticks, x_ticks)


def _log_plot(title: str, lines: dict[str, list[float]], x_ticks: list[AxisTick]) -> Plot:
    powers = [math.log10(value) for values in lines.values() for value in values if value] or [0]
    low = math.floor(min(powers))
    steps = max(1, math.ceil(max(powers)) - low)
    factors = (1, 2, 5) if steps <= 2 else (1,)
    tick_values = [factor * 10.0**power for power in range(low, low + steps) for factor in factors]
    y_ticks = [
        AxisTick(100 - 100 * (math.log10(tick) - low) / steps, report_text.number(tick))
        for tick in (*tick_values, 10.0 ** (low + steps))
    ]
    paths = {
        name: _svg_path([(math.log10(value) - low) / steps if value else None for value in values])
        for name, values in lines.items()
    }
    return Plot(title, paths, y_ticks, x_ticks)


def _svg_path(heights: Sequence[float | None]) -> str:
    """Draws a step line, with one horizontal segment per value. None leaves a gap."""
    width, strokes, joined = 100 / len(heights), [], False
    for index, height in enumerate(heights):
        if height is not None:
            start = "V" if joined else f"M{index * width:.2f} "
            strokes.append(f"{start}{100 - 100 * height:.2f}H{(index + 1) * width:.2f}")
        joined = height is not None
    return "".join(strokes)
