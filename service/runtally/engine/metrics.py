"""The Prometheus counters and histograms of one worker process."""

from functools import cache, partial

import prometheus_client
from prometheus_client import CollectorRegistry, Counter, Histogram, values

DURATION_BUCKETS_S = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)
LAG_BUCKETS_S = (0.05, 0.2, 1, 5, 15, 60, 300, 1_800, 21_600)
BATCH_SIZE_BUCKETS = (1, 2, 4, 8, 16, 32, 64, 128, 256, 512)

# Set in the ASGI scope of a long poll or a stream, to exclude it from the duration histogram.
WAITED_KEY = "runtally.waited"

# Keep values in memory even if PROMETHEUS_MULTIPROC_DIR is set: see server/metrics_folder.py.
values.ValueClass = values.MutexValue
# A `_created` series holds a timestamp, which cannot be summed over worker processes.
prometheus_client.disable_created_metrics()  # type: ignore[no-untyped-call]


class Metrics:
    """Defines the metrics in a private registry, so that a process can have several `Service`s."""

    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        counter = partial(Counter, namespace="runtally", registry=self.registry)
        histogram = partial(
            Histogram, namespace="runtally", registry=self.registry, buckets=DURATION_BUCKETS_S
        )
        requests = counter("requests", "Requests answered.", ("method", "route", "status"))
        request_durations_s = histogram(
            "request_duration_seconds",
            "Time to the start of the reply, except for reads that wait.",
            ("method", "route"),
        )
        # Caching the labelled series cuts their cost from 3.7 to 1.7 µs of CPU per request.
        self.requests = cache(requests.labels)
        self.request_durations_s = cache(request_durations_s.labels)
        self.requests_shed = counter("requests_shed", "Requests rejected by load shedding.")
        self.batch_sizes = histogram(
            "batch_commands", "Commands in one commit.", buckets=BATCH_SIZE_BUCKETS
        )
        self.lock_waits_s = histogram(
            "lock_wait_seconds", "Time that a commit waited for its workspace's lock."
        )
        self.backends_ended = counter(
            "frozen_backends_ended", "Database backends that the watchdog ended."
        )
        self.deadlines_extended = counter(
            "deadlines_extended", "Times that an outage or a stall extended a run's deadline."
        )
        self.clock_steps = counter(
            "clock_steps", "Steps of the database's clock of over 5 s, forward or back."
        )
        self.webhook_attempts = counter(
            "webhook_attempts", "Attempts to deliver an event to a webhook.", ("outcome",)
        )
        self.webhook_lags_s = histogram(
            "webhook_delivery_lag_seconds",
            "Time from an event's commit to its delivery.",
            buckets=LAG_BUCKETS_S,
        )
        self.webhooks_disabled = counter(
            "webhooks_disabled", "Webhooks disabled by a 410 or a day of failures."
        )
        self.alert_changes = counter(
            "alert_changes", "Times that an alert rule fired or resolved.", ("state",)
        )
        self.alert_failures = counter(
            "alert_check_failures", "Checks of a workspace's alert rules that failed."
        )
