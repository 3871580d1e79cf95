"""Stored records: what the writer loads, and rules read and change."""
