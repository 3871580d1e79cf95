"""Splits a multipart body into its files."""

import re
from collections.abc import Iterator

from multipart import (  # type: ignore[import-untyped]
    MultipartError,
    MultipartSegment,
    PushMultipartParser,
    parse_options_header,
)

from runtally.contract import limits
from runtally.contract.errors import TooLarge
from runtally.report_formats.errors import ParseError

MAX_FILES = 50_000

_CHUNK_BYTES = limits.MIB
_FIRST_BOUNDARY = re.compile(rb"--([ -~]{1,200})\r\ncontent-", re.IGNORECASE)


def find_boundary(body: bytes, content_type: str) -> bytes | None:
    """Returns the multipart boundary, or None if the body is a single file.

    The API accepts any Content-Type, so the header may be missing, have no boundary, or claim
    multipart for a single file. The `multipart` library takes the boundary only from the header.
    """
    if opening := _FIRST_BOUNDARY.match(body):
        return opening[1]
    kind, options = parse_options_header(content_type)
    boundary = options.get("boundary", "").encode(errors="ignore")
    is_used = kind.startswith("multipart/") and boundary and b"--" + boundary in body
    return boundary if is_used else None


def iter_files(body: bytes, boundary: bytes) -> Iterator[tuple[str, bytes]]:
    """Yields each part's name and content.

    This uses the push parser because `MultipartParser` keeps every part: on 50,000 files it took
    134 MiB against 3 MiB, and over twice the time.
    """
    count, name = 0, ""
    pieces: list[bytes | bytearray] = []
    try:
        with PushMultipartParser(boundary, header_charset="latin-1") as parser:
            for start in range(0, len(body), _CHUNK_BYTES):
                for event in parser.parse(body[start : start + _CHUNK_BYTES]):
                    if isinstance(event, MultipartSegment):
                        count += 1
                        name = _name_of(event)
                        if count > MAX_FILES:
                            raise TooLarge(
                                f"The upload has over {MAX_FILES:,} files. Split it into shards."
                            )
                    elif event is not None:
                        pieces.append(event)
                    else:
                        content, pieces = b"".join(pieces), []
                        yield name, content
    except MultipartError as error:
        raise ParseError(
            f"part {max(count, 1)}: the body is truncated or malformed ({error}). Send it again"
        ) from None
    if not count:
        raise ParseError("the multipart body has no file. Attach a test report")


def _name_of(part: MultipartSegment) -> str:
    # Headers are parsed as Latin-1, which accepts any bytes, so no file is rejected for its name.
    name = (part.filename or part.name or "").encode("latin-1", "replace").decode(errors="replace")
    return name if part.filename else f"the form field `{name}`"
