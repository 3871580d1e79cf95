"""Alert rules."""

from collections.abc import AsyncGenerator
from types import NoneType
from typing import Unpack

from runtally.client.arguments import AlertKindName, AlertOptions
from runtally.client.session import RouteGroup
from runtally.client.wire import path_segment
from runtally.contract.alerts import AlertRule
from runtally.contract.base import Page


class AlertRoutes(RouteGroup):
    async def set_alert_rule(
        self, name: str, kind: AlertKindName, *, window_s: float, **options: Unpack[AlertOptions]
    ) -> AlertRule:
        """Creates or replaces a rule. A spend's `threshold` is in credits. Needs an admin key."""
        body = {"kind": kind, "window_s": window_s, **options}
        return await self._session.call("PUT", _path(name), AlertRule, body=body)

    async def get_alert_rule(self, name: str) -> AlertRule:
        """Returns a rule, with its state."""
        return await self._session.call("GET", _path(name), AlertRule)

    async def list_alert_rules(
        self, *, limit: int = 20, cursor: str | None = None
    ) -> Page[AlertRule]:
        """Returns one page of rules, by name."""
        query = {"limit": limit, "cursor": cursor}
        return await self._session.call("GET", "/v1/alert-rules", Page[AlertRule], query=query)

    def iter_alert_rules(self) -> AsyncGenerator[AlertRule, None]:
        """Yields every rule."""
        return self._session.paginate("/v1/alert-rules", Page[AlertRule], {"limit": 100})

    async def delete_alert_rule(self, name: str) -> None:
        """Deletes a rule. Needs an admin key."""
        await self._session.call("DELETE", _path(name), NoneType)


def _path(name: str) -> str:
    return f"/v1/alert-rules/{path_segment(name)}"
