"""Decodes users' text files, with Beautiful Soup's `UnicodeDammit`."""

import codecs
import logging
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from bs4.dammit import UnicodeDammit

# An XML declaration is not trusted for these. Real UTF-16 has a byte order mark, and files
# labelled Latin-1 are often Windows-1252, which the library tries next.
_MISLEADING_DECLARATIONS = ["utf-16", "iso-8859-1"]
# Python codecs that a file could declare, but that are not character sets. `idna` takes over 20 s
# on 100 MiB, and the escape codecs can return lone surrogates.
_UNSAFE_CODECS = ("idna", "punycode", "unicode-escape", "raw-unicode-escape")


class DecodedFile(NamedTuple):
    """A file's text as UTF-8 without a byte order mark. `warning` is set if it was not Unicode."""

    utf8: bytes
    warning: str | None


def decode_file(data: bytes) -> DecodedFile:
    """Tries the byte order mark, UTF-8, the XML declaration and Windows-1252, in that order."""
    decoded = _unicode_dammit()(
        data, user_encodings=["utf-8"], exclude_encodings=_MISLEADING_DECLARATIONS
    )
    text, encoding = decoded.unicode_markup or "", decoded.original_encoding or ""
    if text and decoded.contains_replacement_characters:
        warning = f"The file is not valid {encoding.upper()}. Invalid bytes were replaced."
    elif not encoding.startswith("utf-"):
        warning = f"The file is not valid UTF-8, so all of it was read as {encoding}."
    else:
        warning = None
    unchanged = encoding == "utf-8" and not warning  # saves a copy of a large file
    return DecodedFile(decoded.markup if unchanged else text.encode(), warning)


@cache
def _unicode_dammit() -> type["UnicodeDammit"]:
    """Imports and configures the library on first use, as most processes never read a file."""
    from bs4 import dammit

    # The library guesses with chardet or charset-normalizer if one happens to be installed.
    # charset-normalizer misread 265 of 414 Latin-1 files, and a misread name is another test.
    dammit.chardet_module = None
    logging.getLogger(dammit.__name__).disabled = True  # it would log for each invalid file

    class _CharacterSetsOnly(dammit.UnicodeDammit):
        def find_codec(self, charset: str) -> str | None:
            # `exclude_encodings` cannot do this: it compares spellings, and a codec has many.
            with suppress(LookupError, ValueError):
                name = codecs.lookup(super().find_codec(charset) or "").name
                return None if name in _UNSAFE_CODECS else name
            return None

    return _CharacterSetsOnly
