"""Distinguishes database outages from errors in a statement or its data, and names their cause."""

from enum import StrEnum

import asyncpg

from runtally.contract.errors import Unavailable


class Cause(StrEnum):
    """Why the database is unavailable. The values are metric labels, and so are public."""

    UNREACHABLE = "unreachable"
    TIMEOUT = "timeout"
    READ_ONLY = "read_only"
    DISK_FULL = "disk_full"
    OUT_OF_MEMORY = "out_of_memory"
    CONNECTION_LIMIT = "connection_limit"
    LOGIN_REJECTED = "login_rejected"
    ABORTED = "aborted"


class ConnectError(Exception):
    """No host gave a writable connection. The message says why, and holds no password."""

    def __init__(self, cause: Cause, message: str) -> None:
        super().__init__(message)
        self.cause = cause


# The first match counts, so a subclass comes before its base.
_CAUSES: dict[type[BaseException], Cause] = {
    TimeoutError: Cause.TIMEOUT,
    asyncpg.LockNotAvailableError: Cause.TIMEOUT,
    asyncpg.QueryCanceledError: Cause.TIMEOUT,
    asyncpg.IdleInTransactionSessionTimeoutError: Cause.TIMEOUT,
    asyncpg.ReadOnlySQLTransactionError: Cause.READ_ONLY,
    asyncpg.TargetServerAttributeNotMatched: Cause.READ_ONLY,
    asyncpg.DiskFullError: Cause.DISK_FULL,
    asyncpg.OutOfMemoryError: Cause.OUT_OF_MEMORY,
    asyncpg.TooManyConnectionsError: Cause.CONNECTION_LIMIT,
    asyncpg.InvalidAuthorizationSpecificationError: Cause.LOGIN_REJECTED,
    asyncpg.InvalidCatalogNameError: Cause.LOGIN_REJECTED,
    asyncpg.InsufficientResourcesError: Cause.ABORTED,
    asyncpg.TransactionRollbackError: Cause.ABORTED,
    asyncpg.InvalidTransactionStateError: Cause.ABORTED,
    OSError: Cause.UNREACHABLE,
    asyncpg.PostgresConnectionError: Cause.UNREACHABLE,
    asyncpg.OperatorInterventionError: Cause.UNREACHABLE,
    asyncpg.InternalClientError: Cause.UNREACHABLE,
}

_DETAILS = {
    Cause.UNREACHABLE: "The database cannot be reached.",
    Cause.TIMEOUT: "The database did not answer in time.",
    Cause.READ_ONLY: "The database is read-only.",
    Cause.DISK_FULL: "The database's disk is full.",
    Cause.OUT_OF_MEMORY: "The database is out of memory.",
    Cause.CONNECTION_LIMIT: "The database is at its connection limit.",
    Cause.LOGIN_REJECTED: "The database rejected the service's login.",
    Cause.ABORTED: "The database aborted the transaction.",
}


def cause_of(error: BaseException) -> Cause | None:
    """Returns the cause of an outage, or None if the error is not one."""
    if isinstance(error, ConnectError):
        return error.cause
    if isinstance(error, asyncpg.InterfaceError):  # a closed connection, unless it is a bad value
        return None if isinstance(error, ValueError) else Cause.UNREACHABLE
    if isinstance(error, asyncpg.ProtocolViolationError) and "connections" in str(error):
        return Cause.CONNECTION_LIMIT  # PgBouncer gives all its errors this one code
    return next((cause for kind, cause in _CAUSES.items() if isinstance(error, kind)), None)


def is_outage(error: BaseException) -> bool:
    return cause_of(error) is not None


def is_statement_failure(error: BaseException) -> bool:
    """Whether the error concerns only one statement or its data, and the connection is sound."""
    timeouts = (asyncpg.LockNotAvailableError, asyncpg.QueryCanceledError)
    return isinstance(error, timeouts) or not is_outage(error)


def unavailable(cause: Cause) -> Unavailable:
    return Unavailable(
        f"{_DETAILS[cause]} A write may or may not have been stored: retry it with the same id.",
        retry_after_s=1,
    )
