"""Counters and latency histograms that can be merged across seconds and processes."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from ddsketch.ddsketch import DDSketch

OK = "ok"


def _histogram() -> DDSketch:
    """Returns a histogram whose quantiles stay within 1% of the true ones, even after merging."""
    return DDSketch(relative_accuracy=0.01)


@dataclass
class LatencyStats:
    """Latencies and failure counts. A retried request counts once, with its total latency."""

    latency_ms: DDSketch = field(default_factory=_histogram)
    max_ms: float = 0
    failed: int = 0
    retried: int = 0

    @property
    def count(self) -> int:
        return int(self.latency_ms.count)

    def record(self, latency_ms: float, *, failed: bool = False, retried: bool = False) -> None:
        self.latency_ms.add(latency_ms)
        self.max_ms = max(self.max_ms, latency_ms)
        self.failed += failed
        self.retried += retried

    def merge(self, other: "LatencyStats") -> None:
        self.latency_ms.merge(other.latency_ms)
        self.max_ms = max(self.max_ms, other.max_ms)
        self.failed += other.failed
        self.retried += other.retried

    def quantile_ms(self, quantile: float) -> float:
        """Returns the nearest-rank quantile.

        DDSketch rounds the rank down, which understates the latency of a small sample.
        """
        rank = math.ceil(quantile * self.count)
        if rank == self.count:
            return round(self.max_ms, 2)
        value_ms = self.latency_ms.get_quantile_value((rank - 0.5) / (self.count - 1))
        return round(min(value_ms or 0, self.max_ms), 2)


@dataclass
class LoadStats:
    """Everything measured in one interval.

    `attempts` is keyed by URL and outcome. `rejections` times the 429 and 503 responses that had
    a Retry-After. `timer_lag` is how late the harness's own timers fired.
    """

    operations: defaultdict[str, LatencyStats] = field(
        default_factory=lambda: defaultdict(LatencyStats)
    )
    attempts: Counter[tuple[str, str]] = field(default_factory=Counter)
    rejections: LatencyStats = field(default_factory=LatencyStats)
    timer_lag: LatencyStats = field(default_factory=LatencyStats)
    cpu_s: float = 0
    jobs_begun: int = 0
    jobs_held_back: int = 0
    jobs_never_begun: int = 0

    def merge(self, other: "LoadStats") -> None:
        for name, requests in other.operations.items():
            self.operations[name].merge(requests)
        self.attempts.update(other.attempts)
        self.rejections.merge(other.rejections)
        self.timer_lag.merge(other.timer_lag)
        self.cpu_s += other.cpu_s
        self.jobs_begun += other.jobs_begun
        self.jobs_held_back += other.jobs_held_back
        self.jobs_never_begun += other.jobs_never_begun

    def all_requests(self) -> LatencyStats:
        total = LatencyStats()
        for requests in self.operations.values():
            total.merge(requests)
        return total

    @property
    def bad_attempts(self) -> int:
        return sum(count for (_, outcome), count in self.attempts.items() if outcome != OK)
