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
    events_days: int | None = None
    """How many days a run's events are kept after it ends. Null is forever."""
    private_history_days: int | None = None
    """How many days its input, output and other private texts are kept. Null is forever."""


class Workspace(Reply, kw_only=True, omit_defaults=False):
    id: str
    """The workspace's UUID."""
    name: str
    """Its name."""
    plan: str
    """The name of its plan."""
    prepaid: bool
    """Whether new agent runs and holds need `available` credit."""
    balance: int
    """Grants less charges plus refunds, in credits. It can be negative."""
    held: int
    """What open holds reserve, in credits."""
    available: int
    """`balance` less `held`, in credits."""
    last_seq: int
    """The `seq` of its latest event."""
    auto_refund_causes: list[str]
    """The causes for which a run is refunded, if it is prepaid or under an allowance."""
    auto_refund_daily_limit: int
    """The most that is refunded automatically in any 24 hours, in credits."""
    retention_policy: RetentionPolicy
    """How long an ended run's events and private texts are kept."""
    default_allowance: Allowance | None = None
    """The allowance that a new customer gets."""
    store_trace_content: bool = False
    """Whether the prompts and replies in traces are stored."""


class UpdateRetention(Request, kw_only=True):
    """Omitted settings are unchanged. They apply to runs that have already ended too."""

    events_days: Days | UnsetType | None = UNSET
    """How many days to keep a run's events after it ends. Null is forever."""
    private_history_days: Days | UnsetType | None = UNSET
    """How many days to keep its input, output and other private texts. Null is forever."""


class UpdateWorkspace(Request, kw_only=True):
    """Settings to change. Omitted settings are unchanged. Only `default_allowance` can be null."""

    prepaid: bool | UnsetType = UNSET
    """Whether new agent runs and holds need `available` credit."""
    auto_refund_causes: Annotated[list[Identifier], Meta(max_length=100)] | UnsetType = UNSET
    """The causes for which a run is refunded, if it is prepaid or under an allowance."""
    auto_refund_daily_limit: Amount | UnsetType = UNSET
    """The most to refund automatically in any 24 hours, in credits."""
    retention_policy: UpdateRetention | UnsetType = UNSET
    """How long to keep an ended run's events and private texts."""
    default_allowance: SetAllowance | UnsetType | None = UNSET
    """The allowance of each customer that is registered from now on. Null is none."""
    store_trace_content: bool | UnsetType = UNSET
    """Whether to store the prompts and replies in traces."""


class CreateKey(Request, kw_only=True):
    name: Identifier
    """What the key is for."""
    scope: Scope
    """What it may do."""
    rate_limit: Annotated[int, Meta(ge=1, le=1_000_000_000)] = limits.REQUESTS_PER_S
    """The most requests per second."""
    id: Uuid | None = None
    """A UUID that you choose, which makes the request safe to retry. A retry returns no secret."""
    expires_at: datetime | None = None
    """When it stops working. By default never."""
    customer: CustomerId | None = None
    """Limits a `read` key to this customer's runs, events, usage and balance."""

    def __post_init__(self) -> None:
        self.expires_at = in_utc(self.expires_at)
        if self.customer is not None and self.scope is not Scope.READ:
            raise ValueError("A key with a `customer` must have the scope `read`")


class Key(Reply, kw_only=True):
    """An API key."""

    id: str
    """The key's UUID, by which it is revoked. It is not the secret."""
    name: str
    """What it is for."""
    scope: Scope
    """What it may do."""
    rate_limit: int
    """The most requests per second."""
    created_at: datetime
    """When it was created."""
    api_key: str | None = None
    """The secret to send as `Authorization: Bearer KEY`. Only the reply that creates it has it."""
    expires_at: datetime | None = None
    """When it stops working."""
    customer: str | None = None
    """The customer whose data it is limited to."""


class LastRun(Reply, kw_only=True):
    id: str
    """The run's UUID."""
    kind: str
    """`agent` or `test`."""
    status: str
    """Its status."""
    started_at: datetime
    """Its `started_at`."""


class Agent(Reply, kw_only=True):
    id: str
    """The agent's UUID."""
    name: str
    """Its name, as first written. Letter case does not matter."""
    created_at: datetime
    """When it was first named."""
    run_counts: dict[str, int]
    """The number of its runs with each status, test runs included."""
    last_run: LastRun | None = None
    """Its run with the latest `started_at`."""
    pass_rate: float | None = None
    """The pass rate of its last completed test run that is not voided, from 0 to 1."""
    audit_score: int | None = None
    """The score of its latest blueprint, from 0 to 100."""
    archived_at: datetime | None = None
    """When it was archived."""
    pending_results: int | None = None
    """How many results of that test run wait for a grade. They count against `pass_rate`."""


class Health(Reply, kw_only=True):
    status: str
    """Always `ok`. A failed check is an error."""
