import json
import math

import pytest

from tests.unit.report_formats.reading import (
    error_message,
    eval_members,
    fixture,
    read,
    zipfile,
    zipped,
)


def log(**fields):
    return json.loads(fixture("inspect.json")) | fields


def test_epochs_are_trials_of_one_test():
    report = read(fixture("inspect.json"))
    assert (report.warnings, report.broke_off) == ([], None)
    assert {result.suite for result in report.results} == {"capitals > mockllm/model"}
    assert [(r.name, r.status, r.score, r.message, r.output) for r in report.results] == [
        ("fr", "passed", 1, None, "Paris, not NaN"),
        ("fr", "failed", 0, "match gave I.\n\nTarget: Paris", "Orléans"),
        ("it", "error", None, "Sandbox died", "at tool.py:7"),
        ("it", "pending", None, None, None),
    ]


@pytest.mark.parametrize(
    ("values", "status", "score"),
    [
        ([1], "passed", 1),
        ([True, "C", {"a": 1.0, "b": "C"}], "passed", 1),
        (["P"], "failed", 0.5),
        ([7], "passed", 7),
        (["C", "I"], "failed", 0.5),
        (["great"], "failed", None),
        ([math.nan], "pending", None),
        (["C", math.nan], "pending", 1),
        (["I", math.nan], "failed", 0),
    ],
)
def test_a_sample_passes_when_every_score_does(values, status, score):
    scores = {f"scorer{index}": {"value": value} for index, value in enumerate(values)}
    [result] = read(log(samples=[{"id": 1, "scores": scores}])).results
    assert (result.status, result.score) == (status, score)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"status": "cancelled"}, "The evaluation was cancelled."),
        ({"status": "started", "samples": None}, "The evaluation had not finished."),
        ({"status": "error", "error": {"message": "No key"}}, "The evaluation failed: No key"),
    ],
)
def test_a_log_that_did_not_succeed_broke_off(fields, reason):
    assert read(log(**fields)).broke_off == reason


def test_missing_samples_are_reported():
    assert "--no-log-samples" in error_message(log(samples=None))
    assert read(log(samples=[{"id": 1}])).warnings == ["The log holds 1 of its 4 samples."]


def test_a_tasks_arguments_are_part_of_its_suite():
    spec = {"task": "capitals", "model": "m", "task_args_passed": {"hard": True}}
    assert read(log(eval=spec)).results[0].suite == "capitals (hard=true) > m"


@pytest.mark.parametrize("method", [zipfile.ZIP_ZSTANDARD, zipfile.ZIP_DEFLATED])
def test_an_archive_reads_as_the_json_does(method):
    assert read(zipped(eval_members(), method)) == read(fixture("inspect.json"))


def test_an_archive_without_its_header_had_not_finished():
    report = read(zipped(eval_members()[:-1]))
    assert (len(report.results), report.broke_off) == (4, "The evaluation had not finished.")


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_a_rewritten_sample_counts_once_and_a_chunked_one_is_found():
    later = [
        ("samples/it_epoch_1.json", {"id": "it", "scores": {"match": {"value": "C"}}}),
        ("samples/pt_epoch_1/sample.json", {"id": "pt"}),
        ("samples/pt_epoch_1/events/0.json", []),
    ]
    results = read(zipped(eval_members() + later)).results
    assert [(r.name, r.status) for r in results[2:]] == [
        ("it", "passed"),
        ("it", "pending"),
        ("pt", "pending"),
    ]


def test_errors_name_the_member():
    cut_member = [*eval_members(), ("samples/x_epoch_1.json", '{"id": ')]
    assert "member 'samples/x_epoch_1.json': line 1" in error_message(zipped(cut_member))
    assert "Unpack it" in error_message(zipped([("junit.xml", fixture("junit.xml"))]))
