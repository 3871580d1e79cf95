"""Parses rows in runtally's own format, results and agent scenarios, accepting many spellings."""

import functools
import re
from collections.abc import Iterable, Set
from typing import Any

import msgspec

from runtally.contract import limits
from runtally.contract.base import UUID_PATTERN
from runtally.contract.errors import InvalidRequest
from runtally.contract.metric_options import (
    CREDITS,
    NO_METRIC_OPTIONS,
    SCORE,
    TOKENS,
    MetricOptions,
    folded,
)
from runtally.contract.results import ResultStatus
from runtally.report_formats.collector import (
    ParsedResult,
    ParsedResults,
    ResultCollector,
    mask_results,
)
from runtally.report_formats.errors import ParseError, too_many_results
from runtally.report_formats.numbers import parse_duration_ms, parse_number
from runtally.report_formats.retries import set_retries
from runtally.report_formats.text import (
    clean_text,
    is_blank,
    quoted,
    shorten_name,
    suite_path,
    to_text,
)

# Each field's aliases, in lower case without punctuation. If a row has several, the first wins.
_ALIASES = {
    "name": "name testname test testcase title",
    "suite": "suite suitename testsuite classname",
    "status": "status result outcome verdict",
    "passed": "passed pass success ok",
    "duration_ms": "durationms timems elapsedms latencyms",
    "duration_s": "durations durationsec durationseconds seconds",
    "duration": "duration",
    "score": "score",
    "metrics": "metrics",
    "credits": "credits",
    "tokens": "tokens totaltokens",
    "agent_run_id": "agentrunid",
    "flaky": "flaky",
    "retries": "retries",
    "suite_id": "suiteid",
    "message": "message errormessage",
    "output": "output",
    "scenario_id": "scenarioid",
    "user_message": "usermessage",
    "agent_response": "agentresponse",
    "tools_called": "toolscalled",
    "notes": "notes",
}
_FIELDS = {
    alias: (field, rank)
    for field, aliases in _ALIASES.items()
    for rank, alias in enumerate(aliases.split())
}
_STATUS_WORDS = {
    word: status
    for status, words in {
        ResultStatus.PASSED: "passed pass ok true yes y success succeeded 1 1.0",
        ResultStatus.FAILED: "failed fail failure false no n 0 0.0",
        ResultStatus.ERROR: "error errored broken",
        ResultStatus.SKIPPED: "skipped skip ignored disabled",
        ResultStatus.PENDING: "pending",
    }.items()
    for word in words.split()
}
_PUNCTUATION = re.compile(r"[\W_]+")
_UUID = re.compile(UUID_PATTERN)
# How a table flattens `metrics`.
_METRICS_PREFIX = "metrics."
_MAX_KEY_CHARS = 100
_SUMMARY_ROWS = frozenset({"total", "totals", "grand total", "sum", "average", "mean"})

_CLEAN_KEYS = frozenset(
    {"name", "status", "suite", "duration_ms", "score", "flaky", "message", "output"}
    | {"retries", "suite_id"}
)
# Encoded results with any of these need `RowReader`: a control or colour code, NaN, a negative
# duration or an empty string.
_SLOW_PATH_MARKERS = (b"\\u00", b"x1B", b"#27;", b'":null', b'_ms":-', b'":""')


def read_results(rows: list[Any], options: MetricOptions = NO_METRIC_OPTIONS) -> ParsedResults:
    """Converts the decoded `results` list of a JSON request."""
    if len(rows) > limits.UPLOAD_RESULTS:
        raise too_many_results()
    if (results := convert_clean_rows(rows)) is not None:
        return ParsedResults(results, masked=mask_results(results))
    collector = ResultCollector(options)
    reader = RowReader(collector, in_file=False)
    for index, row in enumerate(rows):
        try:
            reader.read(row)
        except ParseError as error:
            raise InvalidRequest(f"`results[{index}]`: {error}.") from None
    return collector.finish()


def convert_clean_rows(rows: list[Any]) -> list[ParsedResult] | None:
    """Converts rows much faster than `RowReader`, or returns None if any row needs fixing."""
    try:
        results = msgspec.convert(rows, list[ParsedResult])
        encoded = msgspec.json.encode(results)
    except (msgspec.ValidationError, UnicodeError, OverflowError):
        return None
    if not _CLEAN_KEYS.issuperset(set().union(*rows)):
        return None
    if any(marker in encoded for marker in _SLOW_PATH_MARKERS):
        return None
    if any(result.status is not ResultStatus.PASSED for result in results if result.flaky):
        return None
    if any(abs(result.score) > limits.METRIC_VALUE for result in results if result.score):
        return None
    if any(len(result.suite_id or "") > limits.IDENTIFIER_CHARS for result in results):
        return None
    for result in results:
        if result.retries and not set_retries(result, result.retries):
            return None
    return results


