"""Rounds amounts of credits to the integers that the API takes."""

import operator
from collections.abc import Callable, Mapping
from contextlib import suppress
from decimal import Decimal
from numbers import Real

from runtally.contract import limits
from runtally.contract.errors import InvalidRequest

AMOUNT_FIELDS = (
    *("credits", "budget", "spend_cap_micro_usd", "auto_refund_daily_limit"),
    *("input_per_million", "output_per_million", "cached_per_million", "cache_write_per_million"),
)
FIELDS_WITH_AMOUNTS = ("advisor", "allowance", "default_allowance")


def round_amounts(body: Mapping[str, object]) -> dict[str, object]:
    """Returns a copy of the body with rounded amounts. Raises `InvalidRequest` for a bad one."""
    return _convert_amounts(body, _round)


def round_batch_amounts(command: Mapping[str, object]) -> Mapping[str, object]:
    """Rounds a batch entry's amounts. Keeps invalid ones, so that only this entry fails."""
    body = command.get("body")
    if not isinstance(body, Mapping):
        return command
    return {**command, "body": _convert_amounts(body, _round_or_keep_invalid)}


def _convert_amounts(
    body: Mapping[str, object], convert: Callable[[str, object], object]
) -> dict[str, object]:
    converted = dict(body)
    for field in AMOUNT_FIELDS:
        if body.get(field) is not None:
            converted[field] = convert(field, body[field])
    for field in FIELDS_WITH_AMOUNTS:
        if isinstance(nested := body.get(field), Mapping):
            converted[field] = _convert_amounts(nested, convert)
    return converted


def _round(field: str, value: object) -> int:
    """Rounds to the nearest credit. A floor or ceiling would turn float error into a credit."""
    if isinstance(value, Real | Decimal) and not isinstance(value, bool):
        with suppress(OverflowError, ValueError):  # a huge integer, or a signalling NaN
            if 0 <= float(value) <= limits.AMOUNT:
                return operator.index(round(value))
    raise InvalidRequest(f"`{field}` must be a number from 0 to {limits.AMOUNT} credits.")


def _round_or_keep_invalid(field: str, value: object) -> object:
    try:
        return _round(field, value)
    except InvalidRequest:
        # NaN and infinity would be encoded as null, which means no limit.
        return value if isinstance(value, int) else str(value)
