"""Formats an event as a message for one of Slack's incoming webhooks."""

import re
from html import escape
from typing import Any
from urllib.parse import quote

from runtally.contract.credentials import mask_text
from runtally.contract.runs import RunStatus
from runtally.contract.webhooks import RunSummary, WebhookData
from runtally.render.alerts import condition_text, value_text
from runtally.render.amounts import dollars
from runtally.render.results import passed_text
from runtally.render.text import one_line, printable

# Slack rejects a section of over 3,000 characters, and escaping lengthens text.
QUOTE_CHARS = 2_500
NAME_CHARS = 80

# A zero-width space at these points keeps Slack from making a mention or a link of the text.
_BREAKS = re.compile(r"(?<=[@#])(?=\w)|(?<=:)(?=//)|(?<=\bwww)(?=\.)|(?<=\bmailto)(?=:)", re.I)
_RUN_VERBS = {
    "run.created": "was created",
    "run.started": "started",
    "run.stop_requested": "was asked to stop",
    "run.available": "can be claimed",
    "run.released": "lost its worker",
    "run.updated": "was updated",
    "run.paused": "has a question",
    "run.answered": "was answered",
    "run.resumed": "resumed",
    "run.input_expired": "has a question that expired",
    "run.charged": "was charged",
    "run.refunded": "was refunded",
    "run.results": "has new results",
    "run.voided": "was voided",
    "run.erased": "was erased",
}
_ENDINGS = {RunStatus.ERROR: "failed", RunStatus.CANCELLED: "was cancelled"}
_DISABLED_BECAUSE = {"gone": "its endpoint answered 410", "failing": "it failed for a day"}


def slack_message(data: WebhookData) -> dict[str, Any]:
    """`verbatim` blocks are what a channel shows. `text` is for notifications."""
    url = quote(data.dashboard_url or "", safe=":/[]%")
    link = f"<{url}|Open the dashboard>"
    if data.run and data.type == "run.paused" and data.run.question:
        link = f"<{url}|Answer in the dashboard>, or run `runtally answer {data.run.id[:8]}`"
    lines = _run_lines(data, data.run) if data.run else [_other_line(data)]
    sections = [*filter(None, lines), link]
    return {
        "text": "\n".join(sections),
        "blocks": [
            {"type": "section", "text": {"type": "mrkdwn", "text": text, "verbatim": True}}
            for text in sections
        ],
        "unfurl_links": False,
        "unfurl_media": False,
    }


def _run_lines(data: WebhookData, run: RunSummary) -> list[str | None]:
    kind = "Test run" if run.tests else "Run"
    subject = f"{kind} {_name(run.name) if run.name else run.id[:8]} of *{_name(run.agent_name)}*"
    if data.type == "run.paused" and run.question is None:
        return [f"{subject} had a question, which is no longer open."]
    if data.type != "run.ended":
        question = run.question.text if run.question and data.type == "run.paused" else None
        return [f"{subject} {_RUN_VERBS.get(data.type, data.type)}.", _quoted(question)]
    facts = [
        run.cause and f"cause: {_name(run.cause)}",
        run.next_attempt_run_id and "it will be retried",
        run.tests and f"passed: {passed_text(run.tests, live=False)}",
        run.branch and f"branch: {_name(run.branch)}",
        run.credits and f"cost: {_escaped(dollars(run.credits))}",
    ]
    verb = _ENDINGS.get(run.status, "completed")
    if run.tests and run.status is RunStatus.COMPLETED and run.tests.failed + run.tests.errored:
        verb = "completed with failing tests"
    noted = "; ".join(fact for fact in facts if isinstance(fact, str) and fact)
    return [f"{subject} {verb}" + (f" ({noted})." if noted else "."), _quoted(run.error_message)]


def _other_line(data: WebhookData) -> str:
    details = data.details or {}
    agent, customer = _name(data.agent_name or ""), _name(data.customer or "")
    webhook = f"Webhook {details.get('webhook_id', '')[:8]}"
    match data.type:
        case "alert.fired" | "alert.resolved":
            return _alert_line(data.type == "alert.fired", details)
        case "customer.threshold":
            return f"Customer *{customer}* has used {details['percent']}% of its allowance."
        case "customer.erased":
            return f"Customer *{customer}* was erased."
        case "credits.granted":
            return f"Credits were granted to *{customer}*." if customer else "Credits were granted."
        case "blueprint.audited":
            return f"The blueprint of *{agent}* was audited."
        case "test.marked" | "test.unmarked":
            return f"A test of *{agent}* was {data.type.removeprefix('test.')}."
        case "webhook.disabled":
            return f"{webhook} was disabled, as {_DISABLED_BECAUSE[details['reason']]}."
        case "webhook.gap":
            return f"{webhook} missed events, which retention had removed."
        case "webhook.test":
            return "This is a test message from runtally."
    return f"There was an event of type {data.type}."


def _alert_line(has_fired: bool, details: dict[str, Any]) -> str:
    kind = details["kind"]
    condition = condition_text(kind, details["window_s"], details.get("threshold"))
    filters = {"agent": "agent", "run_name": "runs named", "customer": "customer"}
    scope = "".join(
        f", {label} {_name(details[f])}" for f, label in filters.items() if f in details
    )
    now = f"Now: {value_text(kind, details['value'])}." if "value" in details else "It was deleted."
    state = "is firing" if has_fired else "has resolved"
    return (
        f"Alert *{_name(details['rule'])}* {state}: {_escaped(condition)}{scope}. {_escaped(now)}"
    )


def _name(text: str) -> str:
    return _escaped(one_line(text, NAME_CHARS))


def _quoted(text: str | None) -> str | None:
    """Every line is quoted, so that none can pass for runtally's own."""
    if not text or not text.strip():
        return None
    lines = _escaped(printable(mask_text(text.strip()))).split("\n")
    quoted = "\n".join(f"> {line}" for line in lines)
    if len(quoted) <= QUOTE_CHARS:
        return quoted
    return re.sub(r"&\w*$", "", quoted[:QUOTE_CHARS]) + "…"


def _escaped(text: str) -> str:
    return escape(_BREAKS.sub("\u200b", text), quote=False)
