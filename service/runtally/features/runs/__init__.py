"""Runs: their lifecycle, questions, listing and the reaper."""
