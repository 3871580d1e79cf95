"""Updates a workspace's settings, and creates and revokes its API keys."""

from msgspec import UNSET
from msgspec.structs import replace

from runtally.contract.errors import IdempotencyConflict, InvalidRequest, NotFound
from runtally.contract.workspaces import CreateKey, RetentionPolicy, UpdateWorkspace, Workspace
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.customers.rules import register_customer, stored_allowance
from runtally.models.credits import EXPIRED_HOLDS
from runtally.models.erasure import ERASED_TEXT
from runtally.models.workspaces import KeyState, WorkspaceState


def update_workspace(uow: UnitOfWork, body: UpdateWorkspace, plan: str | None = None) -> str:
    workspace = uow.workspace
    if plan is not None:
        workspace.plan = plan
    if body.prepaid is not UNSET:
        workspace.prepaid = body.prepaid
    if body.auto_refund_causes is not UNSET:
        workspace.auto_refund_causes = tuple(body.auto_refund_causes)
    if body.auto_refund_daily_limit is not UNSET:
        workspace.auto_refund_daily_limit = body.auto_refund_daily_limit
    if body.default_allowance is not UNSET:
        workspace.default_allowance = stored_allowance(body.default_allowance)
    if body.store_trace_content is not UNSET:
        workspace.store_trace_content = body.store_trace_content
    if (policy := body.retention_policy) is not UNSET:
        if policy.events_days is not UNSET:
            workspace.events_days = policy.events_days
        if policy.private_history_days is not UNSET:
            workspace.private_history_days = policy.private_history_days
    return uow.workspace_id


def create_key(uow: UnitOfWork, key_id: str, key_hash: str, body: CreateKey) -> str:
    if uow.get(KeyState, key_id) is not None:
        raise IdempotencyConflict(f"Another key has the id {key_id}. Use a new one.")
    if body.expires_at is not None and body.expires_at <= uow.now:
        raise InvalidRequest(
            "`expires_at` has passed. Check its time zone: a time without one is UTC."
        )
    customer = None if body.customer is None else register_customer(uow, body.customer)
    uow.save(
        KeyState(
            id=key_id,
            name=ERASED_TEXT if customer and customer.is_being_erased else body.name,
            scope=body.scope,
            rate_limit=body.rate_limit,
            key_hash=key_hash,
            created_at=uow.now,
            expires_at=body.expires_at,
            customer=body.customer,
        )
    )
    return key_id


def require_key(uow: UnitOfWork, key_id: str) -> KeyState:
    key = uow.get(KeyState, key_id)
    if key is None:
        raise NotFound(f"No key in this workspace has the id {key_id}.")
    return key


def revoke_key(uow: UnitOfWork, key_id: str) -> str:
    key = require_key(uow, key_id)
    if key.revoked_at is None:
        key.revoked_at = uow.now
    return key_id


def retention_of(workspace: WorkspaceState) -> RetentionPolicy | None:
    """Returns the retention policy, or None if the workspace keeps everything."""
    if workspace.events_days is None and workspace.private_history_days is None:
        return None
    return RetentionPolicy(
        events_days=workspace.events_days, private_history_days=workspace.private_history_days
    )


def without_expired_holds(uow: UnitOfWork) -> WorkspaceState:
    """Copies the workspace, with expired holds that are not yet closed removed from `held`."""
    expired = uow.find(
        EXPIRED_HOLDS, "", lambda hold: hold.closed_at is None and hold.expires_at <= uow.now
    )
    return replace(uow.workspace, held=uow.workspace.held - sum(hold.credits for hold in expired))


def workspace_view(workspace_id: str, workspace: WorkspaceState) -> Workspace:
    return Workspace(
        id=workspace_id,
        name=workspace.name,
        plan=workspace.plan,
        prepaid=workspace.prepaid,
        balance=workspace.balance,
        held=workspace.held,
        available=workspace.available,
        last_seq=workspace.last_seq,
        auto_refund_causes=list(workspace.auto_refund_causes),
        auto_refund_daily_limit=workspace.auto_refund_daily_limit,
        retention_policy=retention_of(workspace) or RetentionPolicy(),
        default_allowance=workspace.default_allowance,
        store_trace_content=workspace.store_trace_content,
    )
