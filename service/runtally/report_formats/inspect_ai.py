"""Parses Inspect AI logs: one JSON document, or a zip archive (`.eval`) of its parts."""

import re
from datetime import UTC, datetime
from typing import Any

from msgspec import Raw

from runtally.contract.codec.text_files import decode_file
from runtally.contract.metric_options import CREDITS, TOKENS
from runtally.contract.results import ResultStatus
from runtally.report_formats.archive import ZipArchive
from runtally.report_formats.collector import ParsedResult, ResultCollector
from runtally.report_formats.errors import ParseError
from runtally.report_formats.inspect_scores import ScoreReader
from runtally.report_formats.json_document import (
    JsonOutline,
    decode_raw,
    for_each_row,
    get_path,
    is_object,
    is_present,
    outline_of,
    sanitize_json,
    validate_json,
)
from runtally.report_formats.metrics import credits_of
from runtally.report_formats.numbers import parse_duration_ms, parse_number
from runtally.report_formats.text import (
    format_variables,
    join_paragraphs,
    quoted,
    suite_path,
    to_text,
)

# header.json is written when the evaluation ends. An unfinished log has only start.json.
_HEADERS = ("header.json", "_journal/start.json")
_SAMPLE = re.compile(r"samples/.*_epoch_\d+(/sample)?\.json", re.DOTALL)
_INTERRUPTIONS = {"cancelled": "was cancelled", "error": "failed"}


def read_inspect(log: JsonOutline, collector: ResultCollector) -> None:
    reader = _LogReader(log, collector)
    if is_present(log.samples):
        for_each_row(log.samples, "samples", reader.read_sample)
    reader.finish()


def read_inspect_archive(data: bytes, collector: ResultCollector) -> None:
    archive = ZipArchive(data, collector)
    header = next((name for name in _HEADERS if name in archive.names), None)
    if header is None:
        raise ParseError(
            "this zip archive is not an Inspect log, as it has no header.json. "
            "Unpack it, and send the reports in it"
        )
    name = header
    try:
        reader = _LogReader(outline_of(_read_member(archive, header, collector)), collector)
        for name in sorted(filter(_SAMPLE.fullmatch, archive.names)):
            reader.read_sample(decode_raw(_read_member(archive, name, collector)))
    except ParseError as error:
        raise error.at(f"member {quoted(name)}") from None
    reader.finish()


def _read_member(archive: ZipArchive, name: str, collector: ResultCollector) -> Raw:
    document, warning = decode_file(archive.read(name))
    if warning:
        collector.warn(warning)
    return validate_json(sanitize_json(document, collector))


class _LogReader:
    """Reads samples as results: the id is the name, and the task and model are the suite."""

    def __init__(self, log: JsonOutline, collector: ResultCollector) -> None:
        if not is_object(log.eval):
            raise ParseError("there is no `eval` object, so this is not an Inspect log")
        spec = decode_raw(log.eval)
        task, arguments = to_text(spec.get("task")), format_variables(spec.get("task_args_passed"))
        self._suite = suite_path(
            f"{task} ({arguments})" if arguments else task, to_text(spec.get("model"))
        )
        if task_id := to_text(spec.get("task_id")):
            collector.file.task = (task_id, self._suite)
            succeeded = decode_raw(log.status) == "success"
            collector.file.recency = (_timestamp(spec.get("created")), succeeded)
        self._log = log
        self._collector = collector
        self._scores = ScoreReader(collector)
        self._samples = 0

    def read_sample(self, sample: Any) -> None:
        if not isinstance(sample, dict):
            raise ParseError(f"{quoted(sample)} is not a sample. Write the log again")
        result = ParsedResult(
            name=to_text(sample.get("id")) or self._collector.placeholder_name(),
            suite=self._suite,
            status=ResultStatus.PENDING,
            duration_ms=parse_duration_ms(sample.get("total_time"), 1_000),
            output=_completion(sample.get("output")),
        )
        if error := sample.get("error"):
            result.status = ResultStatus.ERROR
            result.message = to_text(error.get("message") if isinstance(error, dict) else error)
            result.output = join_paragraphs(to_text(get_path(error, "traceback")), result.output)
        self._scores.read(result, sample)
        self._add_usage(result, sample.get("model_usage"))
        self._collector.add(result)
        self._samples += 1

    def _add_usage(self, result: ParsedResult, by_model: Any) -> None:
        """Adds up the models' tokens and costs. A sum that lacks a model's part is left out."""
        usages = list(by_model.values()) if isinstance(by_model, dict) else []
        for name, key in (TOKENS, "total_tokens"), (CREDITS, "total_cost"):
            parts = [parse_number(get_path(usage, key)) for usage in usages]
            if parts and None not in parts:
                total = sum(filter(None, parts))
                if (value := credits_of(total) if name == CREDITS else total) is not None:
                    self._collector.metrics.add(result, name, value, gated=False)

    def finish(self) -> None:
        self._scores.finish()
        status = to_text(decode_raw(self._log.status)) or ""
        total = parse_number(get_path(decode_raw(self._log.results), "total_samples")) or 0
        if status != "success":
            stop = _INTERRUPTIONS.get(status, "had not finished")
            reason = to_text(get_path(decode_raw(self._log.error), "message"))
            self._collector.mark_interrupted(
                f"The evaluation {stop}" + (f": {reason}" if reason else ".")
            )
        elif not self._samples:
            raise ParseError(
                "`samples`: the log has none. Run the evaluation without --no-log-samples, "
                "and send the whole log"
            )
        elif self._samples < total:
            self._collector.warn(f"The log holds {self._samples} of its {total:.0f} samples.")


def _timestamp(value: Any) -> float:
    try:
        moment = datetime.fromisoformat(value)
    except (TypeError, ValueError):
        return 0
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()


def _completion(output: Any) -> str | None:
    choices = get_path(output, "choices")
    first = choices[0] if isinstance(choices, list) and choices else None
    content = get_path(output, "completion") or get_path(first, "message", "content")
    if isinstance(content, list):
        return join_paragraphs(*(to_text(get_path(part, "text")) for part in content))
    return to_text(content)
