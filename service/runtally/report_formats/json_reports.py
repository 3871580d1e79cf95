"""Detects which JSON format a file is in, and parses runtally's own JSON and JSON Lines."""

from collections.abc import Set
from typing import Any

from msgspec import Raw

from runtally.contract.results import ReportFormat
from runtally.report_formats.collector import ResultCollector
from runtally.report_formats.ctrf import read_ctrf
from runtally.report_formats.errors import ParseError, not_a_report
from runtally.report_formats.inspect_ai import read_inspect
from runtally.report_formats.jest import is_jest, read_jest
from runtally.report_formats.json_document import (
    LINE,
    JsonOutline,
    TrailingData,
    decode_raw,
    for_each_line,
    for_each_row,
    is_list,
    is_object,
    is_present,
    outline_of,
    sanitize_json,
    validate_json,
)
from runtally.report_formats.other_formats import check_row, side_file_named
from runtally.report_formats.promptfoo import PromptfooReader, is_promptfoo_row
from runtally.report_formats.rows import RowReader, has_result_fields


def read_json(document: bytes, format: ReportFormat | None, collector: ResultCollector) -> None:
    document = sanitize_json(document, collector)
    if format is ReportFormat.JSONL:
        return _read_lines(document, collector)
    try:
        root = validate_json(document)
    except TrailingData:
        if format not in (None, ReportFormat.JSON) or not _begins_with_a_row(document):
            raise
        return _read_lines(document, collector)
    try:
        return _read_value(root, format, collector)
    except ParseError:
        if (side_file := side_file_named(collector.file.name)) and not _resembles_a_report(root):
            raise side_file from None
        raise


def _resembles_a_report(root: Raw) -> bool:
    """Whether a file with an error is a report all the same, which must never be skipped."""
    outer = outline_of(root)
    if _detect_format(outer, outline_of(outer.results)) is not ReportFormat.JSON:
        return True
    rows = next((rows for rows in (outer.results, outer.items) if is_list(rows)), root)
    value = decode_raw(rows)
    return any(map(_is_row, value if isinstance(value, list) else [value]))


def _read_value(root: Raw, format: ReportFormat | None, collector: ResultCollector) -> None:
    outer = outline_of(root)
    inner = outline_of(outer.results)
    match format or _detect_format(outer, inner):
        case ReportFormat.CTRF:
            read_ctrf(inner, collector)
        case ReportFormat.INSPECT:
            read_inspect(outer, collector)
        case ReportFormat.JEST:
            read_jest(outer, collector)
        case ReportFormat.PROMPTFOO:
            reader = PromptfooReader(collector)
            for_each_row(
                (inner if is_list(inner.results) else outer).results, "results", reader.read
            )
            reader.finish()
        case _:
            _read_list(root, outer, collector)


def _detect_format(outer: JsonOutline, inner: JsonOutline) -> ReportFormat:
    if is_object(outer.eval):
        return ReportFormat.INSPECT
    if is_jest(outer):
        return ReportFormat.JEST
    if is_present(inner.tests):
        return ReportFormat.CTRF
    if is_list(inner.results):
        return ReportFormat.PROMPTFOO
    return ReportFormat.JSON  # a bare promptfoo list is detected later, row by row


class _MixedRowReader:
    """Reads runtally's rows or promptfoo's, as both come as a bare list and as JSON Lines."""

    def __init__(self, collector: ResultCollector) -> None:
        self._runtally = RowReader(collector, in_file=True)
        self._promptfoo = PromptfooReader(collector)
        self._is_first = True
        self.finish = self._promptfoo.finish

    def read(self, row: Any) -> None:
        if self._is_first:
            check_row(row)
            self._is_first = False
        (self._promptfoo if is_promptfoo_row(row) else self._runtally).read(row)


def _read_list(root: Raw, outer: JsonOutline, collector: ResultCollector) -> None:
    reader = _MixedRowReader(collector)
    lists = {"": root, "results": outer.results, "items": outer.items}
    if (path := next((path for path, rows in lists.items() if is_list(rows)), None)) is not None:
        for_each_row(lists[path], path, reader.read)
    elif _is_row(row := decode_raw(root), collector.options.marked):  # JSON Lines, with one line
        reader.read(row)
    else:
        check_row(row)
        raise not_a_report("this JSON")
    reader.finish()


def _read_lines(document: bytes, collector: ResultCollector) -> None:
    reader = _MixedRowReader(collector)

    def read_line(line: bytes, number: int) -> None:
        row = validate_json(line, number)
        try:
            reader.read(decode_raw(row))
        except ParseError as error:
            raise error.at(f"line {number}") from None

    for_each_line(document, read_line)
    reader.finish()


def _begins_with_a_row(document: bytes) -> bool:
    line = LINE.search(document)
    return line is not None and line[0].startswith(b"{") and line[0].rstrip().endswith(b"}")


def _is_row(value: Any, marked: Set[str] = frozenset()) -> bool:
    return is_promptfoo_row(value) or (isinstance(value, dict) and has_result_fields(value, marked))
