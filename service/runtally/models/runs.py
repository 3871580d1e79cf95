"""Stored records for runs, their JSON columns and their payloads."""

from datetime import datetime
from decimal import Decimal
from typing import ClassVar

from msgspec import Raw, Struct

from runtally.contract.credits import UsageByRole
from runtally.contract.limits import RUN_TOOL_STEPS
from runtally.contract.metric_options import MetricOptions
from runtally.contract.plans import Upgrade
from runtally.contract.runs import (
    InputStatus,
    Question,
    RunKind,
    RunStatus,
    SaveFailure,
    ShardCounts,
    TestCounts,
    ToolProgress,
)
from runtally.models.customers import DaySpend
from runtally.models.metrics import ResultTotals
from runtally.models.records import Lookup, Record


class JsonColumn(Struct, kw_only=True, omit_defaults=True, frozen=True):
    """A JSON column. Defaults are not stored, so changing one would change stored runs.

    Do not add a field to one: a replica of the previous release drops keys that it does not know
    when it rewrites the column. Add a column or a table instead.
    """


class Limits(JsonColumn, kw_only=True, frozen=True):
    heartbeat_timeout_s: float | None = None
    queue_timeout_s: float | None = None
    queued_at: datetime | None = None
    max_duration_s: float | None = None
    advisor_calls: int = 100
    advisor_credits: int | None = None


class Lineage(JsonColumn, kw_only=True, frozen=True):
    """`payer_ids` are the runs, this one included, whose budgets its spend counts against."""

    ancestor_ids: tuple[str, ...] = ()
    payer_ids: tuple[str, ...] = ()
    resume_run_id: str | None = None


class Pause(JsonColumn, kw_only=True, frozen=True):
    """The run's latest question, and its state."""

    number: int
    question: Question
    input_status: InputStatus
    updated_at: datetime
    expired: bool = False
    answered_by: str | None = None
    resume_status: str | None = None
    continuation_run_id: str | None = None


class Failure(JsonColumn, kw_only=True, frozen=True):
    """Why a run did not complete. Fields that are None get the cause's defaults on read."""

    cause: str
    message: str | None = None
    retryable: bool | None = None
    next_step: str | None = None
    upgrade: Upgrade | None = None


class Stop(JsonColumn, kw_only=True, frozen=True):
    """A stop request. `state` is None when no worker had to be asked."""

    failure: Failure
    requested_at: datetime
    by_cancel: bool = False
    state: str | None = None
    error: str | None = None


class Ending(JsonColumn, kw_only=True, frozen=True):
    """`reply_version` is here because an old replica drops it: see `stored_replies`."""

    failure: Failure | None = None
    stop_reason: str | None = None
    upstream_status: int | None = None
    history_error: str | None = None
    save_failure: SaveFailure | None = None
    reply_version: int | None = None


class HoldTotals(JsonColumn, kw_only=True, frozen=True):
    """A run's own open holds."""

    holds: int = 0
    advisor_holds: int = 0
    advisor_credits: int = 0


class Budget(JsonColumn, kw_only=True, frozen=True):
    """Gross spend and open holds, over a run, its later attempts and all their descendants.

    They are counted on the first attempt. A later attempt only repeats the limit.
    """

    limit: int
    spent: int = 0
    held: int = 0


class Retry(JsonColumn, kw_only=True, frozen=True):
    """A run's retry policy, and its links to its other attempts. Only the first has `last_id`.

    A later attempt is available at `backoff_until`, once its `awaited_holds` have closed too.
    """

    max_attempts: int = 1
    delay_s: float = 1.0
    first_id: str | None = None
    first_started_at: datetime | None = None
    previous_id: str | None = None
    next_id: str | None = None
    last_id: str | None = None
    backoff_until: datetime | None = None
    awaited_holds: int = 0


NO_RETRY = Retry()


class Build(JsonColumn, kw_only=True, frozen=True):
    """`carried_results` is a cache: None until it is needed, or if an old release wrote last."""

    commit: str | None = None
    branch: str | None = None
    pull_request: str | None = None
    shards: ShardCounts | None = None
    broke_off: str | None = None
    carried_results: int | None = None


class OuterSpan(JsonColumn, kw_only=True, frozen=True):
    """A span that may name or end a traced run. `is_entry` if another service called it."""

    id: str
    started_at: datetime
    ended_at: datetime
    parent_id: str | None = None
    name: str | None = None
    is_entry: bool = False
    failed: bool = False
    error: str | None = None


class Trace(JsonColumn, kw_only=True, frozen=True):
    """What the spans of a run's own trace have shown so far.

    Its model, tool and agent spans lie between `first_at` and `last_at`, and the last to end is
    under `last_parent_id`. `entry` is the outermost span whose parent is in another service. Of
    the agents that may be outermost, the first names the run, and the last says whether it failed,
    as does a `failed_turn` under it. `conversation_at` is the start of the conversation's span.
    """

    first_at: datetime
    last_at: datetime
    last_parent_id: str | None = None
    has_call: bool = False
    root: OuterSpan | None = None
    entry: OuterSpan | None = None
    first_agent: OuterSpan | None = None
    last_agent: OuterSpan | None = None
    failed_turn: OuterSpan | None = None
    conversation_at: datetime | None = None


_PROGRESS = (
    *("last_heartbeat_at", "last_seen_at", "grace_until", "tool_progress"),
    *("usage_by_role", "gross", "budget", "tool_steps", "has_step_texts"),
    *("priced_cost", "daily_spend", "trace", "has_traced_calls"),
)


