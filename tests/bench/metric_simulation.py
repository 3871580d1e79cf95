"""Simulates the gate's errors about metrics, for docs/reference/metrics.md. From the root:

python -m tests.bench.metric_simulation [--suites N] [--seed N]
"""

import argparse

from tests.support.simulated_evals import MEASURES, simulate

# The range of the scenarios' standard deviations, and builds of history.
SHAPES = [(noise, builds) for noise in ((0.05, 0.1), (0.1, 0.1)) for builds in (1, 2, 50)]


def main():
    parser = argparse.ArgumentParser(description="Simulate the gate on noisy evals.")
    parser.add_argument("--suites", type=int, default=2_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    for noise, builds in SHAPES:
        print(f"Noise of {noise[0]} to {noise[1]}, {builds} builds")
        rates = simulate(
            MEASURES, seed=options.seed, suites=options.suites, builds=builds, noise=noise
        )
        for measure, rate in zip(MEASURES, rates, strict=True):
            print(f"  {measure.__name__:36}{rate:8.2%}", flush=True)


if __name__ == "__main__":
    main()
