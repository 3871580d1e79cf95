"""Simulates how often the gate is wrong, for docs/reference/gate.md. From the repository's root:

python -m tests.bench.gate_simulation [--suites N] [--seeds N]
"""

import argparse
from statistics import mean

from tests.support import simulated_builds as sim

MEASURES = [
    sim.unchanged_not_passed,
    sim.unchanged_not_passed_by_runner,
    sim.steady_break_passed,
    sim.third_break_passed,
    sim.fourth_break_passed,
    sim.break_after_red_build_passed,
    sim.flaky_break_passed,
]
# Tries, and builds of history.
SHAPES = [(5, 0), (5, 5), (5, 50), (3, 50), (1, 0), (1, 20), (1, 50), (1, 100)]


def main():
    parser = argparse.ArgumentParser(description="Simulate the gate on flaky suites.")
    parser.add_argument("--suites", type=int, default=1_000, help="suites for each seed")
    parser.add_argument("--seeds", type=int, default=5)
    options = parser.parse_args()

    for tries, builds in SHAPES:
        print(f"{tries} tries, {builds} builds: all seeds, and the worst")
        by_seed = [
            sim.simulate(MEASURES, seed=seed, suites=options.suites, builds=builds, tries=tries)
            for seed in range(options.seeds)
        ]
        for measure, rates in zip(MEASURES, zip(*by_seed, strict=True), strict=True):
            print(f"  {measure.__name__:32}{mean(rates):8.2%}{max(rates):8.2%}", flush=True)


if __name__ == "__main__":
    main()
