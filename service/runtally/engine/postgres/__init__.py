"""Connections to PostgreSQL, and the named statements that run on them."""
