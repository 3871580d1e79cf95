"""Stats"""

from runtally.contract.stats import Stats, StatsQuery
from runtally.contract.workspaces import Scope
from runtally.engine.service import Caller
from runtally.features.stats import service as stats
from runtally.http.context import JSON, Response
from runtally.http.routing import route


@route("get_stats", "GET", "/v1/stats", Scope.READ, writes={JSON: Stats})
async def get_stats(caller: Caller, query: StatsQuery) -> Response:
    """Sum up the runs that started in a period, by default the last 31 days.

    `to` defaults to now, and `from` to 31 days before `to`.
    """
    return Response(await stats.encoded_stats(caller, query), JSON)
