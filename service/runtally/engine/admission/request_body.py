"""Receives a request's body within its size limit, its deadline and the memory budget."""

import asyncio
from collections.abc import Mapping
from io import BytesIO
from typing import Any

from runtally.contract import limits
from runtally.contract.errors import InvalidRequest, TooLarge
from runtally.engine.admission.request import ADMISSION_KEY, Admission, ClientDisconnected, Receive

# Bodies up to this size use no memory budget: the limit on requests already bounds them.
SMALL_BODY_BYTES = 16 * limits.KIB
# A body may pause for this long, or fall this far behind the minimum rate.
GRACE_S = 30
MIN_BYTES_PER_S = 4 * limits.KIB
ANONYMOUS_TIMEOUT_S = 10
# With no slot free, a small form is still accepted if it arrives this fast. So slow forms that hold
# every slot cannot block sign-ins.
NO_SLOT_TIMEOUT_S = 0.25


async def receive_body(
    scope: Mapping[str, Any], receive: Receive, announced_bytes: int, limit_bytes: int
) -> bytes:
    admission: Admission = scope[ADMISSION_KEY]
    if announced_bytes > limit_bytes:
        raise _too_large(limit_bytes)
    if not admission.authenticated:
        client_host, _ = scope.get("client") or (None, None)
        body = await _receive_anonymous(admission, receive, client_host, limit_bytes)
    else:
        if announced_bytes > SMALL_BODY_BYTES:
            await admission.queue_for_body(announced_bytes)
        body = await _receive(receive, limit_bytes, admission)
    admission.receive = receive
    return body


async def _receive_anonymous(
    admission: Admission, receive: Receive, client_host: str | None, limit_bytes: int
) -> bytes:
    admission.enter(None)  # a cookie's key may be revoked, so it must not use its workspace's slot
    slots = admission.controller.anonymous_bodies
    if admission.try_swap_slot(slots, client_host):
        try:
            async with asyncio.timeout(ANONYMOUS_TIMEOUT_S):
                return await _receive(receive, limit_bytes)
        except TimeoutError:
            raise InvalidRequest(
                f"The body did not arrive within {ANONYMOUS_TIMEOUT_S} s."
            ) from None
    try:
        async with asyncio.timeout(NO_SLOT_TIMEOUT_S):
            return await _receive(receive, SMALL_BODY_BYTES)
    except (TimeoutError, TooLarge):
        raise admission.shed(slots) from None


async def _receive(receive: Receive, limit_bytes: int, admission: Admission | None = None) -> bytes:
    """Reads the body, and counts a large one against the memory budget of `admission`."""
    # A plain timer, since `asyncio.timeout` costs six times as much and every heartbeat runs this.
    loop = asyncio.get_running_loop()
    task, timed_out = asyncio.current_task(loop), False
    assert task is not None

    def time_out() -> None:
        nonlocal timed_out
        timed_out = task.cancel()

    remaining_s: float = GRACE_S
    body = BytesIO()  # joining chunks would hold the body in memory twice
    while True:
        deadline, timer = loop.time() + remaining_s, loop.call_later(remaining_s, time_out)
        try:
            message = await receive()
        except asyncio.CancelledError:
            if not timed_out or task.uncancel():
                raise
            raise InvalidRequest(
                f"No more of the body arrived for {GRACE_S} s, or it came slower than "
                f"{MIN_BYTES_PER_S // limits.KIB} KiB per second."
            ) from None
        finally:
            timer.cancel()
        if message["type"] != "http.request":
            raise ClientDisconnected("The connection closed before the body had arrived.")
        chunk_bytes = body.write(message.get("body", b""))
        if (size_bytes := body.tell()) > limit_bytes:
            raise _too_large(limit_bytes)
        if size_bytes > SMALL_BODY_BYTES and admission is not None:
            admission.grow_body(size_bytes)
        if not message.get("more_body"):
            return body.getvalue()
        remaining_s = min(deadline - loop.time() + chunk_bytes / MIN_BYTES_PER_S, GRACE_S)


def _too_large(limit_bytes: int) -> TooLarge:
    return TooLarge(f"The body is over this route's limit of {limit_bytes // limits.MIB} MiB.")
