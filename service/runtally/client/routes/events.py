"""The event feed."""

import logging
from collections.abc import AsyncGenerator

from runtally.client.session import TRANSIENT_ERRORS, RouteGroup, backoff_s
from runtally.contract.events import Event, EventPage

log = logging.getLogger("runtally")

LONG_POLL_S = 25  # under the idle timeout of common proxies


class EventRoutes(RouteGroup):
    async def list_events(
        self,
        *,
        after: int | None = None,
        run_id: str | None = None,
        customer: str | None = None,
        limit: int = 20,
        wait_s: float = 0,
    ) -> EventPage:
        """Returns events with a `seq` above `after`. Waits up to `wait_s` (at most 60) for one."""
        query = {
            "after": after,
            "run_id": run_id,
            "customer": customer,
            "limit": limit,
            "wait_s": wait_s,
        }
        return await self._session.call(
            "GET", "/v1/events", EventPage, query=query, extra_timeout_s=wait_s
        )

    async def iter_events(
        self,
        *,
        after: int | None = None,
        run_id: str | None = None,
        customer: str | None = None,
        follow: bool = False,
    ) -> AsyncGenerator[Event, None]:
        """Yields every event with a `seq` above `after`, in order.

        With `follow`, keeps waiting for new events, and retries through outages.
        """
        failures = 0
        while True:
            try:
                page = await self.list_events(
                    after=after,
                    run_id=run_id,
                    customer=customer,
                    limit=1_000,
                    wait_s=LONG_POLL_S if follow else 0,
                )
            except TRANSIENT_ERRORS as error:
                if not follow:
                    raise
                if not failures:
                    log.warning("runtally: cannot read the event feed; retrying. %s", error)
                await self._session.transport.sleep(backoff_s(failures, error.retry_after_s))
                failures += 1
                continue
            for event in page.items:
                yield event
            if not follow and not page.items and page.next_after == (after or 0):
                return
            after, failures = page.next_after, 0
