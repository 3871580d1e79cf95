"""The verdict without the service. With no history, nothing excuses a failure."""

from collections import Counter
from typing import Any

from runtally.cli.run_tests.merge import MergedTries
from runtally.cli.summaries import counts_text, flaky_section
from runtally.cli.uploads import UploadTarget
from runtally.contract.results import Result, ResultStatus
from runtally.contract.runs import TestCounts
from runtally.contract.verdicts import LISTED_TESTS, Verdict
from runtally.render.markup import code_span
from runtally.render.verdicts import (
    SHOWN_TESTS,
    ResultSection,
    reasons_markdown,
    reasons_text,
    section_markdown,
    section_text,
)
from runtally.report_formats.collector import FAILING_STATUSES

_NOTE = "Judged locally, without history."


class LocalSummary:
    def __init__(self, upload: UploadTarget, merged: MergedTries, flaky: list[Result]) -> None:
        parts = (upload.agent, upload.name, upload.variant, upload.build.shard)
        self.id = self._title = " / ".join(filter(None, parts))
        self._failures = [result for result in merged.results if result.status in FAILING_STATUSES]
        self._tests = _count(merged, len(flaky))
        self._sections = [
            section
            for section in (
                ResultSection("Failing", len(self._failures), self._failures[:SHOWN_TESTS]),
                flaky_section(flaky),
            )
            if section.count
        ]

        self._reasons = ["Tests failed on every try."] if self._failures else []
        if merged.cut_short:
            self._reasons.append(merged.cut_short)
        if self._tests.pending:
            self._reasons.append("Some results are still pending.")
        if self._tests.total == self._tests.skipped:
            self._reasons.append("No test ran.")
        if self._failures:
            self.verdict = Verdict.FAIL
        else:
            self.verdict = Verdict.INCONCLUSIVE if self._reasons else Verdict.PASS

    def as_json(self) -> dict[str, Any]:
        return {
            "verdict": self.verdict,
            "local": True,
            "reasons": self._reasons,
            "tests": self._tests,
            "failures": self._failures[:LISTED_TESTS],
        }

    def as_text(self) -> str:
        verdict = [f"Verdict: {self.verdict}", *reasons_text(self._reasons)]
        head = f"{_NOTE} {counts_text(self._tests)}"
        return "\n\n".join([head, "\n".join(verdict), *map(section_text, self._sections)])

    def as_markdown(self) -> str:
        parts = [
            f"### runtally: {code_span(self._title)}",
            counts_text(self._tests),
            f"**Verdict: {self.verdict}.** {_NOTE}",
            reasons_markdown(self._reasons),
            *map(section_markdown, self._sections),
        ]
        return "\n\n".join(filter(None, parts)) + "\n\n"


def _count(merged: MergedTries, flaky: int) -> TestCounts:
    statuses = Counter(result.status for result in merged.results)
    ran = len(merged.results) - statuses[ResultStatus.SKIPPED]
    return TestCounts(
        total=len(merged.results),
        passed=statuses[ResultStatus.PASSED],
        failed=statuses[ResultStatus.FAILED],
        errored=statuses[ResultStatus.ERROR],
        skipped=statuses[ResultStatus.SKIPPED],
        pending=statuses[ResultStatus.PENDING],
        flaky=flaky,
        pass_rate=statuses[ResultStatus.PASSED] / ran if ran else None,
    )
