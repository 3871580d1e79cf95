"""Configures logging for every library in the process: JSON lines on standard error."""

import logging
import re
from contextvars import ContextVar

import structlog
from structlog.typing import EventDict

from runtally.render.redaction import HIDDEN, hide_passwords
from runtally.server.log_sampling import LogSampler

REQUEST_LOG = "runtally.requests"

request_id: ContextVar[bytes | None] = ContextVar("request_id", default=None)

# Matches a truncated key too.
_API_KEY = re.compile(r"(?<=rt_)[0-9a-f]{32}_[0-9a-f]*")


def configure_logs() -> None:
    handler = logging.StreamHandler()
    handler.addFilter(_SamplingFilter())
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            processors=[
                structlog.processors.TimeStamper("iso", key="time"),
                structlog.stdlib.add_log_level,
                structlog.stdlib.add_logger_name,
                structlog.stdlib.ExtraAdder(),
                _add_pid_and_request_id,
                structlog.processors.format_exc_info,
                structlog.stdlib.ProcessorFormatter.remove_processors_meta,
                _hide_passwords,
                # ASCII only, so that logged text cannot forge a line or control a terminal.
                structlog.processors.JSONRenderer(ensure_ascii=True),
                lambda _, __, line: _API_KEY.sub(HIDDEN, str(line)),
            ]
        )
    )
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    logging.getLogger("runtally").setLevel(logging.INFO)
    granian = logging.getLogger("_granian")
    granian.handlers, granian.propagate = [], True


def _add_pid_and_request_id(_: object, __: str, line: EventDict) -> EventDict:
    line["pid"] = line["_record"].process
    if id_ := request_id.get():
        line["request_id"] = id_.decode()
    return line


def _hide_passwords(_: object, __: str, line: EventDict) -> EventDict:
    """Masks each field separately, so that a mask cannot corrupt the JSON around it."""
    return {
        name: value if isinstance(value, int | float | None) else hide_passwords(str(value))
        for name, value in line.items()
    }


class _SamplingFilter(logging.Filter):
    """Samples repeated lines, except those of requests, which `RequestLogger` samples itself."""

    def __init__(self) -> None:
        super().__init__()
        self._sampler = LogSampler(lines=5, window_s=30)

    def filter(self, record: logging.LogRecord) -> bool:
        if record.name == REQUEST_LOG:
            return True
        cause = getattr(record, "cause", None) or str(record.exc_info and record.exc_info[0])
        kind = (record.pathname, record.lineno, cause)
        suppressed = self._sampler.admit(kind)
        if suppressed:
            record.suppressed = suppressed
        return suppressed is not None
