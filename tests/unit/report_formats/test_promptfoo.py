import json

import pytest

from tests.unit.report_formats.reading import fixture, read, statuses


def row(prompt="p", column=0, **fields):
    known = {"provider": {"id": "echo"}, "prompt": {"label": prompt}, "promptIdx": column}
    return {**known, "success": True, **fields}


def identities(*rows):
    return [(result.suite, result.name) for result in read({"results": list(rows)}).results]


def test_a_report_is_read_in_full():
    results = read(fixture("promptfoo.json")).results
    assert [(r.suite, r.name, r.status, r.score, r.message, r.output) for r in results] == [
        ("echo > polite", "greets (word=café)", "passed", 1, None, "Say café"),
        ("echo > polite", "word=no", "failed", 0.5, "Expected yes", "Say no"),
        ("staging > polite", "word=no", "error", 0, "Provider is down", None),
    ]


def test_wrapped_bare_and_json_lines_read_alike():
    wrapped = json.loads(fixture("promptfoo.json"))
    lines = "\n".join(map(json.dumps, wrapped["results"]["results"]))
    assert read(wrapped) == read(wrapped["results"]) == read(lines)


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"gradingResult": {"pass": False}}, "failed"),
        ({"response": {"output": ""}}, "failed"),
        ({"response": {"error": "429"}}, "error"),
    ],
)
def test_older_versions_tell_a_failure_from_an_error_by_the_output(fields, status):
    assert statuses({"version": 1, "results": [row(success=False, error="x", **fields)]}) == [
        status
    ]


def test_repeats_are_trials_whatever_their_location_or_the_order_of_variables():
    first = row(testIdx=0, testCase={"vars": {"a": 1, "b": "x"}}, vars={"sessionId": "1"})
    second = row(testIdx=9, testCase={"vars": {"b": "x", "a": 1}}, vars={"sessionId": "2"})
    assert identities(first, second) == [("echo > p", "a=1, b=x")] * 2


@pytest.mark.parametrize(
    "pair",
    [
        [row(testCase={"assert": [{"value": value}]}) for value in "ab"],
        [row(vars={"text": "x" * 500 + end}) for end in "ab"],
        [row(prompt="x" * 500 + end) for end in "ab"],
        [row(prompt=f"both.txt: {text}") for text in "ab"],
        [row(column=column) for column in (0, 1)],
    ],
)
def test_tests_that_only_look_alike_stay_apart_in_any_order(pair):
    first, second = identities(*pair)
    assert first != second
    assert identities(*reversed(pair)) == [second, first]


def test_a_prompt_in_a_file_of_its_own_keeps_its_identity_when_edited():
    assert identities(row("ask.txt: Be brief")) == identities(row("ask.txt: Be kind"))
