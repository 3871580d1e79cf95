"""The workspace, its keys and its agents."""

from collections.abc import AsyncGenerator
from datetime import datetime
from types import NoneType
from typing import Unpack

from runtally.client.amounts import round_amounts
from runtally.client.arguments import ScopeName, WorkspaceSettings
from runtally.client.session import RouteGroup
from runtally.client.wire import path_segment, with_id, without_nulls
from runtally.contract import limits
from runtally.contract.base import Page
from runtally.contract.errors import Unavailable
from runtally.contract.workspaces import Agent, Health, Key, Workspace


def agent_path(agent: str, *segments: str) -> str:
    return "/v1/agents/" + "/".join(map(path_segment, (agent, *segments)))


class WorkspaceRoutes(RouteGroup):
    async def check_health(self) -> Health:
        """Raises `Unavailable` unless the service's process is up."""
        return await self._session.call("GET", "/healthz", Health)

    async def check_ready(self) -> Health:
        """Raises `Unavailable` unless the service's database is ready too."""
        return await self._session.call("GET", "/readyz", Health)

    async def get_workspace(self) -> Workspace:
        """Returns the key's workspace, with its balance and settings."""
        return await self._session.call("GET", "/v1/workspace", Workspace)

    async def update_workspace(self, **settings: Unpack[WorkspaceSettings]) -> Workspace:
        """Updates the given settings. Needs an admin key."""
        body = round_amounts(settings)
        return await self._session.call("PATCH", "/v1/workspace", Workspace, body=body)

    async def create_key(
        self,
        name: str,
        scope: ScopeName,
        *,
        rate_limit: int = limits.REQUESTS_PER_S,
        id: str | None = None,
        expires_at: datetime | None = None,
        customer: str | None = None,
    ) -> Key:
        """Creates a key. Its `api_key` is returned only once. Needs an admin key.

        A `read` key with a `customer` sees only that customer's data.
        """
        fields = without_nulls({"expires_at": expires_at, "customer": customer})
        fields |= {"id": id, "name": name, "scope": scope, "rate_limit": rate_limit}
        for _ in range(max(self._session.retries, 0) + 1):
            key = await self._session.call("POST", "/v1/keys", Key, body=with_id(fields))
            if key.api_key or id:
                return key
            await self.revoke_key(key.id)  # the response with its secret was lost
        raise Unavailable("Every response with a new key's secret was lost. The keys were revoked.")

    async def list_keys(self, *, limit: int = 20, cursor: str | None = None) -> Page[Key]:
        """Returns one page of keys. Needs an admin key."""
        query = {"limit": limit, "cursor": cursor}
        return await self._session.call("GET", "/v1/keys", Page[Key], query=query)

    def iter_keys(self) -> AsyncGenerator[Key, None]:
        """Yields every key. Needs an admin key."""
        return self._session.paginate("/v1/keys", Page[Key], {"limit": 100})

    async def revoke_key(self, key_id: str) -> None:
        """Revokes a key. Needs an admin key."""
        await self._session.call("DELETE", f"/v1/keys/{path_segment(key_id)}", NoneType)

    async def get_agent(self, agent: str) -> Agent:
        """Returns an agent by its name or id."""
        return await self._session.call("GET", agent_path(agent), Agent)

    async def list_agents(self, *, limit: int = 20, cursor: str | None = None) -> Page[Agent]:
        """Returns one page of agents."""
        query = {"limit": limit, "cursor": cursor}
        return await self._session.call("GET", "/v1/agents", Page[Agent], query=query)

    def iter_agents(self) -> AsyncGenerator[Agent, None]:
        """Yields every agent."""
        return self._session.paginate("/v1/agents", Page[Agent], {"limit": 100})

    async def archive_agent(self, agent: str) -> None:
        """Hides an agent until a write uses it again. Needs an admin key."""
        await self._session.call("DELETE", agent_path(agent), NoneType)
