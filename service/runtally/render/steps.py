"""Formats a run's steps as text."""

from datetime import timedelta

import msgspec

from runtally.contract.credits import Pricing
from runtally.contract.steps import Step
from runtally.render.amounts import dollars, milliseconds


def step_time(step: Step) -> str:
    """Formats how long a step took. It is empty for one that is open, or has no length."""
    if step.ended_at is None or step.ended_at == step.started_at:
        return ""
    return milliseconds((step.ended_at - step.started_at) / timedelta(milliseconds=1))


def step_detail(step: Step) -> str:
    """Summarises whichever fields a step has, so that a kind from a later release is shown too."""
    parts = (
        step.error,
        _labelled("input", step.input),
        _labelled("output", step.output),
        step.role,
        None if step.tokens is None else f"{step.tokens:,} tokens",
        _cost(step),
        step.question,
        _labelled("answer", step.answer),
        step.reason,
        step.answered_by and f"by {step.answered_by}",
        step.key_name and f"by the key {step.key_name}",
    )
    return ", ".join(filter(None, parts))


def _cost(step: Step) -> str | None:
    if step.pricing == Pricing.UNPRICED:
        return "unpriced"
    return None if step.credits is None else dollars(step.credits)


def _labelled(label: str, value: object) -> str | None:
    return None if value is None else f"{label} {msgspec.json.encode(value).decode()}"
