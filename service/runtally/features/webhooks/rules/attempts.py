"""Decides what follows an attempt to deliver an event."""

from datetime import datetime, timedelta
from http import HTTPStatus
from typing import NamedTuple

from msgspec.structs import replace

from runtally.contract.webhooks import WebhookAttempt
from runtally.models.webhooks import Failing, Progress

FIRST_BACKOFF_S = 1
MAX_BACKOFF_S = 300
MAX_DELAY = timedelta(hours=1)  # however long a `Retry-After` asks for
DISABLE_AFTER = timedelta(days=1)
# These say that the message itself is at fault, so sending it again will not help.
REJECTIONS = (400, 413, 422)
MAX_REJECTIONS = 3
KEPT_ATTEMPTS = 25  # successes, and as many failures

DELIVERED, FAILED, UNDELIVERABLE = "delivered", "failed", "undeliverable"


class EndpointReply(NamedTuple):
    """An endpoint's reply, or the `error` that prevented one."""

    duration_s: float
    status: int | None = None
    error: str | None = None
    retry_after_s: float | None = None


def attempt_of(
    response: EndpointReply, at: datetime, type_: str, seq: int | None
) -> WebhookAttempt:
    return WebhookAttempt(
        at=at,
        type=type_,
        seq=seq,
        outcome=DELIVERED if 200 <= (response.status or 0) < 300 else FAILED,
        duration_ms=round(response.duration_s * 1_000, 1),
        http_status=response.status,
        error=response.error,
    )


def after_attempt(
    progress: Progress, seq: int, attempt: WebhookAttempt, retry_after_s: float, jitter: float
) -> Progress:
    """Marks the attempt undeliverable if it was the event's last. `jitter` is from 0 to 1."""
    history = progress.history
    if attempt.outcome == DELIVERED:
        successes = (*history.successes, attempt)[-KEPT_ATTEMPTS:]
        history = replace(history, delivered=history.delivered + 1, successes=successes)
        return replace(progress, cursor=seq, retry_at=None, history=replace(history, failing=None))

    before = history.failing or Failing(attempt.at, 0, seq, 0)
    rejections = before.rejections * (before.seq == seq) + (attempt.http_status in REJECTIONS)
    history = replace(history, failures=(*history.failures, attempt)[-KEPT_ATTEMPTS:])
    if rejections >= MAX_REJECTIONS:
        attempt.outcome = UNDELIVERABLE
        history = replace(history, undeliverable=history.undeliverable + 1, failing=None)
        return replace(progress, cursor=seq, retry_at=None, history=history)

    backoff_s = min(FIRST_BACKOFF_S * 2 ** min(before.attempts, 16), MAX_BACKOFF_S)
    delay_s = max(backoff_s * (1 + jitter) / 2, min(retry_after_s, MAX_DELAY.total_seconds()))
    failing = Failing(min(before.since, attempt.at), before.attempts + 1, seq, rejections)
    return replace(
        progress,
        cursor=seq - 1,
        retry_at=attempt.at + timedelta(seconds=delay_s),
        history=replace(history, failing=failing),
    )


def reason_to_disable(progress: Progress) -> str | None:
    if (failing := progress.history.failing) is None:
        return None
    last = progress.history.failures[-1]
    if last.http_status == HTTPStatus.GONE:
        return "gone"
    return "failing" if last.at - failing.since >= DISABLE_AFTER else None


def seconds_to_retry(progress: Progress, now: datetime) -> float:
    """A retry that is further off than any backoff predates a step back of the clock."""
    wait = (progress.retry_at or now) - now
    return wait.total_seconds() if timedelta() < wait <= 2 * MAX_DELAY else 0
