"""Compares a test run with the history of its tests, and returns the verdict."""

from functools import partial

from runtally.contract.errors import InvalidRequest
from runtally.contract.metric_options import NO_METRIC_OPTIONS
from runtally.contract.results import Result
from runtally.contract.runs import RunKind
from runtally.contract.verdicts import (
    ComparedMetric,
    ComparedTest,
    CompareQuery,
    Comparison,
    ComparisonCounts,
    MovedTest,
)
from runtally.engine.postgres.database import Session
from runtally.engine.service import Caller
from runtally.features.gate.evidence import StoredEvidence, find_evidence
from runtally.features.gate.loading import history_executor, load_results
from runtally.features.gate.queries.builds import StoredAttempt
from runtally.features.gate.rules.lists import LISTINGS, UNCONFIRMED, ListedTest
from runtally.features.gate.rules.metrics import JudgedMetric, round_change
from runtally.features.gate.rules.outcomes import Attempt, ResultLocation
from runtally.features.gate.rules.verdict import Candidate, judge
from runtally.features.runs.service import require_stored_run, resolve_run_id
from runtally.models.metrics import rounded
from runtally.models.runs import RunState
from runtally.render.text import one_line

NAMED_TESTS = 10
NAME_CHARS = 200


async def compare_runs(caller: Caller, run: str, query: CompareQuery) -> Comparison:
    run_id = await resolve_run_id(caller, run)
    base_id = query.base and await resolve_run_id(caller, query.base)
    if base_id == run_id:  # every failure would count as already known
        raise InvalidRequest("`base` is the run itself. Name an earlier run, or omit `base`.")
    async with caller.database.snapshot() as session:
        state = await _require_test_run(session, caller, run_id)
        base = await _require_test_run(session, caller, base_id) if base_id else None
        if base and base.voided_at:
            raise InvalidRequest(f"Run {base.id} was voided. Name another `base`, or omit it.")
        stored = await find_evidence(session, caller.workspace_id, state, base, query.base_branch)

    async with history_executor(caller, stored.attempts, stored.metrics) as execute:
        async with caller.database.reading() as session:
            outcomes, evidence = await stored.read(session, caller.workspace_id)
        candidate = _candidate(state, stored, outcomes)
        judgement = await execute(partial(judge, candidate, evidence, query))

    refs = [each.ref for tests in judgement.lists.values() for each in tests.entries]
    refs += (each.ref for judged in judgement.metrics for each in judged.moved)
    results = await load_results(caller, (ref.location for ref in refs))
    lists = {
        name: [
            _compared_test(each, results[each.ref.location], stored.run) for each in tests.entries
        ]
        for name, tests in judgement.lists.items()
    }
    return Comparison(
        run_id=run_id,
        verdict=judgement.verdict,
        reasons=judgement.reasons + _tests_to_run_again(lists["excused"]),
        base_run_id=judgement.base_run_id,
        history_builds=len({attempt.build for attempt in stored.history}),
        counts=ComparisonCounts(**{name: tests.count for name, tests in judgement.lists.items()}),
        metrics=[_compared_metric(judged, results) for judged in judgement.metrics],
        **lists,
    )


async def _require_test_run(session: Session, caller: Caller, run_id: str) -> RunState:
    run = (await require_stored_run(session, caller, run_id)).state
    if run.kind is not RunKind.TEST:
        raise InvalidRequest(f"Run {run_id} is an agent run. Only test runs can be compared.")
    return run


def _candidate(run: RunState, stored: StoredEvidence, outcomes: Attempt) -> Candidate:
    return Candidate(
        chunks=outcomes.chunks,
        status=run.status,
        cause=run.ending.failure.cause if run.ending and run.ending.failure else None,
        shards=run.shards,
        expected=run.tests.expected if run.tests else None,
        cut_short=[upload.cut_short for upload in stored.run.uploads if upload.cut_short],
        is_void=run.voided_at is not None,
        metric_options=run.metric_options or NO_METRIC_OPTIONS,
        has_too_many_values=stored.has_too_many_values,
    )


def _compared_metric(judged: JudgedMetric, results: dict[ResultLocation, Result]) -> ComparedMetric:
    judged.metric.moved_most = [
        MovedTest(
            suite=results[moved.ref.location].suite,
            name=results[moved.ref.location].name,
            variant=moved.ref.variant or None,
            base=rounded(moved.base),
            current=rounded(moved.current),
            difference=round_change(moved.current - moved.base, moved.base),
        )
        for moved in judged.moved
    ]
    return judged.metric


def _compared_test(entry: ListedTest, result: Result, run: StoredAttempt) -> ComparedTest:
    test = ComparedTest(
        suite=result.suite,
        name=result.name,
        variant=entry.ref.variant or None,
        status=result.status,
    )
    if failure := entry.failure:
        test.message = None if run.texts_expired else result.message
        _, test.cause = LISTINGS[failure.kind]
        test.failures, test.trials = failure.now
        test.history_failures, test.history_trials = failure.past
    return test


def _tests_to_run_again(excused: list[ComparedTest]) -> list[str]:
    names = [one_line(test.name, NAME_CHARS) for test in excused if test.cause == UNCONFIRMED]
    more = ", and others" if len(names) > NAMED_TESTS else ""
    return [f"To decide, run again: {', '.join(names[:NAMED_TESTS])}{more}"] if names else []
