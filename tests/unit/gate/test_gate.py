"""The gate's pure rules: classifying failures, verdicts, probabilities and ranking."""

from math import comb

import pytest

from runtally.contract.runs import RunStatus, ShardCounts
from runtally.contract.verdicts import TestSort as Sort
from runtally.features.gate.rules.probability import (
    TrialCounts,
    combined_tail_bound,
    tail_probability,
)
from runtally.features.gate.rules.ranking import rank_tests
from runtally.features.gate.rules.verdict import Candidate, judge
from tests.support import simulated_builds as sim
from tests.support.simulated_builds import attempt, chunk

RED = "all red"


def upload(trials, variant=""):
    """Builds an upload of test 0 with these trials, plus nine passing tests."""
    if trials is RED:
        return chunk(range(10), "f" * 10)
    return chunk([0] * len(trials) + [*range(1, 10)], trials + "p" * 9, variant)


def history_of(builds):
    return [attempt(upload(trials)) for trials in builds]


def one_trial_each(codes):
    return chunk(range(len(codes)), codes)


def failure_kinds(judgement):
    failing = ("newly_failing", "still_failing", "excused")
    return [entry.failure.kind for name in failing for entry in judgement.lists[name].entries]


def judge_chunk(now, history, **options):
    return judge(Candidate(chunks=[now]), history, **options)


@pytest.mark.parametrize(
    ("builds", "now", "kind"),
    [
        ("ppppp", "f", "broke"),
        ("ppppp", "e", "broke"),
        ("pfppp", "f", "broke"),
        ("pfffp", "f", "broke"),
        ("pfsfp", "f", "broke"),  # a skip does not split a failure streak
        (["p", "f", "", "f", "p"], "f", "broke"),  # nor does absence
        (["pp"] * 5, "pf", "broke"),  # two tests of one name
        ("ppfs", "f", "broke"),  # skipped in the base: this run brings the failure back
        (["p", "p", RED], "f", "broke"),
        (["p", RED, "p", RED, "p"], "f", "broke"),
        (["p", "f", "p", RED, "p"], "f", "broke"),
        ([RED], "f", "new"),
        ("", "f", "new"),
        (["", ""], "f", "new"),
        ("ss", "f", "new"),
        ("ppff", "f", "still_failing"),
        ("ffff", "f", "still_failing"),
        (["p", "f", RED], "f", "still_failing"),
        ("pfpfp", "f", "excused"),
        ("pfppf", "f", "excused"),
        ("ppkpp", "f", "excused"),
        ("k" + "p" * 99, "f", "excused"),
        (["p", "fp", "p"], "f", "excused"),
        ("pfpfp", "f" * 10, "beyond_history"),
        ("pfpf", "f" * 10, "beyond_history"),
        ("pppf", "f" * 10, "beyond_history"),
        (["p" * 10, "f" * 10], "f" * 10, "still_failing"),
        ("kkkk", "f" * 10, "beyond_history"),
        (["ffpppppppp"] * 10, "fffppppppp", "excused"),
        (["ffpppppppp"] * 10, "ffffffffpp", "beyond_history"),
        (["fffffffffp"] * 10, "f" * 10, "excused"),
        (["ffpppppppp"] * 10 + ["f" * 10], "f" * 10, "still_failing"),
    ],
)
def test_one_failing_test_against_its_history(builds, now, kind):
    history = history_of(builds)
    judgement = judge_chunk(upload(now), history)
    assert failure_kinds(judgement) == [kind]
    assert judgement.verdict == ("pass" if kind in ("excused", "still_failing") else "fail")
    assert judge_chunk(upload(now), history, strict=True).verdict == "fail"


@pytest.mark.parametrize(
    ("codes", "commits", "kind"),
    [("fpp", "aab", "excused"), ("fpp", "aba", "excused"), ("pfp", "aab", "broke")],
)
def test_passing_on_the_commit_that_failed_makes_a_test_unsteady(codes, commits, kind):
    history = [
        attempt(upload(codes), commit=commit) for codes, commit in zip(codes, commits, strict=True)
    ]
    assert failure_kinds(judge_chunk(upload("f"), history)) == [kind]


def test_attempts_share_a_revision_and_count_a_carried_upload_once():
    carried = chunk([20, 21, 22], "fpp")
    history = [attempt(upload(code), carried, build="one") for code in "fp"]
    judgement = judge(Candidate(chunks=[upload("f"), chunk([20], "f")]), history, allow_fewer=True)
    [excused], [still] = (judgement.lists[name].entries for name in ("excused", "still_failing"))
    assert (excused.failure.past, still.failure.past) == (TrialCounts(1, 2), TrialCounts(1, 1))


def test_variants_have_their_own_histories():
    history = [attempt(upload(code, "windows"), upload("p", "linux")) for code in "fpfp"]
    judgement = judge(Candidate(chunks=[upload("f", "windows"), upload("f", "linux")]), history)
    assert [e.ref.variant for e in judgement.lists["newly_failing"].entries] == ["linux"]
    assert [e.ref.variant for e in judgement.lists["excused"].entries] == ["windows"]


def test_a_build_is_dropped_from_history_only_if_over_half_its_tests_failed():
    twice = ["f" * 5 + "p" * 5, "p" * 10] * 2
    assert failure_kinds(
        judge_chunk(upload("f"), [attempt(one_trial_each(codes)) for codes in twice])
    ) == ["excused"]
    twice = ["f" * 6 + "p" * 4, "p" * 10] * 2
    assert failure_kinds(
        judge_chunk(upload("f"), [attempt(one_trial_each(codes)) for codes in twice])
    ) == ["broke"]
    assert failure_kinds(judge_chunk(upload("f"), history_of(["p", "f" * 30]))) == ["still_failing"]


