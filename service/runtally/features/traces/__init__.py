"""Turns OpenTelemetry traces into runs, steps and charges."""
