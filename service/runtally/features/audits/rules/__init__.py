"""The audit rules: checks, scoring, and comparison between versions."""
