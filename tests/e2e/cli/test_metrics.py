"""Evals through `sync`, `test` and `show`."""

import json
from pathlib import Path

import pytest

from tests.support.ci_jobs import github, isolate_job, runtally

PULL_REQUEST = {
    "GITHUB_REF": "refs/pull/9/merge",
    "GITHUB_HEAD_REF": "x",
    "GITHUB_BASE_REF": "main",
}
SYNC = "sync --agent bot --gate log.json"
TEST = "test --agent bot --report copy.json {} -- cp log.json copy.json"


@pytest.fixture(autouse=True)
def job(cluster, tmp_path, monkeypatch):
    isolate_job(cluster, tmp_path, monkeypatch)


def write_log(**values):
    """An Inspect log of four samples, to which each scorer gave the same value."""
    sample = {"scores": {name: {"value": value} for name, value in values.items()}}
    sample["model_usage"] = {"m": {"total_tokens": 50, "total_cost": 0.01}}
    samples = [{"id": n, **sample} for n in range(4)]
    log = {"status": "success", "eval": {"task": "t"}, "samples": samples}
    Path("log.json").write_text(json.dumps(log))


@pytest.mark.parametrize("command", [SYNC + " {}", TEST], ids=["sync", "test"])
@pytest.mark.parametrize(
    ("before", "after", "flags", "exits"),
    [
        ({"stars": 5}, {"stars": 1}, "", 1),
        ({"stars": 1}, {"stars": 5}, "", 0),
        ({"stars": 5}, {"stars": 4}, "--tolerance stars=1", 0),
        ({"stars": 5}, {"stars": 4}, "--tolerance stars=1 --pass-mark 'stars>4'", 1),
        ({"stars": 5}, {"stars": 1}, "--ungated stars", 0),
        ({"correct": "C", "rude": 0}, {"correct": "C", "rude": 1}, "--lower-is-better rude", 1),
        ({"correct": "C", "rude": 0.9}, {"correct": "C", "rude": 0.1}, "--pass-mark 'rude<1'", 0),
    ],
)
def test_an_inspect_log_is_judged_by_its_scorers(command, before, after, flags, exits):
    write_log(**before)
    for number in "12":
        runtally(command.format(flags), **github(number))
    write_log(**after)
    runtally(command.format(flags), exits, **github("3", **PULL_REQUEST))


def test_the_summaries_show_the_table():
    write_log(stars=5)
    runtally(SYNC, **github("1"))
    write_log(stars=1)
    printed = runtally(f"{SYNC} --summary summary.md", 1, **github("2", **PULL_REQUEST)).stdout
    assert "- The metric 'stars' fell from 5 to 1, beyond noise and its tolerance" in printed
    assert "Moved most in stars:\n  - t > 0: 5 to 1\n" in printed
    assert "| `stars` | 5 | 1 | -4 | -4 to -4 | worse |" in Path("summary.md").read_text()


def test_variants_are_side_by_side():
    for variant, values in ("small", ("I", 2)), ("large", ("C", 4.5)):
        write_log(correct=values[0], stars=values[1])
        sync = f"sync --agent bot log.json --shards 2 --variant {variant} --json"
        run = json.loads(runtally(f"{sync} --summary {variant}.md", **github("1")).stdout)
    shown = runtally(f"show {run['id']}").stdout
    for row in (
        "| Variant      | large      | small    |",
        "| Passed       | 4/4 (100%) | 0/4 (0%) |",
        "| stars        | 4.5        | 2        |",
        "| Total cost   | $0.0400    | $0.0400  |",
    ):
        assert row in shown
    assert "| Variant | `large` | `small` |" in Path("large.md").read_text()


def test_a_malformed_flag_is_rejected_before_the_tests_run():
    done = runtally("test --agent bot --report r --pass-mark score -- touch ran", 2)
    assert "put it in quotes" in done.stderr
    assert not Path("ran").exists()


def write_rows(*rows):
    Path("log.json").write_text(json.dumps([{"status": "passed", **row} for row in rows]))


@pytest.mark.parametrize("command", [SYNC + " {}", TEST], ids=["sync", "test"])
def test_a_column_with_a_comma_is_gated_only_by_a_tolerance(command):
    builds = [(200, "", 0), (100, "", 0), (50, "--tolerance 'speed (p50 rps)=1'", 1)]
    for number, (value, flags, exits) in enumerate(builds, 1):
        write_rows(*({"name": name, "Speed (p50, rps)": value} for name in "ab"))
        runtally(command.format(flags), exits, **github(str(number)))


@pytest.mark.parametrize("command", [SYNC + " --exit-code 0 {}", TEST], ids=["sync", "test"])
def test_a_trial_that_misses_a_mark_is_no_retry_of_one_that_meets_it(command):
    write_rows({"name": "a", "tokens": 5}, {"name": "a", "tokens": 500})
    printed = runtally(command.format("--pass-mark 'tokens<100'"), 1, **github("1")).stdout
    assert "2 results: 1 passed, 1 failed" in printed


@pytest.mark.parametrize("command", [SYNC + " {}", TEST], ids=["sync", "test"])
@pytest.mark.parametrize(("fields", "exits"), [({"words": 5}, 0), ({"metrics": {"words": 5}}, 3)])
def test_only_a_gated_metric_must_not_go_missing(command, fields, exits):
    write_rows({"name": "a", **fields})
    runtally(command.format(""), **github("1"))
    write_rows({"name": "a"})
    runtally(command.format(""), exits, **github("2", **PULL_REQUEST))
