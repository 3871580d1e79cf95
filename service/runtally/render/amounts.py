"""Formats counts, rates, and amounts of money and of time."""


def pluralize(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def dollars(credits: int | None) -> str:
    """Formats micro-USD to four decimals, with integer arithmetic. No charge rounds to zero."""
    if credits is None:
        return "-"
    if 0 < credits < 50:
        return "<$0.0001"
    whole, fraction = divmod((abs(credits) + 50) // 100, 10_000)
    return f"{'-' if credits < 0 else ''}${whole:,}.{fraction:04}"


def percent(rate: float) -> str:
    """Formats a rate to a tenth of a percent. Only exactly 0 and 1 are shown as 0% and 100%."""
    tenths = round(rate * 1_000)
    if 0 < rate < 1:
        tenths = min(max(tenths, 1), 999)
    return f"{tenths / 10:g}%"


def duration(seconds: float) -> str:
    """Formats a duration in its two largest units: `45s`, `3m05s`, `2h10m`, `4d03h`."""
    minutes, rest_s = divmod(max(int(seconds), 0), 60)
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    if days:
        return f"{days}d{hours:02}h"
    if hours:
        return f"{hours}h{minutes:02}m"
    return f"{minutes}m{rest_s:02}s" if minutes else f"{rest_s}s"


def milliseconds(duration_ms: float) -> str:
    if duration_ms < 1_000:
        return f"{duration_ms:.0f}ms"
    return f"{duration_ms / 1_000:.1f}s" if duration_ms < 60_000 else duration(duration_ms / 1_000)
