"""Records a result's earlier failed tries."""

from typing import Any

from runtally.contract.results import ResultStatus
from runtally.report_formats.collector import ParsedResult
from runtally.report_formats.numbers import parse_number
from runtally.report_formats.text import is_blank

MAX_RETRIES = 1_000


def set_retries(result: ParsedResult, count: Any) -> bool:
    """Sets `retries`, and makes a pass that has any flaky. Returns false for what is no count."""
    number = None if count is None or isinstance(count, bool) else parse_number(count)
    result.retries = min(int(number), MAX_RETRIES) if number and number > 0 else 0
    if result.retries and result.status is ResultStatus.PASSED:
        result.flaky = True
    return is_blank(count) or (number is not None and number >= 0)
