"""Stored records for a workspace, its API keys, its agents and its idempotency records."""

from datetime import datetime
from typing import ClassVar

from runtally.contract.customers import Allowance
from runtally.contract.workspaces import Scope
from runtally.models.records import Record

_COUNTERS = (
    *("written_at", "last_seq", "running_runs", "last_ledger_seq", "charged", "balance"),
    "webhook_seq",
)
# In `webhook_kinds`, it stands for every type or every status.
ANY = "*"


class WorkspaceState(Record, kw_only=True, omit_defaults=False):
    table: ClassVar[str] = "workspaces"
    common_updates: ClassVar[tuple[tuple[str, ...], ...]] = (
        _COUNTERS,
        (*_COUNTERS, "pending_spans"),
    )

    name: str
    plan: str
    written_at: datetime
    last_seq: int = 0
    last_ledger_seq: int = 0
    # The last ledger entry that usage_totals includes.
    usage_summed_through: int = 0
    events_expired_through: int = 0
    running_runs: int = 0
    active_agents: int = 0
    granted: int = 0
    charged: int = 0
    refunded: int = 0
    balance: int = 0
    held: int = 0
    prepaid: bool = False
    auto_refund_causes: tuple[str, ...] = ()
    auto_refund_daily_limit: int = 0
    events_days: int | None = None
    private_history_days: int | None = None
    custom_prices: int = 0
    default_allowance: Allowance | None = None
    store_trace_content: bool = False
    pending_spans: int = 0
    # Each "type status" that an enabled webhook takes, and the last event that had one of them.
    webhook_kinds: frozenset[str] | None = None
    webhook_seq: int = 0
    # These count changes, so that background work knows when to read its definitions again.
    webhooks_revision: int = 0
    alerts_revision: int = 0
    has_alert_rules: bool = False

    def may_notify(self, type_: str, status: str | None) -> bool:
        """Whether a webhook takes such an event, at least of some agent."""
        kinds = self.webhook_kinds
        return kinds is not None and any(
            f"{each} {ANY}" in kinds or f"{each} {status or ''}" in kinds for each in (type_, ANY)
        )

    @property
    def available(self) -> int:
        return self.balance - self.held


class KeyState(Record, kw_only=True):
    table: ClassVar[str] = "api_keys"
    primary_key: ClassVar[tuple[str, ...]] = ("id",)

    id: str
    name: str
    scope: Scope
    rate_limit: int
    key_hash: str
    created_at: datetime
    revoked_at: datetime | None = None
    expires_at: datetime | None = None
    customer: str | None = None

    @property
    def identity(self) -> str:
        return self.id


class AgentState(Record, kw_only=True):
    table: ClassVar[str] = "agents"
    primary_key: ClassVar[tuple[str, ...]] = ("id",)

    id: str
    name: str
    folded_name: str
    created_at: datetime
    archived_at: datetime | None = None
    blueprint_version: int | None = None
    audit_score: int | None = None

    @property
    def identity(self) -> str:
        return self.id


class ReportedToolName(Record, kw_only=True):
    table: ClassVar[str] = "agent_tools"

    agent_id: str
    name: str

    @property
    def identity(self) -> tuple[str, str]:
        return self.agent_id, self.name


class IdempotencyRecord(Record, kw_only=True):
    """Proof that a write took effect. `subject` is the id of what it created or changed."""

    table: ClassVar[str] = "receipts"

    key: str
    digest: str
    digest_version: int
    subject: str

    @property
    def identity(self) -> str:
        return self.key