def has_result_fields(keys: Iterable[str], marked: Set[str] = frozenset()) -> bool:
    """Whether these keys or column headings are enough for a result or a scenario.

    A metric that has a pass mark, as those in `marked` do, can stand in for the status.
    """
    fields = {named[0] if (named := _field_named(key)) else _metric_named(key) for key in keys}
    deciding = {"status", "passed", *marked, *(["metrics"] if marked else [])}
    return "scenario_id" in fields or ("name" in fields and not fields.isdisjoint(deciding))


def is_units_or_totals(row: dict[str, str]) -> bool:
    """Whether a table row holds units or totals, that is, has no status and no test name."""
    for heading, cell in row.items():
        field = named[0] if cell and (named := _field_named(heading)) else None
        if field in ("status", "passed", "scenario_id"):
            return False
        if field == "name" and cell.lower().rstrip(":") not in _SUMMARY_ROWS:
            return False
    return True


def _field_named(key: str) -> tuple[str, int] | None:
    """Returns the field that a key or column heading means, and the rank of that alias."""
    return _look_up(key) if len(key) <= _MAX_KEY_CHARS else None


def _metric_named(key: str) -> str:
    return folded(key[:_MAX_KEY_CHARS]).removeprefix(_METRICS_PREFIX)


@functools.lru_cache(maxsize=1_024)
def _look_up(key: str) -> tuple[str, int] | None:
    return _FIELDS.get(_PUNCTUATION.sub("", key).lower())


