"""Parses results from CSV, including the variations that spreadsheets and people produce."""

import csv
import io
import re
from collections.abc import Set
from typing import NamedTuple

from runtally.contract import limits
from runtally.report_formats.collector import ResultCollector
from runtally.report_formats.errors import ParseError, check_value_count
from runtally.report_formats.rows import RowReader, has_result_fields, is_units_or_totals

_DELIMITERS = ",;\t|"
_HEADER_WITHIN_LINES = 50
_HEADER_WITHIN_BYTES = 64 * limits.KIB

csv.field_size_limit(limits.UPLOAD_BYTES)  # the default rejects a cell with a long log


class _Header(NamedTuple):
    offset: int
    lines_above: int
    delimiter: str


def is_csv(document: bytes, collector: ResultCollector) -> bool:
    return _find_header(document, collector.options.marked) is not None


def read_csv(document: bytes, collector: ResultCollector) -> None:
    header = _find_header(document, collector.options.marked)
    if header is None:
        raise ParseError(
            f"lines 1 to {_HEADER_WITHIN_LINES}: there is no header. "
            "Add one with the columns `name` and `status`"
        )
    check_value_count(document, header.delimiter.encode() + b"\r\n")
    stream = io.BytesIO(document)
    stream.seek(header.offset)
    lines = io.TextIOWrapper(stream, encoding="utf-8", newline="")
    table = csv.reader(lines, delimiter=header.delimiter, skipinitialspace=True, strict=True)
    decimal_comma = _has_decimal_commas(document, header)
    reader = RowReader(collector, in_file=True, is_table=True, decimal_comma=decimal_comma)
    line = header.lines_above + 1
    try:
        headings = cells = [cell.strip() for cell in next(table)]
        line += 1
        for row in table:
            cells = [cell.strip() for cell in row]
            if any(cells) and cells != headings:
                _read_row(headings, cells, reader, collector)
            line = header.lines_above + table.line_num + 1
    except csv.Error:
        raise ParseError(
            f"line {line}: a quotation mark is not closed, so the file is truncated or malformed. "
            "Send the whole file, and double any quotation mark inside a cell"
        ) from None
    except ParseError as error:
        raise error.at(f"line {header.lines_above + table.line_num}") from None
    if document.endswith((b"\n", b"\r")):
        return
    if table.line_num == 1:
        raise ParseError(
            f"line {line - 1}: the file ends within its header, so it is truncated or has lost "
            "its line breaks. With curl, send it with --data-binary, not -d"
        )
    if len(cells) < len(headings) and any(cells):
        if not has_result_fields(headings[: len(cells)], collector.options.marked):
            raise ParseError(f"line {line - 1}: the last row is truncated. Send the whole file")
        collector.warn("The last row is short and has no line break. The file may be truncated.")


def _read_row(
    headings: list[str], cells: list[str], reader: RowReader, collector: ResultCollector
) -> None:
    if any(cells[len(headings) :]):
        collector.warn("Cells beyond the last column were ignored. Quote cells with separators.")
    row = dict(zip(headings, cells + [""] * (len(headings) - len(cells)), strict=False))
    if is_units_or_totals(row):
        collector.warn("Rows with no status and no test name, such as totals, were ignored.")
    else:
        reader.read(row)


def _has_decimal_commas(document: bytes, header: _Header) -> bool:
    """Whether the table writes decimals with a comma.

    With semicolons as delimiters, any comma in a number counts. Otherwise some number must be
    unambiguous, such as `0,160` or `2,5`.
    """
    edge = b'"' if header.delimiter == "," else re.escape(header.delimiter.encode()) + rb'"\r\n'
    number = rb"[\d.]++,\d++" if header.delimiter == ";" else rb"0,\d++|[\d.]++,(?!\d{3}\b)\d++"
    return re.search(rb"[%b]-?(?:%b)(?![^%b])" % (edge, number, edge), document) is not None


def _find_header(document: bytes, marked: Set[str]) -> _Header | None:
    """Finds the first line with name and status columns. A title may precede it."""
    offset = 0
    lines = document[:_HEADER_WITHIN_BYTES].splitlines(keepends=True)
    for number, line in enumerate(lines[:_HEADER_WITHIN_LINES]):
        text = line.decode(errors="ignore")
        for delimiter in _DELIMITERS:
            if has_result_fields(next(csv.reader([text], delimiter=delimiter), []), marked):
                return _Header(offset, number, delimiter)
        offset += len(line)
    return None
