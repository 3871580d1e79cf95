"""Formats a test run for the CI commands: as text, as JSON and for the CI's summary page."""

import os
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NoReturn, Protocol
from urllib.parse import quote

import click
import msgspec

from runtally.cli.ci_options import EXIT_CODES
from runtally.cli.terminal import echo, echo_json, warn
from runtally.contract.results import Result
from runtally.contract.runs import LIVE_STATUSES, Run, TestCounts
from runtally.contract.verdicts import Comparison, Verdict
from runtally.render.amounts import pluralize
from runtally.render.markup import code_span, log_line
from runtally.render.metrics import Table, run_table
from runtally.render.verdicts import (
    SHOWN_TESTS,
    ResultSection,
    comparison_markdown,
    comparison_text,
    section_markdown,
    section_text,
    table_markdown,
    table_text,
)

ANNOTATE_TIMEOUT_S = 30


class Summary(Protocol):
    @property
    def id(self) -> str:
        """Identifies the summary on the CI's page, where a newer one replaces it."""

    @property
    def verdict(self) -> Verdict | None: ...

    def as_json(self) -> dict[str, Any]: ...

    def as_text(self) -> str: ...

    def as_markdown(self) -> str: ...


@dataclass(frozen=True)
class UploadSummary:
    """A run with its comparison or, if no verdict was requested, its first failures.

    `flaky` has the tests that `runtally test` saw pass on a retry.
    """

    run: Run
    comparison: Comparison | None = None
    failures: list[Result] = field(default_factory=list)
    flaky: list[Result] = field(default_factory=list)

    @property
    def id(self) -> str:
        return self.run.id

    @property
    def verdict(self) -> Verdict | None:
        return self.comparison.verdict if self.comparison else None

    @property
    def is_open(self) -> bool:
        return self.run.status in LIVE_STATUSES

    def as_json(self) -> dict[str, Any]:
        document: dict[str, Any] = msgspec.to_builtins(self.run)
        if self.comparison:
            document |= {"verdict": self.comparison.verdict, "comparison": self.comparison}
        return document

    def as_text(self) -> str:
        head = [
            f"Run {self.run.id} of {log_line(self._title)}",
            self._status_line,
            self.run.dashboard_url,
        ]
        parts = ["\n".join(filter(None, head))]
        if self.comparison:
            parts.append(comparison_text(self.comparison))
        parts += [table_text(self._table), *map(section_text, self._sections)]
        return "\n\n".join(filter(None, parts))

    def as_markdown(self) -> str:
        url = self.run.dashboard_url
        link = f" [Open the run]({quote(url, safe=':/?=&%')})" if url else ""
        parts = [f"### runtally: {code_span(self._title)}", self._status_line + link]
        if self.comparison:
            parts.append(comparison_markdown(self.comparison))
        parts += [table_markdown(self._table), *map(section_markdown, self._sections)]
        return "\n\n".join(filter(None, parts)) + "\n\n"

    @property
    def _table(self) -> Table | None:
        return run_table(self.run, only_variants=self.comparison is not None)

    @property
    def _title(self) -> str:
        return " / ".join(filter(None, (self.run.agent_name, self.run.name)))

    @property
    def _status_line(self) -> str:
        shards = self.run.shards
        state = [self.run.status.capitalize()]
        if (self.run.attempt or 1) > 1:
            state.append(f"attempt {self.run.attempt}")
        if shards and (shards.expected or 1) > 1:
            state.append(f"{shards.received + shards.carried} of {shards.expected} shards")
        if shards and shards.carried:
            state.append(f"{shards.carried} carried over")
        return f"{', '.join(state)}. {counts_text(self.run.tests or TestCounts())}"

    @property
    def _sections(self) -> list[ResultSection]:
        tests = self.run.tests or TestCounts()
        # The failures may include a shard that arrived after the run was read.
        count = max(tests.failed + tests.errored, len(self.failures))
        sections = ResultSection("Failing", count, self.failures), flaky_section(self.flaky)
        return [section for section in sections if section.tests]


def flaky_section(flaky: list[Result]) -> ResultSection:
    return ResultSection("Passed on a retry", len(flaky), flaky[:SHOWN_TESTS], with_messages=False)


def counts_text(tests: TestCounts) -> str:
    kinds = ("failed", "errored", "skipped", "pending", "flaky")
    counts = [f"{count:,} {kind}" for kind in kinds if (count := getattr(tests, kind))]
    return (
        f"{pluralize(tests.total, 'result')}: {', '.join([f'{tests.passed:,} passed', *counts])}."
    )


def print_summary(summary: Summary, as_json: bool) -> None:
    if as_json:
        echo_json(summary.as_json())
    else:
        echo(summary.as_text())


def exit_with_verdict(summary: Summary, file: Path | None, as_json: bool) -> NoReturn:
    publish_summary(summary, file)
    print_summary(summary, as_json)
    if isinstance(summary, UploadSummary) and summary.is_open:
        warn("The run is still open. For a verdict on all shards, run `runtally gate` after them.")
    raise click.exceptions.Exit(EXIT_CODES[summary.verdict or Verdict.INCONCLUSIVE])


def publish_summary(summary: Summary, file: Path | None) -> None:
    """Appends the Markdown summary to `file`, or else to the CI's summary page.

    A failure is only a warning, so that it cannot change the exit code.
    """
    markdown = summary.as_markdown().encode()
    try:
        if target := file or os.environ.get("GITHUB_STEP_SUMMARY"):
            with Path(target).open("ab") as page:
                page.write(markdown)
        elif os.environ.get("BUILDKITE"):
            _annotate_buildkite(summary, markdown)
    except (OSError, subprocess.SubprocessError) as error:
        warn(f"Warning: the Markdown summary was not written: {error}")


def _annotate_buildkite(summary: Summary, markdown: bytes) -> None:
    verdict = summary.verdict or ""
    style = {"pass": "success", "fail": "error", "inconclusive": "warning"}.get(verdict, "info")
    subprocess.run(
        [
            "buildkite-agent",
            "annotate",
            "--style",
            style,
            "--context",
            f"runtally-{summary.id}",
        ],
        input=markdown,
        capture_output=True,
        timeout=ANNOTATE_TIMEOUT_S,
        check=True,
    )
