"""The chaos drill: injects each fault under load, then a flood, and checks the guarantees."""

import signal
import time
from dataclasses import dataclass, field

from runtally import Client
from tests.chaos import faults
from tests.chaos.deployment import deployed
from tests.chaos.probes import Probes
from tests.chaos.receiver import UnreliableReceiver
from tests.support.clients import eventually
from tests.support.webhooks import LOOPBACK

MAX_WRITE_GAP_S = 10
FLOOD_FACTOR = 10
MAX_GROWTH_MIB = 200
# A caller times out if a replica is frozen, or if its timeout is shorter than the server's.
ALLOWED_OUTCOMES = {"ok", "503 unavailable", "connection closed", "cannot connect", "timed out"}


@dataclass(frozen=True)
class DrillSize:
    faults: tuple
    workers: int
    jobs_per_s: int
    linger_s: float
    cuts: int
    measure_s: float
    flood_s: float
    flood_jobs: int
    settings: dict = field(default_factory=dict)


FULL = DrillSize(
    faults.ALL, 2, jobs_per_s=30, linger_s=6, cuts=20, measure_s=5, flood_s=20, flood_jobs=8_000
)
# With few request slots, a brief flood is enough to fill them.
SHORT = DrillSize(
    faults.COMMON,
    1,
    jobs_per_s=15,
    linger_s=0.3,
    cuts=2,
    measure_s=0.7,
    flood_s=1.5,
    flood_jobs=900,
    settings={"max_requests": 128},
)


def drill(folder, size, log=print):
    """Returns a description of each guarantee that was violated."""
    with (
        deployed(folder, size.workers, webhook_networks=LOOPBACK, **size.settings) as deployment,
        Probes(deployment.urls, deployment.api_key) as probes,
        Client(deployment.urls[1], deployment.api_key) as client,
        UnreliableReceiver(client) as receiver,
        _steady_load(deployment, size) as steady,
    ):
        steady.wait_until_running()
        violations = []
        for fault in size.faults:
            violations += _check_fault(fault, deployment, probes, size, log)
        violations += _check_flood(deployment, probes, size, log)

        silent = client.create_run("probe", status="running", heartbeat_timeout_s=1)
        steady.process.send_signal(signal.SIGINT)
        report = steady.report()
        log(f"steady load: {report['jobs']['begun']:,} jobs, attempts {report['outcomes']}")
        log(f"checked: {report['check']}")
        violations += _check_load("steady load", report, all_jobs_must_finish=True)
        if client.get_run(silent.id, wait_s=30).cause != "heartbeat_lost":
            violations.append("A run with no heartbeats was not ended as lost")

        stored = list(client.iter_events())
        eventually(lambda: len(probes.events) >= len(stored))
        if probes.events[: len(stored)] != stored:
            violations.append("The events that the reader received differ from those stored")
        log(f"feed: {len(stored):,} events")
        violations += receiver.check(stored, log)
        violations += deployment.check_health(log)
        return violations


def _steady_load(deployment, size):
    return deployment.load(
        "steady",
        [f"http://127.0.0.1:{deployment.client_proxy.port}", deployment.urls[1]],
        rate=size.jobs_per_s,
        duration=900,
        think=0.3,
        timeout=2,
        retry_for=120,
        heartbeat_timeout=faults.HEARTBEAT_TIMEOUT_S,
        results=20,
    )


def _check_fault(fault, deployment, probes, size, log):
    name, started = fault.__name__.replace("_", " "), time.monotonic()
    fault(deployment, probes, size)
    recovery_s = probes.wait_for_every_replica()
    time.sleep(size.linger_s)
    gap_s = probes.longest_write_gap_s(started)
    log(f"{name}: writes paused {gap_s:.1f} s; both replicas wrote {recovery_s:.1f} s after it")
    if gap_s >= MAX_WRITE_GAP_S and fault not in faults.OUTAGES:
        yield f"{name}: no write succeeded for {gap_s:.1f} s"


def _check_flood(deployment, probes, size, log):
    def measure_throughput(name):
        with deployment.load(name, duration=size.measure_s, retry_for=0) as load:
            report = load.report()
        return report, report["jobs"]["completed"] / report["elapsed_s"]

    def largest_mib():
        return max(replica.largest_process_mib() for replica in deployment.replicas)

    before, before_per_s = measure_throughput("before-flood")
    started, baseline_mib = time.monotonic(), largest_mib()
    peak_mib = baseline_mib
    with deployment.load(
        "flood",
        rate=FLOOD_FACTOR * before_per_s,
        duration=size.flood_s,
        concurrency=size.flood_jobs,
        retry_for=0,
        timeout=30,
    ) as load:
        while load.process.poll() is None:
            peak_mib = max(peak_mib, largest_mib())
            time.sleep(0.1)
        flood = load.report()
    gap_s = probes.longest_write_gap_s(started)
    after, after_per_s = measure_throughput("after-flood")

    answered = flood["operations"]["all"]
    log(
        f"flood: sustained {before_per_s:.0f} jobs/s before and {after_per_s:.0f} after; "
        f"offered {flood['jobs']['begun'] / size.flood_s:.0f}; attempts {flood['outcomes']}; "
        f"answered {answered['ok_per_s']:.0f}/s; rejections took {flood['refusal_p50_ms']} ms "
        f"(p50), {flood['refusal_p99_ms']} ms (p99), with the harness's own timers "
        f"{flood['harness']['late_p99_ms']} ms late (p99); writes paused {gap_s:.1f} s; "
        f"largest worker {baseline_mib:.0f} MiB, at its peak {peak_mib:.0f} MiB"
    )
    for bottleneck in flood["harness"]["bottlenecks"]:
        log(f"flood: the harness was a bottleneck. {bottleneck}")
    yield from _check_load("before the flood", before, all_jobs_must_finish=True)
    yield from _check_load("flood", flood, all_jobs_must_finish=False)
    yield from _check_load("after the flood", after, all_jobs_must_finish=True)
    if not flood["outcomes"].get("503 unavailable"):
        yield "flood: nothing was shed"
    if flood["outcomes"].get("timed out"):
        yield "flood: some requests were neither served nor shed"
    if peak_mib - baseline_mib > MAX_GROWTH_MIB:
        yield f"flood: a worker grew from {baseline_mib:.0f} to {peak_mib:.0f} MiB"


def _check_load(name, report, all_jobs_must_finish):
    check = report["check"]
    if not check or not check["writes"]:
        yield f"{name}: nothing was checked. {report['check_error']}"
    elif check["faults"]:
        yield f"{name}: {check['faults']}, such as {check['examples'][0]}"
    if unexpected := report["outcomes"].keys() - ALLOWED_OUTCOMES:
        yield f"{name}: callers saw {sorted(unexpected)}"
    if all_jobs_must_finish and report["jobs"]["cut_short"]:
        yield f"{name}: jobs were cut short by {report['jobs']['cut_short']}"
