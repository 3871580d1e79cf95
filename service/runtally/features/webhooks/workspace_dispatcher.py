"""Delivers one workspace's webhooks, for as long as they have work and it holds their lease."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from runtally.engine.tasks import cancel_all
from runtally.features.webhooks import queries
from runtally.features.webhooks.endpoint import Endpoint, Feed
from runtally.features.webhooks.rules.attempts import reason_to_disable, seconds_to_retry
from runtally.features.webhooks.rules.endpoints import disable_failed
from runtally.models.webhooks import Progress, current_progress

# The least time between two scans of the feed, and after one whose events no endpoint wanted.
MIN_INTERVAL_S = 0.01
UNWANTED_INTERVAL_S = 0.1
POLL_INTERVAL_S = 0.25
# How often progress is stored, which bounds what is sent again after a crash.
SAVE_INTERVAL_S = 0.1
# The same if only cursors have moved, and for renewing the lease.
RENEW_INTERVAL_S = 1
# How long it stays after its last notification or delivery, since another often follows.
LINGER_S = 5


class WorkspaceDispatcher:
    """One scan of the feed serves all the endpoints that are idle. One with work gets a task."""

    def __init__(self, feed: Feed, should_stop: Callable[[], bool]) -> None:
        self._feed = feed
        self._should_stop = should_stop
        self._time = asyncio.get_running_loop().time
        self._revision: int | None = None
        self._endpoints: dict[str, Endpoint] = {}
        self._sending: dict[str, asyncio.Task[None]] = {}
        self._saved: dict[str, Progress | None] = {}
        self._linger_until = 0.0
        self.woken = asyncio.Event()

    def wake(self) -> None:
        self._linger_until = self._time() + LINGER_S
        self.woken.set()

    async def run(self) -> None:
        """Raises `LeaseLost` or `TimeoutError` if another process has the lease, or soon may."""
        lease = self._feed.lease
        await lease.take()
        # Another process may have delivered since the last run.
        self._endpoints, self._sending, self._saved = {}, {}, {}
        try:
            async with asyncio.timeout_at(lease.deadline) as held:
                await self._load()
                while not self._should_stop():
                    pause_s = await self._step()
                    held.reschedule(lease.deadline)
                    if pause_s is None:
                        break
                    await self._pause(pause_s)
        finally:
            await cancel_all(self._sending.values())
        await lease.release(self._unsaved())

    async def _step(self) -> float | None:
        """Returns the least time before the next step, or None if nothing is left to do."""
        self.woken.clear()
        for id_ in [id_ for id_, task in self._sending.items() if task.done()]:
            self._sending.pop(id_).result()
        await self._disable_failed()

        now = self._feed.lease.now()
        idle = [each for id_, each in self._endpoints.items() if id_ not in self._sending]
        ready = [each for each in idle if not seconds_to_retry(each.progress, now)]
        # An endpoint that this scan leaves behind goes on with scans of its own.
        after = min((each.progress.cursor for each in ready), default=None)
        scan = await self._feed.scan(2**62 if after is None else after)
        if scan.revision != self._revision:
            await self._load()
            self.woken.set()
            return 0
        starting = [
            each for each in ready if each.has_work(scan) or each.progress.cursor < scan.last_seq
        ]
        for endpoint in starting:
            task = self._sending[endpoint.webhook.id] = asyncio.create_task(endpoint.deliver(scan))
            task.add_done_callback(lambda _: self.wake())
        await self._save_if_due()

        if not self._sending and self._time() > self._linger_until and not self.woken.is_set():
            return None
        return UNWANTED_INTERVAL_S if scan.kinds and not starting else MIN_INTERVAL_S

    async def _pause(self, at_least_s: float) -> None:
        await asyncio.sleep(at_least_s)
        with suppress(TimeoutError):
            async with asyncio.timeout(
                SAVE_INTERVAL_S if self._has_attempts() else POLL_INTERVAL_S
            ):
                await self.woken.wait()

    async def _load(self) -> None:
        """Reads the webhooks. Those that have not changed carry on undisturbed."""
        async with self._feed.reading() as session:
            stored = await queries.read_webhooks(session, self._feed.workspace_id)
        enabled = {it.id: (it, saved) for it, saved in stored.webhooks if it.disabled_at is None}
        changed = [
            id_
            for id_, endpoint in self._endpoints.items()
            if id_ not in enabled or enabled[id_][0].revision != endpoint.webhook.revision
        ]
        if changed:
            await cancel_all(self._sending.pop(id_) for id_ in changed if id_ in self._sending)
            await self._save()
        for id_ in changed:
            del self._endpoints[id_]
        for id_ in enabled.keys() - self._endpoints.keys():
            webhook, saved = enabled[id_]
            progress = current_progress(webhook, self._saved.setdefault(id_, saved))
            self._endpoints[id_] = Endpoint(self._feed, webhook, progress)
        self._saved = {id_: self._saved[id_] for id_ in self._endpoints}
        self._revision = stored.revision

    async def _disable_failed(self) -> None:
        feed = self._feed
        for id_, endpoint in self._endpoints.items():
            if id_ not in self._sending and (reason := reason_to_disable(endpoint.progress)):
                await self._save()
                revision = endpoint.webhook.revision
                disable = partial(disable_failed, id_=id_, revision=revision, reason=reason)
                if await feed.background.submit(feed.workspace_id, disable):
                    feed.service.metrics.webhooks_disabled.inc()

    async def _save_if_due(self) -> None:
        interval_s = SAVE_INTERVAL_S if self._has_attempts() else RENEW_INTERVAL_S
        if self._time() >= self._feed.lease.renewed_at + interval_s:
            await self._save()

    async def _save(self) -> None:
        unsaved = self._unsaved()
        await self._feed.lease.renew(unsaved)
        self._saved |= {progress.webhook_id: progress for progress in unsaved}

    def _unsaved(self) -> list[Progress]:
        return [
            it.progress for id_, it in self._endpoints.items() if it.progress != self._saved[id_]
        ]

    def _has_attempts(self) -> bool:
        """Whether any attempt has yet to be stored."""
        return any(
            (saved := self._saved[id_]) is None or saved.history is not each.progress.history
            for id_, each in self._endpoints.items()
        )
