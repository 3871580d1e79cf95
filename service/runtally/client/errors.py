"""Errors of the client and of agents. The service's errors are in `contract.errors`."""

from runtally.contract.errors import RuntallyError


class NotConfigured(RuntallyError):
    """The service URL or API key is missing or invalid, or OpenTelemetry is not set up."""

    status, code = 400, "not_configured"


class UnexpectedReply(RuntallyError):
    """The response came from something other than runtally, such as a proxy."""

    status, code = 502, "unexpected_reply"


class RunStopped(RuntallyError):
    """The run has a stop request, has ended, or was taken over by another worker."""

    status, code = 409, "run_stopped"


class NonRetryable(Exception):
    """Raise it, or a subclass, to fail a run without another attempt."""
