"""Converts a stored run to its wire type."""

from msgspec.structs import replace

from runtally.contract.runs import Advisor, Run, RunKind, RunStatus, VariantSummary
from runtally.contract.workspaces import RetentionPolicy
from runtally.models.metrics import ResultTotals, combined, summaries_of
from runtally.models.run_errors import run_error
from runtally.models.runs import NO_RETRY, Build, Ending, Pause, RunState

_WORKSPACES_OWN_FIELDS = ("annotations", "refund_reason", "retention_policy", "dashboard_url")


def run_view(run: RunState, workspace_id: str, retention: RetentionPolicy | None) -> Run:
    usage, limits = run.usage_by_role, run.limits
    view = Run(
        id=run.id,
        workspace_id=workspace_id,
        agent_id=run.agent_id,
        agent_name=run.agent_name,
        kind=run.kind,
        status=run.status,
        origin=run.origin,
        source=run.source,
        thread_id=run.session_id,
        session_id=run.session_id,
        started_at=run.started_at,
        metadata=run.metadata or {},
        credits=run.net_credits if usage else None,
        tokens=usage.executor.tokens + usage.advisor.tokens + usage.reviewer.tokens
        if usage
        else None,
        usage_by_role=usage,
        gross_micro_usd=run.gross or 0,
        refunded_micro_usd=run.refunded or 0,
        advisor=Advisor(
            calls_used=usage.advisor.calls if usage else 0,
            calls_allowed=limits.advisor_calls,
            spend_micro_usd=usage.advisor.credits if usage else 0,
            spend_cap_micro_usd=limits.advisor_credits,
        ),
        tool_progress=run.tool_progress,
    )
    view.name, view.customer = run.name, run.customer
    view.worker = run.worker
    view.parent_run_id = run.parent_run_id
    view.running_at = run.running_at
    view.last_heartbeat_at = run.last_heartbeat_at
    view.retention_policy = retention
    view.annotations = run.annotations or {}
    view.heartbeat_timeout_s = limits.heartbeat_timeout_s
    view.queue_timeout_s, view.max_duration_s = limits.queue_timeout_s, limits.max_duration_s
    if run.kind is RunKind.AGENT:
        _add_attempt(view, run)
    if run.ended_at is None:
        view.last_seen_at, view.released_at = run.last_seen_at, run.released_at
    else:
        _add_end(view, run)
    if run.budget is not None:
        view.budget = run.budget.limit
    if run.lineage is not None:
        view.resume_run_id = run.lineage.resume_run_id
    if run.stop is not None:
        view.command_state, view.command_error = run.stop.state, run.stop.error
    if run.pause is not None:
        _add_pause(view, run.pause)
    if run.build is not None:
        _add_build(view, run, run.build)
    return view


def customer_run_view(view: Run) -> Run:
    """Returns a run as its customer's key sees it, without what belongs to the workspace."""
    error = view.error
    if error and error.upgrade:
        if error.upgrade.limit not in ("allowance", "budget"):  # its text may give a balance
            error = replace(error, message="The service was at a limit.", next_step="Try it later.")
        error = replace(error, upgrade=None)
    return replace(view, error=error, **dict.fromkeys(_WORKSPACES_OWN_FIELDS))


def _add_attempt(view: Run, run: RunState) -> None:
    retry = run.retry or NO_RETRY
    view.attempt, view.available_at = run.attempt or 1, run.available_at
    view.max_attempts, view.retry_delay_s = retry.max_attempts, retry.delay_s
    view.first_attempt_run_id = retry.first_id
    view.previous_attempt_run_id, view.next_attempt_run_id = retry.previous_id, retry.next_id


def _add_end(view: Run, run: RunState) -> None:
    view.ended_at, view.erased_at = run.ended_at, run.erased_at
    view.refund_reason = run.refund_reason
    view.refund_withheld_reason = run.refund_withheld_reason
    view.events_expired_at = run.events_expired_at
    view.private_history_expired_at = run.private_history_expired_at
    if run.ending is not None:
        _add_ending(view, run, run.ending)


def _add_ending(view: Run, run: RunState, ending: Ending) -> None:
    view.stop_reason = ending.stop_reason
    view.upstream_status = ending.upstream_status
    view.history_error = ending.history_error
    view.save_failure = ending.save_failure
    if ending.failure is not None:
        view.error = error = run_error(run, ending.failure)
        view.cause, view.retryable = error.class_, error.retryable


def _add_pause(view: Run, pause: Pause) -> None:
    view.input_status = pause.input_status
    view.input_updated_at = pause.updated_at
    view.resume_status = pause.resume_status
    view.continuation_run_id = pause.continuation_run_id
    if view.status is RunStatus.AWAITING_INPUT:
        view.question = pause.question
        view.input_expired = pause.expired


def _add_build(view: Run, run: RunState, build: Build) -> None:
    view.tests, view.shards = run.tests, build.shards
    view.key, view.attempt = run.build_key, run.attempt
    view.commit, view.branch, view.pull_request = build.commit, build.branch, build.pull_request
    view.base_branch, view.base_commit = run.base_branch, run.base_commit
    view.exit_code = run.exit_code
    view.voided_at, view.void_reason = run.voided_at, run.void_reason
    if totals := run.current_totals:
        _add_metrics(view, totals)


def _add_metrics(view: Run, totals: ResultTotals) -> None:
    view.metrics = summaries_of(combined(each.sums for each in totals.variants.values())) or None
    if any(totals.variants):
        view.variants = [
            VariantSummary(variant=name or None, tests=each.tests, metrics=summaries_of(each.sums))
            for name, each in sorted(totals.variants.items())
        ]
