"""Merging the metrics of worker processes. Each `Service` here stands for one process."""

import os
import subprocess
import sys
import time

import pytest

from runtally.engine.redis.client import SharedRedis
from runtally.engine.service import Service
from runtally.server.metrics import Exporter
from runtally.server.metrics_folder import STALE_AFTER_S
from tests.support.metrics import parse_metrics


class WorkerProcess:
    def __init__(self, service):
        self.service, self.metrics, self.exporter = service, service.metrics, Exporter("token")

    async def publish(self):
        await self.exporter.publish(self.service)

    async def scrape(self):
        return parse_metrics((await self.exporter.scrape(self.service)).decode())


@pytest.fixture
async def processes(service, servers, tmp_path, monkeypatch):
    """Two that share a folder. Only the first has Redis."""
    monkeypatch.setenv("PROMETHEUS_MULTIPROC_DIR", str(tmp_path))
    async with SharedRedis.connect(servers.redis_url) as redis:
        yield (
            WorkerProcess(Service(service.database, service.plans, redis=redis)),
            WorkerProcess(Service(service.database, service.plans)),
        )


async def test_counters_and_histograms_are_summed(processes):
    for process, size in zip(processes, (2, 100), strict=True):
        process.metrics.requests("GET", "/healthz", 200).inc()
        process.metrics.batch_sizes.observe(size)
        await process.publish()
    values = await processes[0].scrape()
    assert values["requests_total", "/healthz"] == values["workers"] == 2
    assert [values["batch_commands_bucket", le] for le in ("1.0", "2.0", "128.0")] == [0, 1, 2]
    assert (values["batch_commands_sum"], values["database_up"]) == (102, 1)
    assert not [key for key in values if "_created" in str(key)]


async def test_a_counter_does_not_fall_when_another_process_answers(processes):
    first, second = processes
    first.metrics.requests_shed.inc()
    assert (await first.scrape())["requests_shed_total"] == 1
    assert (await second.scrape())["requests_shed_total"] == 1


async def test_a_dead_process_keeps_its_counters_and_loses_its_gauges(processes, tmp_path):
    alive, dead = processes
    dead.metrics.requests_shed.inc(3)
    await dead.publish()
    [dead_file] = tmp_path.iterdir()
    names = ("requests_shed_total", "workers", "redis_configured")
    values = await alive.scrape()
    assert [values[name] for name in names] == [3, 2, 0]
    os.utime(dead_file, (0, time.time() - STALE_AFTER_S))
    values = await alive.scrape()
    assert [values[name] for name in names] == [3, 1, 1]


def test_the_folders_variable_does_not_turn_on_memory_mapped_files(tmp_path):
    """prometheus_client reads that variable on import, as in a spawned worker process."""
    program = "from runtally.engine.metrics import Metrics; Metrics().requests_shed.inc()"
    environment = os.environ | {"PROMETHEUS_MULTIPROC_DIR": str(tmp_path)}
    subprocess.run([sys.executable, "-c", program], env=environment, check=True)
    assert list(tmp_path.iterdir()) == []
