"""Serves /metrics, summed over all the worker processes of a replica."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from secrets import compare_digest

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from runtally.contract.errors import NotFound, Unauthenticated
from runtally.engine.service import Service
from runtally.features.events.watcher import EventWatcher
from runtally.features.maintenance.health import lags_s
from runtally.http.context import RequestContext, Response
from runtally.http.routing import Route, route
from runtally.server.metrics_folder import MetricsFolder

PUBLISH_INTERVAL_S = 1

# These are 1 only if they are 1 in every worker process. All other metrics are summed.
_MERGED_BY_MINIMUM = {"runtally_redis_configured", "runtally_redis_up", "runtally_upgrade_complete"}


class Exporter:
    """Publishes this worker process's metrics to the others, and answers scrapes."""

    def __init__(self, token: str | None) -> None:
        self._token = token
        self._folder = MetricsFolder.from_environment() if token else None

    def route(self) -> Route:
        @route("read_metrics", "GET", "/metrics", None)
        async def read_metrics(service: Service, context: RequestContext) -> Response:
            self._require_token(context.api_key or "")
            return Response(await self.scrape(service), CONTENT_TYPE_PLAIN_0_0_4)

        return read_metrics

    async def scrape(self, service: Service) -> bytes:
        from_database = await _database_metrics(service)
        metrics = list(_process_metrics(service))
        if self._folder is not None:
            # Publish first, or a counter could decrease if another process gets the next scrape.
            with suppress(OSError):  # a full disk must not hide the metric that reports it
                self._folder.write(metrics)
            metrics += self._folder.read_others()
        return generate_latest(_MergingCollector(metrics + from_database))

    async def publish(self, service: Service) -> None:
        if self._folder is not None:
            self._folder.write(_process_metrics(service))

    def _require_token(self, given: str) -> None:
        if self._token is None:
            raise NotFound("Metrics are off. Set RUNTALLY_METRICS_TOKEN to serve them.")
        if not compare_digest(given.encode(), self._token.encode()):
            raise Unauthenticated("Send RUNTALLY_METRICS_TOKEN, as `Authorization: Bearer TOKEN`.")


async def _database_metrics(service: Service) -> list[Metric]:
    """Queries the database's gauges. They are not published, so they are never summed."""
    reaper_s, settler_s = await lags_s(service)
    return [
        _gauge(
            "database_up",
            "1 if a writable PostgreSQL answered during this scrape.",
            reaper_s is not None,
        ),
        _gauge(
            "reaper_lag_seconds",
            "How long the most overdue run has waited for the reaper.",
            reaper_s,
        ),
        _gauge(
            "settler_lag_seconds",
            "How long the most overdue traced call has waited to be charged.",
            settler_s,
        ),
    ]


def _process_metrics(service: Service) -> Iterator[Metric]:
    yield from service.metrics.registry.collect()
    errors = CounterMetricFamily(
        "runtally_database_errors", "Failed uses of PostgreSQL, by cause.", labels=["cause"]
    )
    for cause, count in service.database.errors.items():
        errors.add_metric([cause.value], count)
    yield errors
    yield _gauge(
        "requests_in_flight",
        "Requests being served, except waiting readers.",
        service.admission.in_flight,
    )
    yield _gauge(
        "waiting_readers",
        "Open streams, and reads that wait.",
        service.component(EventWatcher).readers,
    )
    yield _gauge("queue_depth", "Commands waiting for a commit.", service.writer.queue_depth)
    yield _gauge("workers", "Worker processes that are alive.", 1)
    yield _gauge(
        "upgrade_complete",
        "1 if no replica of an older release is running.",
        bool(service.upgrades.is_complete),
    )
    yield _gauge("redis_configured", "1 if a Redis URL is set.", service.redis.configured)
    yield _gauge(
        "redis_up", "1 if Redis answers every worker process.", not service.redis.unavailable
    )


def _gauge(name: str, documentation: str, value: float | None) -> Metric:
    """Builds a gauge, which has no sample if `value` is None."""
    number = None if value is None else float(value)  # a bool would be stored as JSON's `true`
    return GaugeMetricFamily(f"runtally_{name}", documentation, number)


class _MergingCollector(Collector):
    """Merges the samples that have the same name and labels."""

    def __init__(self, metrics: Iterable[Metric]) -> None:
        self._metrics = metrics

    def collect(self) -> Iterable[Metric]:
        merged: dict[str, Metric] = {}
        series: dict[tuple[str, str, frozenset[tuple[str, str]]], list[float]] = defaultdict(list)
        for metric in self._metrics:
            merged.setdefault(metric.name, Metric(metric.name, metric.documentation, metric.type))
            for sample in metric.samples:
                key = metric.name, sample.name, frozenset(sample.labels.items())
                series[key].append(sample.value)
        for (name, sample_name, labels), values in series.items():
            value = min(values) if name in _MERGED_BY_MINIMUM else sum(values)
            merged[name].add_sample(sample_name, dict(labels), value)
        return merged.values()
