"""Jinja filters. None returns markup, so the templates escape all that they give."""

import json
import shlex
from collections.abc import Callable, Mapping
from datetime import datetime
from functools import partial
from hashlib import sha256
from typing import Any
from urllib.parse import quote, urlencode, urlsplit

import msgspec

from runtally.contract.runs import LIVE_STATUSES, Run
from runtally.dashboard.error_messages import field_label
from runtally.features.runs.rules.labels import label_of
from runtally.models.run_errors import charge_sentence
from runtally.render import alerts
from runtally.render.amounts import duration, milliseconds, percent, pluralize
from runtally.render.audits import changed_checks_note
from runtally.render.findings import group_findings
from runtally.render.metrics import metric_value
from runtally.render.results import rate_text
from runtally.render.runs import activity, attention, elapsed
from runtally.render.steps import step_time
from runtally.render.text import one_line, printable
from runtally.render.verdicts import cause_label

MICRO_USD = 1_000_000
CENT = MICRO_USD // 100


def exact_dollars(credits: int) -> str:
    """Formats credits as dollars with six decimal places, using integer arithmetic."""
    whole, fraction = divmod(abs(credits), MICRO_USD)
    return f"{'-' if credits < 0 else ''}${whole:,}.{fraction:06}"


def dollars_and_cents(credits: int) -> str:
    """Rounds to the nearest cent, but never shows a charge as nothing."""
    sign, cents = "-" * (credits < 0), (abs(credits) + CENT // 2) // CENT
    return f"{sign}<$0.01" if credits and not cents else f"{sign}${cents // 100:,}.{cents % 100:02}"


def group_title(value: str | None, field: str) -> str:
    """Names a group of a usage report. A refund has no role or model."""
    if field == "role":
        return (value or "refunds").capitalize()
    if value is None:
        return f"No {field.removeprefix('metadata.')}"
    return value or "(empty)"


def since(time: datetime, now: datetime) -> str:
    return duration((now - time).total_seconds())


def ago(time: datetime, now: datetime) -> str:
    """Formats an age in a single unit, so that a live list does not flicker."""
    seconds = int((now - time).total_seconds())
    for unit, unit_s in (("d", 86_400), ("h", 3_600), ("m", 60)):
        if seconds >= unit_s:
            return f"{seconds // unit_s}{unit} ago"
    return "just now"


def error_text(run: Run) -> str:
    """Leaves out the sentence on what was charged, which is in credits. The page has dollars."""
    assert run.error is not None
    return run.error.message.removesuffix(
        charge_sentence(run.gross_micro_usd, run.refunded_micro_usd)
    )


def value_text(value: object) -> str:
    """Formats a string as it is, and any other value as indented JSON."""
    if not isinstance(value, str):
        value = msgspec.json.format(msgspec.json.encode(value)).decode()
    return printable(value)


def digest(text: str) -> str:
    """Hashes any text, even an empty one, to a short token for an HTML id or a URL."""
    return sha256(text.encode()).hexdigest()[:12]


def link(path: str, fields: Mapping[str, Any] | None = None, /, **changes: Any) -> str:
    """Builds a URL with a query string. Fields set to None are left out, and lists repeat."""
    query = {**(fields or {}), **changes}
    given = {name: value for name, value in query.items() if value is not None}
    encoded = urlencode(given, doseq=True)
    return f"{path}?{encoded}" if encoded else path


FILTERS: dict[str, Callable[..., Any]] = {
    "activity": activity,
    "ago": ago,
    "alert_condition": partial(alerts.condition_text, money=dollars_and_cents),
    "alert_value": partial(alerts.value_text, money=dollars_and_cents),
    "attention": attention,
    "cause": cause_label,
    "changed_checks_note": changed_checks_note,
    "error_text": error_text,
    "digest": digest,
    "dollars": dollars_and_cents,
    "duration": duration,
    "elapsed": elapsed,
    "exact_dollars": exact_dollars,
    "field_label": field_label,
    "group_findings": group_findings,
    "group_title": group_title,
    "host": lambda url: urlsplit(url).hostname,
    "is_live": LIVE_STATUSES.__contains__,
    "json": json.dumps,
    "label": label_of,
    "metric_value": metric_value,
    "milliseconds": milliseconds,
    "one_line": one_line,
    "passed": rate_text,
    "path_segment": partial(quote, safe=""),
    "percent": percent,
    "pluralize": pluralize,
    "shell_word": lambda text: printable(shlex.quote(text)),
    "since": since,
    "step_time": step_time,
    "text": value_text,
    "thousands": "{:,}".format,
    "utc": "{:%Y-%m-%d %H:%M:%S} UTC".format,
}
