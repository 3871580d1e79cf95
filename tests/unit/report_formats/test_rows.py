"""Our own results: as rows of a request, and as JSON, JSON Lines and CSV."""

import math
import random

import pytest

from runtally.contract.errors import InvalidRequest, TooLarge
from runtally.report_formats import ParsedResult, read_results
from tests.unit.report_formats.reading import error_message, fixture, outcomes, read


def one(**row):
    return read_results([row]).results[0]


def test_the_three_file_forms_read_alike():
    report = read(fixture("results.json"))
    assert report == read(fixture("results.jsonl")) == read(fixture("results.csv"))
    assert report.warnings == []
    assert report.results[1] == ParsedResult(
        name="totals",
        suite="cart",
        status="failed",
        duration_ms=1234.5,
        score=0.25,
        message='wanted "3", got 2',
    )


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        *[({"status": word}, "passed") for word in ("PASSED", "Pass", " ok ", "true", True)],
        *[({"Status": word}, "failed") for word in ("fail", "FALSE", False)],
        ({"passed": False}, "failed"),
        ({"status": "completed", "passed": True}, "passed"),
        ({"status": "error", "passed": False}, "error"),
    ],
)
def test_statuses_as_people_write_them(fields, status):
    assert one(name="t", **fields).status == status


def test_a_scenario_is_a_result_and_pending_without_a_verdict():
    scenario = {"scenario_id": "s1", "user_message": "Hi", "agent_response": "Hello", "notes": "n"}
    calls = ["search", {"name": "fetch"}, {"function": {"name": "pay"}}]
    assert one(**scenario, tools_called=calls) == ParsedResult(
        name="s1", status="pending", tools_called=["search", "fetch", "pay"], **scenario
    )
    verdicts = [one(**scenario, passed=verdict).status for verdict in (True, "false", None)]
    assert verdicts == ["passed", "failed", "pending"]


def test_fields_that_are_not_the_senders_to_set_are_ignored():
    row = {"variant": "linux", "shard": "1", "carried": True, "colour": "red"}
    assert one(name="t", status="passed", **row) == ParsedResult(name="t", status="passed")


def test_results_come_out_storable():
    result = one(
        name="a\x00\ud800",
        status="failed",
        message="\x1b[31mred",
        score=math.inf,
        duration_ms=10**400,
    )
    assert result == ParsedResult(name="a\ufffd\ufffd", status="failed", message="red")
    line = rb'{"name": "\ud83d\ude00 \\ud800 \udc00", "status": "ok", "score": -Infinity}'
    assert read(line).results == [ParsedResult(name="😀 \\ud800 \ufffd", status="passed")]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("t", "'t' is not a result"),
        ({"status": "passed"}, "`name` is missing"),
        ({"name": "t"}, "`status` is missing"),
        ({"name": "t", "status": "green"}, "`status` is 'green'. Use passed, failed"),
        ({"scenario_id": "s", "passed": "maybe"}, "`passed` is 'maybe'"),
        ({"name": "t", "status": "passed", "passed": False}, "`status` says passed"),
        ({"name": ["t"], "status": "passed"}, "`name` is ['t']"),
    ],
)
def test_a_bad_row_is_named_with_its_field(row, message):
    with pytest.raises(InvalidRequest) as raised:
        read_results([{"name": "t", "status": "passed"}, row])
    assert raised.value.detail.startswith(f"`results[1]`: {message}")


def test_rows_are_bounded():
    with pytest.raises(TooLarge, match="200,000"):
        read_results([{}] * 200_001)


