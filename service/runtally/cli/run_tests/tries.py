"""Runs the test command and its reruns, and reads what each one reported."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from runtally.cli.run_tests.fail_fast import failure_limit
from runtally.cli.run_tests.fresh_reports import ReportSnapshot
from runtally.cli.run_tests.merge import MergedTries, Try, merge_tries
from runtally.cli.run_tests.process import run_command
from runtally.cli.terminal import CliError, warn
from runtally.contract.errors import RuntallyError
from runtally.contract.metric_options import NO_METRIC_OPTIONS, MetricOptions
from runtally.contract.results import ReportFormat
from runtally.render.amounts import pluralize
from runtally.render.markup import log_line
from runtally.report_formats import ParsedResults, read_files
from runtally.report_formats.collector import FAILING_STATUSES
from runtally.report_formats.exit_codes import apply_exit_code
from runtally.report_formats.pass_marks import apply_pass_marks


@dataclass
class Runner:
    reports: Sequence[str]
    report_format: ReportFormat | None
    stdout_to_stderr: bool
    metric_options: MetricOptions = NO_METRIC_OPTIONS
    _warned: set[str] = field(default_factory=set)

    def run(
        self, command: Sequence[str], rerun: str | None, max_tries: int, *, allow_fewer: bool
    ) -> MergedTries:
        tries = [self._first_try(command, allow_fewer)]
        while (merged := merge_tries(tries)).retryable and rerun and len(tries) < max_tries:
            tests = pluralize(merged.retryable, "test")
            warn(f"\nruntally: {tests} failed. Try {len(tries) + 1} of {max_tries}:")
            tries.append(self._rerun(rerun))
        return merged

    def _first_try(self, command: Sequence[str], allow_fewer: bool) -> Try:
        snapshot = ReportSnapshot(self.reports)
        exit_code = run_command(command, stdout_to_stderr=self.stdout_to_stderr)
        try:
            parsed = self._read(snapshot, exit_code, require_all=True)
        except (CliError, RuntallyError) as error:
            raise CliError(f"The command exited with {exit_code}. {error}") from error

        limit = None if allow_fewer else failure_limit(command, os.environ, Path.cwd())
        if limit and sum(result.status in FAILING_STATUSES for result in parsed.results) >= limit:
            parsed.cut_short = parsed.cut_short or (
                "The test runner was told to stop on failures, so tests may not have run. "
                "Remove that option."
            )
        return Try(parsed, exit_code)

    def _rerun(self, command: str) -> Try:
        """A rerun without a readable report clears no failure, but the first try still counts."""
        snapshot = ReportSnapshot(self.reports)
        exit_code = run_command(command, stdout_to_stderr=self.stdout_to_stderr)
        try:
            parsed = self._read(snapshot, exit_code, require_all=False)
        except (CliError, RuntallyError, OSError) as error:
            parsed = ParsedResults([])
            self._warn(str(error))
        if not parsed.results:
            self._warn(f"The rerun exited with {exit_code}, and reported no test to --report.")
        return Try(parsed, exit_code)

    def _read(
        self, snapshot: ReportSnapshot, exit_code: int, *, require_all: bool
    ) -> ParsedResults:
        files = snapshot.written_since(require_all=require_all)
        if not files:
            return ParsedResults([])
        contents = ((str(file), file.read_bytes()) for file in files)
        parsed = read_files(contents, self.report_format, self.metric_options)
        apply_exit_code(parsed, exit_code)
        apply_pass_marks(parsed, self.metric_options.pass_marks)
        for warning in parsed.warnings:
            self._warn(warning)
        return parsed

    def _warn(self, warning: str) -> None:
        if warning not in self._warned:
            self._warned.add(warning)
            warn(f"Warning: {log_line(warning)}")
