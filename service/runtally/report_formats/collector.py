"""Collects the results and warnings of one upload, and enforces its limits."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import compress
from operator import attrgetter
from typing import Any

from msgspec import Struct

from runtally.contract import limits
from runtally.contract.codec.json_text import clipped
from runtally.contract.credentials import mask_text
from runtally.contract.errors import InvalidRequest
from runtally.contract.metric_options import NO_METRIC_OPTIONS, MetricOptions
from runtally.contract.results import Result, ResultStatus
from runtally.report_formats.errors import too_many_bytes, too_many_results
from runtally.report_formats.metrics import MetricReader

FAILING_STATUSES = (ResultStatus.FAILED, ResultStatus.ERROR)

_MAX_WARNINGS = 20
_MAX_MESSAGE_BYTES = 1_000
_UNNAMED = "(unnamed)"
_TEXT_FIELDS = ("message", "output", "user_message", "agent_response", "notes")


class ParsedResult(Result, kw_only=True, gc=False):
    """`suite_id` tells apart suites that share a name, such as JUnit's `testsuite` elements.

    Results with one name but different `suite_id`s are different tests. The id should be the same
    in every build, since it is what keeps their histories apart. `metrics` leaves out `score`.
    """

    suite_id: str | None = None

    @property
    def is_evaluation(self) -> bool:
        """The repeats of an evaluation are trials, never retries."""
        return self.score is not None or self.scenario_id is not None or bool(self.metrics)


class ParsedResults(Struct):
    """Everything that was parsed from one upload."""

    results: list[ParsedResult]
    warnings: list[str] = []  # what the parser had to fix or guess
    broke_off: str | None = None  # why the test tool's own run was interrupted, if it was
    cut_short: str | None = None  # a sign that the tool stopped early, though it does not say so
    aborted: bool = False  # whether the tool may have stopped at any of its failures
    masked: bool = False  # whether credentials were masked in any text
    has_named: bool = False  # whether any result came with `metrics`
    ungated: set[str] = set()  # metrics that only a tolerance makes count in a verdict
    unscored: list[ParsedResult] = []  # a scorer gave these nothing, so no pass mark passes them


@dataclass(slots=True)
class Suite:
    """Results that their tool ran together, such as a `testsuite` element or a Jest file."""

    labels: Sequence[str]  # what may identify it, most stable first
    results: list[ParsedResult]
    # One sortable value for each result. Results of one name are different tests if these differ.
    keys: Sequence[Any] | None = None
    stamp: tuple[str, ...] | None = None  # a JUnit suite's name and time, which a copy shares
    is_shared: bool = False  # whether suites with the same labels are one suite


@dataclass(slots=True)
class ReportFile:
    """What is kept for each file, since a later one may supersede it."""

    name: str
    first_index: int
    suites: list[Suite] = field(default_factory=list)
    interruption: str | None = None
    cut_short: str | None = None
    masked: bool = False
    has_wrapper: bool = False  # whether its root is one that a merged JUnit report has
    copy_rank: int = 0  # above 0 if its writer is known to repeat other files
    task: tuple[str, str | None] | None = None  # an Inspect log's task id and suite
    recency: tuple[float, bool] = (0, False)  # when that log began, and whether it succeeded


def mask_results(results: list[ParsedResult]) -> bool:
    """Masks credentials in the results' texts, and returns whether it found any."""
    found = False
    for result in compress(results, map(any, map(attrgetter(*_TEXT_FIELDS), results))):
        for name in _TEXT_FIELDS:
            if (text := getattr(result, name)) and (masked := mask_text(text)) != text:
                setattr(result, name, masked)
                found = True
    return found


class ResultCollector:
    """Shared by the parsers of all the files in an upload."""

    def __init__(self, options: MetricOptions = NO_METRIC_OPTIONS) -> None:
        self.options = options
        self.metrics = MetricReader(options, self.warn)
        self.results: list[ParsedResult] = []
        self.unscored: list[ParsedResult] = []
        self.file = ReportFile("", 0)
        self.files = [self.file]
        self.remaining_bytes = limits.UPLOAD_BYTES
        self._warnings: dict[str, None] = {}

    def start_file(self, name: str) -> None:
        self.file = ReportFile(name, len(self.results))
        self.files.append(self.file)

    def results_by_file(self) -> list[tuple[ReportFile, list[ParsedResult]]]:
        ends = [file.first_index for file in self.files[1:]] + [len(self.results)]
        return [
            (file, self.results[file.first_index : end])
            for file, end in zip(self.files, ends, strict=True)
        ]

    def drop_files(self, reasons: dict[int, str]) -> None:
        """Leaves out the files at these indexes, each with its reason as a warning."""
        by_file, self.files, self.results = self.results_by_file(), [], []
        for index, (file, results) in enumerate(by_file):
            self.file = file
            if index in reasons:
                self.warn(reasons[index])
            else:
                self.file.first_index = len(self.results)
                self.files.append(self.file)
                self.results += results

    def add(self, result: ParsedResult) -> None:
        if len(self.results) >= limits.UPLOAD_RESULTS:
            raise too_many_results()
        self.results.append(result)

    def count_bytes(self, size_bytes: int) -> None:
        """Counts decompressed bytes against the upload's limit."""
        self.remaining_bytes -= size_bytes
        if self.remaining_bytes < 0:
            raise too_many_bytes()

    def warn(self, warning: str) -> None:
        """Adds a warning, unless the current file already has the same one."""
        if len(self._warnings) <= _MAX_WARNINGS:
            self._warnings[self._with_file_name(warning)] = None

    def placeholder_name(self) -> str:
        """Returns the name for a test that has none, and warns about it."""
        self.warn(f"Tests without a name are called {_UNNAMED}, and count as trials of one test.")
        return _UNNAMED

    def mark_interrupted(self, reason: str) -> None:
        if self.file.interruption is None:
            masked = mask_text(reason)
            self.file.masked = masked != reason
            self.file.interruption = self._with_file_name(masked)

    def mark_cut_short(self, reason: str) -> None:
        """Records a sign that results are missing. The run completes, but cannot pass the gate."""
        self.file.cut_short = self.file.cut_short or self._with_file_name(mask_text(reason))

    def check_failure_count(self, source: str, counted: float, shown: int) -> None:
        """Marks the run as cut short if a header or summary counts more failures than are shown."""
        if counted > shown:
            self.mark_cut_short(
                f"The number of failures is {counted:.0f} in {source}, but {shown} in its results."
            )

    def too_deep(self) -> InvalidRequest:
        message = f"The nesting is over {limits.JSON_DEPTH} levels deep. Flatten it."
        return InvalidRequest(self._with_file_name(message))

    def finish(self) -> ParsedResults:
        warnings = [*self.metrics.drop_text_columns(self.results), *self._warnings]
        if len(warnings) > _MAX_WARNINGS:
            warnings[_MAX_WARNINGS - 1 :] = ["Further warnings are omitted."]
        return ParsedResults(
            self.results,
            warnings,
            broke_off=next((file.interruption for file in self.files if file.interruption), None),
            cut_short=next((file.cut_short for file in self.files if file.cut_short), None),
            masked=mask_results(self.results) or any(file.masked for file in self.files),
            has_named=self.metrics.has_named,
            ungated=self.metrics.ungated,
            unscored=self.unscored,
        )

    def _with_file_name(self, message: str) -> str:
        prefix = f"{self.file.name}: " if self.file.name else ""
        return clipped(prefix + message, _MAX_MESSAGE_BYTES)
