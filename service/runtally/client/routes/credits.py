"""Charges, holds, refunds, grants, the ledger and usage reports."""

from collections.abc import AsyncGenerator, Mapping, Sequence
from types import NoneType
from typing import Unpack

from runtally.client.amounts import round_amounts
from runtally.client.arguments import Credits, LedgerFilters, RoleName, TimeRange, UsageDetails
from runtally.client.routes.runs import run_path
from runtally.client.session import RouteGroup
from runtally.client.wire import with_id
from runtally.contract.base import Page
from runtally.contract.credits import Hold, LedgerEntry, UsageReply, UsageReport
from runtally.contract.runs import Run


class CreditRoutes(RouteGroup):
    async def report_usage(
        self, run_id: str, role: RoleName = "executor", **details: Unpack[UsageDetails]
    ) -> UsageReply:
        """Records a charge. One credit is one micro-USD."""
        body = _write_body({"role": role, **details})
        return await self._session.call("POST", run_path(run_id, "usage"), UsageReply, body=body)

    async def place_hold(
        self,
        run_id: str,
        role: RoleName = "executor",
        *,
        credits: Credits,
        ttl_s: float = 600,
        id: str | None = None,
    ) -> Hold:
        """Reserves credits before a call.

        Raises `BudgetExceeded`, `AdvisorLimit` or `InsufficientCredits` at a limit.
        """
        body = _write_body({"id": id, "role": role, "credits": credits, "ttl_s": ttl_s})
        return await self._session.call("POST", run_path(run_id, "holds"), Hold, body=body)

    async def release_hold(self, run_id: str, hold_id: str) -> None:
        """Closes an unused hold."""
        await self._session.call("DELETE", run_path(run_id, "holds", hold_id), NoneType)

    async def refund_run(
        self, run_id: str, *, reason: str, credits: Credits | None = None, id: str | None = None
    ) -> Run:
        """Refunds an ended run. `credits` defaults to its remaining charge. Needs an admin key."""
        body = _write_body({"id": id, "reason": reason, "credits": credits})
        return await self._session.call("POST", run_path(run_id, "refund"), Run, body=body)

    async def grant_credits(
        self, credits: Credits, *, note: str | None = None, id: str | None = None
    ) -> LedgerEntry:
        """Adds credits to the workspace. Needs an admin key."""
        body = _write_body({"id": id, "credits": credits, "note": note})
        return await self._session.call("POST", "/v1/grants", LedgerEntry, body=body)

    async def list_ledger(
        self, *, limit: int = 20, cursor: str | None = None, **filters: Unpack[LedgerFilters]
    ) -> Page[LedgerEntry]:
        """Returns one page of the ledger, newest first."""
        query = {"limit": limit, "cursor": cursor, **filters}
        return await self._session.call("GET", "/v1/ledger", Page[LedgerEntry], query=query)

    def iter_ledger(self, **filters: Unpack[LedgerFilters]) -> AsyncGenerator[LedgerEntry, None]:
        """Yields every matching entry, newest first."""
        return self._session.paginate("/v1/ledger", Page[LedgerEntry], {"limit": 1_000, **filters})

    async def get_usage(
        self, *, group_by: str | Sequence[str] = (), **period: Unpack[TimeRange]
    ) -> UsageReport:
        """Returns spend, grouped by any of `role`, `agent`, `model`, `day` and `metadata.KEY`."""
        query = {"group_by": group_by, **period}
        return await self._session.call("GET", "/v1/usage", UsageReport, query=query)

    async def get_usage_csv(
        self, *, group_by: str | Sequence[str] = (), **period: Unpack[TimeRange]
    ) -> str:
        """Returns the same usage report as `get_usage`, as CSV."""
        query = {"group_by": group_by, "format": "csv", **period}
        return await self._session.call("GET", "/v1/usage", str, query=query)


def _write_body(fields: Mapping[str, object]) -> dict[str, object]:
    return with_id(round_amounts(fields))
