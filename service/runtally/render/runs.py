"""Formats runs as text."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from textwrap import indent

import msgspec

from runtally.contract.credentials import mask_text
from runtally.contract.credits import Role
from runtally.contract.results import Result
from runtally.contract.runs import LIVE_STATUSES, InputStatus, Run, RunStatus, TestCounts
from runtally.render.amounts import dollars, duration, pluralize
from runtally.render.results import rate_text
from runtally.render.text import one_line, printable
from runtally.render.titles import full_title

# A run needs attention once a tool call, or the gap since its last activity, lasts this long.
LONG_TOOL_S = 300
SILENT_S = 60
MAX_MESSAGE_LINES = 12
MAX_LINE_CHARS = 400


def period_text(since: datetime, until: datetime) -> str:
    return f"from {since:%Y-%m-%d %H:%M} to {until:%Y-%m-%d %H:%M} UTC"


def elapsed(run: Run, now: datetime) -> str:
    return _since(run.started_at, run.ended_at or now)


def attention(run: Run, now: datetime) -> str | None:
    """Returns why a live run needs a person's attention, or None."""
    if run.question and run.input_status == InputStatus.PENDING and not run.input_expired:
        return f"asks: {run.question.text}"
    if run.status is not RunStatus.RUNNING or run.tests is not None:
        return None
    if run.heartbeat_timeout_s and run.last_seen_at:
        silent_s = (now - run.last_seen_at).total_seconds()
        if silent_s >= min(run.heartbeat_timeout_s / 2, SILENT_S):
            return f"silent for {duration(silent_s)}"
    for tool in run.tool_progress.active_tools if run.tool_progress else ():
        if (now - tool.started_at).total_seconds() >= LONG_TOOL_S:
            return f"{tool.name} running for {_since(tool.started_at, now)}"
    return None


def activity(run: Run, now: datetime) -> str:
    """Summarises in a few words what a run is doing, or how it ended."""
    if run.voided_at is not None:
        return f"void: {run.void_reason}"
    if run.command_state == "requested":
        return "stopping"
    if reason := attention(run, now):
        return reason
    if run.status is RunStatus.ERROR:
        return run.cause or ""
    if run.status is RunStatus.QUEUED and run.available_at and run.available_at > now:
        return f"attempt {run.attempt} in {_since(now, run.available_at)}"
    if run.tests is not None:
        return _tests_text(run, run.tests)
    if run.status is RunStatus.AWAITING_INPUT:
        return "question expired" if run.input_expired else "answered, not yet resumed"
    if run.tool_progress and (tools := run.tool_progress.active_tools):
        return ", ".join(f"{tool.name} {_since(tool.started_at, now)}" for tool in tools)
    return run.stop_reason or ""


def run_text(run: Run, now: datetime) -> str:
    """Formats a run in full, one labelled field per line."""
    fields = [(label, value) for label, value in _fields(run, now) if value]
    width = max(len(label) for label, _ in fields) + 2
    lines = (
        f"{label:{width}}{indent(printable(value), ' ' * width).lstrip(' ')}"
        for label, value in fields
    )
    return "\n".join([f"Run {run.id}", *lines])


def failures_text(failures: Sequence[Result], total: int) -> str:
    """Lists failing tests with the start of each message. `total` includes those not listed."""
    blocks = [f"Failures ({total}):", *map(_failure_text, failures)]
    if total > len(failures):
        blocks.append(f"... and {total - len(failures)} more.")
    return "\n\n".join(blocks)


def _failure_text(result: Result) -> str:
    lines = mask_text(result.message or result.notes or "").strip().splitlines()
    shown = [
        line[:MAX_LINE_CHARS] + "…" * (len(line) > MAX_LINE_CHARS)
        for line in lines[:MAX_MESSAGE_LINES]
    ]
    if len(lines) > MAX_MESSAGE_LINES:
        shown.append(f"... {len(lines) - MAX_MESSAGE_LINES} more lines")
    heading = f"{result.status.upper()} {one_line(full_title(result), MAX_LINE_CHARS)}"
    if result.retries:
        heading += f" ({result.retries + 1:,} tries)"
    return "\n".join([heading, *(f"    {printable(line)}" for line in shown)])


def _fields(run: Run, now: datetime) -> Iterator[tuple[str, str | None]]:
    yield "Agent", run.agent_name
    yield "Name", run.name
    yield "Customer", run.customer
    yield "Status", run.status + (" (stop requested)" if run.command_state == "requested" else "")
    if run.voided_at is not None:
        yield "Void", f"{run.void_reason} ({_time_text(run.voided_at)})"
    yield "Erased", _time_text(run.erased_at)
    yield "Started", f"{_time_text(run.started_at)}, from {run.source} ({run.origin})"
    yield "Took" if run.ended_at else "Age", elapsed(run, now)
    yield "Reason", run.stop_reason
    if run.error:
        yield "Error", f"{run.error.class_}: {run.error.message}"
        yield "Next step", run.error.next_step
        yield "Upgrade", run.error.upgrade.message if run.error.upgrade else None
    yield "Not saved", run.save_failure.code if run.save_failure else None
    yield from (
        _agent_run_fields(run, now) if run.tests is None else _test_run_fields(run, run.tests)
    )
    yield from _spend_fields(run)
    yield "Metadata", _pairs_text(run.metadata)
    yield "Annotations", _pairs_text(run.annotations or {})
    yield "Input", _value_text(run.input)
    yield "Output", _value_text(run.output)
    yield "Dashboard", run.dashboard_url


