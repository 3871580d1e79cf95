"""Jinja filters. None returns markup, so the templates escape all that they give."""

import json
from collections.abc import Callable, Mapping
from datetime import datetime
from hashlib import sha256
from typing import Any
from urllib.parse import urlencode

import msgspec

from runtally.contract.runs import LIVE_STATUSES
from runtally.render.amounts import duration, milliseconds
from runtally.render.audits import changed_checks_note
from runtally.render.findings import group_findings
from runtally.render.results import rate_text
from runtally.render.runs import activity, attention, elapsed
from runtally.render.text import one_line, printable
from runtally.render.verdicts import cause_label

MICRO_USD = 1_000_000


def exact_dollars(credits: int) -> str:
    """Formats credits as dollars with six decimal places, using integer arithmetic."""
    whole, fraction = divmod(abs(credits), MICRO_USD)
    return f"{'-' if credits < 0 else ''}${whole:,}.{fraction:06}"


def percent(rate: float) -> str:
    """Formats a rate. Only exactly 0 and 1 are shown as 0% and 100%."""
    tenths = round(rate * 1_000)
    if 0 < rate < 1:
        tenths = min(max(tenths, 1), 999)
    return f"{tenths / 10:g}%"


def pluralize(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def since(time: datetime, now: datetime) -> str:
    return duration((now - time).total_seconds())


def ago(time: datetime, now: datetime) -> str:
    """Formats an age in a single unit, so that a live list does not flicker."""
    seconds = int((now - time).total_seconds())
    for unit, unit_s in (("d", 86_400), ("h", 3_600), ("m", 60)):
        if seconds >= unit_s:
            return f"{seconds // unit_s}{unit} ago"
    return "just now"


def value_text(value: object) -> str:
    """Formats a string as it is, and any other value as indented JSON."""
    if not isinstance(value, str):
        value = msgspec.json.format(msgspec.json.encode(value)).decode()
    return printable(value)


def digest(text: str) -> str:
    """Hashes any text, even an empty one, to a short token for an HTML id or a URL."""
    return sha256(text.encode()).hexdigest()[:12]


def link(path: str, fields: Mapping[str, Any] | None = None, /, **changes: Any) -> str:
    """Builds a URL with a query string. Fields set to None are left out."""
    query = {**(fields or {}), **changes}
    encoded = urlencode({name: value for name, value in query.items() if value is not None})
    return f"{path}?{encoded}" if encoded else path


FILTERS: dict[str, Callable[..., Any]] = {
    "activity": activity,
    "ago": ago,
    "attention": attention,
    "cause": cause_label,
    "changed_checks_note": changed_checks_note,
    "pluralize": pluralize,
    "digest": digest,
    "dollars": exact_dollars,
    "duration": duration,
    "elapsed": elapsed,
    "group_findings": group_findings,
    "thousands": "{:,}".format,
    "is_live": LIVE_STATUSES.__contains__,
    "json": json.dumps,
    "one_line": one_line,
    "milliseconds": milliseconds,
    "passed": rate_text,
    "percent": percent,
    "since": since,
    "text": value_text,
    "utc": "{:%Y-%m-%d %H:%M:%S} UTC".format,
}