class RowReader:
    """Reads rows into a collector. In a file, a blank name or status is only a warning."""

    def __init__(
        self,
        collector: ResultCollector,
        *,
        in_file: bool,
        is_table: bool = False,
        decimal_comma: bool = False,
    ) -> None:
        self._collector = collector
        self._metrics = collector.metrics
        self._is_table = is_table
        self._in_file = in_file
        self._decimal_comma = decimal_comma

    def read(self, row: Any) -> None:
        if not isinstance(row, dict):
            raise ParseError(
                f"{quoted(row)} is not a result. Send an object with `name` and `status`"
            )
        fields, columns = self._split(row)
        status = self._status(fields)
        scenario_id = to_text(fields.get("scenario_id"))
        suite = fields.get("suite")
        result = ParsedResult(
            name=self._name(fields.get("name"), scenario_id),
            status=status,
            suite=suite_path(*map(to_text, suite)) if isinstance(suite, list) else to_text(suite),
            duration_ms=self._duration_ms(fields),
            flaky=status is ResultStatus.PASSED and is_true(fields.get("flaky")),
            message=to_text(fields.get("message")),
            output=to_text(fields.get("output")),
            scenario_id=scenario_id,
            user_message=to_text(fields.get("user_message")),
            agent_response=to_text(fields.get("agent_response")),
            tools_called=_tool_names(fields.get("tools_called")),
            notes=to_text(fields.get("notes")),
        )
        if isinstance(suite_id := fields.get("suite_id"), str):
            result.suite_id = shorten_name(clean_text(suite_id), limits.IDENTIFIER_CHARS) or None
        if not set_retries(result, fields.get("retries")):
            self._collector.warn("Values of `retries` that are not counts were ignored.")
        result.agent_run_id = self._agent_run_id(fields.get("agent_run_id"))
        self._add_metrics(result, fields, columns)
        self._collector.add(result)

    def _split(self, row: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
        """Returns a row's known fields, and its other columns."""
        keys: dict[str, tuple[int, str]] = {}
        columns = {}
        for key, value in row.items():
            if not (named := _field_named(key)):
                columns[folded(key) if self._is_table else key] = value
            elif (chosen := keys.setdefault(named[0], (named[1], key)))[1] != key:
                if named[1] < chosen[0]:
                    keys[named[0]], key = (named[1], key), chosen[1]
                self._metrics.ignore(key, row[key])
        return {field: row[key] for field, (_, key) in keys.items()}, columns

    def _add_metrics(
        self, result: ParsedResult, fields: dict[str, Any], columns: dict[str, Any]
    ) -> None:
        metrics, comma = self._metrics, self._decimal_comma
        for name in (SCORE, CREDITS, TOKENS):
            value = fields.get(name)
            if isinstance(value, bool) and name != SCORE:
                metrics.check_number(name, value, None, comma)
            elif (number := metrics.number(name, value, decimal_comma=comma)) is not None:
                if name == SCORE:
                    result.score = number  # of any size, as in the first release
                metrics.add(result, name, number, gated=True)
        if (named := fields.get("metrics")) is not None:
            metrics.add_named(result, _decoded(named), decimal_comma=comma)
        for key in [key for key in columns if key.startswith(_METRICS_PREFIX)]:
            flattened = {key.removeprefix(_METRICS_PREFIX): columns.pop(key)}
            metrics.add_named(result, flattened, decimal_comma=comma)
        for key, value in columns.items():
            metrics.add_column(result, key, value, decimal_comma=comma)

    def _agent_run_id(self, value: Any) -> str | None:
        if isinstance(value, str) and _UUID.search(value.strip()):
            return value.strip().lower()
        if not is_blank(value):
            self._collector.warn("Values of `agent_run_id` that are not a run's id were ignored.")
        return None

    def _name(self, value: Any, scenario_id: str | None) -> str:
        if isinstance(value, dict | list):
            raise ParseError(f"`name` is {quoted(value)}. Send it as text")
        if name := to_text(value) or scenario_id:
            return name
        if self._in_file:
            return self._collector.placeholder_name()
        raise ParseError("`name` is missing. Give the test's name, or a `scenario_id`")

    def _status(self, fields: dict[str, Any]) -> ResultStatus:
        status, verdict = parse_status(fields.get("status")), parse_status(fields.get("passed"))
        for field, understood in (("passed", verdict), ("status", status or verdict)):
            if understood is None and not is_blank(fields.get(field)):
                choices = "true or false" if field == "passed" else ", ".join(ResultStatus)
                raise ParseError(f"`{field}` is {quoted(fields[field])}. Use {choices}")
        if status is ResultStatus.PASSED and verdict not in (None, status):
            raise ParseError("`status` says passed, but `passed` disagrees. Send only one")
        if known := status or verdict:
            return known
        if "scenario_id" in fields or ("name" in fields and self._collector.options.pass_marks):
            return ResultStatus.PENDING
        if self._in_file and ("status" in fields or "passed" in fields):
            self._collector.warn("Rows with a blank status are pending.")
            return ResultStatus.PENDING
        raise ParseError(f"`status` is missing. Give one of {', '.join(ResultStatus)}")

    def _duration_ms(self, fields: dict[str, Any]) -> float | None:
        for field, unit_ms in (("duration_ms", 1), ("duration_s", 1_000), ("duration", 1)):
            if not is_blank(value := fields.get(field)):
                duration_ms = parse_duration_ms(value, unit_ms, decimal_comma=self._decimal_comma)
                if duration_ms is not None or not isinstance(value, int | float):
                    self._metrics.check_number(field, value, duration_ms, self._decimal_comma)
                if field == "duration" and parse_number(value):
                    self._collector.warn("`duration` has no unit, and was read as milliseconds.")
                return duration_ms
        return None


def parse_status(value: Any) -> ResultStatus | None:
    return _STATUS_WORDS.get(str(value).strip().lower())


def is_true(value: Any) -> bool:
    return value is not None and parse_status(value) is ResultStatus.PASSED


def _decoded(value: Any) -> Any:
    """Decodes an object that a table's cell holds as JSON."""
    try:
        return msgspec.json.decode(value, type=dict[str, float | str | None])
    except (TypeError, msgspec.DecodeError, UnicodeError):
        return value


def _tool_names(value: Any) -> list[str] | None:
    """Extracts tool names from a list of names, a list of calls, or a delimited string."""
    if is_blank(value):
        return None
    if isinstance(value, str):
        try:
            value = msgspec.json.decode(value, type=list[str])
        except (msgspec.DecodeError, UnicodeError):
            value = [name.strip(" []'\"") for name in re.split(r"[,;|\n]", value)]
    calls = value if isinstance(value, list) else [value]
    return [name for call in calls if (name := to_text(_tool_name(call)))]


def _tool_name(call: Any) -> Any:
    if not isinstance(call, dict):
        return call
    keys = ("name", "tool_name", "tool", "function")
    return next((_tool_name(call[key]) for key in keys if call.get(key)), call)
