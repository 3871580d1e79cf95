from runtally.contract.runs import TestCounts as Counts
from runtally.contract.verdicts import ComparedMetric
from runtally.render.metrics import comparison_table
from runtally.render.results import passed_text
from runtally.render.verdicts import table_markdown, table_text


def metric(name="score", **fields):
    change = {"base": 0.85, "current": 0.76, "difference": -0.09, "interval": [-0.12, -0.06]}
    change |= {"tolerance": 0.0085, "tests": 9, "gated": True, "lower_is_better": False}
    return ComparedMetric(name=name, **change | fields)


def test_each_row_says_what_the_gate_made_of_it():
    table = comparison_table(
        [
            metric(regressed=True),
            metric(lower_is_better=True),
            metric(interval=[-0.2, 0.02]),
            metric(tolerance=0.1),
            metric(gated=False, regressed=True),
            metric(interval=None),
            metric(tests=0, base=None),
            metric(tests=0, current=None),
        ]
    )
    assert [row[-1] for row in table.rows] == [
        *("worse", "better", "within noise", "within tolerance"),
        *("not gated", "noise unknown", "no base", "missing"),
    ]
    assert "| score  | 0.85 | 0.76     | -0.09  | -0.12 to -0.06 | worse " in table_text(table)


def test_durations_alone_get_a_table_only_if_they_are_gated():
    assert comparison_table([metric("duration_ms", gated=False)]) is None
    assert comparison_table([metric("duration_ms")]).rows[0][1] == "0.85ms"


def test_a_metrics_name_stays_text():
    table = comparison_table([metric("::error::a|b\\|@all\n##[x]\x1b")])
    assert table_text(table).splitlines()[2].startswith(r"  | ::error::a|b\|@all ## [x]\x1b |")
    assert r"| `::error::a\|b\|@all ##[x]\x1b` | 0.85 |" in table_markdown(table)


def test_pending_results_are_counted_and_are_not_failures():
    tests = Counts(total=11, passed=2, skipped=1, pending=8)
    assert passed_text(tests, live=False) == "2/2 (100%), 8 pending"
    assert passed_text(Counts(total=3, pending=3), live=False) == "--/3, 3 pending"
