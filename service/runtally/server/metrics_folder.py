"""The folder through which a replica's worker processes share their metrics.

prometheus_client's multiprocess mode is not used. It memory-maps its files, so a full disk kills a
worker process with SIGBUS. It also keeps a frozen process's gauges, and costs 4.9 µs of CPU per
request instead of 1.7.
"""

import os
import shutil
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

import msgspec
from msgspec import Struct
from prometheus_client import Metric

# A process that has not written for this long is dead or frozen.
STALE_AFTER_S = 5

_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"


class _StoredMetric(Struct, array_like=True):
    """A metric as stored in JSON.

    For 50 routes, JSON takes 3 ms of CPU to write and under 1 ms to parse. Prometheus's text format
    takes 9 and 18 ms.
    """

    name: str
    documentation: str
    type: str
    samples: list[tuple[str, dict[str, str], float]]


class MetricsFolder:
    """One worker process's access to the folder. Each process writes one file."""

    def __init__(self, path: Path) -> None:
        # Pids are reused, so the random part protects a dead process's counters.
        self._own_file = path / f"{os.getpid()}-{uuid4().hex}.json"

    @classmethod
    def from_environment(cls) -> "MetricsFolder | None":
        path = os.environ.get(_VARIABLE)
        return cls(Path(path)) if path else None

    def write(self, metrics: Iterable[Metric]) -> None:
        stored = [
            _StoredMetric(each.name, each.documentation, each.type, [s[:3] for s in each.samples])
            for each in metrics
        ]
        temporary = self._own_file.with_suffix(".tmp")
        temporary.write_bytes(msgspec.json.encode(stored))
        temporary.replace(self._own_file)

    def read_others(self) -> Iterator[Metric]:
        """Yields the other processes' metrics, without the gauges of a dead or frozen one."""
        for path in sorted(set(self._own_file.parent.glob("*.json")) - {self._own_file}):
            stale = time.time() - path.stat().st_mtime >= STALE_AFTER_S
            for stored in msgspec.json.decode(path.read_bytes(), type=list[_StoredMetric]):
                if stale and stored.type == "gauge":
                    continue
                metric = Metric(stored.name, stored.documentation, stored.type)
                for sample in stored.samples:
                    metric.add_sample(*sample)
                yield metric


@contextmanager
def fresh_metrics_folder() -> Iterator[None]:
    """Creates a temporary folder, which worker processes started in this context inherit."""
    os.environ[_VARIABLE] = tempfile.mkdtemp(prefix="runtally-metrics-")
    try:
        yield
    finally:
        remove_metrics_folder()


def remove_metrics_folder() -> None:
    shutil.rmtree(os.environ[_VARIABLE], ignore_errors=True)
