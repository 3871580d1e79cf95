"""Reads a zip archive within the upload's limits."""

import io
import sys
import zlib

from runtally.contract import limits
from runtally.report_formats.collector import ResultCollector
from runtally.report_formats.errors import ParseError, too_many_results

# Inspect compresses with Zstandard, which `zipfile` supports from Python 3.14.
if sys.version_info >= (3, 14):
    import zipfile

    from compression.zstd import ZstdError
else:
    from backports.zstd import ZstdError, zipfile

ZIP_MAGIC = b"PK\x03\x04"

_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_ZSTANDARD)
_DIRECTORY_ENTRY = b"PK\x01\x02"
_MAX_MEMBERS = limits.UPLOAD_RESULTS * 5 // 4  # one per sample, plus the log's journal
# `zipfile` raises any of these for a corrupt archive.
_CORRUPTION_ERRORS = (
    zipfile.BadZipFile,
    zlib.error,
    ZstdError,
    EOFError,
    OverflowError,
    RuntimeError,
    ValueError,
)


def is_archive(data: bytes) -> bool:
    return data.startswith(ZIP_MAGIC)


class ZipArchive:
    """An open zip archive. If several members have the same name, the last one is used."""

    def __init__(self, data: bytes, collector: ResultCollector) -> None:
        if data.count(_DIRECTORY_ENTRY) > _MAX_MEMBERS:
            raise too_many_results()
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _CORRUPTION_ERRORS:
            raise ParseError(
                "the zip archive is truncated or corrupt, so its members cannot be listed. "
                "Send the file once the tool has finished writing it"
            ) from None
        self._members = {member.filename: member for member in self._zip.infolist()}
        self.names = self._members.keys()
        collector.count_bytes(sum(member.file_size for member in self._members.values()))

    def read(self, name: str) -> bytes:
        member = self._members[name]
        if member.compress_type not in _METHODS:
            raise ParseError("its compression method is not supported. Use Deflate or Zstandard")
        try:
            with self._zip.open(member) as stream:
                # Passing a size bounds the decompression, even if the header is false.
                return stream.read(member.file_size + 1)
        except _CORRUPTION_ERRORS:
            raise ParseError("its data is corrupt or encrypted. Write the file again") from None
