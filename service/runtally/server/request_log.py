"""Logs requests: all of them, or only a sample of those that fail or are slow."""

import logging
from typing import Any

from runtally.contract.codec.json_text import clipped
from runtally.engine.admission.request import ADMISSION_KEY
from runtally.http.context import PROBLEM_KEY
from runtally.server.log_sampling import LogSampler
from runtally.server.logs import REQUEST_LOG

log = logging.getLogger(REQUEST_LOG)


class RequestLogger:
    def __init__(self, log_all: bool) -> None:
        self._log_all = log_all
        self._overload_sampler = LogSampler(lines=5, window_s=10)
        self._default_sampler = LogSampler(lines=500, window_s=10)

    def record(self, scope: Any, route: str, status: int, duration_s: float, slow: bool) -> None:
        if self._log_all:
            _log(scope, route, status, duration_s, slow, 0)
        elif slow or status >= 400:
            sampler = self._overload_sampler if status in (429, 503) else self._default_sampler
            if (suppressed := sampler.admit(status)) is not None:
                _log(scope, route, status, duration_s, slow, suppressed)


def _log(
    scope: Any, route: str, status: int, duration_s: float, slow: bool, suppressed: int
) -> None:
    """Leaves out the query, the headers and the body, which hold keys and users' text."""
    code, detail = scope.get(PROBLEM_KEY, (None, None))
    fields = {
        "method": clipped(scope["method"], 20),
        "route": route,
        "path": clipped(scope["path"], 300),
        "status": status,
        "duration_ms": round(duration_s * 1_000, 1),
        "workspace_id": scope[ADMISSION_KEY].workspace_id,
        "code": code,
        "detail": detail if status >= 500 else None,
        "suppressed": suppressed or None,
    }
    log.log(
        logging.WARNING if slow or status >= 500 else logging.INFO,
        "Request failed" if status >= 400 else "Request was slow" if slow else "Request served",
        extra={name: value for name, value in fields.items() if value is not None},
    )
