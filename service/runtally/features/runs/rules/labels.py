"""A run's label: its status, unless that alone would mislead. `filter_labels` is the SQL twin."""

from collections.abc import Container
from enum import StrEnum

from runtally.contract.runs import Run, RunStatus


class TestRunLabel(StrEnum):
    """A test run is `completed` whatever its results are."""

    VOID = "void"
    TESTS_FAILED = "tests_failed"
    RUNNER_FAILED = "runner_failed"
    CUT_SHORT = "cut_short"
    PENDING = "pending"


RunLabel = RunStatus | TestRunLabel


def label_of(run: Run, cut_short_ids: Container[str]) -> RunLabel:
    if run.voided_at and run.ended_at:
        return TestRunLabel.VOID
    if run.status is RunStatus.COMPLETED and (tests := run.tests):
        if tests.failed or tests.errored:
            return TestRunLabel.TESTS_FAILED
        if run.exit_code:
            return TestRunLabel.RUNNER_FAILED
        if run.id in cut_short_ids:
            return TestRunLabel.CUT_SHORT
        if tests.pending:
            return TestRunLabel.PENDING
    return run.status


def statuses_of(label: RunLabel) -> list[RunStatus]:
    """Returns the statuses that a run with this label may have."""
    if isinstance(label, RunStatus):
        return [label]
    if label is TestRunLabel.VOID:
        return [RunStatus.COMPLETED, RunStatus.ERROR, RunStatus.CANCELLED]
    return [RunStatus.COMPLETED]
