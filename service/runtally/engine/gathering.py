"""Delays a commit briefly, until the callers of the previous one have had time to join it.

Without this, callers that each send one write at a time split into two halves that take turns, and
each commit's fixed cost is shared by half as many. Under light load there is no delay.
"""

import asyncio

MIN_CALLERS = 4
DELAY_PER_CALLER_S = 0.0007
MAX_DELAY_S = 0.01


class Gathering:
    def __init__(self) -> None:
        self._expected = 0
        self._complete: asyncio.Future[None] | None = None

    def note_arrival(self) -> None:
        self._expected -= 1
        if not self._expected:
            self._end()

    async def wait_for(self, callers: int) -> None:
        """Returns when that many have arrived since the call, or the delay is over."""
        if callers < MIN_CALLERS:
            return
        loop = asyncio.get_running_loop()
        self._expected, self._complete = callers, loop.create_future()
        timer = loop.call_later(min(callers * DELAY_PER_CALLER_S, MAX_DELAY_S), self._end)
        await self._complete
        timer.cancel()

    def _end(self) -> None:
        if self._complete is not None and not self._complete.done():
            self._complete.set_result(None)
