"""Blueprints and their audits."""

from collections.abc import Mapping, Sequence

from runtally.client.routes.workspace import agent_path
from runtally.client.session import RouteGroup
from runtally.contract.audits import Audit, BlueprintVersion


class AuditRoutes(RouteGroup):
    async def upload_blueprint(
        self,
        agent: str,
        blueprint: Mapping[str, object] | Sequence[object] | str | bytes,
        *,
        dry_run: bool = False,
    ) -> Audit:
        """Stores and audits a blueprint, given as data or as JSON or YAML text.

        Unchanged content creates no new version. `dry_run` stores nothing.
        """
        body = blueprint.encode(errors="replace") if isinstance(blueprint, str) else blueprint
        path, query = agent_path(agent, "blueprint"), {"dry_run": dry_run}
        return await self._session.call("PUT", path, Audit, query=query, body=body)

    async def get_blueprint(self, agent: str, *, version: int | None = None) -> BlueprintVersion:
        """Returns a blueprint, with secrets masked. `version` defaults to the latest."""
        path, query = agent_path(agent, "blueprint"), {"version": version}
        return await self._session.call("GET", path, BlueprintVersion, query=query)

    async def get_audit(self, agent: str, *, version: int | None = None) -> Audit:
        """Returns a blueprint's audit. `version` defaults to the latest."""
        path, query = agent_path(agent, "audit"), {"version": version}
        return await self._session.call("GET", path, Audit, query=query)
