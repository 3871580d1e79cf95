"""Embedded PostgreSQL and Redis: real servers that runtally runs itself, in a data folder."""

from runtally.server.embedded.errors import EmbeddedServerError, FolderInUse
from runtally.server.embedded.servers import EmbeddedServers, embedded_database, embedded_servers

__all__ = [
    "EmbeddedServerError",
    "EmbeddedServers",
    "FolderInUse",
    "embedded_database",
    "embedded_servers",
]
