"""The error that migrating raises."""


class MigrationError(Exception):
    """The database cannot be brought up to date. The message says why, and what to do."""