def test_the_fast_way_and_the_lenient_way_agree():
    texts = [
        "t",
        " t ",
        "é",
        "",
        "a\x00",
        "\ud800",
        "\x1b[1mt",
        "#x1B[1mt",
        "&amp#27;[1mt",
        None,
        7,
    ]
    numbers = [0, 1.5, -1, -0.0, math.nan, math.inf, 10**30, 10**400, "2", True, None]
    choices = {
        "name": texts,
        "status": ["failed", "Passed", "pass", "canceled", None, 1],
        "suite": texts,
        "message": texts,
        "duration_ms": numbers,
        "score": numbers,
        "retries": numbers,
        "flaky": [True, False, None, "yes"],
    }

    def outcome(row):
        try:
            return read_results([row])
        except InvalidRequest as error:
            return error.detail

    chance = random.Random(1)
    for _ in range(2_000):
        changed = chance.sample(sorted(choices), 2)
        row = {"name": "t", "status": "passed"} | {k: chance.choice(choices[k]) for k in changed}
        assert outcome(row) == outcome(row | {"unknown": None}), row


@pytest.mark.parametrize(
    "table",
    [
        "Nightly results\n\nTest Name;STATUS;Duration (ms)\r\n;;\r\nt;OK;2.500\r\nu;fail;0,5\r\n",
        "name\tresult\tseconds\nt\ttrue\t2,5\n\nu\tfalse\t0,0005",
        'sep=,\nname, status, duration\nt, pass, 2.5 s\nname,status,duration\n"u",FAIL,"0,5"\n',
        "```csv\nname,passed,duration_ms\n,,ms\nt,yes,2500\nu,no,.5\nTotal,,2500.5\n```\n",
    ],
)
def test_tables_as_people_save_them(table):
    assert [(r.name, r.status, r.duration_ms) for r in read(table).results] == [
        ("t", "passed", 2_500),
        ("u", "failed", 0.5),
    ]


def test_blanks_in_a_file_lose_no_row_and_are_warned_of():
    table = "name,status,score\nt,,\n,passed,high\n"
    assert outcomes(table) == [(None, "t", "pending"), (None, "(unnamed)", "passed")]
    assert len(read(table).warnings) == 3


def test_a_cell_may_be_long_and_hold_a_list():
    table = f'scenario_id,passed,tools_called,notes\ns,true,"search, fetch",{"x" * 200_000}\n'
    [result] = read(table).results
    assert (result.tools_called, len(result.notes)) == (["search", "fetch"], 200_000)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Title\nname,status\nt,ok\nu,green\n", "line 4: `status` is 'green'"),
        ('name,status,message\nt,ok,"cut\noff', "line 2: a quotation mark is not closed"),
        ("name,status,notet,ok,u,fail,", "line 1: the file ends within its header"),
        ("name,status\nt,ok\nu", "line 3: the last row is truncated"),
        (
            '{"name":"t","status":"ok"}\n\n{"name":"u","sta',
            "line 3, column 17: the JSON is truncated",
        ),
        ('{"name":"t","status":"ok"}\n{"name":"u"}', "line 2: `status` is missing"),
        ('[{"name":"t","status":"ok"},\n 7]', "`[1]`: 7 is not a result"),
        ('[{"name":"t","status":"ok"},\n]', "line 2, column 1: the JSON is malformed"),
    ],
)
def test_errors_name_the_location_and_the_cause(content, message):
    assert message in error_message(content)


@pytest.mark.parametrize("extra", [{}, {"colour": "red"}])  # which the fast path does not take
@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"retries": 2, "suite_id": "a"}, (2, True, "a")),
        ({"retries": 2, "status": "failed"}, (2, False, None)),
        ({"retries": "2"}, (2, True, None)),
        ({"retries": 10**9}, (1_000, True, None)),
        *[({"retries": odd}, (0, False, None)) for odd in (-1, True, None, "some", [1], {})],
        *[({"suite_id": odd}, (0, False, None)) for odd in (7, "", None, ["a"])],
    ],
)
def test_retries_and_suite_id_are_optional_and_never_rejected(fields, extra, expected):
    result = one(**{"name": "t", "status": "passed"} | fields | extra)
    assert (result.retries, result.flaky, result.suite_id) == expected


def test_a_suite_id_is_bounded():
    assert len(one(name="t", status="passed", suite_id="x" * 999).suite_id) == 200
