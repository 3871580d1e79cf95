"""Describes alert rules and their values in words."""

from collections.abc import Callable

from runtally.contract.alerts import AlertKind
from runtally.render.amounts import dollars, duration


def condition_text(
    kind: str, window_s: float, threshold: float | None, money: Callable[[int], str] = dollars
) -> str:
    window = _span(window_s)
    match kind:
        case AlertKind.ERROR_RATE:
            return f"error rate over {value_text(kind, threshold)} in {window}"
        case AlertKind.SPEND:
            return f"spend over {value_text(kind, threshold, money)} in {window}"
        case AlertKind.MISSING_RUN:
            return f"no run completed in {window}"
        case AlertKind.WAITING:
            return f"a run or a question waiting for {window}"
    return f"{kind} in {window}"


def value_text(kind: str, value: float | None, money: Callable[[int], str] = dollars) -> str:
    if value is None:
        return "-"
    match kind:
        case AlertKind.ERROR_RATE:
            return f"{100 * value:.4g}%"
        case AlertKind.SPEND:
            return money(round(value))
        case AlertKind.MISSING_RUN:
            return f"{value:,.0f} completed"
        case AlertKind.WAITING:
            return f"waiting {_span(value)}" if value else "none waiting"
    return f"{value:g}"


def _span(seconds: float) -> str:
    return duration(seconds).removesuffix("00s").removesuffix("00m").removesuffix("00h")
