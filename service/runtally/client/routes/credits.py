"""Charges, holds, refunds, grants, the ledger and usage reports."""

from collections.abc import AsyncGenerator, Mapping, Sequence
from types import NoneType
from typing import Unpack

from runtally.client.amounts import round_amounts
from runtally.client.arguments import (
    Credits,
    HoldEstimate,
    LedgerFilters,
    RoleName,
    UsageDetails,
    UsageFilters,
)
from runtally.client.routes.runs import run_path
from runtally.client.session import RouteGroup
from runtally.client.usage_body import usage_body
from runtally.client.wire import with_id, without_nulls
from runtally.contract.base import Page
from runtally.contract.credits import Hold, LedgerEntry, UsageReply, UsageReport
from runtally.contract.runs import Run


class CreditRoutes(RouteGroup):
    async def report_usage(
        self,
        run_id: str,
        role: RoleName = "executor",
        *,
        response: object = None,
        **details: Unpack[UsageDetails],
    ) -> UsageReply:
        """Records a charge. One credit is one micro-USD.

        Give `credits`, or `model` and its token counts, or an OpenAI or Anthropic `response`.
        """
        body = usage_body(run_id, {"role": role, **details}, response)
        reply = await self._session.call("POST", run_path(run_id, "usage"), UsageReply, body=body)
        self._session.unpriced.check(reply.priced, body)
        return reply

    async def place_hold(
        self,
        run_id: str,
        role: RoleName = "executor",
        *,
        credits: Credits | None = None,
        ttl_s: float = 600,
        id: str | None = None,
        **estimate: Unpack[HoldEstimate],
    ) -> Hold:
        """Reserves `credits`, or the price of `model`, `input_tokens` and `max_output_tokens`.

        Raises `BudgetExceeded`, `AdvisorLimit` or `InsufficientCredits` at a limit.
        """
        body = _write_body({"id": id, "role": role, "credits": credits, "ttl_s": ttl_s, **estimate})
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
        self,
        credits: Credits,
        *,
        note: str | None = None,
        customer: str | None = None,
        id: str | None = None,
    ) -> LedgerEntry:
        """Adds credits to the workspace, and tops up `customer` if given. Needs an admin key."""
        body = _write_body({"id": id, "credits": credits, "note": note, "customer": customer})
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
        self, *, group_by: str | Sequence[str] = (), **filters: Unpack[UsageFilters]
    ) -> UsageReport:
        """Sums spend by any of `role`, `agent`, `model`, `day`, `customer` and `metadata.KEY`."""
        query = {"group_by": group_by, **filters}
        return await self._session.call("GET", "/v1/usage", UsageReport, query=query)

    async def get_usage_csv(
        self, *, group_by: str | Sequence[str] = (), **filters: Unpack[UsageFilters]
    ) -> str:
        """Returns the same usage report as `get_usage`, as CSV."""
        query = {"group_by": group_by, "format": "csv", **filters}
        return await self._session.call("GET", "/v1/usage", str, query=query)


def _write_body(fields: Mapping[str, object]) -> dict[str, object]:
    return with_id(without_nulls(round_amounts(fields)))
