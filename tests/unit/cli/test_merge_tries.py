import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from runtally.cli.run_tests.merge import Try, merge_tries
from runtally.contract.results import ResultStatus
from runtally.report_formats import ParsedResult, ParsedResults, read_files

STATUSES = {
    "+": ResultStatus.PASSED,
    "-": ResultStatus.FAILED,
    "!": ResultStatus.ERROR,
    "~": ResultStatus.SKIPPED,
}
SIGNS = {status: sign for sign, status in STATUSES.items()}


def a_try(text, exits=None, **fields):
    """In `+a -b@2`, `a` passed, and `b` of suite 2 failed."""
    results = [
        ParsedResult(name=word[1], status=STATUSES[word[0]], suite_id=word[3:] or None, **fields)
        for word in text.split()
    ]
    failed = any(word[0] in "-!" for word in text.split())
    return Try(ParsedResults(results), int(failed) if exits is None else exits)


def merged(*tries):
    """Returns the results as `a_try` takes them, each followed by its retries."""
    results = merge_tries(
        [a_try(each) if isinstance(each, str) else each for each in tries]
    ).results
    assert all(
        result.flaky == (result.status == "passed" and result.retries > 0) for result in results
    )
    return " ".join(f"{SIGNS[each.status]}{each.name}{each.retries or ''}" for each in results)


@pytest.mark.parametrize(
    ("tries", "expected"),
    [
        (["+a -b +c", "-b", "+b"], "+a +b2 +c"),
        (["-a", "!a", "-a"], "-a2"),
        (["-a -b", "-b", "~a +b"], "-a +b2"),
        (["+a -b", "-a +b"], "+a1 +b1"),
        (["+a -b", "+a +b"], "+a +b1"),
        (["+a -b", "+b -c ~d", "-c"], "-c1 +a +b1"),
        (["-a ~b", "+a -b", "-b"], "+a1 -b1"),
        # Repeats are trials.
        (["+a -a -b", "+a +a +b"], "+a -a +b1"),
        (["-a -a", "+a +a"], "-a -a"),
        (["-a", "+a -a +a"], "-a1"),
        (["-a", "+a +a"], "+a1"),
    ],
)
def test_tries_become_one_result_for_each_test(tries, expected):
    assert merged(*tries) == expected


@pytest.mark.parametrize(
    ("tries", "expected"),
    [
        (["-a@1", "+a@9"], "+a1"),
        (["+a@1 -a@2", "+a@1"], "+a -a"),
        (["+a@1 -a@2", "+a@2"], "+a -a"),
        (["+a@1 -a@2", "-a@1 +a@2"], "+a -a1"),
        (["+a@1 -a@2", "+a@1 ~a@2"], "+a -a"),
        (["+a@1 -a@2", "+a@1 +a@2"], "+a +a1"),
        (["-a@1", "~a@1 +a@2"], "-a"),
        (["-a@1", "+a@1 -a@2"], "-a -a1"),
        # The suite's other tests show which one it is.
        (["+a@1 +b@1 -a@2 +c@2", "+a@1 +c@1"], "+a +b +a1 +c"),
        (["+a@1 +b@1 -a@2 +c@2", "+a@2 +b@2"], "+a +b -a +c"),
        (["-a@1 +b@1 -a@2 +c@2", "+a@1 +c@1 -a@2 +b@2"], "-a1 +b +a1 +c"),
        (["-a@1 +a@1-2 +b@1", "+a@1 +b@1"], "-a +a +b"),
    ],
)
def test_one_tests_pass_never_clears_the_failure_of_its_namesake(tries, expected):
    assert merged(*tries) == expected


@settings(deadline=None, suppress_health_check=[HealthCheck.too_slow])  # for a busy machine
@given(
    suites=st.lists(st.sets(st.sampled_from("abc"), min_size=1), min_size=1, max_size=4),
    data=st.data(),
)
def test_a_test_that_never_passed_stays_failed_whatever_the_reruns_select(suites, data):
    """The suites have one title, so the reader derives their ids from content and position."""
    tests = [(suite, name) for suite, names in enumerate(suites) for name in sorted(names)]
    broken = data.draw(st.sampled_from(tests))

    def run(selected):
        xml = ""
        for suite in data.draw(st.permutations(range(len(suites)))):
            xml += "<testsuite name='s'>"
            for test in (test for test in selected if test[0] == suite):
                fails = test == broken or data.draw(st.booleans())
                body = "<failure/>" * fails
                xml += f"<testcase classname='c' name='{test[1]}'>{body}</testcase>"
            xml += "</testsuite>"
        return Try(read_files([("a.xml", f"<testsuites>{xml}</testsuites>".encode())]), 1)

    selections = data.draw(st.lists(st.sets(st.sampled_from(tests)), max_size=3))
    results = merge_tries([run(tests), *map(run, map(sorted, selections))]).results
    assert len(results) == len(tests)
    assert any(result.name == broken[1] and result.status == "failed" for result in results)


@pytest.mark.parametrize("fields", [{"score": 0.4}, {"scenario_id": "s"}])
def test_an_evaluation_is_not_retried(fields):
    tries = [a_try("-a", **fields), a_try("+a", **fields)]
    assert (merge_tries(tries[:1]).retryable, merged(*tries)) == (0, "-a")


def test_the_runners_own_retries_are_added():
    assert merged(a_try("-a", retries=2), a_try("-a", retries=2)) == "-a5"
    assert merged(a_try("-a", retries=2), a_try("+a", retries=1, flaky=True)) == "+a4"


def test_a_flaky_result_has_the_last_failures_message_and_the_first_suite_id():
    tries = [a_try("-a@1", message="first"), a_try("-a@2", message="last"), a_try("+a@3")]
    [result] = merge_tries(tries).results
    assert (result.message, result.suite_id) == ("last", "1")
    assert tries[0].parsed.results[0].message == "first"


@pytest.mark.parametrize(
    ("tries", "exit_code", "is_cut_short"),
    [
        ([a_try("-a"), a_try("+a")], 0, False),
        ([a_try("-a"), a_try("-a", 2)], 2, False),
        ([a_try("-a"), a_try("")], 0, False),
        ([a_try("+a -b"), a_try("-a +b")], 0, False),
        ([a_try("+a -a -b"), a_try("+b")], 1, False),
        ([a_try("-a"), a_try("", 139), a_try("+a")], 139, True),
        ([a_try("-a"), a_try("+a", 1)], 1, True),
        ([a_try("-a", -9), a_try("+a")], -9, True),
    ],
)
def test_the_exit_code_is_the_last_unless_no_failure_explains_one(tries, exit_code, is_cut_short):
    result = merge_tries(tries)
    assert (result.exit_code, bool(result.cut_short)) == (exit_code, is_cut_short)


@pytest.mark.parametrize("field", ["broke_off", "cut_short"])
def test_a_rerun_cannot_complete_a_first_try_that_stopped_early(field):
    first = a_try("-a")
    setattr(first.parsed, field, "It stopped.")
    assert merge_tries([first, a_try("+a")]).cut_short == "It stopped."
