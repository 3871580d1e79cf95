"""Chooses the id of a response's charge, so that reporting it twice charges once.

A response's own id is not enough: embeddings have none, and mocks and some hosts repeat one, even
with the same usage. So within a process, two reports are of one call only if they share the SDK's
usage object. Between processes, an id that is long enough to be unique is trusted.
"""

import logging
import threading
from collections import OrderedDict
from hashlib import blake2b

from runtally.client import wire
from runtally.client.forks import reset_after_fork
from runtally.client.response_usage import ResponseUsage

log = logging.getLogger("runtally")

REMEMBERED_CHARGES = 1_000
MIN_UNIQUE_ID_CHARS = 24  # Anthropic's ids have 28, and OpenAI's 38 or more
MAX_ID_PREFIX_CHARS = 100


class UsageIds:
    def __init__(self) -> None:
        # By digest and the address of the usage object, which is kept so that none can reuse it.
        self._recent: OrderedDict[tuple[str, int], tuple[str, object]] = OrderedDict()
        self._warned = False
        self._lock = threading.Lock()
        reset_after_fork(self)

    def after_fork(self) -> None:
        self._lock = threading.Lock()

    def id_for(self, run_id: str, response: ResponseUsage) -> str:
        if response.source is None:
            return wire.new_id()
        content = wire.encode([run_id.lower(), response.response_id, response.usage])
        digest = blake2b(content, digest_size=8).hexdigest()
        key = digest, id(response.source)
        with self._lock:
            if key not in self._recent:
                self._recent[key] = (
                    self._new_id(response.response_id or "", digest),
                    response.source,
                )
                if len(self._recent) > REMEMBERED_CHARGES:
                    self._recent.popitem(last=False)
            return self._recent[key][0]

    def _new_id(self, response_id: str, digest: str) -> str:
        if len(response_id) < MIN_UNIQUE_ID_CHARS:
            return wire.new_id()
        if all(digest != earlier for earlier, _ in self._recent):
            return f"{response_id[:MAX_ID_PREFIX_CHARS]}:{digest}"
        if not self._warned:
            self._warned = True
            log.warning(
                "runtally: two responses have the id %r and the same usage, and both are charged. "
                "If they are copies of one, report them with the same `id`.",
                response_id,
            )
        return wire.new_id()


usage_ids = UsageIds()
