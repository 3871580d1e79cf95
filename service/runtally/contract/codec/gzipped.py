"""Decompresses gzip data, with limits on memory and time.

This uses `zlib` directly, because `gzip` parses headers and padding in Python and cannot limit the
number of members. For each MiB, it took 230 ms on empty members, 110 ms on zero padding and 90 ms
on a long file name, and a request body is decompressed on the event loop. This code rejects the
first two within about 20 ms at any size, and reads the third in 1 ms for each MiB.
"""

import io
import zlib

from runtally.contract import limits
from runtally.contract.errors import TooLarge, UnreadableFile

GZIP_MAGIC = b"\x1f\x8b"

_CHUNK_BYTES = 16 * limits.KIB  # decompresses to at most about 16 MiB
_MAX_MEMBERS = 10_000
_GZIP_WINDOW = 16 + zlib.MAX_WBITS


def is_gzipped(data: bytes) -> bool:
    return data.startswith(GZIP_MAGIC)


def gunzip(data: bytes, limit_bytes: int) -> bytes:
    """Decompresses every member of a gzip stream. Raises `TooLarge` past `limit_bytes`."""
    compressed, content = io.BytesIO(data), io.BytesIO()
    for _ in range(_MAX_MEMBERS):
        _decompress_member(compressed, content, limit_bytes)
        if compressed.tell() == len(data):
            return content.getvalue()
    raise UnreadableFile(
        f"The gzip data has over {_MAX_MEMBERS:,} members. Compress it in one piece."
    )


def _decompress_member(compressed: io.BytesIO, content: io.BytesIO, limit_bytes: int) -> None:
    member = zlib.decompressobj(_GZIP_WINDOW)
    while not member.eof:
        chunk = compressed.read(_CHUNK_BYTES)
        if not chunk:
            raise UnreadableFile(
                f"The gzip data is truncated after {compressed.tell():,} bytes. Send all of it."
            )
        try:
            content.write(member.decompress(chunk, limit_bytes + 1 - content.tell()))
        except zlib.error as error:
            raise UnreadableFile(
                f"The gzip data is corrupt ({error}). Compress it again, or send it uncompressed."
            ) from None
        if content.tell() > limit_bytes:
            raise TooLarge(
                f"The content is over {limit_bytes:,} bytes after gunzip. Send it in smaller parts."
            )
    compressed.seek(-len(member.unused_data), io.SEEK_CUR)
