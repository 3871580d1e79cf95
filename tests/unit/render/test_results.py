import pytest

from runtally.contract import runs
from runtally.render.results import passed_text


@pytest.mark.parametrize(
    ("counts", "live", "expected"),
    [
        ({"total": 12, "passed": 8, "skipped": 2}, False, "8/10 (80%)"),
        ({"total": 1000, "passed": 999}, False, "999/1000 (99.9%)"),
        ({"total": 2994, "passed": 2991}, False, "2991/2994 (99.9%)"),
        ({"total": 200_000, "passed": 199_999}, False, "199999/200000 (99.9%)"),
        ({"total": 1000, "passed": 1}, False, "1/1000 (0.1%)"),
        ({"total": 3, "passed": 3, "expected": 9}, False, "3/3 (100%)"),
        ({"total": 3, "skipped": 3}, False, "--"),
        ({"total": 3, "passed": 3, "expected": 15}, True, "--/15"),
        ({}, True, "--"),
    ],
)
def test_pass_rate_text(counts, live, expected):
    assert passed_text(runs.TestCounts(**counts), live=live) == expected