def test_a_suite_that_always_mostly_fails_still_has_a_history():
    history = [attempt(one_trial_each("ffffpp")) for _ in range(3)]
    assert judge_chunk(one_trial_each("ffffpp"), history).verdict == "pass"
    assert failure_kinds(judge_chunk(one_trial_each("fffffp"), history))[0] == "broke"


def test_many_simultaneous_failures_are_excused_only_if_history_has_them():
    apart = [
        "".join("f" if build % 10 == test else "p" for test in range(30)) for build in range(21)
    ]
    now = one_trial_each("f" * 10 + "p" * 20)
    assert (
        failure_kinds(judge_chunk(now, [attempt(one_trial_each(codes)) for codes in apart]))
        == ["beyond_history"] * 10
    )
    together = [now.codes if build % 10 == 3 else "p" * 30 for build in range(21)]
    assert (
        failure_kinds(judge_chunk(now, [attempt(one_trial_each(codes)) for codes in together]))
        == ["excused"] * 10
    )


@pytest.mark.parametrize(
    ("codes", "state", "reason"),
    [
        ("p" * 10, {"status": RunStatus.RUNNING}, "still open"),
        ("p" * 10, {"status": RunStatus.CANCELLED}, "cancelled"),
        ("p" * 10, {"status": RunStatus.ERROR, "cause": "shards_missing"}, "shards_missing"),
        ("p" * 10, {"shards": ShardCounts(received=1, carried=1, expected=3)}, "2 of 3"),
        ("p" * 10, {"expected": 11}, "10 of 11"),
        ("p" * 9 + "n", {}, "1 result is pending"),
        ("", {}, "No test ran"),
        ("s" * 10, {}, "No test ran"),
        ("p" * 7, {}, "Only 7 tests ran"),
        ("p" * 7 + "sss", {}, "Only 7 tests ran"),
    ],
)
def test_an_incomplete_run_is_inconclusive_unless_a_test_broke(codes, state, reason):
    history = history_of("pp")
    judgement = judge(Candidate(chunks=[one_trial_each(codes)], **state), history)
    assert judgement.verdict == "inconclusive"
    assert [reason in line for line in judgement.reasons] == [True]
    broken = Candidate(chunks=[one_trial_each(codes), chunk([0], "f")], **state)
    assert judge(broken, history).verdict == "fail"


def test_a_smaller_run_passes_from_80_percent_or_with_allow_fewer():
    history = history_of(["p" * 50])  # trials are not tests
    assert judge_chunk(one_trial_each("p" * 8), history).verdict == "pass"
    assert judge_chunk(one_trial_each("p"), history, allow_fewer=True).verdict == "pass"
    assert judge_chunk(one_trial_each("s"), history, allow_fewer=True).verdict == "inconclusive"


def test_lists_refer_to_results_and_are_truncated_but_fully_counted():
    base = chunk([1, 2, 3, 4, 5], "fpfpp")
    now = chunk([1, 3, 4, 4, 5, *range(100, 1_600)], "pspep" + "p" * 1_500)
    lists = judge_chunk(now, [attempt(base)]).lists
    locations = {
        name: [(entry.ref.location.upload_id, entry.ref.location.index) for entry in tests.entries]
        for name, tests in lists.items()
    }
    assert locations["fixed"] == [(now.upload_id, 0)]
    assert locations["removed"] == [(base.upload_id, 1)]
    assert locations["newly_failing"] == [(now.upload_id, 3)]  # the trial that has the message
    assert (lists["added"].count, len(locations["added"])) == (1_500, 1_000)


def test_probabilities_match_their_closed_forms():
    assert tail_probability(TrialCounts(1, 1), TrialCounts(2, 48)) == pytest.approx(3 / 50)
    assert tail_probability(TrialCounts(7, 9), TrialCounts(0, 0)) == pytest.approx(3 / 10)
    exact = sum(comb(20, k) * 0.1**k * 0.9 ** (20 - k) for k in range(8, 21))
    bound = combined_tail_bound(
        (TrialCounts(test < 8, 1), TrialCounts(4, 48)) for test in range(20)
    )
    assert exact <= bound < 10 * exact


def test_tests_are_ranked_by_their_history():
    history = [
        attempt(one_trial_each(codes + "p" * 6)) for codes in ("pfpf", "kppf", "pfpf", "ppfp")
    ]
    last = history[-1].chunks[0]
    durations = {(last.upload_id, 0): [1, None, 30, 20, *[0] * 6]}

    def ranked(sort, start=0):
        return rank_tests(history, durations, sort, start, 3)

    assert [test.latest.location.index for test in ranked(Sort.FLAKY)] == [1, 0, 3]
    assert [test.latest.location.index for test in ranked(Sort.FAILING)] == [2, 3, 1]
    assert [test.duration_ms for test in ranked(Sort.SLOW, start=1)] == [20, 1]
    worst = ranked(Sort.FLAKY)[0]
    assert (worst.steady, worst.trials, worst.failures) == (False, 4, 2)
    assert worst.recent == ["failed", "passed", "failed", "passed"]
    assert worst.last_run_id == history[-1].run_id


def test_simulated_unchanged_builds_seldom_fail():
    measures = [sim.false_alarm, sim.false_alarm_by_last_build]
    ours, by_last_build = sim.simulate(measures, seed=0, suites=1_000)
    assert ours <= 0.05
    assert by_last_build > 0.9


@pytest.mark.parametrize("seed", range(3))
def test_simulated_breaks_are_caught(seed):
    measures = [
        sim.catch,
        sim.catch_after_one_failure,
        sim.catch_after_red_build,
        sim.catch_ten_failed_trials,
    ]
    assert min(sim.simulate(measures, seed=seed, suites=40)) >= 0.99
