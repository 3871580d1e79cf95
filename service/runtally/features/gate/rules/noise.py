"""Estimates how far a metric's mean moves between two builds by chance alone."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from math import cos, fsum, hypot, pi, sin, sqrt, tan
from statistics import fmean, median, median_low
from typing import NamedTuple

from msgspec import Struct

from runtally.features.gate.rules.columns import TestKey

# More degrees of freedom hardly narrow the interval, and take longer.
_MAX_DEGREES = 200
# A build whose tests moved this many times as far as usual had a change merged.
_UNUSUAL_RATIO = 2


class Measure(Struct, frozen=True, gc=False):
    """The mean of a test's trials in one build."""

    mean: float
    trials: int


Measures = Mapping[TestKey, Measure]


class Noise(NamedTuple):
    """`floor` is a change of the mean that one test has been seen to cause alone."""

    standard_error: float
    degrees: float
    floor: float = 0

    def margin(self, tail: float) -> float:
        """Returns the change in one direction that chance exceeds with the probability `tail`."""
        degrees = max(1, min(int(self.degrees), _MAX_DEGREES))
        return max(t_quantile(tail, degrees) * self.standard_error, self.floor)


def noise_of_differences(differences: Collection[float]) -> Noise | None:
    """Takes the spread of the tests' own changes as noise, as a paired t-test does."""
    count = len(differences)
    if count < 2:
        return None
    mean = fmean(differences)
    spread = hypot(*(each - mean for each in differences))  # tiny values' squares would be zero
    return Noise(spread / sqrt((count - 1) * count), count - 1)


def noise_of_history(
    builds: Sequence[Measures], base: Measures, current: Measures, tests: Collection[TestKey]
) -> Noise | None:
    """Pools how much each of `tests` changed from one of `builds` to the next.

    A merged change must not pass for noise, or it would hide the next. So the change that the tests
    have in common is subtracted, and a test that only a merged change moved is steady.
    """
    steps = [
        {
            test: after[test].mean - before[test].mean
            for test in tests
            if test in before and test in after
        }
        for before, after in pairwise(builds)
    ]
    seen = Counter(test for step in steps for test in step)
    # A history of only a few of the tests says little about the rest.
    if 2 * len(seen) < len(tests):
        return None
    shifted = _shifted(steps, seen)

    spread = weight = largest = shares = squared_shares = pairs = 0.0
    # One test alone has nothing to compare with, so all of its change counts.
    is_centred = len(tests) > 1
    for (before, after), step in zip(pairwise(builds), steps, strict=True):
        if len(step) <= is_centred:
            continue
        changes = [0 if test in shifted else change for test, change in step.items()]
        mean, centre = (fmean(changes), median(changes)) if is_centred else (0, 0)
        largest = max(largest, *(abs(change - centre) for change in changes))
        free = 1 - is_centred / len(step)
        for test, change in zip(step, changes, strict=True):
            # Each test weighs the same, or old and steady ones would drown a newer one's noise.
            share = 1 / seen[test]
            spread = hypot(spread, (change - mean) * sqrt(share))
            weight += free * share * _variance_factor(before[test], after[test])
            shares += free * share
            squared_shares += free * share**2
        pairs += 1
    if not pairs:
        return None

    # Tests that are new in the base have no history, so their own differences stand in for it.
    new = [current[test].mean - base[test].mean for test in tests if test not in seen]
    of_new = noise_of_differences(new)
    factor = fsum(_variance_factor(base[t], current[t]) for t in (seen if of_new else tests))
    error = hypot(spread * sqrt(factor / weight), of_new.standard_error * len(new) if of_new else 0)
    # Successive changes share a build, so they are worth about two thirds of independent ones.
    degrees = shares**2 / squared_shares * 2 * pairs / (3 * pairs - 1)
    return Noise(error / len(tests), round(degrees, 6), largest / len(tests))


def _shifted(steps: Sequence[Mapping[TestKey, float]], seen: Counter[TestKey]) -> set[TestKey]:
    """Returns the tests whose only change was a merged one.

    A test that flipped by chance in the oldest or the newest build has changed once too. So there,
    the tests must have moved far more than they usually do.
    """
    changed = Counter(test for step in steps for test, change in step.items() if change)
    sizes = [hypot(*step.values()) for step in steps]
    limit = _UNUSUAL_RATIO * median_low(sizes)
    return {
        test
        for number, step in enumerate(steps)
        if 0 < number < len(steps) - 1 or sizes[number] > limit
        for test, change in step.items()
        if change and changed[test] == 1 and seen[test] > 1
    }


@lru_cache(maxsize=1_024)
def t_quantile(tail: float, degrees: int) -> float:
    """Returns the value that Student's t exceeds with the probability `tail`."""
    low, high = 0.0, pi / 2
    for _ in range(45):
        angle = (low + high) / 2
        low, high = (angle, high) if _t_within(angle, degrees) < 1 - 2 * tail else (low, angle)
    return sqrt(degrees) * tan(high)


def _t_within(angle: float, degrees: int) -> float:
    """Returns P(|t| < sqrt(degrees) * tan(angle)), by the finite series for whole degrees."""
    is_odd = degrees % 2
    total, term = 0.0, cos(angle) if is_odd else 1.0
    for power in range(is_odd, degrees - 1, 2):
        total += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return 2 / pi * (angle + sin(angle) * total) if is_odd else sin(angle) * total


def _variance_factor(first: Measure, second: Measure) -> float:
    """The variance of a test's change, over that of one trial. A mean of trials varies less."""
    return 1 / first.trials + 1 / second.trials
