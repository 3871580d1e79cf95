"""Queries that read runs."""
