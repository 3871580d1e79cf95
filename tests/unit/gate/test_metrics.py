"""The gate's comparison of metrics."""

import random

import pytest

from runtally.contract.marks import Mark
from runtally.contract.metric_options import MetricOptions
from runtally.features.gate.rules.noise import t_quantile
from runtally.features.gate.rules.stored_ids import bytes_of
from runtally.features.gate.rules.verdict import Candidate
from tests.support import simulated_evals as sim
from tests.support.outcomes import attempt, judged, measured


def scores(*builds):
    return [attempt(measured(score=list(values))) for values in builds]


def judge(run, history, options=None, **evidence):
    chunks = run if isinstance(run, list) else [run]
    candidate = Candidate(chunks=chunks, metric_options=MetricOptions.parse(**options or {}))
    return judged(candidate, history, **evidence)


def verdict(values, *builds, **options):
    return judge(measured(score=list(values)), scores(*builds), options).verdict


@pytest.mark.parametrize(
    ("tail", "degrees", "expected"),
    [
        (0.025, 1, 12.706),
        (0.025, 2, 4.303),
        (0.005, 5, 4.032),
        (0.001, 30, 3.385),
        (0.05, 99, 1.66),
    ],
)
def test_quantiles_match_the_tables(tail, degrees, expected):
    assert t_quantile(tail, degrees) == pytest.approx(expected, abs=1e-3)


def test_one_base_build_gives_a_paired_t_interval():
    judgement = judge(measured(score=[0.7, 0.6, 0.8, 0.5]), scores([0.8, 0.8, 0.9, 0.7]))
    [metric] = [each.metric for each in judgement.metrics]
    assert (metric.base, metric.current, metric.difference) == (0.8, 0.65, -0.15)
    assert metric.interval == pytest.approx([-0.15 - 0.1686, -0.15 + 0.1686], abs=1e-4)
    assert (metric.tolerance, metric.tests, metric.noise_builds) == (0.008, 4, 1)
    assert judgement.verdict == "pass"


@pytest.mark.parametrize(
    ("now", "options", "expected"),
    [
        (0.76, {}, "fail"),
        (0.95, {}, "pass"),
        (0.8416, {}, "pass"),
        (0.8414, {}, "fail"),
        (0.83, {"tolerance": "score=0.02"}, "pass"),
        (0.829, {"tolerance": "score=0.02"}, "fail"),
        (0.77, {"tolerance": "Score=10%"}, "pass"),
        (0.849, {"tolerance": "score=0"}, "fail"),
        (0.76, {"lower_is_better": "score"}, "pass"),
        (0.95, {"lower_is_better": "score"}, "fail"),
        (0.95, {"pass_mark": "score<=1"}, "fail"),
        (0.76, {"ungated": "score"}, "pass"),
    ],
)
def test_a_change_must_be_for_the_worse_and_beyond_the_tolerance(now, options, expected):
    assert verdict([now] * 5, [0.85] * 5, **options) == expected


@pytest.mark.parametrize("name", ["credits", "tokens", "duration_ms", "words"])
def test_costs_and_columns_are_gated_only_by_a_tolerance(name):
    def build(value):
        return measured(**{name: [value] * 3}, ungated=["words"])

    worse = build(50 if name == "words" else 200)
    judgement = judge(worse, [attempt(build(100))])
    assert (judgement.verdict, judgement.metrics[0].metric.regressed) == ("pass", True)
    assert judge(worse, [attempt(build(100))], {"tolerance": f"{name}=20%"}).verdict == "fail"


def test_history_shows_that_a_few_steady_tests_broke():
    steady, broken = [0.9] * 20, [0.1, 0.2, *[0.9] * 18]
    assert verdict(broken, steady) == "pass"
    judgement = judge(measured(score=broken), scores(steady, steady))
    assert judgement.reasons == [
        "The metric 'score' fell from 0.9 to 0.825, beyond noise and its tolerance"
    ]
    assert [(it.ref.location.index, it.current) for it in judgement.metrics[0].moved] == [
        (0, 0.1),
        (1, 0.2),
    ]


def test_a_test_that_is_known_to_flip_is_noise():
    steady, flipped = [1] * 20, [0, *[1] * 19]
    assert verdict(flipped, *[steady] * 9, flipped, *[steady] * 10) == "pass"
    assert verdict(flipped, *[steady] * 20) == "fail"


@pytest.mark.parametrize("earlier", [1, 2, 10])
def test_a_merged_drop_neither_blocks_later_builds_nor_hides_the_next(earlier):
    history = [*[[5] * 4] * earlier, [3] * 4]
    assert (verdict([3] * 4, *history), verdict([2] * 4, *history)) == ("pass", "fail")


def test_a_merged_change_of_some_tests_is_not_noise():
    before, after = [0.2] * 5 + [0.9] * 5, [0.9] * 10
    assert verdict([0.7] * 2 + [0.9] * 8, before, before, after) == "fail"


def test_fewer_trials_than_in_history_widen_the_interval():
    rng = random.Random(1)

    def build(trials):
        tests = list(range(50)) * trials
        return measured(score=[rng.gauss(0.8, 0.1) for _ in tests], tests=tests)

    history = [attempt(build(9)) for _ in range(10)]
    low, high = judge(build(1), history).metrics[0].metric.interval
    assert (high - low) / 2 == pytest.approx(2.6 * 0.1 * ((1 + 1 / 9) / 50) ** 0.5, rel=0.1)


