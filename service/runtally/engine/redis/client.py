"""The Redis client. Redis holds only disposable data, so no method raises if it is unavailable."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager, suppress
from typing import Any, Self
from uuid import uuid4

from redis import RedisError, ResponseError
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import NoPermissionError

from runtally.engine.redis.url import parse_redis_url

CHANNEL = "runtally:changed"
POOL_SIZE = 8
SOCKET_TIMEOUT_S = 3
# How long a caller waits for a reply. A distant server gets extra round trips to connect.
REPLY_TIMEOUT_S = 0.3
SETUP_ROUND_TRIPS = 4
MAX_REPLY_TIMEOUT_S = 1
# The timeout is counted in short waits, so that a busy event loop does not look like a dead server.
WAIT_STEP_S = 0.01
# After a failure, nothing is sent for this long.
BACKOFF_S = 1
PING_INTERVAL_S = 1

# Refills a bucket that holds one second's tokens, and takes up to the requested number from it.
_TAKE_TOKENS = """
local rate, requested = tonumber(ARGV[1]), tonumber(ARGV[2])
local time = redis.call('TIME')
local now = time[1] + time[2] / 1e6
local bucket = redis.call('HMGET', KEYS[1], 'tokens', 'at')
local tokens = math.min(rate, (bucket[1] or rate) + math.max(0, now - (bucket[2] or now)) * rate)
local granted = math.min(requested, math.floor(tokens))
redis.call('HSET', KEYS[1], 'tokens', tokens - granted, 'at', now)
redis.call('EXPIRE', KEYS[1], 2)
return {granted, tostring(tokens - granted)}
"""

# For the log: what happens when Redis rejects each command.
_EFFECT_OF_REJECTION = {
    "EVAL": "each process applies rate limits separately",
    "PING": "no feature is affected",
    "PUBLISH": "waiting readers in other processes poll",
    "SUBSCRIBE": "waiting readers poll",
}

log = logging.getLogger(__name__)


class SharedRedis:
    """Shares rate limits and wake-ups between processes. Without a URL it is always unavailable."""

    def __init__(self, client: Redis | None = None) -> None:
        self._client = client
        self._sender_id = uuid4().hex
        self._backoff_until = 0.0
        self._failed = False
        self._rejected: dict[str, float] = {}  # when to retry each rejected command
        self._round_trip_s = 0.0
        self._sending: set[asyncio.Task[Any]] = set()
        self._overdue: set[asyncio.Task[Any]] = set()
        self.listening = False

    @classmethod
    @asynccontextmanager
    async def connect(cls, url: str | None) -> AsyncIterator[Self]:
        """Creates the connection pool, which connects on demand."""
        if url is None:
            yield cls()
            return
        defaults: dict[str, Any] = {
            "max_connections": POOL_SIZE,
            "timeout": SOCKET_TIMEOUT_S,
            "socket_timeout": SOCKET_TIMEOUT_S,
            "socket_connect_timeout": SOCKET_TIMEOUT_S,
            "retry": Retry(NoBackoff(), 0),
            "protocol": 2,
        }
        pool = BlockingConnectionPool(**defaults | parse_redis_url(url))
        redis = cls(Redis(connection_pool=pool))
        try:
            yield redis
        finally:
            for task in redis._sending:
                task.cancel()
            with suppress(RedisError, OSError):
                await pool.disconnect()

    @property
    def configured(self) -> bool:
        return self._client is not None

    @property
    def unavailable(self) -> bool:
        """Whether rate limits cannot be shared, as of the last command."""
        failed = self._failed or bool(self._overdue) or "EVAL" in self._rejected
        return self._client is None or failed

    @property
    def backing_off(self) -> bool:
        return not self._may_send("EVAL")

    async def check(self) -> None:
        """Pings Redis, so that `unavailable` stays current in an idle process."""
        await self._call("PING")

    async def take_tokens(self, bucket: str, rate: int, requested: int) -> tuple[int, float] | None:
        """Returns the tokens granted and the tokens remaining, or None if Redis is unavailable."""
        reply = await self._call(
            "EVAL", _TAKE_TOKENS, 1, f"runtally:rate:{bucket}", rate, requested
        )
        return None if reply is None else (reply[0], float(reply[1]))

    async def announce(self, topics: Collection[str]) -> None:
        """Notifies the other processes of changes. A topic is usually a workspace's id."""
        await self._call("PUBLISH", CHANNEL, " ".join((self._sender_id, *topics)))

    async def listen(self, changed: Callable[[list[str]], None]) -> None:
        """Calls `changed` with other processes' announcements until cancelled. Some may be lost."""
        while self._client is not None:
            try:
                async with self._client.pubsub() as subscription:
                    await subscription.subscribe(CHANNEL)
                    await self._read_subscription(subscription, changed)
            except ResponseError as error:
                self._record_rejection("SUBSCRIBE", error)
            except Exception as error:
                self._record_failure(error)
            finally:
                self.listening = False
            await asyncio.sleep(BACKOFF_S)

    async def _read_subscription(
        self, subscription: Any, changed: Callable[[list[str]], None]
    ) -> None:
        pinged = False
        while True:
            try:
                message = await subscription.get_message(timeout=PING_INTERVAL_S)
            except ResponseError:
                if not self.listening:
                    raise
                message = {"type": "pong"}  # a rejected ping still shows that Redis is up
            if message is None:
                if pinged:  # a frozen server keeps its connections open
                    raise TimeoutError("No reply to a ping")
                await subscription.ping()
            elif message["type"] == "subscribe":
                self.listening = True
                self._record_acceptance("SUBSCRIBE")
            elif message["type"] == "message":
                sender_id, *topics = message["data"].decode(errors="replace").split(" ")
                if sender_id != self._sender_id:
                    changed(topics)
            pinged = message is None

    async def _call(self, name: str, *arguments: str | int) -> Any:
        """Sends a command. Returns its reply, or None if it fails or is late."""
        if not self._may_send(name):
            return None
        # A late command is not cancelled, which would close a connection that is still opening.
        task = asyncio.create_task(self._send(name, *arguments))
        self._sending.add(task)
        task.add_done_callback(self._sending.discard)
        timeout_s = min(
            REPLY_TIMEOUT_S + SETUP_ROUND_TRIPS * self._round_trip_s, MAX_REPLY_TIMEOUT_S
        )
        for _ in range(round(timeout_s / WAIT_STEP_S)):
            await asyncio.wait([task], timeout=WAIT_STEP_S)
            if task.done():
                return task.result()
        self._overdue.add(task)
        task.add_done_callback(self._overdue.discard)
        return None

    async def _send(self, name: str, *arguments: str | int) -> Any:
        assert self._client is not None
        started, reply = time.monotonic(), None
        try:
            reply = await self._client.execute_command(name, *arguments)  # type: ignore[no-untyped-call]
        except ResponseError as error:
            # Only an ACL rejects a ping. Any other error comes from setting up the connection.
            if name == "PING" and not isinstance(error, NoPermissionError):
                self._record_failure(error)
                return None
            self._record_rejection(name, error)
        except Exception as error:
            self._record_failure(error)
            return None
        else:
            self._record_acceptance(name)
        self._round_trip_s = time.monotonic() - started
        if self._failed:
            self._failed, self._backoff_until = False, 0
            log.info("Redis is available again")
        return reply

    def _may_send(self, name: str) -> bool:
        backoff_until = max(self._backoff_until, self._rejected.get(name, 0))
        return self._client is not None and not self._overdue and backoff_until <= time.monotonic()

    def _record_failure(self, error: Exception) -> None:
        self._backoff_until = time.monotonic() + BACKOFF_S
        if not self._failed:
            self._failed = True
            log.warning(
                "Redis is unavailable: waiting readers poll, and each process applies rate limits "
                "separately. %s",
                _describe(error),
            )

    def _record_rejection(self, name: str, error: Exception) -> None:
        """Pauses only the rejected command, since an ACL may allow the others."""
        if name not in self._rejected:
            log.warning(
                "Redis rejects %s: %s. %s", name, _EFFECT_OF_REJECTION[name], _describe(error)
            )
        self._rejected[name] = time.monotonic() + BACKOFF_S

    def _record_acceptance(self, name: str) -> None:
        if self._rejected.pop(name, None):
            log.info("Redis accepts %s again", name)


def _describe(error: Exception) -> str:
    """Formats an error without the arguments that Redis quotes, which may include a password."""
    return f"{type(error).__name__}: {str(error).partition(', with args')[0]}"
