"""The gate: verdicts on test runs, and the history of each test."""