def _agent_run_fields(run: Run, now: datetime) -> Iterator[tuple[str, str | None]]:
    yield from _attempt_fields(run)
    yield "Limits", _limits_text(run)
    yield "Worker", run.worker
    yield "Released", _time_text(run.released_at)
    if run.status is RunStatus.RUNNING and run.last_seen_at:
        yield "Last seen", f"{_since(run.last_seen_at, now)} ago"
    yield "Session", None if run.session_id == run.id else run.session_id
    yield "Parent", run.parent_run_id
    yield "Continues", run.resume_run_id
    yield "Continued by", run.continuation_run_id
    if progress := run.tool_progress:
        active = [
            f"{tool.name}, for {_since(tool.started_at, now)}" for tool in progress.active_tools
        ]
        yield "Tools", "\n".join([*active, f"{progress.completed_count} completed"])
    if run.question:
        yield "Question", run.question.text + (" (expired)" if run.input_expired else "")
    yield "Answer", _value_text(run.answer)
    yield "Answered by", run.answered_by


def _attempt_fields(run: Run) -> Iterator[tuple[str, str | None]]:
    if (run.max_attempts or 1) > 1 or run.previous_attempt_run_id:
        yield "Attempt", f"{run.attempt} of {run.max_attempts}"
    if run.first_attempt_run_id not in (run.id, run.previous_attempt_run_id):
        yield "First attempt", run.first_attempt_run_id
    yield "Previous attempt", run.previous_attempt_run_id
    yield "Next attempt", run.next_attempt_run_id
    yield "Available", _time_text(run.available_at)


def _limits_text(run: Run) -> str:
    limits = {
        "heartbeat timeout": run.heartbeat_timeout_s,
        "queue timeout": run.queue_timeout_s,
        "max duration": run.max_duration_s,
        "retry delay": run.retry_delay_s if (run.max_attempts or 1) > 1 else None,
    }
    return ", ".join(f"{name} {limit:.10g}s" for name, limit in limits.items() if limit is not None)


def _test_run_fields(run: Run, tests: TestCounts) -> Iterator[tuple[str, str | None]]:
    yield "Tests", _tests_text(run, tests)
    if run.shards and (run.shards.expected or 1) > 1:
        carried = f", {run.shards.carried} carried over" if run.shards.carried else ""
        yield "Shards", f"{run.shards.received} of {run.shards.expected}{carried}"
    yield "Exit code", None if run.exit_code is None else str(run.exit_code)
    yield "Branch", run.branch
    yield "Commit", run.commit
    yield "Base", " at ".join(filter(None, (run.base_branch, run.base_commit)))
    yield "Pull request", run.pull_request
    yield "Build", run.key and f"{run.key}, attempt {run.attempt or 1}"


def _spend_fields(run: Run) -> Iterator[tuple[str, str | None]]:
    if run.usage_by_role:
        lines = [f"{dollars(run.credits)}, {run.tokens or 0:,} tokens"]
        for role in Role:
            used = getattr(run.usage_by_role, role)
            if used.calls or used.credits or used.tokens:
                calls = pluralize(used.calls, "call")
                lines.append(f"{role:9} {dollars(used.credits)}, {used.tokens:,} tokens, {calls}")
        yield "Cost", "\n".join(lines)
    if run.refunded_micro_usd:
        reason = f" ({run.refund_reason})" if run.refund_reason else ""
        yield "Refunded", dollars(run.refunded_micro_usd) + reason
    yield "No refund", run.refund_withheld_reason
    if run.tree_credits not in (None, run.credits or 0):
        yield "Tree cost", f"{dollars(run.tree_credits)}, with all its descendants"
    yield "Budget", None if run.budget is None else dollars(run.budget)


def _tests_text(run: Run, tests: TestCounts) -> str:
    if run.status in LIVE_STATUSES or tests.total == tests.skipped + tests.pending:
        passed = f"{tests.passed} passed"
    else:
        passed = f"{rate_text(tests, live=False)} passed"
    others = ("failed", "errored", "pending", "flaky", "skipped")
    return ", ".join([passed, *(f"{n} {word}" for word in others if (n := getattr(tests, word)))])


def _pairs_text(pairs: dict[str, str]) -> str:
    return "\n".join(f"{key}={value}" for key, value in pairs.items())


def _time_text(moment: datetime | None) -> str | None:
    return None if moment is None else f"{moment:%Y-%m-%d %H:%M:%S} UTC"


def _value_text(value: object) -> str | None:
    if value is None or isinstance(value, str):
        return value
    return msgspec.json.format(msgspec.json.encode(value)).decode()


def _since(start: datetime, end: datetime) -> str:
    return duration((end - start).total_seconds())
