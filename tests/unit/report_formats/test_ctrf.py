import pytest

from tests.unit.report_formats.reading import error_message, fixture, read


def ctrf(**test):
    return {"results": {"tests": [{"name": "t", "status": "passed", **test}]}}


def test_a_report_is_read_in_full():
    results = read(fixture("ctrf.json")).results
    assert [(r.suite, r.status, r.duration_ms, r.flaky, r.message, r.output) for r in results] == [
        ("shop > cart", "passed", 160, True, None, None),
        ("cart", "failed", 1234.5, False, "1 < 2", "at cart.js:7"),
        ("pay.test.js", "skipped", 0, False, None, None),
    ]


def test_flaky_goes_by_its_field_and_marks_only_passes():
    assert not read(ctrf(retries=2)).results[0].flaky
    assert not read(ctrf(status="failed", flaky=True)).results[0].flaky


@pytest.mark.parametrize(
    ("fields", "suite"),
    [
        ({}, None),
        ({"filePath": "/builds/runner-7/a.js"}, "a.js"),
        ({"filePath": "D:\\builds\\7\\a.js"}, "a.js"),
        ({"suite": "cart", "browser": "chromium 131.0.2"}, "chromium > cart"),
    ],
)
def test_the_suite_holds_nothing_of_one_build(fields, suite):
    assert read(ctrf(**fields)).results[0].suite == suite


@pytest.mark.parametrize(("duration", "duration_ms"), [(0.5, 500), (500, 500)])
def test_durations_in_seconds_are_known_by_start_and_stop(duration, duration_ms):
    report = read(ctrf(duration=duration, start=1.7e9 + 0.25, stop=1.7e9 + 0.75))
    assert report.results[0].duration_ms == duration_ms
    assert bool(report.warnings) == (duration != duration_ms)


def test_an_unknown_status_is_rejected():
    assert "`results.tests[0]`: `status` is 'green'" in error_message(ctrf(status="green"))


def test_failures_in_the_summary_alone_are_warned_of():
    report = ctrf()
    report["results"]["summary"] = {"failed": 1}
    assert "summary counts failures" in read(report).warnings[0]
