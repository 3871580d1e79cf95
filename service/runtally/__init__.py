"""runtally: the system of record for the runs of AI agents and their tests.

This module exports the whole public Python API: the clients, and the response and error types.
Exports are imported lazily, because the server's processes also import this package.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from runtally.client.clients import AsyncClient, Client
    from runtally.client.errors import NonRetryable, NotConfigured, RunStopped, UnexpectedReply
    from runtally.client.live_run import AsyncLiveHold, AsyncLiveRun, LiveHold, LiveRun
    from runtally.client.steps import LiveStep
    from runtally.contract.alerts import AlertRule
    from runtally.contract.audits import (
        Assessment,
        Audit,
        AuditChanges,
        AuditLabel,
        BlueprintVersion,
        CategoryScore,
        Drift,
        Finding,
        Severity,
        SeverityCounts,
    )
    from runtally.contract.base import Page
    from runtally.contract.commands import BatchResult, HeartbeatReply
    from runtally.contract.credits import (
        EntryKind,
        Hold,
        LedgerEntry,
        Pricing,
        Role,
        RoleUsage,
        UsageByRole,
        UsageReply,
        UsageReport,
    )
    from runtally.contract.customers import Allowance, AllowancePeriod, Customer
    from runtally.contract.errors import (
        AdvisorLimit,
        AlreadyAnswered,
        AmbiguousId,
        BudgetExceeded,
        EventsExpired,
        Forbidden,
        HoldClosed,
        IdempotencyConflict,
        InputExpired,
        InsufficientCredits,
        InvalidCursor,
        InvalidRequest,
        InvalidTransition,
        MethodNotAllowed,
        NotFound,
        PlanLimit,
        Problem,
        RateLimited,
        RefundTooLarge,
        RuntallyError,
        TooLarge,
        Unauthenticated,
        Unavailable,
        UnreadableFile,
    )
    from runtally.contract.events import Event, EventPage
    from runtally.contract.marks import Mark, MarkedTest
    from runtally.contract.plans import Offer, PlanLimits, Remedy, Upgrade
    from runtally.contract.prices import Price
    from runtally.contract.result_history import PastResult, ResultHistory
    from runtally.contract.results import Result, ResultStatus, TestRun, TestRunPage, TestRunStatus
    from runtally.contract.runs import (
        ActiveTool,
        Advisor,
        ContentRefusal,
        InputStatus,
        MetricSummary,
        Origin,
        Question,
        Run,
        RunError,
        RunKind,
        RunStatus,
        SaveFailure,
        ShardCounts,
        Source,
        TestCounts,
        ToolProgress,
        VariantSummary,
    )
    from runtally.contract.stats import Stats, StatsItem
    from runtally.contract.steps import Step, StepPage, StepsReply
    from runtally.contract.verdicts import (
        ComparedMetric,
        ComparedTest,
        Comparison,
        ComparisonCounts,
        MovedTest,
        TestHistory,
        VariantChange,
        Verdict,
    )
    from runtally.contract.webhooks import Webhook, WebhookAttempt
    from runtally.contract.workspaces import (
        Agent,
        Health,
        Key,
        LastRun,
        RetentionPolicy,
        Scope,
        Workspace,
    )

__all__ = [
    "ActiveTool",
    "Advisor",
    "AdvisorLimit",
    "Agent",
    "AlertRule",
    "Allowance",
    "AllowancePeriod",
    "AlreadyAnswered",
    "AmbiguousId",
    "Assessment",
    "AsyncClient",
    "AsyncLiveHold",
    "AsyncLiveRun",
    "Audit",
    "AuditChanges",
    "AuditLabel",
    "BatchResult",
    "BlueprintVersion",
    "BudgetExceeded",
    "CategoryScore",
    "Client",
    "ComparedMetric",
    "ComparedTest",
    "Comparison",
    "ComparisonCounts",
    "ContentRefusal",
    "Customer",
    "Drift",
    "EntryKind",
    "Event",
    "EventPage",
    "EventsExpired",
    "Finding",
    "Forbidden",
    "Health",
    "HeartbeatReply",
    "Hold",
    "HoldClosed",
    "IdempotencyConflict",
    "InputExpired",
    "InputStatus",
    "InsufficientCredits",
    "InvalidCursor",
    "InvalidRequest",
    "InvalidTransition",
    "Key",
    "LastRun",
    "LedgerEntry",
    "LiveHold",
    "LiveRun",
    "LiveStep",
    "Mark",
    "MarkedTest",
    "MethodNotAllowed",
    "MetricSummary",
    "MovedTest",
    "NonRetryable",
    "NotConfigured",
    "NotFound",
    "Offer",
    "Origin",
    "Page",
    "PastResult",
    "PlanLimit",
    "PlanLimits",
    "Price",
    "Pricing",
    "Problem",
    "Question",
    "RateLimited",
    "RefundTooLarge",
    "Remedy",
    "Result",
    "ResultHistory",
    "ResultStatus",
    "RetentionPolicy",
    "Role",
    "RoleUsage",
    "Run",
    "RunError",
    "RunKind",
    "RunStatus",
    "RunStopped",
    "RuntallyError",
    "SaveFailure",
    "Scope",
    "Severity",
    "SeverityCounts",
    "ShardCounts",
    "Source",
    "Stats",
    "StatsItem",
    "Step",
    "StepPage",
    "StepsReply",
    "TestCounts",
    "TestHistory",
    "TestRun",
    "TestRunPage",
    "TestRunStatus",
    "TooLarge",
    "ToolProgress",
    "Unauthenticated",
    "Unavailable",
    "UnexpectedReply",
    "UnreadableFile",
    "Upgrade",
    "UsageByRole",
    "UsageReply",
    "UsageReport",
    "VariantChange",
    "VariantSummary",
    "Verdict",
    "Webhook",
    "WebhookAttempt",
    "Workspace",
]

# Searched in order, so the modules that need httpx come last.
_EXPORT_MODULES = (
    "contract.base",
    "contract.commands",
    "contract.credits",
    "contract.customers",
    "contract.errors",
    "contract.events",
    "contract.plans",
    "contract.prices",
    "contract.results",
    "contract.runs",
    "contract.steps",
    "contract.stats",
    "contract.workspaces",
    "contract.verdicts",
    "contract.marks",
    "contract.result_history",
    "contract.audits",
    "contract.alerts",
    "contract.webhooks",
    "client.errors",
    "client.steps",
    "client.live_run",
    "client.clients",
)

if not TYPE_CHECKING:  # otherwise type checkers would accept any misspelt name

    def __getattr__(name: str) -> object:
        if name in __all__:
            for module in _EXPORT_MODULES:
                if found := getattr(import_module(f"runtally.{module}"), name, None):
                    globals()[name] = found
                    return found
        raise AttributeError(f"module 'runtally' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
