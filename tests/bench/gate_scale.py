"""Measures the gate's CPU time and memory as a suite grows. From the repository's root:

python -m tests.bench.gate_scale
"""

import json
import random
import resource
import time

from runtally.contract.verdicts import HISTORY_BUILDS, TestSort
from runtally.features.gate.rules.ranking import rank_tests
from runtally.models.uploads import SUITE_RANGE
from tests.support.outcomes import attempt, chunk, judged

CHUNK_RESULTS = 1_000


def build(rng, tests):
    """Simulates a build. 1% of the tests fail 10% of the time, and the test order varies."""
    start = rng.randrange(len(tests))
    order = tests[start:] + tests[:start]
    outcome_codes = "".join(
        "f" if test % 100 == 0 and rng.random() < 0.1 else "p" for test in order
    )
    starts = range(0, len(order), CHUNK_RESULTS)
    suites = b"".join(SUITE_RANGE.pack(i, i + 1, i + 1) for i in range(0, CHUNK_RESULTS, 20))
    return [
        chunk(order[i : i + CHUNK_RESULTS], outcome_codes[i : i + CHUNK_RESULTS], suites=suites)
        for i in starts
    ]


def main():
    rng = random.Random(0)
    for size in 10_000, 100_000:
        tests = [rng.getrandbits(64) for _ in range(size)]
        history = [attempt(*build(rng, tests)) for _ in range(HISTORY_BUILDS)]
        run = build(rng, tests)
        for each in (*run, *history[-1].chunks):  # the service reads these two builds' durations
            durations = [round(rng.uniform(1, 99), 1) for _ in each.codes]
            each.metrics = json.dumps({"values": {"duration_ms": durations}})
        started = time.process_time()
        judged(run, history)
        decided = time.process_time()
        rank_tests(history, {}, TestSort.FLAKY, 0, 100)
        ranked = time.process_time()
        peak_mib = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(
            f"{size:,} tests, {HISTORY_BUILDS} builds: verdict {decided - started:.2f} s, "
            f"ranking {ranked - decided:.2f} s of CPU; peak {peak_mib:.0f} MiB"
        )


if __name__ == "__main__":
    main()
