"""Synthetic test suites for the gate, and the simulation behind the figures in docs/gate.md."""

import random
from array import array
from collections import Counter
from itertools import count

from runtally.contract.verdicts import Verdict
from runtally.features.gate.rules.outcomes import Attempt, OutcomeChunk
from runtally.features.gate.rules.verdict import Candidate, judge

TESTS = 200
UNSTEADY_TESTS = 20

_serial = count()


def chunk(tests, codes, variant=""):
    """Builds a single-chunk upload. `tests` are integer test ids."""
    return OutcomeChunk(
        upload_id=f"upload-{next(_serial)}",
        first_index=0,
        codes=codes,
        test_ids=array("Q", tests).tobytes(),
        variant=variant,
    )


def attempt(*chunks, build=None, commit=None):
    run_id = f"run-{next(_serial)}"
    return Attempt(run_id=run_id, build=build or run_id, chunks=list(chunks), commit=commit)


class Suite:
    """A suite with history. Its first 20 tests pass 70 to 95% of the time, and the rest always."""

    def __init__(self, rng, builds, trials):
        self.rng = rng
        self.trials = trials
        self.pass_rates = {test: rng.uniform(0.70, 0.95) for test in range(UNSTEADY_TESTS)}
        self.history = [attempt(self.build()) for _ in range(builds)]

    def build(self, broken=(), retried=None):
        """Simulates a build in which `broken` tests always fail and `retried` has ten trials."""
        tests = [*range(TESTS)] * self.trials
        if retried is not None:
            tests += [retried] * (10 - self.trials)
        rates, draw = self.pass_rates | dict.fromkeys(broken, 0), self.rng.random
        return chunk(
            tests,
            "".join("f" if test in rates and draw() >= rates[test] else "p" for test in tests),
        )

    def history_with(self, broken, last):
        """Copies the history, making `broken` fail in one random build up to index `last`."""
        history = list(self.history)
        history[self.rng.randint(0, last)] = attempt(self.build(broken))
        return history


def gate_fails(build, history):
    return judge(Candidate(chunks=[build]), history).verdict is Verdict.FAIL


def gate_blames(test, build, history):
    """Returns whether the gate fails and lists `test` as newly failing."""
    judgement = judge(Candidate(chunks=[build]), history)
    locations = (entry.ref.location for entry in judgement.lists["newly_failing"].entries)
    blamed = {array("Q", build.test_ids)[location.index] for location in locations}
    return judgement.verdict is Verdict.FAIL and test in blamed


def false_alarm(suite):
    return gate_fails(suite.build(), suite.history)


def false_alarm_by_last_build(suite):
    """The baseline: a gate that fails if any failing test passed in the previous build."""
    builds = suite.build(), suite.history[-1].chunks[0]
    now, before = (
        {i % TESTS for i, code in enumerate(build.codes) if code == "f"} for build in builds
    )
    return bool(now - before)


def catch(suite):
    test = suite.rng.randrange(UNSTEADY_TESTS, TESTS)
    return gate_blames(test, suite.build([test]), suite.history)


def catch_after_one_failure(suite):
    """The earlier failure is never in the base, where it would count as still failing."""
    test = suite.rng.randrange(UNSTEADY_TESTS, TESTS)
    return gate_blames(
        test, suite.build([test]), suite.history_with([test], len(suite.history) - 2)
    )


def catch_after_red_build(suite):
    test = suite.rng.randrange(UNSTEADY_TESTS, TESTS)
    history = suite.history_with(range(TESTS), len(suite.history) - 1)
    return gate_blames(test, suite.build([test]), history)


def catch_ten_failed_trials(suite):
    test = suite.rng.randrange(UNSTEADY_TESTS)
    return gate_blames(test, suite.build([test], retried=test), suite.history)


def catch_unsteady_together(suite):
    """One change breaks 15 of the 20 unsteady tests."""
    return gate_fails(suite.build(suite.rng.sample(range(UNSTEADY_TESTS), 15)), suite.history)


def simulate(measures, *, seed, suites, builds=50, trials=1):
    """Returns, for each measure, the share of random suites for which it is true."""
    rng = random.Random(seed)
    hits = Counter()
    for _ in range(suites):
        suite = Suite(rng, builds, trials)
        hits.update(measure for measure in measures if measure(suite))
    return [hits[measure] / suites for measure in measures]
