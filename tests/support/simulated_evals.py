"""Synthetic evals for the gate, and the simulation behind docs/reference/metrics.md."""

import random
from collections import Counter

from runtally.contract.verdicts import Verdict
from runtally.features.gate.evidence import NOISE_BUILDS
from tests.support.outcomes import attempt, chunk, judged, measured

SCENARIOS = 100
METRICS = ("score", "relevance", "tone")
DROP = 0.08


class Evals:
    """Scenarios whose values vary normally, each by a deviation drawn from the range `noise`."""

    def __init__(self, rng, builds, noise):
        self.rng = rng
        self.scenarios = {
            name: [(rng.uniform(0.6, 0.95), rng.uniform(*noise)) for _ in range(SCENARIOS)]
            for name in METRICS
        }
        # As in the service, only the newest builds have their metrics read.
        older = [attempt(chunk(range(SCENARIOS), "p" * SCENARIOS))] * (builds - NOISE_BUILDS)
        self.history = older + [attempt(self.build()) for _ in range(min(builds, NOISE_BUILDS))]

    def build(self, drop=0.0):
        """Only `score` drops, which is the harder case."""
        return measured(
            **{
                name: [self.rng.gauss(mean - drop * (name == "score"), sd) for mean, sd in each]
                for name, each in self.scenarios.items()
            }
        )


def passes(build, history):
    return judged(build, history).verdict is Verdict.PASS


def unchanged_not_passed(evals):
    return not passes(evals.build(), evals.history)


def drop_passed(evals):
    return passes(evals.build(DROP), evals.history)


def innocent_not_passed_after_a_drop(evals):
    return not passes(evals.build(DROP), [*evals.history, attempt(evals.build(DROP))])


def second_drop_passed(evals):
    return passes(evals.build(2 * DROP), [*evals.history, attempt(evals.build(DROP))])


MEASURES = [unchanged_not_passed, drop_passed, innocent_not_passed_after_a_drop, second_drop_passed]


def simulate(measures, *, seed, suites, builds, noise=(0.05, 0.1)):
    """Returns, for each measure, the share of random suites for which it is true."""
    rng = random.Random(seed)
    hits = Counter()
    for _ in range(suites):
        evals = Evals(rng, builds, noise)
        hits.update(measure for measure in measures if measure(evals))
    return [hits[measure] / suites for measure in measures]
