"""Synthetic test suites for the gate, and the simulation behind docs/reference/gate.md."""

import random
from collections import Counter

from runtally.contract.verdicts import Verdict
from tests.support.outcomes import attempt, chunk, judged

TESTS = 200
FLAKY_TESTS = 20
# The longest that a simulated break stays on the base branch, in builds.
BREAK_BUILDS = 3


class Suite:
    """A suite with history. Its first 20 tests fail 5 to 30% of the time, and the rest never.

    Every failure has the same message, so that the gate gets no help from signatures.
    """

    def __init__(self, rng, builds, tries):
        self.rng = rng
        self.tries = tries
        self.failure_rates = {test: rng.uniform(0.05, 0.30) for test in range(FLAKY_TESTS)}
        self.history = [attempt(self.build()) for _ in range(builds)]
        self.unchanged = self.build()

    def build(self, broken=()):
        """Simulates a build in which a failing test is retried, and `broken` tests always fail."""
        codes, retries = ["p"] * TESTS, {}
        for test, rate in (self.failure_rates | dict.fromkeys(broken, 1)).items():
            failed = 0
            while failed < self.tries and self.rng.random() < rate:
                failed += 1
            if failed:
                codes[test] = "f" if failed == self.tries else "k"
                retries[test] = min(failed, self.tries - 1)
        return chunk(range(TESTS), "".join(codes), retries=retries)

    def steady_test(self):
        return self.rng.randrange(FLAKY_TESTS, TESTS)

    def history_with_breaks(self, test, breaks):
        """Copies the history, with separate breaks of `test` that were all fixed by its end."""
        history = list(self.history)
        starts = range(0, len(history) - BREAK_BUILDS, BREAK_BUILDS + 1)
        for start in self.rng.sample(starts, min(breaks, len(starts))):
            for number in range(start, start + self.rng.randint(1, BREAK_BUILDS)):
                history[number] = attempt(self.build([test]))
        return history


def passes(build, history):
    return judged(build, history).verdict is Verdict.PASS


def unchanged_not_passed(suite):
    return not passes(suite.unchanged, suite.history)


def unchanged_not_passed_by_runner(suite):
    """The baseline: no gate, only the runner's exit code."""
    return "f" in suite.unchanged.codes


def steady_break_passed(suite):
    return passes(suite.build([suite.steady_test()]), suite.history)


def third_break_passed(suite):
    test = suite.steady_test()
    return passes(suite.build([test]), suite.history_with_breaks(test, 2))


def fourth_break_passed(suite):
    test = suite.steady_test()
    return passes(suite.build([test]), suite.history_with_breaks(test, 3))


def break_after_red_build_passed(suite):
    history = list(suite.history)
    if history:
        history[suite.rng.randrange(len(history))] = attempt(suite.build(range(TESTS)))
    return passes(suite.build([suite.steady_test()]), history)


def flaky_break_passed(suite):
    return passes(suite.build([suite.rng.randrange(FLAKY_TESTS)]), suite.history)


def simulate(measures, *, seed, suites, builds, tries):
    """Returns, for each measure, the share of random suites for which it is true."""
    rng = random.Random(seed)
    hits = Counter()
    for _ in range(suites):
        suite = Suite(rng, builds, tries)
        hits.update(measure for measure in measures if measure(suite))
    return [hits[measure] / suites for measure in measures]
