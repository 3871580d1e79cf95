"""Delivers the events of one webhook, in order."""

import asyncio
import random
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from msgspec.structs import replace

from runtally.contract.webhooks import WebhookData
from runtally.engine.background_writer import BackgroundWriter
from runtally.engine.postgres.database import Session
from runtally.engine.service import Service
from runtally.features.webhooks import queries
from runtally.features.webhooks.lease import DispatchLease
from runtally.features.webhooks.queries import FeedScan
from runtally.features.webhooks.rules import attempts, messages
from runtally.features.webhooks.rules.endpoints import report_gap
from runtally.features.webhooks.sender import Sender
from runtally.models.webhooks import EventKind, Progress, WebhookState

PAGE_EVENTS = 100
# A page that is older is read again, so that a slow endpoint gets no stale or erased summaries.
PAGE_LIFETIME_S = 1
# How many of a workspace's endpoints may read at once, which leaves connections for its requests.
READS_AT_ONCE = 2


class Feed:
    """What the endpoints of one workspace share."""

    def __init__(
        self, service: Service, background: BackgroundWriter, workspace_id: str, holder: str
    ) -> None:
        self.service = service
        self.background = background
        self.workspace_id = workspace_id
        self.lease = DispatchLease(background, workspace_id, holder)
        self._reads = asyncio.Semaphore(READS_AT_ONCE)

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Session]:
        async with self._reads, self.service.read_pool.reading(self.workspace_id) as session:
            yield session

    async def scan(self, after: int) -> FeedScan:
        async with self.reading() as session:
            scan = await queries.scan_feed(session, self.workspace_id, after)
        self.lease.note_clock(scan.now)
        return scan


class Endpoint:
    """`progress` changes in memory. The workspace's dispatcher stores it."""

    def __init__(self, feed: Feed, webhook: WebhookState, progress: Progress) -> None:
        self._feed = feed
        self.webhook = webhook
        self.progress = progress
        self._gap_through = webhook.gap_through or 0

    def has_work(self, scan: FeedScan) -> bool:
        """Moves the cursor past a scan that has nothing for this endpoint."""
        if self._kinds_ahead(scan.kinds) or self._gap_in(scan.expired):
            return True
        self._skip_to(scan.through)
        return False

    async def deliver(self, scan: FeedScan) -> None:
        """Sends events until it has caught up, an attempt fails, or any webhook has changed."""
        revision = scan.revision
        while scan.revision == revision:
            if self.has_work(scan) and not await self._deliver_page(scan):
                return
            if self.progress.cursor >= scan.last_seq:
                return
            if self.progress.cursor >= scan.through:
                scan = await self._feed.scan(self.progress.cursor)

    async def _deliver_page(self, scan: FeedScan) -> bool:
        """Returns false if an event must be tried again."""
        feed, cursor = self._feed, self.progress.cursor
        # After a failure, only the event that failed is likely to be sent.
        limit = 1 if self.progress.history.failing else PAGE_EVENTS
        async with feed.reading() as session:
            page = await queries.read_page(
                session,
                feed.workspace_id,
                cursor,
                scan.through,
                self._kinds_ahead(scan.kinds),
                limit,
            )
        stale_at = time.monotonic() + PAGE_LIFETIME_S
        if through := self._gap_in(page.expired):
            report = partial(report_gap, id_=self.webhook.id, after=cursor, through=through)
            await feed.background.submit(feed.workspace_id, report)
            self._gap_through = through
        for event in page.events:
            await self._attempt(event)
            if self.progress.cursor < event.seq:
                return False
            if time.monotonic() > stale_at:
                return True
        if len(page.events) < limit:
            self._skip_to(scan.through)
        return True

    async def _attempt(self, event: WebhookData) -> None:
        feed, webhook = self._feed, self.webhook
        feed.lease.check()
        response = await feed.service.component(Sender).send(
            feed.workspace_id,
            webhook.url,
            messages.secrets_of(webhook, feed.lease.now()),
            messages.message_id(webhook, event.seq),
            messages.body_of(webhook, event, feed.workspace_id, feed.service.public_url),
        )
        attempt = attempts.attempt_of(response, feed.lease.now(), event.type, event.seq)
        self.progress = attempts.after_attempt(
            self.progress, event.seq, attempt, response.retry_after_s or 0, random.random()
        )
        metrics = feed.service.metrics
        metrics.webhook_attempts.labels(attempt.outcome).inc()
        if attempt.outcome == attempts.DELIVERED:
            metrics.webhook_lags_s.observe(max((attempt.at - event.at).total_seconds(), 0))

    def _kinds_ahead(self, kinds: list[EventKind]) -> list[EventKind]:
        cursor = self.progress.cursor
        return [kind for kind in kinds if kind.last_seq > cursor and self.webhook.matches(kind)]

    def _gap_in(self, expired: list[EventKind]) -> int | None:
        """Returns the last removed event that it needed, unless that has been reported."""
        through = max((kind.last_seq for kind in self._kinds_ahead(expired)), default=0)
        return through if through > self._gap_through else None

    def _skip_to(self, seq: int) -> None:
        """An event that was failing is skipped only if retention removed it."""
        if seq > self.progress.cursor:
            history = self.progress.history
            if history.failing is not None:
                history = replace(history, failing=None)
            self.progress = replace(self.progress, cursor=seq, retry_at=None, history=history)
