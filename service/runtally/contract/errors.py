"""Error responses (RFC 9457 problems), and the matching exceptions for server and client."""

from http import HTTPStatus
from typing import ClassVar

from runtally.contract.base import Reply
from runtally.contract.plans import Upgrade


class Problem(Reply, kw_only=True):
    """An error response, as RFC 9457 defines it."""

    type: str
    """Always `about:blank`."""
    title: str
    """The name of the HTTP status."""
    status: int
    """The HTTP status."""
    code: str
    """The error's stable name, such as `not_found`. Match on this."""
    detail: str
    """The cause and how to fix it, for people. Its wording may change."""
    run_status: str | None = None
    """With `invalid_transition`, the status that the run has."""
    upgrade: Upgrade | None = None
    """If a limit was reached, which one, and how to raise it."""


class RuntallyError(Exception):
    """Base class of all errors: the service rejected a request, or could not serve it."""

    status: int = 500
    code: str = "internal_error"
    by_code: ClassVar[dict[str, type["RuntallyError"]]] = {}

    def __init__(
        self,
        detail: str,
        *,
        run_status: str | None = None,
        upgrade: Upgrade | None = None,
        retry_after_s: float | None = None,
    ) -> None:
        super().__init__(detail)
        self.detail = detail
        self.run_status = run_status
        self.upgrade = upgrade
        self.retry_after_s = retry_after_s

    def __init_subclass__(cls) -> None:
        RuntallyError.by_code.setdefault(cls.code, cls)

    @property
    def problem(self) -> Problem:
        return Problem(
            type="about:blank",
            title=HTTPStatus(self.status).phrase,
            status=self.status,
            code=self.code,
            detail=self.detail,
            run_status=self.run_status,
            upgrade=self.upgrade,
        )

    @staticmethod
    def from_problem(problem: Problem) -> "RuntallyError":
        """Returns the exception for a problem. An unknown code gives a plain `RuntallyError`."""
        kind = RuntallyError.by_code.get(problem.code, RuntallyError)
        error = kind(problem.detail, run_status=problem.run_status, upgrade=problem.upgrade)
        error.status, error.code = problem.status, problem.code
        return error


class InvalidRequest(RuntallyError):
    status, code = 400, "invalid_request"


class InvalidCursor(RuntallyError):
    status, code = 400, "invalid_cursor"


class AmbiguousId(RuntallyError):
    status, code = 400, "ambiguous_id"


class UnreadableFile(RuntallyError):
    status, code = 400, "unreadable_file"


class Unauthenticated(RuntallyError):
    status, code = 401, "unauthenticated"


class InsufficientCredits(RuntallyError):
    status, code = 402, "insufficient_credits"


class BudgetExceeded(RuntallyError):
    status, code = 402, "budget_exceeded"


class AdvisorLimit(RuntallyError):
    status, code = 402, "advisor_limit"


class Forbidden(RuntallyError):
    status, code = 403, "forbidden"


class NotFound(RuntallyError):
    status, code = 404, "not_found"


class MethodNotAllowed(RuntallyError):
    status, code = 405, "method_not_allowed"


class InvalidTransition(RuntallyError):
    status, code = 409, "invalid_transition"


class InputExpired(RuntallyError):
    status, code = 409, "input_expired"


class AlreadyAnswered(RuntallyError):
    status, code = 409, "already_answered"


class HoldClosed(RuntallyError):
    status, code = 409, "hold_closed"


class RefundTooLarge(RuntallyError):
    status, code = 409, "refund_too_large"


class PlanLimit(RuntallyError):
    status, code = 409, "plan_limit"


class EventsExpired(RuntallyError):
    status, code = 410, "events_expired"


class TooLarge(RuntallyError):
    status, code = 413, "too_large"


class IdempotencyConflict(RuntallyError):
    status, code = 422, "idempotency_conflict"


class RateLimited(RuntallyError):
    status, code = 429, "rate_limited"


class Unavailable(RuntallyError):
    status, code = 503, "unavailable"
