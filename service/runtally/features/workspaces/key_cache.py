"""Generates API keys, and verifies them through a short-lived cache."""

import asyncio
import re
import secrets
import time
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple
from uuid import UUID

from runtally.contract.errors import RuntallyError, Unauthenticated
from runtally.engine.batch_loader import BatchLoader
from runtally.engine.service import Service
from runtally.features.workspaces.queries import find_keys
from runtally.models.workspaces import KeyState

# Short enough that a revoked key stops working on every replica well within 5 s.
CACHE_TTL_S = 3
MAX_CACHED_KEYS = 10_000
# Many requests wait for one lookup, so an unresponsive connection must not block it for long.
LOOKUP_TIMEOUT_S = 3
KEYS_PER_LOOKUP = 1_024
MAX_STALL_CHECKS = 16

_KEY_PATTERN = re.compile(r"rt_[0-9a-f]{32}_[0-9a-f]{48}(?:[0-9a-f]{16})?")


class CachedKey(NamedTuple):
    workspace_id: str
    key: KeyState
    checked_at: float
    valid_for_s: float


def new_api_key(workspace_id: str, *, restricted: bool = False) -> str:
    """Generates a key. It embeds the workspace id, so that a lookup touches one Citus shard.

    A `restricted` key is longer, so that the first release, which would ignore its customer and
    its expiry, rejects it.
    """
    return f"rt_{UUID(workspace_id).hex}_{secrets.token_hex(32 if restricted else 24)}"


def hash_api_key(api_key: str) -> str:
    """Hashes a key for storage. A key has 192 random bits, so a slow hash would add nothing."""
    return sha256(api_key.encode()).hexdigest()


class ApiKeyCache:
    """Verifies API keys, and caches the valid ones for `CACHE_TTL_S`, or until they expire.

    Keys that this process has not seen, including invalid ones, are looked up in batches on one
    read connection. Keys that were valid before are rechecked on a write connection, batched by
    workspace, so that slow reads cannot lock their users out.
    """

    def __init__(self, service: Service) -> None:
        self._read_pool = service.read_pool
        self._cache: dict[str, CachedKey] = {}
        self._invalidated_at = 0.0
        self._writer = service.writer
        self._stall_checks: dict[str, asyncio.Task[None]] = {}
        self._loader = BatchLoader(self._load, _unknown_key, KEYS_PER_LOOKUP)

    async def identify(self, api_key: str | None) -> tuple[str, KeyState]:
        """Returns the key's workspace id and record, or raises `Unauthenticated`."""
        if not api_key:
            raise Unauthenticated("Send an API key, as `Authorization: Bearer KEY`.")
        cached = self._fresh(api_key)
        if cached is None:
            if not _KEY_PATTERN.fullmatch(api_key):
                raise _unknown_key(api_key)
            cached = await self._loader.load(self.last_workspace_of(api_key), api_key)
        return cached.workspace_id, cached.key

    def last_seen(self, api_key: str | None) -> CachedKey | None:
        """Returns a cached key, even if its entry has expired.

        Never use this to grant access: the key may have been revoked since.
        """
        return self._cache.get(api_key or "")

    def last_workspace_of(self, api_key: str | None) -> str | None:
        cached = self.last_seen(api_key)
        return cached.workspace_id if cached else None

    def invalidate(self) -> None:
        """Forces every key to be rechecked on its next use."""
        self._invalidated_at = time.monotonic()

    def note_stalled(self, api_key: str | None) -> None:
        """Records a stall for a write that was shed before its key was verified."""
        if (
            api_key
            and api_key not in self._stall_checks
            and len(self._stall_checks) < MAX_STALL_CHECKS
        ):
            self._stall_checks[api_key] = asyncio.create_task(self._check_stalled(api_key))

    async def _check_stalled(self, api_key: str) -> None:
        """Verifies the key first, since only a valid key may extend a workspace's deadlines."""
        try:
            with suppress(RuntallyError):
                workspace_id, _ = await self.identify(api_key)
                self._writer.note_stalled(workspace_id)
        finally:
            del self._stall_checks[api_key]

    def _fresh(self, api_key: str) -> CachedKey | None:
        cached = self._cache.get(api_key)
        if cached is None or cached.checked_at <= self._invalidated_at:
            return None
        return cached if time.monotonic() < cached.checked_at + cached.valid_for_s else None

    async def _load(self, workspace_id: str | None, api_keys: set[str]) -> dict[str, CachedKey]:
        # The previous batch may have refreshed some of these keys.
        found = {each: cached for each in api_keys if (cached := self._fresh(each))}
        stale = {hash_api_key(each): each for each in api_keys - found.keys()}
        if not stale:
            return found
        checked_at, pool = time.monotonic(), self._read_pool
        workspaces = {key_hash: str(UUID(each.split("_")[1])) for key_hash, each in stale.items()}
        connection = pool.database.writing() if workspace_id else pool.reading(None)
        async with connection as session, asyncio.timeout(LOOKUP_TIMEOUT_S):
            keys = await find_keys(session, workspaces)
        for key_hash, api_key in stale.items():
            self._cache.pop(api_key, None)
            if key_hash in keys:
                key, left_s = keys[key_hash]
                valid_for_s = CACHE_TTL_S if left_s is None else min(left_s, CACHE_TTL_S)
                cached = CachedKey(workspaces[key_hash], key, checked_at, valid_for_s)
                found[api_key] = self._cache[api_key] = cached
        while len(self._cache) > MAX_CACHED_KEYS:
            del self._cache[next(iter(self._cache))]  # the least recently checked
        return found


def _unknown_key(_: str) -> Unauthenticated:
    return Unauthenticated("This API key is unknown, has expired, or has been revoked.")
