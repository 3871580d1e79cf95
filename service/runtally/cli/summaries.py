"""Formats a test run for `sync` and `gate`: as text, as JSON and for the CI's summary page."""

import os
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import quote

import msgspec

from runtally.cli.terminal import warn
from runtally.contract.results import Result
from runtally.contract.runs import Run, TestCounts
from runtally.contract.verdicts import Comparison
from runtally.render.text import one_line
from runtally.render.verdicts import (
    ResultSection,
    code_span,
    comparison_markdown,
    comparison_text,
    section_markdown,
    section_text,
)

ANNOTATE_TIMEOUT_S = 30


@dataclass(frozen=True)
class RunSummary:
    """A run with its comparison or, if no verdict was requested, its first failures."""

    run: Run
    comparison: Comparison | None = None
    failures: list[Result] = field(default_factory=list)

    def as_json(self) -> dict[str, Any]:
        document: dict[str, Any] = msgspec.to_builtins(self.run)
        if self.comparison:
            document |= {"verdict": self.comparison.verdict, "comparison": self.comparison}
        return document

    def as_text(self) -> str:
        head = [
            f"Run {self.run.id} of {one_line(self._title)}",
            self._status_line,
            self.run.dashboard_url,
        ]
        parts = ["\n".join(filter(None, head))]
        if self.comparison:
            parts.append(comparison_text(self.comparison))
        elif self.failures:
            parts.append(section_text(self._failing_section))
        return "\n\n".join(parts)

    def as_markdown(self) -> str:
        url = self.run.dashboard_url
        link = f" [Open the run]({quote(url, safe=':/?=&%')})" if url else ""
        parts = [f"### runtally: {code_span(self._title)}", self._status_line + link]
        if self.comparison:
            parts.append(comparison_markdown(self.comparison))
        elif self.failures:
            parts.append(section_markdown(self._failing_section))
        return "\n\n".join(parts) + "\n\n"

    @property
    def _title(self) -> str:
        return " / ".join(filter(None, (self.run.agent_name, self.run.name)))

    @property
    def _status_line(self) -> str:
        tests, shards = self.run.tests or TestCounts(), self.run.shards
        kinds = ("failed", "errored", "skipped", "pending", "flaky")
        counts = [f"{count:,} {kind}" for kind in kinds if (count := getattr(tests, kind))]
        results = "1 result" if tests.total == 1 else f"{tests.total:,} results"
        state = [self.run.status.capitalize()]
        if (self.run.attempt or 1) > 1:
            state.append(f"attempt {self.run.attempt}")
        if shards and (shards.expected or 1) > 1:
            state.append(f"{shards.received + shards.carried} of {shards.expected} shards")
        if shards and shards.carried:
            state.append(f"{shards.carried} carried over")
        return f"{', '.join(state)}. {results}: {', '.join([f'{tests.passed:,} passed', *counts])}."

    @property
    def _failing_section(self) -> ResultSection:
        tests = self.run.tests or TestCounts()
        # The failures may include a shard that arrived after the run was read.
        count = max(tests.failed + tests.errored, len(self.failures))
        return ResultSection("Failing", count, self.failures)


def publish_summary(summary: RunSummary, file: Path | None) -> None:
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


def _annotate_buildkite(summary: RunSummary, markdown: bytes) -> None:
    verdict = summary.comparison.verdict if summary.comparison else ""
    style = {"pass": "success", "fail": "error", "inconclusive": "warning"}.get(verdict, "info")
    subprocess.run(
        [
            "buildkite-agent",
            "annotate",
            "--style",
            style,
            "--context",
            f"runtally-{summary.run.id}",
        ],
        input=markdown,
        capture_output=True,
        timeout=ANNOTATE_TIMEOUT_S,
        check=True,
    )
