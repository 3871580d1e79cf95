"""Parses promptfoo's JSON output, which has a row for each provider, prompt and test case."""

import json
import re
from collections import defaultdict
from typing import Any, NamedTuple

from runtally.contract.metric_options import CREDITS, SCORE, TOKENS
from runtally.contract.results import ResultStatus
from runtally.report_formats.collector import ParsedResult, ResultCollector
from runtally.report_formats.errors import ParseError
from runtally.report_formats.json_document import get_path
from runtally.report_formats.metrics import credits_of
from runtally.report_formats.numbers import parse_duration_ms, parse_number
from runtally.report_formats.text import (
    format_variables,
    short_digest,
    shorten_name,
    suite_path,
    to_text,
)

_FAILURE_REASONS = {1: ResultStatus.FAILED, 2: ResultStatus.ERROR}
_MAX_LABEL_CHARS = 120
# A prompt from a file is labelled with the file's name and then its text.
_FROM_FILE = re.compile(r"(\S{1,100}\.\w{1,6}): ")


class _Row(NamedTuple):
    result: ParsedResult
    provider: str | None
    prompt: str
    prompt_file: str | None
    column: float
    assertions: str


def is_promptfoo_row(row: Any) -> bool:
    if not isinstance(row, dict) or "success" not in row or "name" in row:
        return False
    return isinstance(row.get("prompt"), dict)


class PromptfooReader:
    """Names a result by its description and variables, and its suite by provider and prompt.

    Positions are not used, so adding or moving a test does not rename others. Repeats are trials.
    """

    def __init__(self, collector: ResultCollector) -> None:
        self._collector = collector
        self._rows: list[_Row] = []

    def read(self, row: Any) -> None:
        if not isinstance(get_path(row, "success"), bool):
            raise ParseError("`success` is not true or false, so this is not a promptfoo result")
        status = _status(row)
        reason = row.get("error") or get_path(row, "gradingResult", "reason")
        result = ParsedResult(
            name=_name(row),
            status=status,
            duration_ms=parse_duration_ms(row.get("latencyMs")),
            score=parse_number(row.get("score")),
            message=None if status is ResultStatus.PASSED else to_text(reason),
            output=to_text(get_path(row, "response", "output")),
        )
        self._add_metrics(result, row)
        self._collector.add(result)
        prompt = _first_text(row.get("prompt"), "label", "display", "raw") or ""
        from_file = _FROM_FILE.match(prompt)
        self._rows.append(
            _Row(
                result,
                provider=_first_text(row.get("provider"), "label", "id"),
                prompt=shorten_name(" ".join(prompt.split()), _MAX_LABEL_CHARS),
                prompt_file=from_file[1] if from_file else None,
                column=parse_number(row.get("promptIdx")) or 0,
                assertions=short_digest(
                    json.dumps(get_path(row, "testCase", "assert"), sort_keys=True)
                ),
            )
        )

    def _add_metrics(self, result: ParsedResult, row: dict[str, Any]) -> None:
        metrics = self._collector.metrics
        metrics.add_named(result, row.get("namedScores"))
        credits = credits_of(row.get("cost", get_path(row, "response", "cost")))
        tokens = parse_number(get_path(row, "response", "tokenUsage", "total"))
        for name, value in (CREDITS, credits), (TOKENS, tokens):
            if value is not None:
                metrics.add(result, name, value, gated=False)

    def finish(self) -> None:
        """Assigns suites, and disambiguates different tests that would have the same name."""
        # `score` averages the named scores whatever their direction, so they are gated instead.
        has_named_scores = any(row.result.metrics for row in self._rows)
        for result in (row.result for row in self._rows):
            if result.score is not None:
                self._collector.metrics.add(result, SCORE, result.score, gated=not has_named_scores)
        prompts_in_file: dict[str | None, set[str]] = defaultdict(set)
        columns: dict[tuple[str | None, str], set[float]] = defaultdict(set)
        assertions: dict[str, set[str]] = defaultdict(set)
        for row in self._rows:
            prompts_in_file[row.prompt_file].add(row.prompt)
            columns[row.provider, row.prompt].add(row.column)
            assertions[row.result.name].add(row.assertions)
        # One provider may be listed twice, with other settings and no label.
        ordinals = {
            (*pair, column): ordinal
            for pair, found in columns.items()
            for ordinal, column in enumerate(sorted(found), start=1)
        }
        for row in self._rows:
            # A prompt with its own file is named after it, so an edit keeps its history.
            named_by_file = row.prompt_file and len(prompts_in_file[row.prompt_file]) == 1
            ordinal = ordinals[row.provider, row.prompt, row.column]
            row.result.suite = suite_path(
                row.provider if ordinal == 1 else f"{row.provider} #{ordinal}",
                row.prompt_file if named_by_file else row.prompt,
            )
            if len(assertions[row.result.name]) > 1:
                row.result.name += f" [{row.assertions}]"


def _status(row: dict[str, Any]) -> ResultStatus:
    if row["success"]:
        return ResultStatus.PASSED
    if isinstance(reason := row.get("failureReason"), int) and reason in _FAILURE_REASONS:
        return _FAILURE_REASONS[reason]
    # In older versions, an error differs from a failure only in having no output to grade.
    judged = row.get("gradingResult") or get_path(row, "response", "output") is not None
    return ResultStatus.ERROR if row.get("error") and not judged else ResultStatus.FAILED


def _name(row: dict[str, Any]) -> str:
    description = to_text(get_path(row, "testCase", "description") or row.get("description"))
    # The row's own `vars` may include a session id or an earlier test's output.
    variables = get_path(row, "testCase", "vars") if "testCase" in row else row.get("vars")
    settings = format_variables(variables)
    if description and settings:
        return f"{description} ({settings})"
    return description or settings or "(no variables)"


def _first_text(value: Any, *keys: str) -> str | None:
    if not isinstance(value, dict):
        return to_text(value)
    return next(filter(None, (to_text(value.get(key)) for key in keys)), None)
