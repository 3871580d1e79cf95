"""Per-key rate limits: a token bucket in Redis, from which each process fetches blocks."""

import asyncio
import time
from dataclasses import dataclass

from runtally.contract.errors import RateLimited
from runtally.engine.redis.client import SharedRedis
from runtally.models.workspaces import KeyState

# One second's tokens are split into this many blocks. A process holds at most 1.5 blocks.
BLOCKS_PER_SECOND = 50
MAX_TRACKED_KEYS = 10_000


@dataclass(slots=True)
class _Bucket:
    """This process's state for one key."""

    name: str
    rate: int
    block_size: int
    # The local bucket, used while Redis is unavailable.
    local_tokens: float
    local_filled_at: float
    # Tokens that Redis has granted, and when it will next have a whole block.
    tokens: int = 0
    empty_until: float = 0
    waiting: int = 0
    fetch: asyncio.Task[None] | None = None

    def take_local_token(self) -> bool:
        now = time.monotonic()
        tokens = min(self.rate, self.local_tokens + (now - self.local_filled_at) * self.rate)
        self.local_tokens, self.local_filled_at = tokens - (tokens >= 1), now
        return tokens >= 1


class RateLimiter:
    def __init__(self, redis: SharedRedis) -> None:
        self._redis = redis
        self._buckets: dict[tuple[str, str], _Bucket] = {}

    async def admit(self, workspace_id: str, key: KeyState) -> None:
        bucket = self._buckets.get((workspace_id, key.id)) or self._add(workspace_id, key)
        while not bucket.tokens:
            fetch = self._start_fetch(bucket)
            # Requests never wait for an unavailable Redis. The fetch only checks if it is back.
            if self._redis.unavailable and bucket.take_local_token():
                return
            if self._redis.unavailable or fetch is None:
                raise RateLimited(
                    f"This key may make {bucket.rate} requests per second. Slow down, send "
                    "commands through /v1/batch, or use a key with a higher `rate_limit`.",
                    retry_after_s=1,
                )
            bucket.waiting += 1
            try:
                await asyncio.shield(fetch)
            finally:
                bucket.waiting -= 1
        bucket.tokens -= 1
        if bucket.tokens < bucket.block_size // 2:
            self._start_fetch(bucket)

    def _add(self, workspace_id: str, key: KeyState) -> _Bucket:
        if len(self._buckets) >= MAX_TRACKED_KEYS:
            del self._buckets[next(iter(self._buckets))]
        rate = key.rate_limit
        bucket = self._buckets[workspace_id, key.id] = _Bucket(
            f"{workspace_id}:{key.id}",
            rate,
            max(1, rate // BLOCKS_PER_SECOND),
            rate,
            time.monotonic(),
        )
        return bucket

    def _start_fetch(self, bucket: _Bucket) -> asyncio.Task[None] | None:
        """Starts a fetch, or returns the one in progress. None if it could get no tokens now."""
        if (
            bucket.fetch is None
            and not self._redis.backing_off
            and bucket.empty_until <= time.monotonic()
        ):
            bucket.fetch = asyncio.create_task(self._fetch_block(bucket))
        return bucket.fetch

    async def _fetch_block(self, bucket: _Bucket) -> None:
        try:
            requested = max(bucket.block_size, bucket.waiting)
            reply = await self._redis.take_tokens(bucket.name, bucket.rate, requested)
            if reply is not None:
                granted, remaining = reply
                bucket.tokens += granted
                if granted < requested:
                    refill_s = (bucket.block_size - remaining) / bucket.rate
                    bucket.empty_until = time.monotonic() + refill_s
        finally:
            bucket.fetch = None
