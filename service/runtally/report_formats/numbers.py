"""Parses numbers and durations in different locales and units."""

import math
import re
import unicodedata
from typing import Any

_MAX_NUMBER_CHARS = 100
_PADDING = re.compile(r"[\s'\u2019]")
_GROUPED_BY_COMMAS = re.compile(r"[+-]?[1-9]\d{0,2}(?:,\d{3})+")
_GROUPED_BY_POINTS = re.compile(r"[+-]?[1-9]\d{0,2}(?:\.\d{3})+")
_UNITS_MS = {"ms": 1, "s": 1_000, "sec": 1_000, "min": 60_000}
_WITH_UNIT = re.compile(rf"(.{{0,{_MAX_NUMBER_CHARS}}}\d)\s?({'|'.join(_UNITS_MS)})")


def parse_number(value: Any, *, decimal_comma: bool = False) -> float | None:
    """Returns a finite number or None. `decimal_comma` decides what `1,234` and `1.234` mean."""
    try:
        if isinstance(value, str) and (decimal_comma or not value.replace(".", "").isdecimal()):
            value = _normalize_number(value, decimal_comma)
        number = float(value)
    except (ValueError, TypeError, OverflowError):
        return None
    return number if math.isfinite(number) else None


def is_ambiguous_number(value: Any) -> bool:
    """Whether the comma could be either a decimal mark or a thousands separator."""
    if not isinstance(value, str) or value.count(",") != 1:
        return False
    return _GROUPED_BY_COMMAS.fullmatch(value) is not None


def parse_duration_ms(
    value: Any, unit_ms: float = 1, *, decimal_comma: bool = False
) -> float | None:
    """Returns None if negative, absent or NaN. A unit in the value overrides `unit_ms`."""
    number = parse_number(value, decimal_comma=decimal_comma)
    if number is None and isinstance(value, str) and (with_unit := _WITH_UNIT.fullmatch(value)):
        number, unit_ms = (
            parse_number(with_unit[1], decimal_comma=decimal_comma),
            _UNITS_MS[with_unit[2]],
        )
    if number is None or number < 0 or math.isinf(number * unit_ms):
        return None
    return number if unit_ms == 1 else round(number * unit_ms, 6)


def _normalize_number(text: str, decimal_comma: bool) -> str:
    if len(text) > _MAX_NUMBER_CHARS:
        return ""
    text = _PADDING.sub("", unicodedata.normalize("NFKC", text)).replace("\u2212", "-")
    if "," not in text:
        points_group = decimal_comma and _GROUPED_BY_POINTS.fullmatch(text) is not None
    elif "." in text:
        points_group = text.rfind(".") < text.rfind(",")
    else:
        points_group = text.count(",") == 1 and (decimal_comma or not is_ambiguous_number(text))
    text = text.replace(".", "").replace(",", ".") if points_group else text.replace(",", "")
    return f"{text[:-1]}e-2" if text.endswith("%") else text
