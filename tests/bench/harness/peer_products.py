"""MLflow's tracking server and Prefect's server, each with one worker and with two."""

import json
import os
import subprocess
import sys
from base64 import b64encode
from datetime import UTC, datetime
from hashlib import md5
from urllib.parse import urlsplit
from uuid import UUID

from runtally.server.embedded.download import _cache_dir
from tests.bench.harness.product import METADATA, PROGRESS, QUESTION, TEST_NAMES, TIME, Product
from tests.bench.harness.server import Server
from tests.bench.harness.wrk import Workload

POOL_SIZE = "32"
FAST_HTTP = ("uvicorn==0.58.0", "uvloop==0.24.0", "httptools==0.9.0")
NO_TELEMETRY = {
    "DO_NOT_TRACK": "1",
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "MLFLOW_MODEL_CATALOG_URI": "",
    "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false",
    "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
    "PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY": "false",
}


class Peer(Product):
    packages: tuple[str, ...]  # The first is the product itself.
    max_finishes_per_s = 500
    worker_counts = (1, 2)

    @classmethod
    def install(cls):
        """Installs the product into a cached virtual environment. Returns its executable."""
        venv = _cache_dir() / "bench" / cls.packages[0].replace("==", "-")
        installed, requirements = venv / "installed.txt", "\n".join(cls.packages)
        if not installed.exists() or installed.read_text() != requirements:
            uv = [sys.executable, "-m", "uv", "--quiet"]
            subprocess.run([*uv, "venv", "--clear", f"--python={sys.executable}", venv], check=True)
            install = ["pip", "install", "--compile-bytecode", f"--python={venv}"]
            subprocess.run([*uv, *install, *cls.packages], check=True)
            installed.write_text(requirements)
        return venv / "bin" / cls.name.lower()

    def start(self, stack):
        for workers in self.worker_counts:
            label = "1 worker" if workers == 1 else f"{workers} workers"
            server = stack.enter_context(
                Server(f"{self.name}, {label}", self.database, self.folder)
            )
            self.launch(server, workers)
            self.servers.append(server)
        self.seed()

    def environment(self, **settings):
        """Returns a clean environment, since the user's settings could point to a real server."""
        path = f"{self.install().parent}{os.pathsep}{os.defpath}"
        folder = str(self.folder)
        return {"PATH": path, "HOME": folder, "TMPDIR": folder, **NO_TELEMETRY, **settings}

    def database_url(self, driver):
        return self.database.url.replace("postgresql", f"postgresql+{driver}", 1)


class MLflow(Peer):
    name = "MLflow"
    packages = ("mlflow==3.18.2", "psycopg2-binary==2.9.13", "sqlalchemy==2.1.10", *FAST_HTTP)
    seed_files = ("mlflow_runs.sql",)
    id_column = "replace(id::text, '-', '')"
    RUNS = "/api/2.0/mlflow/runs/"
    ECHO = '"run_id": "(%x+)"'
    TIME_MS = int(datetime.fromisoformat(TIME).timestamp() * 1_000)

    def launch(self, server, workers):
        command = [
            *(self.install(), "server", "--host=127.0.0.1", f"--port={server.port}"),
            *(f"--workers={workers}", f"--backend-store-uri={self.database_url('psycopg2')}"),
            "--uvicorn-opts=--loop uvloop --http httptools --no-access-log",
        ]
        # Each search tries to import this optional module, which is slow and can cause a 500.
        startup = self.folder / "mlflow-startup"
        startup.mkdir(exist_ok=True)
        (startup / "sitecustomize.py").write_text(
            "import sys; sys.modules['mlflow.server.auth'] = None"
        )
        settings = {"MLFLOW_SQLALCHEMYSTORE_POOL_SIZE": POOL_SIZE, "PYTHONPATH": str(startup)}
        server.spawn(command, self.environment(**settings))
        server.wait_until_ready("/api/2.0/mlflow/experiments/get?experiment_id=0")

    def seed(self):
        self.database.execute("CREATE INDEX ON runs (experiment_id, start_time DESC, run_uuid)")
        super().seed()

    def create(self):
        run = {"experiment_id": "0", "run_name": "ticket-$serial", "start_time": self.TIME_MS}
        tags = [{"key": key, "value": value} for key, value in (METADATA | QUESTION).items()]
        return Workload(
            f"{self.RUNS}create",
            run | {"tags": tags},
            expect=['"status": "RUNNING"'],
            verify_query="SELECT count(*) FROM runs",
        )

    def finish(self, seconds):
        return Workload(
            f"{self.RUNS}update",
            {"run_id": "$id", "status": "FINISHED", "end_time": self.TIME_MS},
            ids=self.unfinished_ids(seconds),
            unique_ids=True,
            expect=['"status": "FINISHED"'],
            echo=self.ECHO,
            verify_query="SELECT count(*) FROM runs WHERE status = 'FINISHED'",
        )

    def heartbeat(self):
        return Workload(
            f"{self.RUNS}set-tag",
            {"run_id": "$id", "key": "progress", "value": json.dumps(PROGRESS)},
            ids=self.live_ids(),
            expect=["{}"],
            verify_query="SELECT count(*) FROM tags WHERE CASE key WHEN 'progress' "
            "THEN (value::json ->> 'completed_count')::bigint >= $serial END AND key = 'progress'",
            overwrites=True,
        )

    def get(self):
        path = f"{self.RUNS}get?run_id=$id"
        return Workload(path, ids=self.any_ids(), expect=["ticket-"], echo=self.ECHO)

    def page(self, limit, depth=0):
        search = {"experiment_ids": ["0"], "max_results": limit}
        if depth:  # Its token is an offset, and paginating that far would take minutes.
            search["page_token"] = b64encode(json.dumps({"offset": depth}).encode()).decode()
        return Workload(f"{self.RUNS}search", search, expect=self.newest(limit, depth))

    def results(self):
        metrics = [
            {"key": name, "value": 1, "timestamp": self.TIME_MS, "step": "$serial"}
            for name in TEST_NAMES
        ]
        return Workload(
            f"{self.RUNS}log-batch",
            {"run_id": "$id", "metrics": metrics},
            ids=self.live_ids(),
            expect=["{}"],
            verify_query="SELECT count(*) / 100.0 FROM metrics",
        )


