"""Parses the body of an import: splits it into files, decompresses them and detects each format."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from runtally.contract import limits
from runtally.contract.codec.gzipped import gunzip, is_gzipped
from runtally.contract.codec.text_files import decode_file
from runtally.contract.errors import TooLarge, UnreadableFile
from runtally.contract.metric_options import NO_METRIC_OPTIONS, MetricOptions
from runtally.contract.results import ReportFormat
from runtally.report_formats.archive import is_archive
from runtally.report_formats.collector import (
    FAILING_STATUSES,
    ParsedResults,
    ReportFile,
    ResultCollector,
)
from runtally.report_formats.csv_rows import is_csv, read_csv
from runtally.report_formats.errors import ParseError, SideFile, not_a_report, too_many_bytes
from runtally.report_formats.go_test import is_go_test, read_go_test
from runtally.report_formats.inspect_ai import read_inspect_archive
from runtally.report_formats.json_reports import read_json
from runtally.report_formats.other_formats import check_name
from runtally.report_formats.suite_ids import assign_suite_ids
from runtally.report_formats.superseded import drop_superseded_files
from runtally.report_formats.tap import is_tap, read_tap
from runtally.report_formats.text import printable
from runtally.report_formats.xml_reports import read_xml_report

_NON_WHITESPACE = re.compile(rb"\S")
# A leading bracket is not enough: it may also start a log line or a table's title.
_JSON_START = re.compile(rb'\s*+(?:\{\s*+["}]|\[\s*+[\[\]{])')
_LATE_START = re.compile(rb'\n(?=<\?xml|<testsuite|\{\s*+"|\[\s*+\{)')
_SAMPLE_BYTES = 4 * limits.KIB
_CONTROL_CHARACTER = re.compile(rb"[\x00-\x08\x0e-\x1a]")
_ALTERNATING_NULS = re.compile(rb"(?:[^\x00]\x00){8}")
_MAX_NAMED_SIDE_FILES = 3  # of one kind
_FENCE = re.compile(rb"```\w*+\r?\n")


def read_upload(
    body: bytes,
    content_type: str,
    format: ReportFormat | None,
    options: MetricOptions = NO_METRIC_OPTIONS,
) -> ParsedResults:
    """Reads a body of one file or several. One invalid file rejects the whole upload."""
    return read_files(_files_in(body, content_type), format, options)


def _files_in(body: bytes, content_type: str) -> Iterator[tuple[str, bytes]]:
    # Only the server has the `multipart` library.
    from runtally.report_formats.form_data import find_boundary, iter_files

    body = _decompress(body, limits.UPLOAD_BYTES)
    boundary = find_boundary(body, content_type)
    yield from iter_files(body, boundary) if boundary else [("", body)]


def read_files(
    files: Iterable[tuple[str, bytes]],
    format: ReportFormat | None = None,
    options: MetricOptions = NO_METRIC_OPTIONS,
) -> ParsedResults:
    """Reads files, given by name and content, as one upload. This needs no server package."""
    collector = ResultCollector(options)
    side_files: list[tuple[ReportFile, SideFile]] = []
    name, reports = "", 0
    try:
        for file_name, content in files:
            name = printable(file_name)
            collector.start_file(name)
            try:
                check_name(name)
                _read_file(_decompress(content, collector.remaining_bytes), format, collector)
                reports += 1
            except SideFile as side_file:
                # Its traceback would keep the file's content in memory.
                side_file.__context__ = side_file.__traceback__ = None
                side_files.append((collector.file, side_file))
            name = ""
        if side_files and not reports:
            file, reason = max(side_files, key=lambda pair: pair[1].has_advice)
            name = file.name
            raise reason
    except ParseError as error:
        raise UnreadableFile(
            f"Cannot read {name or 'the upload'}: {error}. Nothing was stored."
        ) from None
    drop_superseded_files(collector)
    _report_side_files(side_files, collector)
    assign_suite_ids(collector.files)
    return collector.finish()


def _report_side_files(
    side_files: list[tuple[ReportFile, SideFile]], collector: ResultCollector
) -> None:
    """Warns of them. A failure that only a skipped file shows must not go unnoticed."""
    if not side_files:
        return
    counts = Counter(error.what for _, error in side_files)
    has_failures = any(r.status in FAILING_STATUSES or r.flaky for r in collector.results)
    for file, error in side_files:
        collector.file = file
        if 0 < counts[error.what] <= _MAX_NAMED_SIDE_FILES:
            collector.warn(f"Skipped, as it is {error.what}.")
        elif count := counts.pop(error.what, 0):
            collector.warn(f"Skipped, as it is {error.what}. So were {count - 1:,} more.")
        if error.has_failures and not has_failures:
            collector.mark_cut_short(
                f"It is {error.what}, which is not read, and shows a failure that no report has."
            )


def _decompress(data: bytes, limit_bytes: int) -> bytes:
    try:
        return gunzip(data, limit_bytes) if is_gzipped(data) else data
    except TooLarge:
        raise too_many_bytes() from None
    except UnreadableFile as error:
        raise ParseError(error.detail[0].lower() + error.detail[1:-1]) from None


def _read_file(data: bytes, format: ReportFormat | None, collector: ResultCollector) -> None:
    if is_archive(data) and format in (None, ReportFormat.INSPECT):
        return read_inspect_archive(data, collector)
    collector.count_bytes(len(data))
    document = _strip_fence(_decode(data, collector))
    first_byte = _NON_WHITESPACE.search(document)
    if first_byte is None:
        raise ParseError("it is empty. Check that the tests ran and wrote their report")
    match format or _detect_format(document, first_byte[0], collector):
        case ReportFormat.JUNIT | ReportFormat.TRX:
            return read_xml_report(document, format, collector)
        case ReportFormat.GOTEST:
            return read_go_test(document, collector)
        case ReportFormat.TAP:
            return read_tap(document, collector)
        case ReportFormat.CSV:
            return read_csv(document, collector)
        case _:
            return read_json(document, format, collector)


def _decode(data: bytes, collector: ResultCollector) -> bytes:
    """Returns the file as UTF-8. Almost any bytes decode, so this rejects what is not text."""
    document, warning = decode_file(data)
    if _ALTERNATING_NULS.search(document, 0, 200):
        raise ParseError(
            "line 1: every other byte is zero, as in UTF-16 that is truncated, is corrupt or has "
            "no byte order mark. Save the file as UTF-8"
        )
    if warning:
        if len(_CONTROL_CHARACTER.findall(data, 0, _SAMPLE_BYTES)) > _SAMPLE_BYTES // 20:
            raise not_a_report("this binary file")
        collector.warn(warning)
    return document


def _detect_format(document: bytes, first_byte: bytes, collector: ResultCollector) -> ReportFormat:
    """Detects the format. XML gives `JUNIT` and JSON gives `JSON`, which their readers refine."""
    if first_byte == b"<":
        return ReportFormat.JUNIT
    if _JSON_START.match(document):
        return ReportFormat.GOTEST if is_go_test(document) else ReportFormat.JSON
    if is_csv(document, collector):
        return ReportFormat.CSV
    if is_tap(document):
        return ReportFormat.TAP
    if is_go_test(document):
        return ReportFormat.GOTEST
    if first_byte in b"[{":
        return ReportFormat.JSON
    if start := _LATE_START.search(document):
        line = document.count(b"\n", 0, start.end()) + 1
        raise ParseError(f"line {line}: other text precedes the test report. Remove that text")
    raise not_a_report("this text")


def _strip_fence(document: bytes) -> bytes:
    """Removes the Markdown code fence around a file that was copied from a chat."""
    if fence := _FENCE.match(document):
        content = document[fence.end() :].rstrip()
        if not content.endswith(b"```"):
            raise ParseError("line 1: the code fence is not closed. Send the whole file")
        return b"\n" + content[:-3]
    return document
