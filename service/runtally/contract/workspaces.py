"""Workspaces, their keys and their agents."""

from datetime import datetime
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from runtally.contract import limits
from runtally.contract.base import (
    Amount,
    Choice,
    CustomerId,
    Identifier,
    Reply,
    Request,
    Uuid,
    in_utc,
)
from runtally.contract.customers import Allowance, SetAllowance

Days = Annotated[int, Meta(ge=0, le=36_500)]


class Scope(Choice):
    """A key's permissions. `write` includes `read`, and `admin` includes both."""

    READ = "read"
    WRITE = "write"
    ADMIN = "admin"


class RetentionPolicy(Reply, kw_only=True, omit_defaults=False):
    """Days to keep a run's events and private history after it ends. Null means forever."""

    events_days: int | None = None
    private_history_days: int | None = None


class Workspace(Reply, kw_only=True, omit_defaults=False):
    id: str
    name: str
    plan: str
    prepaid: bool
    balance: int
    held: int
    available: int
    last_seq: int
    auto_refund_causes: list[str]
    auto_refund_daily_limit: int
    retention_policy: RetentionPolicy
    default_allowance: Allowance | None = None
    store_trace_content: bool = False


class UpdateRetention(Request, kw_only=True):
    events_days: Days | UnsetType | None = UNSET
    private_history_days: Days | UnsetType | None = UNSET


class UpdateWorkspace(Request, kw_only=True):
    """Settings to change. Omitted settings are unchanged. Only `default_allowance` can be null."""

    prepaid: bool | UnsetType = UNSET
    auto_refund_causes: Annotated[list[Identifier], Meta(max_length=100)] | UnsetType = UNSET
    auto_refund_daily_limit: Amount | UnsetType = UNSET
    retention_policy: UpdateRetention | UnsetType = UNSET
    default_allowance: SetAllowance | UnsetType | None = UNSET
    store_trace_content: bool | UnsetType = UNSET


class CreateKey(Request, kw_only=True):
    """A key with a `customer` reads that customer's runs, events, usage and balance only."""

    name: Identifier
    scope: Scope
    rate_limit: Annotated[int, Meta(ge=1, le=1_000_000_000)] = limits.REQUESTS_PER_S
    id: Uuid | None = None
    expires_at: datetime | None = None
    customer: CustomerId | None = None

    def __post_init__(self) -> None:
        self.expires_at = in_utc(self.expires_at)
        if self.customer is not None and self.scope is not Scope.READ:
            raise ValueError("A key with a `customer` must have the scope `read`")


class Key(Reply, kw_only=True):
    """An API key. The secret, `api_key`, is returned only when the key is created."""

    id: str
    name: str
    scope: Scope
    rate_limit: int
    created_at: datetime
    api_key: str | None = None
    expires_at: datetime | None = None
    customer: str | None = None


class LastRun(Reply, kw_only=True):
    id: str
    kind: str
    status: str
    started_at: datetime


class Agent(Reply, kw_only=True):
    """`run_counts` counts the agent's runs by status, test runs included.

    `pass_rate` and `pending_results`, which count against it until graded, are its last test run's.
    """

    id: str
    name: str
    created_at: datetime
    run_counts: dict[str, int]
    last_run: LastRun | None = None
    pass_rate: float | None = None
    audit_score: int | None = None
    archived_at: datetime | None = None
    pending_results: int | None = None


class Health(Reply, kw_only=True):
    status: str
