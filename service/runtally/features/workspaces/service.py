"""Reads and updates a workspace's settings, and manages its API keys."""

from datetime import UTC, datetime
from uuid import uuid4

from runtally.contract.base import Page, PageQuery, Uuid
from runtally.contract.codec.cursors import read_cursor, write_cursor
from runtally.contract.customers import SetAllowance
from runtally.contract.errors import NotFound
from runtally.contract.workspaces import CreateKey, Key, Scope, UpdateWorkspace, Workspace
from runtally.engine.commands import Command, Outcome, no_reply
from runtally.engine.idempotency import idempotent_by
from runtally.engine.service import Caller
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.customers.service import CUSTOMERS
from runtally.features.workspaces import queries
from runtally.features.workspaces.key_cache import ApiKeyCache, hash_api_key, new_api_key
from runtally.features.workspaces.rules import settings as rules
from runtally.features.workspaces.rules.agents import is_uuid
from runtally.models.records import LOWEST_ID
from runtally.models.workspaces import KeyState

_BEFORE_ALL_KEYS = (datetime(2000, 1, 1, tzinfo=UTC), LOWEST_ID)


async def get_workspace(caller: Caller) -> Workspace:
    async with caller.database.reading() as session:
        workspace = await queries.read_workspace(session, caller.workspace_id)
    if workspace is None:
        raise NotFound("This key's workspace no longer exists.")
    return rules.workspace_view(caller.workspace_id, workspace)


def update_command(body: UpdateWorkspace, plan: str | None = None) -> Command[Workspace]:
    def reply(uow: UnitOfWork, workspace_id: str) -> Workspace:
        return rules.workspace_view(workspace_id, rules.without_expired_holds(uow))

    return Command(
        lambda uow: rules.update_workspace(uow, body, plan),
        reply,
        new_feature=CUSTOMERS if isinstance(body.default_allowance, SetAllowance) else None,
    )


async def update_workspace(caller: Caller, body: UpdateWorkspace) -> Workspace:
    return (await caller.submit(update_command(body), "settings", body, scope=Scope.ADMIN)).value


def key_command(workspace_id: str, body: CreateKey) -> Command[Key]:
    """Builds the command that creates an API key.

    The secret is not stored, so a retry returns the key's record without it.
    """
    key_id = body.id.lower() if body.id else str(uuid4())
    api_key = new_api_key(workspace_id, restricted=bool(body.customer or body.expires_at))
    key_hash = hash_api_key(api_key)

    def reply(uow: UnitOfWork, id_: str) -> Key:
        key = rules.require_key(uow, id_)
        return _key_view(key, api_key if key.key_hash == key_hash else None)

    idempotency_keys = (
        idempotent_by(f"api_key:{key_id}", body, "This key's `id`") if body.id else ()
    )
    return Command(
        lambda uow: rules.create_key(uow, key_id, key_hash, body), reply, idempotency_keys
    )


async def create_key(caller: Caller, body: CreateKey) -> Outcome[Key]:
    command = key_command(caller.workspace_id, body)
    return await caller.submit(command, "api_key", body, scope=Scope.ADMIN)


async def list_keys(caller: Caller, query: PageQuery) -> Page[Key]:
    caller.require(Scope.ADMIN)
    cursor_scope = ("keys", caller.workspace_id)
    after = _BEFORE_ALL_KEYS
    if query.cursor is not None:
        after = read_cursor(query.cursor, tuple[datetime, Uuid], *cursor_scope)
    async with caller.database.reading() as session:
        found = await queries.list_keys(session, caller.workspace_id, after, query.limit + 1)
    page = Page(items=[_key_view(key, None) for key in found[: query.limit]])
    if len(found) > query.limit:
        page.next_cursor = write_cursor(
            (page.items[-1].created_at, page.items[-1].id), *cursor_scope
        )
    return page


async def revoke_key(caller: Caller, key: str) -> None:
    if not is_uuid(key):
        raise NotFound("A key is revoked by its `id`, a UUID. GET /v1/keys lists them.")
    key_id = key.lower()
    command = Command(lambda uow: rules.revoke_key(uow, key_id), no_reply)
    await caller.submit(command, "revoke", key_id, scope=Scope.ADMIN)
    caller.service.component(ApiKeyCache).invalidate()


def _key_view(key: KeyState, api_key: str | None) -> Key:
    return Key(
        id=key.id,
        name=key.name,
        scope=key.scope,
        rate_limit=key.rate_limit,
        created_at=key.created_at,
        api_key=api_key,
        expires_at=key.expires_at,
        customer=key.customer,
    )
