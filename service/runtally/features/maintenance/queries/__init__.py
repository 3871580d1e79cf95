"""Queries for retention, verification and monitoring."""
