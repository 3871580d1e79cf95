"""Reports"""

import logging
from collections.abc import AsyncIterator

from msgspec.structs import astuple

from runtally.contract.base import Page
from runtally.contract.credits import (
    Layout,
    LedgerEntry,
    LedgerQuery,
    UsageQuery,
    UsageReport,
)
from runtally.contract.workspaces import Scope
from runtally.engine.service import Caller
from runtally.features.credits import service as credits
from runtally.features.credits import usage_reports
from runtally.http.context import JSON, Response
from runtally.http.routing import route
from runtally.render.spreadsheet import BYTE_ORDER_MARK, csv_lines, escape_row

CSV = "text/csv"
BROKE_OFF = "INCOMPLETE: this export broke off here. Ask for it again."

log = logging.getLogger(__name__)


@route(
    "get_usage",
    "GET",
    "/v1/usage",
    Scope.READ,
    writes={JSON: UsageReport, CSV: str},
    for_customers=True,
)
async def get_usage(caller: Caller, query: UsageQuery) -> Response:
    """Sum a period's spend, by default that of the last 31 days.

    The period is a range of `occurred_at`. `through_ledger_seq` needs both `from` and `to`.
    """
    if query.format is Layout.JSON:
        return Response(await usage_reports.encoded_usage_report(caller, query), JSON)
    return _download("usage", await usage_reports.usage_report_csv(caller, query))


@route("list_ledger", "GET", "/v1/ledger", Scope.READ, writes={JSON: Page[LedgerEntry], CSV: str})
async def list_ledger(caller: Caller, query: LedgerQuery) -> Page[LedgerEntry] | Response:
    """List grants, charges and refunds, newest first.

    The period is a range of `occurred_at`. CSV is not paginated: it has every matching entry.
    """
    if query.format is Layout.JSON:
        return await credits.list_ledger(caller, query)
    pages = credits.paginate_ledger(caller, query)
    first = await anext(pages)  # read before the status is sent, so that it can be an error
    return _download("ledger", _ledger_csv(first, pages))


async def _ledger_csv(
    first: list[LedgerEntry], rest: AsyncIterator[list[LedgerEntry]]
) -> AsyncIterator[bytes]:
    columns = LedgerEntry.__struct_fields__

    def lines(entries: list[LedgerEntry]) -> bytes:
        return csv_lines(escape_row(columns, astuple(entry)) for entry in entries)

    yield BYTE_ORDER_MARK + csv_lines([columns]) + lines(first)
    try:
        async for entries in rest:
            if entries:
                yield lines(entries)
    except Exception:
        # The status has been sent, and a file that just ended would look like the whole ledger.
        log.exception("A ledger export was interrupted")
        yield csv_lines([[BROKE_OFF]])


def _download(name: str, body: bytes | AsyncIterator[bytes]) -> Response:
    headers = {"content-disposition": f'attachment; filename="{name}.csv"'}
    return Response(body, f"{CSV}; charset=utf-8", headers=headers)
