"""A request body stream that reports upload progress."""

from collections.abc import AsyncIterator, Callable, Iterator

import httpx

from runtally.contract import limits

OnProgress = Callable[[int, int], None]
"""Called with the bytes sent so far and the total. A retry restarts the count from zero."""

CHUNK_BYTES = 256 * limits.KIB


class ProgressStream(httpx.SyncByteStream, httpx.AsyncByteStream):
    def __init__(self, content: bytes, on_progress: OnProgress) -> None:
        self._content = content
        self._on_progress = on_progress

    def __iter__(self) -> Iterator[bytes]:
        total = len(self._content)
        for start in range(0, total, CHUNK_BYTES):
            yield self._content[start : start + CHUNK_BYTES]
            self._on_progress(min(start + CHUNK_BYTES, total), total)

    async def __aiter__(self) -> AsyncIterator[bytes]:
        for chunk in self:
            yield chunk
