"""Decodes a large JSON upload in batches of rows. Decoded whole, it takes many times its size."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct, defstruct
from msgspec.structs import asdict, fields

from runtally.contract import limits
from runtally.contract.base import Request
from runtally.contract.codec.json_text import is_heavy, may_hold_unstorable, storable_tree
from runtally.contract.codec.requests import decode_as_is, decode_request, unpadded
from runtally.contract.errors import InvalidRequest
from runtally.contract.metric_options import MetricOptions
from runtally.contract.results import AppendResults, CreateTestRun
from runtally.report_formats.collector import (
    ParsedResult,
    ParsedResults,
    ResultCollector,
    mask_results,
)
from runtally.report_formats.errors import ParseError, too_many_results
from runtally.report_formats.json_document import (
    check_json_limits,
    for_each_row,
    replace_lone_surrogates,
)
from runtally.report_formats.rows import RowReader, convert_clean_rows

Body = TypeVar("Body", CreateTestRun, AppendResults)

_BATCH_ROWS = 256


class _Skipped(Struct, gc=False):
    """A row that is counted, and not decoded."""


class _Rows(Struct):
    results: list[_Skipped] = []


class _NeedsRowReader(Exception):
    """Stops the fast path, because a row needs `RowReader`."""


def read_large_upload(
    document: bytes, kind: type[Body], of_run: MetricOptions
) -> tuple[Body, ParsedResults]:
    """Returns the request body without `results`, and the same results as `read_results`."""
    check_json_limits(document, ResultCollector())
    # msgspec cannot skip a lone surrogate. A NUL can replace it, as later steps treat both alike.
    document = replace_lone_surrogates(unpadded(document), rb"\u0000")
    members = asdict(decode_as_is(document, _raw_struct_for(kind)))
    rows = members.pop("results") or Raw(b"[]")
    options = msgspec.json.encode({name: raw for name, raw in members.items() if raw})
    if is_heavy(options):
        raise InvalidRequest("The fields beside `results` are too large. Shorten them.")
    body = decode_request(options, kind)
    if len(decode_as_is(document, _Rows).results) > limits.UPLOAD_RESULTS:
        raise too_many_results()
    sanitize: Callable[[Any], Any] = (
        storable_tree if may_hold_unstorable(document) else lambda row: row
    )
    try:
        parsed = _read_fast(rows, sanitize)
        return body, parsed or _read_leniently(rows, sanitize, options_of(body, of_run))
    except ParseError as error:
        raise InvalidRequest(f"{error}.") from None


def options_of(body: CreateTestRun | AppendResults, of_run: MetricOptions) -> MetricOptions:
    """An append has no options of its own, and takes its run's."""
    return body.metric_options() if isinstance(body, CreateTestRun) else of_run


@cache
def _raw_struct_for(kind: Any) -> Any:
    members = [(field.encode_name, Raw, Raw()) for field in fields(kind)]
    return defstruct(kind.__name__, members, bases=(Request,))


def _read_fast(rows: Raw, sanitize: Callable[[Any], Any]) -> ParsedResults | None:
    results: list[ParsedResult] = []
    pending: list[Any] = []

    def flush() -> None:
        if (converted := convert_clean_rows(pending)) is None:
            raise _NeedsRowReader
        results.extend(converted)
        pending.clear()

    def add(row: Any) -> None:
        pending.append(sanitize(row))
        if len(pending) == _BATCH_ROWS:
            flush()

    try:
        for_each_row(rows, "results", add)
        flush()
    except _NeedsRowReader:
        return None
    return ParsedResults(results, masked=mask_results(results))


def _read_leniently(
    rows: Raw, sanitize: Callable[[Any], Any], options: MetricOptions
) -> ParsedResults:
    collector = ResultCollector(options)
    reader = RowReader(collector, in_file=False)
    for_each_row(rows, "results", lambda row: reader.read(sanitize(row)))
    return collector.finish()