def test_one_test_needs_history_to_be_judged():
    assert (verdict([0.5], [0.9]), verdict([0.9], [0.9])) == ("inconclusive", "pass")
    assert verdict([0.5], [0.9], [0.91], [0.89], [0.9], [0.91], [0.9]) == "fail"
    assert verdict([0.5], [0.9], [0.5], [0.8], [0.4], [0.9], [0.8]) == "pass"


def test_only_tests_that_both_builds_measured_are_paired():
    run = measured(score=[0.9, 0.9, 0.9, 0.9, 0.0, 0.1], codes="ppppsp")
    judgement = judge(run, scores([0.9] * 5))
    assert (judgement.verdict, judgement.metrics[0].metric.tests) == ("pass", 4)


def test_a_quarantined_test_is_left_out():
    run, history = measured(score=[0.0, 0.9, 0.9]), scores([0.9] * 3, [0.9] * 3)
    assert judge(run, history).verdict == "fail"
    assert judge(run, history, marks={("", bytes_of(0)): Mark.QUARANTINED}).verdict == "pass"


def test_one_variants_gain_does_not_hide_anothers_loss():
    def build(small, large):
        return [measured("small", score=[small] * 4), measured("large", score=[large] * 4)]

    judgement = judge(build(0.6, 0.9), [attempt(*build(0.7, 0.8))])
    assert judgement.metrics[0].metric.difference == 0
    assert judgement.reasons == [
        "The metric 'score' fell from 0.7 to 0.6 in variant 'small', beyond noise and its tolerance"
    ]


def test_a_scorer_that_stopped_scoring_cannot_pass():
    history = [attempt(measured(score=[1] * 5, tone=[1] * 5, words=[1] * 5, ungated=["words"]))]
    assert judge(measured(score=[1] * 5, tone=[1, 1, 1, 1, None]), history).verdict == "pass"
    run = measured(score=[1] * 5)
    judgement = judge(run, history)
    assert judgement.verdict == "inconclusive"
    assert "'tone' is missing from 5 of the 5" in judgement.reasons[0]
    assert judge(run, history, allow_fewer=True).verdict == "pass"
    assert judge(run, [*history, attempt(run)]).verdict == "pass"


@pytest.mark.parametrize(
    "newest",
    [
        attempt(measured(score=[0.1, None, None, None, None], codes="pnnnn")),
        attempt(measured(score=[0.1] * 5, codes="eeeep")),
        attempt(measured(score=[0.1] * 5), cut_short=True),
    ],
    ids=["ungraded", "mostly failed", "cut short"],
)
def test_a_build_that_says_little_is_not_the_base(newest):
    [base] = scores([0.9] * 5)
    judgement = judge(measured(score=[0.5] * 5), [base, newest])
    assert (judgement.verdict, judgement.metrics[0].metric.base_run_id) == ("fail", base.run_id)


def test_a_branch_is_not_held_to_an_improvement_made_after_its_merge_base():
    history = scores([0.7] * 5, [0.9] * 5)
    judgement = judge(measured(score=[0.7] * 5), history, merge_base=history[0])
    assert judgement.verdict == "pass"
    assert judgement.metrics[0].metric.base_run_id == history[0].run_id
    assert judge(measured(score=[0.6] * 5), history, merge_base=history[0]).verdict == "fail"


def test_a_run_with_too_many_values_cannot_pass():
    run = Candidate(chunks=[measured(score=[1])], has_too_many_values=True)
    assert judged(run, []).verdict == "inconclusive"


@pytest.mark.parametrize(("builds", "suites"), [(1, 300), (50, 100)])
def test_the_rates_of_wrong_verdicts(builds, suites):
    unchanged, drop, after_drop, second_drop = sim.simulate(
        sim.MEASURES, seed=1, suites=suites, builds=builds
    )
    assert max(unchanged, after_drop) <= 0.02
    assert max(drop, second_drop) <= 0.01


def test_flips_in_the_oldest_and_newest_builds_are_noise():
    def build(first_low):
        return [3 if first_low <= n < first_low + 4 else 4 for n in range(20)]

    assert verdict([3] * 6 + [4] * 14, build(8), [4] * 20, build(0)) == "pass"
    assert verdict([3] * 20, build(8), [4] * 20, build(0)) == "fail"


@pytest.mark.parametrize("builds", [1, 3])
def test_tiny_values_have_noise_too(builds):
    history = [[5, 7, 3], [7, 3, 5], [3, 5, 7]][-builds:]
    tiny = [[value * 1e-300 for value in build] for build in ([4, 3, 5], *history)]
    assert verdict(*tiny) == "pass"


@pytest.mark.parametrize("age", [1, 2, 4])
def test_old_steady_tests_do_not_hide_the_noise_of_new_ones(age):
    rng = random.Random(age)

    def build(new=20, drop=0.0):
        return [0.8 - drop] * 20 + [rng.gauss(0.8 - drop, 0.15) for _ in range(new)]

    def fails(drop):
        history = [*[build(new=0)] * 12, *(build() for _ in range(age))]
        return verdict(build(drop=drop), *history) == "fail"

    assert sum(fails(0) for _ in range(400)) / 400 <= 0.02
    assert all(fails(0.2) for _ in range(20))
