"""Pagination cursors: a position, with a checksum that binds it to its list and filters."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable, Iterable
from hashlib import blake2b
from typing import Any, TypeVar

import msgspec

from runtally.contract.base import Page, PageQuery
from runtally.contract.errors import InvalidCursor

T = TypeVar("T")

_CHECKSUM_BYTES = 8
_canonical_json = msgspec.json.Encoder(order="deterministic").encode


def write_cursor(position: object, *scope: object) -> str:
    """Encodes a position. `scope` is what the next request must repeat, such as its filters.

    The checksum detects corruption and reuse elsewhere. It is not secret: a cursor grants nothing.
    """
    return _with_checksum(msgspec.msgpack.encode(position), scope)


def read_cursor(cursor: str, kind: type[T], *scope: object) -> T:
    try:
        position = urlsafe_b64decode(cursor + "==")[:-_CHECKSUM_BYTES]
        if _with_checksum(position, scope) == cursor:
            return msgspec.msgpack.decode(position, type=kind)
    except (ValueError, msgspec.DecodeError):
        pass
    raise InvalidCursor(
        "This cursor is damaged, or comes from another list or other filters. Send `next_cursor` "
        "unchanged with the filters of the first page, or start again without it."
    )


def _with_checksum(position: bytes, scope: tuple[object, ...]) -> str:
    checksum = blake2b(position + _canonical_json(scope), digest_size=_CHECKSUM_BYTES).digest()
    return urlsafe_b64encode(position + checksum).rstrip(b"=").decode()


def page_of(
    items: Iterable[T], query: PageQuery, position: Callable[[T], Any], kind: Any, *scope: object
) -> Page[T]:
    """Paginates a short list in memory, by a unique, ascending `position` of the type `kind`."""
    ordered = sorted(items, key=position)
    if query.cursor is not None:
        after = read_cursor(query.cursor, kind, *scope)
        ordered = [item for item in ordered if position(item) > after]
    page = Page(items=ordered[: query.limit])
    if len(ordered) > query.limit:
        page.next_cursor = write_cursor(position(page.items[-1]), *scope)
    return page
