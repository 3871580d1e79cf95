"""Parses a request body into an `Upload`. These functions may run in a child process."""

from runtally.contract import limits
from runtally.contract.codec.gzipped import GZIP_MAGIC, gunzip
from runtally.contract.codec.requests import decode_request
from runtally.contract.results import ReportFormat
from runtally.features.results.chunks import pack
from runtally.features.results.large_json import Body, read_large_upload
from runtally.models.uploads import Upload
from runtally.report_formats import read_results, read_upload
from runtally.report_formats.archive import ZIP_MAGIC

_MAX_INLINE_BYTES = 16 * limits.KIB


def is_quick_to_read(body: bytes) -> bool:
    """Whether the body is small and uncompressed, and so can be parsed on the event loop."""
    return len(body) <= _MAX_INLINE_BYTES and GZIP_MAGIC not in body and ZIP_MAGIC not in body


def parse_json_upload(
    upload_id: str, document: bytes, gzipped: bool, kind: type[Body]
) -> tuple[Body, Upload]:
    """Returns the request body without `results`, and the results as an upload."""
    document = gunzip(document, limits.UPLOAD_BYTES) if gzipped else document
    if len(document) > limits.BODY_BYTES:
        body, parsed = read_large_upload(document, kind)
    else:
        body = decode_request(document, kind)
        parsed, body.results = read_results(body.results), []
    return body, pack(upload_id, parsed)


def parse_files(
    upload_id: str, body: bytes, gzipped: bool, content_type: str, format_: ReportFormat | None
) -> Upload:
    files = gunzip(body, limits.UPLOAD_BYTES) if gzipped else body
    return pack(upload_id, read_upload(files, content_type, format_))
