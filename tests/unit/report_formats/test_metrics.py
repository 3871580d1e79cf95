"""How each format's numbers become metrics, and how pass marks decide a status."""

import json

import pytest

from runtally.contract.errors import InvalidRequest
from runtally.contract.metric_options import MetricOptions
from runtally.report_formats import read_files, read_results
from runtally.report_formats.pass_marks import apply_pass_marks, warn_of_unknown_metrics
from tests.unit.report_formats.reading import as_bytes, fixture

ROW = {"name": "t", "status": "passed"}
RUN_ID = "0a1b2c3d-0000-4000-8000-00000000000f"


def read(*contents, **flags):
    options = MetricOptions.parse(**flags)
    parsed = read_files([("", as_bytes(each)) for each in contents], None, options)
    apply_pass_marks(parsed, options.pass_marks)
    warn_of_unknown_metrics(parsed, options)
    return parsed


def inspect_log(**scorers):
    samples = [
        {"id": n, "scores": {name: {"value": v} for name, v in zip(scorers, values, strict=True)}}
        for n, values in enumerate(zip(*scorers.values(), strict=True))
    ]
    return {"status": "success", "eval": {"task": "t"}, "samples": samples}


def codes(parsed):
    return "".join("n" if it.status == "pending" else it.status[0] for it in parsed.results)


def test_a_result_takes_metrics_costs_and_its_run():
    fields = {"metrics": {"score": 0.5, "f1": "0.25", "exact": True, "unscored": None}}
    fields |= {"credits": 1_200, "Total Tokens": 30.0, "agent_run_id": RUN_ID.upper(), "words": 7}
    parsed = read_results([ROW | fields])
    [result] = parsed.results
    assert (result.score, result.metrics) == (0.5, {"f1": 0.25, "exact": 1, "words": 7})
    assert (result.credits, result.tokens, result.agent_run_id) == (1_200, 30, RUN_ID)
    assert (parsed.warnings, parsed.ungated) == ([], {"words"})


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"metrics": [1]}, "`metrics`"),
        ({"metrics": "high"}, "`metrics`"),
        ({"metrics": {"f1": "high"}}, "`f1`"),
        ({"metrics": {"f1": {"value": 1}}}, "`f1`"),
        ({"metrics": {"f1": 10**400}}, "`f1`"),
        ({"metrics": {"f1": 1e300}}, "'f1'"),
        ({"metrics": {"": 1}}, "not named"),
        ({"metrics": {"x" * 101: 1}}, "not named"),
        ({"credits": -1}, "`credits`"),
        ({"credits": 0.002}, "micro-USD"),
        ({"tokens": {"input": 1}}, "`tokens`"),
        ({"tokens": True}, "`tokens`"),
        ({"tokens": 10**13}, "`tokens`"),
        ({"agent_run_id": "run-7"}, "`agent_run_id`"),
        ({"agent_run_id": 7}, "`agent_run_id`"),
        ({"retries": -1}, "`retries`"),
        ({"retries": "twice"}, "`retries`"),
        ({"retries": [1]}, "`retries`"),
    ],
)
def test_a_malformed_field_is_one_warning(fields, named):
    parsed = read_results([ROW | fields] * 2)
    [warning] = parsed.warnings
    assert named in warning
    assert parsed.results == read_results([ROW] * 2).results


def test_the_numbers_of_metrics_are_limited():
    wide = read_results([ROW | {"metrics": {f"m{n}": n for n in range(40)} | {"score": 1}}])
    assert (wide.results[0].score, len(wide.results[0].metrics)) == (1, 31)
    assert wide.warnings == ["A result keeps 32 metrics. The rest were ignored."]
    varied = read_results([ROW | {"metrics": {f"m{n}": n}} for n in range(101)])
    assert sum(bool(result.metrics) for result in varied.results) == 100
    assert varied.warnings == ["An upload keeps 100 metrics. The rest were ignored."]


def test_an_upload_warns_once_of_the_fields_that_it_ignored():
    rows = [ROW | {"owner": "a", "title": "also", "id": 3, "done": True, "blank": ""}] * 2
    assert read(rows, "name,status,owner,team\nt,passed,a,b\n").warnings == [
        "These fields were ignored: 'title', 'owner', 'id', 'done', 'team'."
    ]


def test_a_column_is_a_metric_if_most_of_its_cells_are_numbers():
    parsed = read(
        "Name;Status;F1 Score;Answer;metrics.tone\n"
        "a;passed;0,5;4;1\nb;passed;N/A;Paris;\nc;passed;25%;Rome;3\n"
    )
    assert [result.metrics for result in parsed.results] == [
        {"tone": 1, "f1_score": 0.5},
        None,
        {"tone": 3, "f1_score": 0.25},
    ]
    assert parsed.ungated == {"f1_score"}
    assert parsed.warnings == [
        "These fields were ignored: 'answer'.",
        "Values of 'f1_score' that are not valid numbers were ignored.",
    ]


def test_a_cell_may_hold_metrics_as_json():
    [result] = read('name,status,metrics\nt,passed,"{""f1"": 0.5}"\n').results
    assert result.metrics == {"f1": 0.5}


