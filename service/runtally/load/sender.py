"""Sends a request, and retries it with the same ids across the replicas."""

import asyncio
import math
import re
import time
from itertools import count
from typing import NamedTuple

import aiohttp
import msgspec

from runtally.client.session import backoff_s
from runtally.load.jobs import JobRequest
from runtally.load.plan import LoadPlan
from runtally.load.stats import OK, LoadStats

CANNOT_CONNECT = "cannot connect"
CONNECTION_CLOSED = "connection closed"
TIMED_OUT = "timed out"

# Short, like a real worker's, whose heartbeats must arrive in time.
MAX_BACKOFF_S = 0.5
# A replica that did not respond is skipped for this long, as a load balancer would do.
COOLDOWN_S = 2


class AttemptResult(NamedTuple):
    outcome: str
    content: bytes = b""
    retryable: bool = False
    retry_after_s: float | None = None


class _Problem(msgspec.Struct):
    code: str


class RequestSender:
    """Records each attempt in `stats`, which the owner may replace at any time."""

    def __init__(self, plan: LoadPlan, api_key: str) -> None:
        self.stats = LoadStats()
        self._plan = plan
        self._round_robin = 0
        self._cooldown_until = dict.fromkeys(plan.urls, 0.0)
        self._http = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),  # bounded by --concurrency
            headers={
                "authorization": f"Bearer {api_key}",
                "content-type": "application/json",
                "user-agent": "runtally-load",
            },
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(total=plan.timeout_s, ceil_threshold=math.inf),
        )

    async def close(self) -> None:
        await self._http.close()

    async def send(self, request: JobRequest, due: float, cutoff: float) -> AttemptResult:
        """Returns the result of the last attempt. No retry starts after `cutoff`."""
        body = None if request.body is None else msgspec.json.encode(request.body)
        deadline = min(time.monotonic() + self._plan.retry_for_s, cutoff)
        url = None
        for failures in count():
            url = self._next_url(url)
            result = await self._attempt(url, request.path, body)
            self.stats.attempts[url, result.outcome] += 1
            if not result.retryable:
                break
            delay_s = backoff_s(failures, result.retry_after_s, MAX_BACKOFF_S)
            if time.monotonic() + delay_s > deadline:
                break
            await asyncio.sleep(delay_s)
        self.stats.operations[request.operation].record(
            1_000 * (time.monotonic() - due), failed=result.outcome != OK, retried=failures > 0
        )
        return result

    def _next_url(self, failed: str | None) -> str:
        now = time.monotonic()
        others = [url for url in self._plan.urls if url != failed] or list(self._plan.urls)
        candidates = [url for url in others if self._cooldown_until[url] <= now]
        if not candidates:  # prefer the replica that sent an error to unresponsive ones
            candidates = [failed] if failed and self._cooldown_until[failed] <= now else others
        self._round_robin += 1
        return candidates[self._round_robin % len(candidates)]

    async def _attempt(self, url: str, path: str, body: bytes | None) -> AttemptResult:
        started = time.monotonic()
        method = "GET" if body is None else "POST"
        try:
            async with self._http.request(
                method, url + path, data=body, allow_redirects=False
            ) as response:
                content = await response.read()
        except (aiohttp.ClientError, OSError) as error:
            self._cooldown_until[url] = time.monotonic() + COOLDOWN_S
            return AttemptResult(_network_outcome(error), retryable=True)
        if 200 <= response.status < 300:
            return AttemptResult(OK, content)
        result = _error_result(response.status, response.headers.get("retry-after", ""), content)
        if result.retry_after_s is not None:
            self.stats.rejections.record(1_000 * (time.monotonic() - started))
        return result


def _network_outcome(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return TIMED_OUT
    return CANNOT_CONNECT if isinstance(error, aiohttp.ClientConnectorError) else CONNECTION_CLOSED


def _error_result(status: int, retry_after: str, content: bytes) -> AttemptResult:
    try:
        code = msgspec.json.decode(content, type=_Problem).code
    except ValueError:
        code = ""
    # The response may not be from runtally. Arbitrary text would make the outcomes unbounded.
    outcome = f"{status} {code}" if re.fullmatch(r"[a-z_]{1,40}", code) else str(status)
    if status not in (429, 503):
        return AttemptResult(outcome, retryable=status in (502, 504))
    if not re.fullmatch(r"[0-9]{1,6}", retry_after):
        return AttemptResult(f"{outcome} without Retry-After", retryable=True)
    return AttemptResult(outcome, retryable=True, retry_after_s=int(retry_after))
