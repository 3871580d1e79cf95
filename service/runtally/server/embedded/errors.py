"""Errors of the embedded PostgreSQL and Redis. Each message names the cause and the fix."""


class EmbeddedServerError(Exception):
    """An embedded server could not be found, started or stopped."""


class FolderInUse(EmbeddedServerError):
    """Another process is running the servers of this data folder."""
