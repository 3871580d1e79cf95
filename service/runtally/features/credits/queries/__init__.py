"""Queries that read the ledger and sum usage."""
