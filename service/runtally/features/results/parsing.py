"""Parses a request body into an `Upload`, or grades. These functions may run in a child process."""

from runtally.contract import limits
from runtally.contract.codec.gzipped import GZIP_MAGIC, gunzip
from runtally.contract.codec.json_text import clipped
from runtally.contract.codec.requests import decode_request
from runtally.contract.credentials import mask_text
from runtally.contract.metric_options import NO_METRIC_OPTIONS, MetricOptions
from runtally.contract.results import GradeResults, ImportQuery, UploadOptions
from runtally.engine.idempotency import digest_of
from runtally.features.results.chunks import pack
from runtally.features.results.large_json import Body, options_of, read_large_upload
from runtally.models.uploads import (
    FILE_READER_VERSION,
    JSON_DETAILS_READER_VERSION,
    JSON_METRICS_READER_VERSION,
    Upload,
)
from runtally.report_formats import ParsedResults, read_results, read_upload
from runtally.report_formats.archive import ZIP_MAGIC
from runtally.report_formats.exit_codes import apply_exit_code
from runtally.report_formats.metrics import has_metric_fields
from runtally.report_formats.pass_marks import apply_pass_marks, warn_of_unknown_metrics
from runtally.report_formats.text import clean_text

_MAX_INLINE_BYTES = 16 * limits.KIB


def is_quick_to_read(body: bytes) -> bool:
    """Whether the body is small and uncompressed, and so can be parsed on the event loop."""
    return len(body) <= _MAX_INLINE_BYTES and GZIP_MAGIC not in body and ZIP_MAGIC not in body


def parse_json_upload(
    upload_id: str,
    document: bytes,
    gzipped: bool,
    kind: type[Body],
    of_run: MetricOptions = NO_METRIC_OPTIONS,
) -> tuple[Body, Upload]:
    """Returns the request body without `results`, and the results as an upload."""
    document = gunzip(document, limits.UPLOAD_BYTES) if gzipped else document
    if len(document) > limits.BODY_BYTES:
        body, parsed = read_large_upload(document, kind, of_run)
    else:
        body = decode_request(document, kind)
        parsed, body.results = read_results(body.results, options_of(body, of_run)), []
    has_details = parsed.masked or any(result.retries for result in parsed.results)
    has_metrics = parsed.has_named or any(map(has_metric_fields, parsed.results))
    if isinstance(body, UploadOptions):
        _apply_options(parsed, body)
    else:
        apply_pass_marks(parsed, of_run.pass_marks)
    upload = pack(upload_id, parsed)
    if has_metrics:
        upload.reader_version = JSON_METRICS_READER_VERSION
    elif has_details:
        upload.reader_version = JSON_DETAILS_READER_VERSION
    return body, upload


def parse_files(
    upload_id: str, body: bytes, gzipped: bool, content_type: str, query: ImportQuery
) -> Upload:
    files = gunzip(body, limits.UPLOAD_BYTES) if gzipped else body
    parsed = read_upload(files, content_type, query.format, query.metric_options())
    _apply_options(parsed, query)
    upload = pack(upload_id, parsed)
    upload.reader_version = FILE_READER_VERSION
    return upload


def parse_grades(document: bytes, gzipped: bool) -> tuple[GradeResults, str]:
    """Returns the grades with their messages ready to store, and the digest of what was sent."""
    body = decode_request(
        gunzip(document, limits.BATCH_BYTES) if gzipped else document, GradeResults
    )
    digest = digest_of(body)
    for grade in body.grades:
        if grade.message:
            grade.message = clipped(mask_text(clean_text(grade.message)), limits.TEST_TEXT_BYTES)
    return body, digest


def _apply_options(parsed: ParsedResults, options: UploadOptions) -> None:
    if options.cut_short:
        parsed.cut_short = mask_text(options.cut_short)
    apply_exit_code(parsed, options.exit_code)
    # After the exit code, which knows nothing of the failures that pass marks add.
    metric_options = options.metric_options()
    apply_pass_marks(parsed, metric_options.pass_marks)
    warn_of_unknown_metrics(parsed, metric_options)
    if parsed.cut_short:
        parsed.warnings = [*parsed.warnings, f"The tests were cut short. {parsed.cut_short}"]
