"""Simulates the gate's false alarm and catch rates for docs/gate.md. From the repository's root:

python -m tests.bench.gate_simulation [--suites N] [--seeds N]
"""

import argparse
from statistics import mean

from tests.support import simulated_builds as sim

ALARMS = [sim.false_alarm, sim.false_alarm_by_last_build]
CATCHES = [
    sim.catch,
    sim.catch_after_one_failure,
    sim.catch_after_red_build,
    sim.catch_ten_failed_trials,
    sim.catch_unsteady_together,
]


def print_rates(measures, seeds, **shape):
    print(
        ", ".join(f"{name} {value}" for name, value in shape.items()), f"for each of {seeds} seeds"
    )
    by_seed = [sim.simulate(measures, seed=seed, **shape) for seed in range(seeds)]
    for measure, rates in zip(measures, zip(*by_seed, strict=True), strict=True):
        spread = f"{min(rates):.2%} to {max(rates):.2%}"
        print(f"  {measure.__name__:28}{mean(rates):8.2%}   {spread}", flush=True)


def main():
    parser = argparse.ArgumentParser(description="Simulate the gate on flaky suites.")
    parser.add_argument("--suites", type=int, default=5_000, help="suites for each seed")
    parser.add_argument("--seeds", type=int, default=5)
    options = parser.parse_args()
    seeds, suites = options.seeds, options.suites

    print_rates(ALARMS, seeds, suites=suites, builds=50)
    print_rates(CATCHES, seeds, suites=suites // 10, builds=50)
    others = [*ALARMS, sim.catch, sim.catch_ten_failed_trials]
    for builds, trials in (5, 1), (10, 1), (20, 1), (30, 1), (100, 1), (5, 10), (10, 10):
        print_rates(others, seeds, suites=suites // 25, builds=builds, trials=trials)


if __name__ == "__main__":
    main()