class RunState(Record, kw_only=True):
    """A row of `runs`.

    `check_at` is the earliest that the run could be overdue. Heartbeats do not move it.
    `grace_until` is set while only an outage keeps it alive. Outages after that time are ignored.
    `delayed_until` is set while a run is not yet available to claims. The reaper clears it.
    `released_at` is set while a paused run has no worker.
    `tool_steps` counts those that were dropped too.
    `priced_cost` is the exact cost of its priced charges, which add up to that rounded up.
    `daily_spend` says where a customer's run drew its credits from, for refunds.
    `erasure_requested_at` is when its row lost its texts, and `erased_at` when all tables had.
    `erasure_pending` is set on the run that an erasure named, until that erasure is done.
    `trace` is set on a run that a trace created, and not on one that spans are attached to.
    `result_totals` is None where they are unknown. Read it through `current_totals`.
    """

    table: ClassVar[str] = "runs"
    primary_key: ClassVar[tuple[str, ...]] = ("id",)
    common_updates: ClassVar[tuple[tuple[str, ...], ...]] = (
        _PROGRESS,
        (*_PROGRESS, "status", "check_at", "ended_at", "ending", "reply"),
    )

    id: str
    agent_id: str
    agent_name: str
    kind: RunKind
    status: RunStatus
    origin: str
    source: str
    session_id: str
    started_at: datetime
    last_seen_at: datetime
    limits: Limits
    name: str | None = None
    metadata: dict[str, str] | None = None
    lineage: Lineage | None = None
    parent_run_id: str | None = None
    root_run_id: str | None = None
    worker: str | None = None
    first_worker: str | None = None
    running_at: datetime | None = None
    last_heartbeat_at: datetime | None = None
    check_at: datetime | None = None
    grace_until: datetime | None = None
    ended_at: datetime | None = None
    tool_progress: ToolProgress | None = None
    pause: Pause | None = None
    stop: Stop | None = None
    ending: Ending | None = None
    usage_by_role: UsageByRole | None = None
    gross: int | None = None
    refunded: int | None = None
    holding: HoldTotals | None = None
    budget: Budget | None = None
    refund_reason: str | None = None
    refund_withheld_reason: str | None = None
    build_key: str | None = None
    attempt: int | None = None
    build: Build | None = None
    tests: TestCounts | None = None
    base_branch: str | None = None
    base_commit: str | None = None
    exit_code: int | None = None  # the first that was not zero, among this attempt's own shards
    metric_options: MetricOptions | None = None
    result_totals: ResultTotals | None = None
    voided_at: datetime | None = None
    void_reason: str | None = None
    retry: Retry | None = None
    available_at: datetime | None = None
    delayed_until: datetime | None = None
    released_at: datetime | None = None
    annotations: dict[str, str] | None = None
    tool_steps: int | None = None
    has_step_texts: bool | None = None
    customer: str | None = None
    priced_cost: Decimal | None = None
    daily_spend: tuple[DaySpend, ...] | None = None
    erasure_requested_at: datetime | None = None
    erasure_pending: bool | None = None
    erased_at: datetime | None = None
    trace: Trace | None = None
    has_traced_calls: bool | None = None
    events_expired_at: datetime | None = None
    events_left_since: datetime | None = None  # set if events were added after they expired
    private_history_expired_at: datetime | None = None
    reply: str | None = None  # only written, by the unit of work: most reads leave it out

    @property
    def identity(self) -> str:
        return self.id

    @property
    def ancestor_ids(self) -> tuple[str, ...]:
        return self.lineage.ancestor_ids if self.lineage else ()

    @property
    def next_attempt_id(self) -> str | None:
        return self.retry.next_id if self.retry else None

    @property
    def first_started_at(self) -> datetime:
        """Orders the turns of a conversation, in which a retry keeps its place."""
        return (self.retry and self.retry.first_started_at) or self.started_at

    @property
    def dropped_steps(self) -> int:
        return max((self.tool_steps or 0) - RUN_TOOL_STEPS, 0)

    @property
    def net_credits(self) -> int:
        return (self.gross or 0) - (self.refunded or 0)

    @property
    def must_stop(self) -> bool:
        return self.stop is not None or self.ended_at is not None

    @property
    def shards(self) -> ShardCounts | None:
        return self.build.shards if self.build else None

    @property
    def current_totals(self) -> ResultTotals | None:
        """None if they are unknown, or an older release has changed the results since."""
        totals, tests, shards = self.result_totals, self.tests, self.shards
        if totals is None or tests is None or (shards and shards.carried != totals.carried):
            return None
        counted = sum(each.tests.total for each in totals.variants.values())
        return totals if counted == tests.total else None

    @property
    def shortfall(self) -> Failure | None:
        """Why a test run is incomplete, or None if it has all its results."""
        if self.build is not None and self.build.broke_off is not None:
            return Failure(cause="tests_broke_off", message=self.build.broke_off)
        shards = self.shards
        if shards is None or shards.expected is None:
            return None
        present = shards.received + shards.carried
        if present >= shards.expected:
            return None
        message = f"Only {present} of {shards.expected} shards were uploaded."
        return Failure(cause="shards_missing", message=message)


PAUSED_RUNS = Lookup("paused_runs", RunState)
RUNS_PAUSED_BESIDE = Lookup("runs_paused_beside", RunState)
LAST_TURNS = Lookup("last_turns", RunState)
BUILDS = Lookup("builds", RunState)


class Payload(Record, kw_only=True):
    table: ClassVar[str] = "run_payloads"

    run_id: str
    part: str
    value: Raw

    @property
    def identity(self) -> tuple[str, str]:
        return self.run_id, self.part


class RunCountChange(Record, kw_only=True):
    table: ClassVar[str] = "run_counts"

    agent_id: str
    kind: RunKind
    status: RunStatus
    runs: int
