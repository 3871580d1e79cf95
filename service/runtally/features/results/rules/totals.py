"""Keeps a test run's counts, and its sums of metrics by variant, in step with its links."""

from msgspec.structs import replace

from runtally.contract import limits
from runtally.contract.runs import TestCounts
from runtally.engine.unit_of_work import UnitOfWork
from runtally.models.metrics import ResultTotals, VariantTotals, combined
from runtally.models.runs import RunState
from runtally.models.uploads import UploadLink

TOO_MANY_SUMMARIES = (
    f"The run has over {limits.RUN_SUMMARIES:,} variants and metrics of variants, so it shows no "
    "`metrics` or `variants`. Its results keep their metrics, and the gate compares them."
)

_COUNTED = ("total", "passed", "failed", "errored", "skipped", "pending", "flaky")


def update_totals(
    uow: UnitOfWork, run: RunState, added: UploadLink, removed: UploadLink | None
) -> None:
    """`removed` is the link that `added` replaces, which has the same variant."""
    totals = _updated(run.current_totals, added, removed)
    if totals is not None and totals.size > limits.RUN_SUMMARIES:
        uow.warnings.append(TOO_MANY_SUMMARIES)
        totals = None
    run.result_totals = totals
    run.tests = recounted(run.tests, added.counts, removed.counts if removed else None)


def recounted(
    tests: TestCounts | None, added: TestCounts, removed: TestCounts | None
) -> TestCounts:
    tests, removed = tests or TestCounts(), removed or TestCounts()
    counts = {
        name: getattr(tests, name) + getattr(added, name) - getattr(removed, name)
        for name in _COUNTED
    }
    ran = counts["total"] - counts["skipped"]
    return replace(tests, **counts, pass_rate=counts["passed"] / ran if ran else None)


def _updated(
    totals: ResultTotals | None, added: UploadLink, removed: UploadLink | None
) -> ResultTotals | None:
    """Totals that lack any link's sums would be wrong, so they become unknown."""
    removed_sums = removed.sums if removed else {}
    if totals is None or added.sums is None or removed_sums is None:
        return None
    before = totals.variants.get(added.variant) or VariantTotals(TestCounts())
    after = VariantTotals(
        tests=recounted(before.tests, added.counts, removed.counts if removed else None),
        sums=combined([before.sums, added.sums], [removed_sums]),
    )
    carried = totals.carried + added.carried - (removed is not None and removed.carried)
    return ResultTotals(totals.variants | {added.variant: after}, carried)
