"""The admin key that `runtally serve` gives to clients on the same machine."""

from contextlib import suppress

from runtally.contract.errors import Unauthenticated
from runtally.contract.workspaces import CreateKey, Scope
from runtally.features.workspaces import operator
from runtally.features.workspaces.key_cache import ApiKeyCache
from runtally.server.service import open_service
from runtally.server.settings import Settings

_FIRST_WORKSPACE = "default"


async def get_or_create_local_key(settings: Settings, stored: str | None) -> tuple[str, str]:
    """Reuses `stored` if it is valid, or else issues a key to the oldest workspace."""
    async with open_service(settings) as service:
        if stored:
            with suppress(Unauthenticated):
                workspace_id, _ = await service.component(ApiKeyCache).identify(stored)
                return workspace_id, stored
        workspaces = await operator.list_workspaces(service)
        if not workspaces:
            return await operator.create_workspace(service, _FIRST_WORKSPACE)
        oldest = workspaces[0].id
        key = await operator.issue_key(service, oldest, CreateKey(name="local", scope=Scope.ADMIN))
        assert key.api_key is not None
        return oldest, key.api_key
