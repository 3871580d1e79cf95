"""Credits"""

from urllib.parse import unquote

from runtally.contract import limits
from runtally.contract.credits import GrantCredits, LedgerEntry
from runtally.contract.errors import InvalidRequest
from runtally.contract.workspaces import Scope
from runtally.engine.commands import Outcome
from runtally.engine.service import Caller
from runtally.features.credits import service as credits
from runtally.features.runs import service as runs
from runtally.http.context import RequestContext
from runtally.http.routing import route


@route("release_hold", "DELETE", "/v1/runs/{run}/holds/{hold:path}", Scope.WRITE)
async def release_hold(caller: Caller, run: str, hold: str, context: RequestContext) -> None:
    """Close a hold that will not be used.

    Percent-encode the id. For the ids `.` and `..`, encode the dots too; `fetch` cannot send those.
    """
    # The router collapses unescaped slashes in `hold`, which could then name another hold.
    as_sent = context.scope["raw_path"].partition(b"/holds/")[2].rstrip(b"/")
    hold_id = unquote(as_sent) or hold.removeprefix("/")
    if "\0" in hold_id or len(hold_id) > limits.IDENTIFIER_CHARS:
        raise InvalidRequest(f"A hold's id is 1 to {limits.IDENTIFIER_CHARS} characters, not NUL.")
    await runs.release_hold(caller, run, hold_id)


@route("grant_credits", "POST", "/v1/grants", Scope.ADMIN)
async def grant_credits(caller: Caller, body: GrantCredits) -> Outcome[LedgerEntry]:
    """Add credit to the workspace, and optionally to one customer's top-ups."""
    return await credits.grant_credits(caller, body)
