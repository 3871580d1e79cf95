"""Which CSV cells are escaped with an apostrophe."""

import pytest

from runtally.render.spreadsheet import escape_cell

FORMULAS = ["=1+1", "+a", "-a", "@SUM(A1)", "  =a", "\t=a", "\r", "\uff1da"]
NUMBERS = ["007", "1234567890123456789", "1e5", "1.10", "1,5", "50%", "$5", "(5)", " 7 ", "1E-3"]
TIMES = ["3-4", "1/2", "2026-03-01", "2026-03-01T10:00", "10:30 PM", "MARCH1", "1-Sept", "oct 4"]
CONSTANTS = ["TRUE", "false", "#N/A", "#DIV/0!", "'already"]
NAMES = ["gpt-4o", "4o-mini", "v1.10", "a=b", "may", "e2e", "o3", "日本", "team 7", "", "marco1"]


@pytest.mark.parametrize("text", [*FORMULAS, *NUMBERS, *TIMES, *CONSTANTS])
def test_text_that_a_spreadsheet_would_evaluate_or_convert_is_escaped(text):
    assert escape_cell(text) == f"'{text}"


@pytest.mark.parametrize("text", NAMES)
def test_ordinary_text_is_unchanged(text):
    assert escape_cell(text) == text