class Prefect(Peer):
    name = "Prefect"
    packages = (
        *("prefect==3.9.8", "prefect-redis==0.3.2", "orjson==3.13.0", "asyncpg==0.32.0"),
        *("sqlalchemy==2.1.10", *FAST_HTTP),
    )
    seed_files = ("prefect_runs.sql",)
    ECHO = '"flow_run_id":"([%x-]+)"'

    def launch(self, server, workers):
        environment = self.environment(
            PREFECT_SERVER_DATABASE_CONNECTION_URL=self.database_url("asyncpg"),
            PREFECT_SERVER_DATABASE_SQLALCHEMY_POOL_SIZE=POOL_SIZE,
            PREFECT_SERVER_UI_ENABLED="false",
            PREFECT_API_URL=f"{server.url}/api",
        )
        command = [self.install(), "server", "start", "--host=127.0.0.1", f"--port={server.port}"]
        if workers > 1:
            redis_url = urlsplit(self.redis_url)._replace(path="/1").geturl()
            environment |= {
                "PREFECT_MESSAGING_BROKER": "prefect_redis.messaging",
                "PREFECT_MESSAGING_CACHE": "prefect_redis.messaging",
                "PREFECT_SERVER_EVENTS_CAUSAL_ORDERING": "prefect_redis.ordering",
                "PREFECT_SERVER_CONCURRENCY_LEASE_STORAGE": "prefect_redis.lease_storage",
                "PREFECT_REDIS_MESSAGING_URL": redis_url,
                "PREFECT_SERVER_DOCKET_URL": redis_url,
                "PREFECT_SERVER_DATABASE_MIGRATE_ON_START": "false",
                "PREFECT_API_BLOCKS_REGISTER_ON_START": "false",
            }
            server.spawn([self.install(), "server", "services", "start"], environment)
        server.spawn([*command, f"--workers={workers}"], environment)
        server.wait_until_ready("/api/ready")

    def create(self):
        run = {
            "flow_id": str(UUID(md5(b"busy").hexdigest())),
            "name": "ticket-$serial",
            "idempotency_key": "$new",
            "state": {"type": "RUNNING"},
            "parameters": QUESTION,
            "labels": METADATA,
        }
        return Workload(
            "/api/flow_runs/",
            run,
            status=201,
            expect=['"state_type":"RUNNING"'],
            echo='"idempotency_key":"([%x-]+)"',
            verify_query="SELECT count(*) FROM flow_run",
        )

    def finish(self, seconds):
        return Workload(
            "/api/flow_runs/$id/set_state",
            {"state": {"type": "COMPLETED"}},
            ids=self.unfinished_ids(seconds),
            unique_ids=True,
            status=201,
            expect=['"type":"COMPLETED"', '"status":"ACCEPT"'],
            echo=self.ECHO,
            verify_query="SELECT count(*) FROM flow_run WHERE state_type = 'COMPLETED'",
        )

    def heartbeat(self):
        event = {
            "id": "$new",
            "occurred": datetime.now(UTC).isoformat(),
            "event": "prefect.flow-run.heartbeat",
            "payload": PROGRESS,
        }
        return Workload(
            "/api/events",
            [{"resource": {"prefect.resource.id": "prefect.flow-run.$id"}, **event}],
            ids=self.live_ids(),
            status=204,
            verify_query="SELECT count(*) FROM events WHERE event = 'prefect.flow-run.heartbeat'",
        )

    def get(self):
        return Workload(
            "/api/flow_runs/$id", ids=self.any_ids(), expect=["ticket-"], echo=self.ECHO
        )

    def page(self, limit, depth=0):
        search = {"sort": "START_TIME_DESC", "limit": limit, "offset": depth}
        return Workload("/api/flow_runs/filter", search, expect=self.newest(limit, depth))

    def results(self):
        log = {"name": "checkout", "level": 20, "timestamp": TIME, "flow_run_id": "$id"}
        return Workload(
            "/api/logs/",
            [log | {"message": f"{name} passed in 12 ms"} for name in TEST_NAMES],
            ids=self.live_ids(),
            status=201,
            verify_query="SELECT count(*) / 100.0 FROM log",
        )