def test_a_pass_mark_decides_unless_the_result_failed_or_did_not_run():
    rows = [
        {"name": "t", "status": status, "metrics": {"Similarity": value}}
        for status in ("passed", "pending", None, "failed", "error", "skipped")
        for value in (0.8, 0.79)
    ]
    parsed = read(rows, pass_mark="similarity >= 0.8")
    assert codes(parsed) == "pfpfpfffeess"
    assert parsed.results[1].message == "similarity is 0.79, and must be >= 0.8."


def test_every_pass_mark_must_be_met_and_no_status_column_is_needed():
    table = "name,similarity,duration_ms\na,0.9,100\nb,0.9,300\nc,,100\nd,,300\n"
    parsed = read(table, pass_mark=["similarity>0.8", "duration_ms<200"])
    assert codes(parsed) == "pfnf"
    assert parsed.warnings == [
        "The pass mark does not apply to results that lack 'similarity'. "
        "The metrics are 'similarity', 'duration_ms'."
    ]
    with pytest.raises(InvalidRequest, match="`status` is missing"):
        read_results([{"name": "a", "score": 1}])


def test_an_option_that_names_no_metric_is_a_warning():
    parsed = read([ROW | {"score": 1}], tolerance="scroe=0.1", lower_is_better="SCORE")
    assert parsed.warnings == [
        "No result has 'scroe', which an option names. The metrics are 'score'."
    ]


@pytest.mark.parametrize(
    "flags",
    [
        {"pass_mark": "similarity"},
        {"pass_mark": "similarity=0.8"},
        {"pass_mark": "similarity>=0,8"},
        {"pass_mark": "similarity>=nan"},
        {"tolerance": "0.02"},
        {"tolerance": "score=-1"},
        {"tolerance": "score=inf"},
    ],
)
def test_a_malformed_option_shows_an_example(flags):
    with pytest.raises(ValueError, match="as in s"):
        MetricOptions.parse(**flags)


@pytest.mark.parametrize(
    ("values", "flags", "expected"),
    [
        (["C", "P", "I"], {}, "pff"),
        (["C", "P", "I"], {"pass_mark": "s>=0.5"}, "ppf"),
        ([True, False], {}, "pf"),
        ([1, 0, 1.0], {}, "pfp"),
        ([1, 0], {"lower_is_better": "s"}, "fp"),
        (["yes", "no"], {"lower_is_better": "s"}, "fp"),
        ([5, 1, 0], {}, "ppp"),
        ([0.3, 1, 0], {"lower_is_better": "s"}, "ppp"),
        ([5, 1, 0], {"pass_mark": "s>=3"}, "pff"),
        ([0.5, "I"], {}, "pf"),
        ([[1, 1], [1, 0]], {}, "pf"),
        ([{"f1": 0.2, "exact": 1}, {"f1": 0.9, "exact": 0}], {}, "pf"),
    ],
)
def test_only_grades_booleans_and_zeros_and_ones_fail_an_inspect_sample(values, flags, expected):
    assert codes(read(inspect_log(s=values), **flags)) == expected


def test_every_inspect_scorer_is_a_metric_and_a_warning_says_how_numbers_were_read():
    parsed = read(inspect_log(match=["C", "I"], stars=[5, 1], qa=[{"f1": 0.5}, {"f1": 0}]))
    assert parsed.results[0].metrics == {"match": 1, "stars": 5, "qa.f1": 0.5}
    assert (parsed.results[1].message, parsed.ungated) == ("match gave I.", {"score"})
    [warning] = parsed.warnings
    assert "'stars', 'qa.f1' were read as metrics where higher is better" in warning
    assert read(inspect_log(stars=[5]), pass_mark="stars>=3").warnings == []


def test_a_pass_mark_does_not_pass_a_sample_that_another_scorer_left_unscored():
    assert codes(read(inspect_log(a=[5, 1], b=[None, None]), pass_mark="a>=3")) == "nf"


def test_an_inspect_samples_tokens_and_cost_are_summed_over_its_models():
    log = inspect_log(s=["C", "C"])
    priced = {"total_tokens": 10, "total_cost": 0.000_02}
    log["samples"][0]["model_usage"] = {"a": priced, "b": priced}
    log["samples"][1]["model_usage"] = {"a": priced, "b": {"total_tokens": 5}}
    assert [(it.tokens, it.credits) for it in read(log).results] == [(20, 40), (15, None)]


def test_promptfoo_gives_named_scores_cost_and_tokens():
    row = {"success": True, "prompt": {"raw": "p"}, "score": 0.7, "cost": 0.001_234}
    row["response"] = {"output": "o", "tokenUsage": {"total": 19}}
    parsed = read([row | {"namedScores": {"Tone": 0.4}}])
    [result] = parsed.results
    assert (result.metrics, result.credits, result.tokens) == ({"Tone": 0.4}, 1_234, 19)
    assert (parsed.ungated, read([row]).ungated) == ({"score"}, set())


def test_a_tools_own_fields_are_not_reported_as_ignored():
    assert read(json.loads(fixture("promptfoo.json"))).warnings == []
