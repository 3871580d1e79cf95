"""Parses and validates the operator's plans file."""

import tomllib
from typing import Any, TypeVar

import msgspec

from runtally.contract import limits
from runtally.contract.codec.text_files import decode_file
from runtally.models.plans import LimitsSection, Plan, Plans

T = TypeVar("T")


class BadPlans(ValueError):
    """An invalid plans file. The message gives the location and the cause."""


def read_plans(data: bytes) -> Plans:
    content, warning = decode_file(data)
    if warning:  # TOML must be Unicode, and a wrong guess would rename plans
        line = data.decode(errors="replace").partition("\ufffd")[0].count("\n") + 1
        raise BadPlans(f"it is not valid UTF-8 (at line {line}). Save it as UTF-8")
    try:
        document = tomllib.loads(content.decode())
    except (ValueError, RecursionError) as error:
        raise BadPlans(f"it is not TOML: {error}") from None
    tables = document.get("plans")
    if not isinstance(tables, dict) or not tables:
        raise BadPlans("it defines no plan: add a table such as [plans.free]")
    for name, table in tables.items():
        _check_plan(name, table)
    plans = _convert({"default_plan": next(iter(tables))} | document, Plans, "at the top")
    if plans.default_plan not in plans.plans:
        raise BadPlans(
            f"`default_plan` is {plans.default_plan!r}, and the plans are {', '.join(plans.plans)}"
        )
    return plans


def _check_plan(name: str, table: Any) -> None:
    """Validates one plan on its own, because msgspec's error path would omit the plan's name."""
    if not (0 < len(name) <= limits.IDENTIFIER_CHARS and name.isprintable()):
        raise BadPlans(
            f"a plan's name must be 1 to {limits.IDENTIFIER_CHARS} printable characters, "
            f"not {name!r}"
        )
    location = f"in [plans.{name}]"
    for limit in LimitsSection.__struct_fields__:
        if isinstance(table, dict) and limit in table:
            raise BadPlans(f"{location}: `{limit}` belongs under [plans.{name}.limits]")
    _convert(table, Plan, location)


def _convert(table: Any, kind: type[T], location: str) -> T:
    try:
        return msgspec.convert(table, kind)
    except msgspec.ValidationError as error:
        raise BadPlans(f"{location}: {error}".replace("`$.", "`")) from None
