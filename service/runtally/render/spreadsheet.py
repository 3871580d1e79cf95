"""Writes CSV whose text a spreadsheet will not evaluate or convert."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import datetime

# Without it, Excel reads the file in the machine's legacy code page.
BYTE_ORDER_MARK = "\ufeff".encode()

# The service writes these columns. Text in any other is a user's.
_OWN_COLUMNS = frozenset(("day", "kind", "role", "run_id", "agent_id", "pricing"))

_MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_FORMULA = r"\s*[-=+@\uff0d\uff1d\uff0b\uff20]|[\t\r\n]"
_NUMBER_OR_TIME = rf"(?=\D*\d)(?>[\W\d]|{_MONTH}|[ap]m|(?<=[\d.])[et](?=[-+\d]))*+\Z"
_CONSTANT = r"\s*(?:true|false|#[a-z/0]+[!?]?)\s*\Z"
_needs_escaping = re.compile(f"'|{_FORMULA}|{_NUMBER_OR_TIME}|{_CONSTANT}", re.IGNORECASE).match


def escape_cell(text: str) -> str:
    """Prefixes an apostrophe to text that would be read as a formula, number, date or constant.

    Text that starts with an apostrophe gets one too, so removing one always gives the original.
    """
    return f"'{text}" if _needs_escaping(text) else text


def escape_row(columns: Sequence[str], values: Iterable[object]) -> list[object]:
    """Escapes users' text in a row of a usage report or of the ledger."""
    return [
        escape_cell(value) if isinstance(value, str) and column not in _OWN_COLUMNS else value
        for column, value in zip(columns, values, strict=True)
    ]


def csv_lines(rows: Iterable[Iterable[object]]) -> bytes:
    """Encodes rows as CSV. The caller must pass users' text through `escape_cell` first."""
    lines = io.StringIO()
    # Text is always quoted: some spreadsheets also split at semicolons and tabs.
    writer = csv.writer(lines, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_cell(value) for value in row] for row in rows)
    return lines.getvalue().encode()


def _cell(value: object) -> object:
    if isinstance(value, datetime):
        return value.isoformat(timespec="microseconds").replace("+00:00", "Z")
    return str(value).lower() if isinstance(value, bool) else value
