"""Finds and reads what a run is judged by: earlier builds, other pull requests and marks."""

from functools import partial

from msgspec import Struct

from runtally.contract import limits
from runtally.contract.metric_options import RESOURCES
from runtally.contract.runs import TestCounts
from runtally.contract.verdicts import DEFAULT_BASE_BRANCH, HISTORY_BUILDS
from runtally.engine.postgres.database import Session
from runtally.features.gate.loading import MAX_HISTORY_RESULTS, keep_newest
from runtally.features.gate.queries import builds as queries
from runtally.features.gate.queries.builds import StoredAttempt
from runtally.features.gate.queries.marks import active_marks
from runtally.features.gate.rules.marks import Marks, index_marks
from runtally.features.gate.rules.outcomes import Attempt
from runtally.features.gate.rules.verdict import Evidence
from runtally.models.runs import RunState

MAX_PULL_REQUEST_RESULTS = 5_000_000
# Limits on the values of metrics, counted as results times metrics: a run's, and its history's.
MAX_RUN_VALUES = 10_000_000
MAX_HISTORY_VALUES = 1_000_000
NOISE_BUILDS = 20
# Assumed of a run that has no totals.
UNKNOWN_METRICS = 8


class StoredEvidence(Struct, kw_only=True):
    """A run and its `Evidence`, whose results have not been read yet."""

    run: StoredAttempt
    history: list[StoredAttempt]
    merge_base: list[StoredAttempt] = []  # one, or none
    pull_requests: list[StoredAttempt] = []
    marks: Marks = {}
    metrics: int = 1  # how many the run has, with its durations
    has_too_many_values: bool = False

    @property
    def attempts(self) -> list[StoredAttempt]:
        return [*self.history, *self.pull_requests, *self.merge_base, self.run]

    async def read(self, session: Session, workspace_id: str) -> tuple[Attempt, Evidence]:
        *earlier, run = await queries.read_outcomes(session, workspace_id, self.attempts)
        return run, Evidence(
            merge_base=earlier.pop() if self.merge_base else None,
            history=earlier[: len(self.history)],
            pull_requests=earlier[len(self.history) :],
            marks=self.marks,
        )


async def find_evidence(
    session: Session, workspace_id: str, run: RunState, base: RunState | None, branch: str | None
) -> StoredEvidence:
    """History is the builds before `run` or, given a `base`, that run and the builds before it."""
    explicit_base = [base] if base else []
    branch = branch or run.base_branch
    if base and base.build and not base.build.pull_request:
        branch = base.build.branch or branch
    anchor = base or run
    before = await queries.build_started_at(session, workspace_id, anchor)
    find = partial(
        queries.find_attempts,
        session,
        workspace_id,
        anchor.agent_id,
        name=anchor.name or "",
        branch=branch or DEFAULT_BASE_BRANCH,
        before=before,
        excluded=[run, *explicit_base],
    )
    earlier = await find(builds=HISTORY_BUILDS - len(explicit_base))
    commit = run.build.commit if run.build else None
    base_commit = None if base else run.base_commit
    if _same_commit(base_commit, commit):  # as on the base branch; a commit cannot excuse itself
        earlier = [each for each in earlier if not _same_commit(each.commit, commit)]
        base_commit = None
    stored = StoredEvidence(
        run=queries.attempt_of(run), history=[*earlier, *map(queries.attempt_of, explicit_base)]
    )

    tests = run.tests or TestCounts()
    failures = tests.failed + tests.errored
    stored.metrics = _count_metrics(run)
    may_gate_metrics = stored.metrics > 1 or run.metric_options is not None
    # A run without metrics in which every try passed needs none of the rest.
    if base_commit and (failures + tests.flaky or may_gate_metrics):
        stored.merge_base = (await find(builds=1, commit=base_commit))[-1:]
    if failures:
        stored.pull_requests = await queries.find_pull_request_runs(
            session, workspace_id, run, before
        )
    if failures or may_gate_metrics:
        stored.marks = index_marks(await active_marks(session, workspace_id, run.agent_id))

    await queries.attach_uploads(session, workspace_id, stored.attempts)
    stored.history = keep_newest(stored.history, MAX_HISTORY_RESULTS)
    stored.pull_requests = keep_newest(stored.pull_requests, MAX_PULL_REQUEST_RESULTS)
    _choose_measured(stored, may_gate_metrics, has_explicit_base=base is not None)
    return stored


def _count_metrics(run: RunState) -> int:
    if (totals := run.current_totals) is None:
        return UNKNOWN_METRICS
    names = {name for each in totals.variants.values() for name in each.sums}
    return 1 + min(len(names), limits.RESULT_METRICS + len(RESOURCES))


def _choose_measured(stored: StoredEvidence, may_gate: bool, *, has_explicit_base: bool) -> None:
    """Chooses the attempts whose metrics are read. Durations alone need only the base's."""
    max_results = (MAX_RUN_VALUES if may_gate else MAX_HISTORY_VALUES) // stored.metrics
    if stored.run.results > max_results:
        stored.has_too_many_values = may_gate
        return
    builds = list({attempt.build: attempt for attempt in stored.history}.values())
    usable = [
        attempt
        for attempt in builds
        if not any(upload.cut_short for upload in attempt.uploads)
        or (has_explicit_base and attempt is builds[-1])
    ]
    newest = keep_newest(usable, MAX_HISTORY_VALUES // stored.metrics)
    for attempt in (stored.run, *stored.merge_base, *newest[-(NOISE_BUILDS if may_gate else 1) :]):
        attempt.with_metrics = attempt.results <= max_results


def _same_commit(first: str | None, second: str | None) -> bool:
    if not (first and second):
        return False
    short, long = sorted((first, second), key=len)
    return short == long or (len(short) >= queries.ABBREVIATED_DIGITS and long.startswith(short))
