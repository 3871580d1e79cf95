"""The load harness's jobs, histograms, thresholds, report and options."""

import math
from collections import Counter
from random import Random

import pytest
from click.testing import CliRunner

from runtally.cli import main
from runtally.load import report_html
from runtally.load.consistency import ConsistencyResult
from runtally.load.coordinator import Measurements, TimelinePoint
from runtally.load.jobs import generate_job
from runtally.load.plan import JobKind
from runtally.load.report import build_report
from runtally.load.stats import LatencyStats
from runtally.load.thresholds import Threshold, with_default_threshold
from tests.support.load import small_plan
from tests.support.relay import Relay


def test_the_same_seed_gives_the_same_jobs_with_new_ids():
    def without_ids(plan):
        jobs = [generate_job(plan, number) for number in range(50)]
        return [repr(job).replace(job.name, "").replace(plan.tag, "") for job in jobs]

    assert (
        without_ids(small_plan(seed=1))
        == without_ids(small_plan(seed=1))
        != without_ids(small_plan(seed=2))
    )
    assert generate_job(small_plan(), 0).name != generate_job(small_plan(), 0).name


def test_jobs_follow_the_mix():
    plan = small_plan(mix={JobKind.AGENT: 3, JobKind.WALK: 1})
    kinds = Counter(generate_job(plan, number).kind for number in range(1_000))
    assert kinds.keys() == {JobKind.AGENT, JobKind.WALK}
    assert 700 < kinds[JobKind.AGENT] < 800


@pytest.mark.parametrize("size", [1, 2, 79, 5_000])
def test_merged_quantiles_are_within_one_percent_of_the_nearest_rank(size):
    rng, parts, merged = (
        Random(size),
        [LatencyStats(), LatencyStats(), LatencyStats()],
        LatencyStats(),
    )
    latencies_ms = sorted(rng.lognormvariate(5, 1) for _ in range(size))
    for latency_ms in latencies_ms:
        rng.choice(parts).record(latency_ms)
    for part in parts:
        merged.merge(part)
    for quantile in (0.5, 0.9, 0.99, 0.999):
        exact = latencies_ms[math.ceil(quantile * size) - 1]
        assert merged.quantile_ms(quantile) == pytest.approx(exact, rel=0.0105)


def make_report(*thresholds, check=None, cpu_s=1, late_ms=1, held_back=0):
    measurements = Measurements(elapsed_s=10)
    for number in range(100):
        measurements.stats.operations["create"].record(50, failed=number == 0)
    measurements.stats.timer_lag.record(late_ms)
    measurements.stats.cpu_s, measurements.stats.jobs_held_back = cpu_s, held_back
    measurements.timeline = [
        TimelinePoint(second=1, ok=0, failed=0, bad_attempts=0, p50_ms=0, p99_ms=0, max_ms=0, cpu=0)
    ]
    parsed = with_default_threshold([Threshold.parse(text) for text in thresholds])
    return build_report(small_plan(), "id", measurements, parsed, check or ConsistencyResult())


@pytest.mark.parametrize(
    ("thresholds", "passed"),
    [
        ([], False),
        (["failed<=1%"], True),
        (["failed<1"], False),
        (["create.failed<=1"], False),
        (["failed<2", "create.p99 < 51ms", "rate>9"], True),
        (["failed<2", "p50<49"], False),
        (["failed<2", "rate>=10"], False),
        (["failed<2", "sync.p50<1000"], False),
    ],
)
def test_thresholds_determine_whether_the_load_test_passes(thresholds, passed):
    assert make_report(*thresholds).passed is passed


def test_a_failed_or_missing_consistency_check_fails_the_load_test():
    assert not make_report("failed<2", check=ConsistencyResult(faults={"missing": 1})).passed
    assert not make_report("failed<2", check="No answer").passed


@pytest.mark.parametrize(
    ("conditions", "expected"),
    [
        ({}, []),
        ({"cpu_s": 9.5}, ["busy 95%"]),
        ({"late_ms": 40}, ["40 ms late"]),
        ({"held_back": 3}, ["3 jobs waited"]),
    ],
)
def test_harness_bottlenecks_are_reported(conditions, expected):
    bottlenecks = make_report(**conditions).harness.bottlenecks
    assert all(words in text for words, text in zip(expected, bottlenecks, strict=True))


def test_the_html_page_is_self_contained_and_escapes_text():
    html = report_html.render(make_report(check="<script>alert(1)</script>"))
    assert "&lt;script&gt;" in html
    assert not any(external in html for external in ("<script", "src=", "href=", "url("))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--mix=agents=1", "not agent=N"),
        ("--mix=agent=0", "above 0"),
        ("--rate=nan", "not a number"),
        ("--duration=inf", "not in the range"),
        ("--threshold=p98<1", "not one of p50"),
        ("--threshold=beat.p99<1", "not one of create"),
        ("--threshold=p99<1%", "in ms"),
        ("--threshold=p99", "not a threshold"),
        ("--think=60", "below --heartbeat-timeout"),
        ("--processes=33", "raise --concurrency"),
        ("--html={folder}/missing/report.html", "report.html"),
    ],
)
def test_a_bad_option_is_rejected_before_anything_is_sent(arguments, message, tmp_path):
    with Relay() as listener:
        options = [f"--url={listener.url}", "--api-key=key", arguments.format(folder=tmp_path)]
        result = CliRunner().invoke(main, ["load", *options])
    assert (result.exit_code, listener.seen) == (2, [])
    assert message in result.stderr
