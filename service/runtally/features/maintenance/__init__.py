"""Retention, verification, the watchdog and health checks."""
