"""Places and releases a live run's holds. They bypass the queue, since a late hold is useless."""

from contextlib import suppress
from dataclasses import replace

from msgspec.structs import asdict

from runtally.client.routes import Routes
from runtally.client.session import HttpSession
from runtally.contract.credits import PlaceHold
from runtally.contract.errors import NotFound, RuntallyError, Unavailable

HOLD_TIMEOUT_S = 3.0


async def place(
    session: HttpSession, run_id: str, hold: PlaceHold, *, run_may_be_missing: bool
) -> None:
    try:
        await _routes(session).place_hold(run_id, **asdict(hold))
    except NotFound as error:
        if run_may_be_missing:
            raise Unavailable("The parent process has not created the run yet.") from error
        raise


async def release(session: HttpSession, run_id: str, hold_id: str) -> None:
    with suppress(RuntallyError):  # the hold also closes on expiry or on `finish`
        await _routes(session).release_hold(run_id, hold_id)


def _routes(session: HttpSession) -> Routes:
    return Routes(replace(session, timeout_s=HOLD_TIMEOUT_S, retries=1))
