"""Statistics of runs: counts, error rates, durations and spend, by group."""
