"""The runtally product: `runtally serve` with its default settings."""

import asyncio
import json
import re
from dataclasses import replace
from functools import cache

from runtally.features.workspaces.operator import create_workspace
from runtally.features.workspaces.rules.agents import agent_id_of
from runtally.server.service import open_service
from runtally.server.settings import Settings
from tests.bench.harness.product import METADATA, PROGRESS, QUESTION, TEST_NAMES, Product
from tests.bench.harness.server import Server
from tests.bench.harness.wrk import Workload
from tests.support.serving import PROGRAM, environment

ECHO = '"id":"([%x-]+)"'
NEW_RUN = {
    "agent": "busy",
    "name": "ticket-$serial",
    "status": "running",
    "worker": "worker-1",
    "input": QUESTION,
    "metadata": METADATA,
    # Otherwise the reaper would end these runs during a later measurement.
    "heartbeat_timeout_s": 86_400,
}
RAISED_RATE_LIMIT = 1_000_000


class Runtally(Product):
    name = "runtally"
    seed_files = ("runtally_runs.sql", "runtally_history.sql")
    max_finishes_per_s = 6_000
    _rate_limit_raised = False

    def start(self, stack):
        self.servers = [self.serve(stack)]
        [(workspace_id, self.key)] = self.new_workspaces(1)
        names = self.database.select(range(self.runs), "SELECT DISTINCT agent FROM sample")
        agents = ",".join(
            f"('{workspace_id}', '{agent_id_of(workspace_id, name)}', '{name}', '{name}', now())"
            for name in names
        )
        self.database.execute(
            f"INSERT INTO agents (workspace_id, id, name, folded_name, created_at) VALUES {agents}"
        )
        self.seed()
        self._cursor = cache(self._cursor_at)

    def serve(self, stack):
        server = stack.enter_context(Server(self.name, self.database, self.folder))
        # Put the metrics folder inside ours: the server is killed, so it cannot clean up.
        settings = environment(database_url=self.database.url, redis_url=self.redis_url)
        settings["TMPDIR"] = str(self.folder)
        server.spawn([PROGRAM, "serve", f"--port={server.port}"], settings)
        server.wait_until_ready("/readyz")
        return server

    def new_workspaces(self, count):
        """Creates workspaces, and returns the id and key of each."""

        async def create():
            async with open_service(Settings(self.database.url)) as service:
                return [await create_workspace(service, "bench") for _ in range(count)]

        return asyncio.run(create())

    def client(self):
        return self.servers[0].client(headers={"Authorization": f"Bearer {self.key}"})

    def raise_rate_limit(self):
        if self._rate_limit_raised:
            raise RuntimeError("Requests were rate limited even after the limit was raised")
        self._rate_limit_raised = True
        with self.client() as client:
            body = {"name": "bench", "scope": "admin", "rate_limit": RAISED_RATE_LIMIT}
            self.key = client.post("/v1/keys", json=body).raise_for_status().json()["api_key"]

    def empty(self):
        return Workload("/healthz", expect=['"ok"'])

    def create(self):
        return Workload(
            "/v1/runs",
            {"id": "$new", **NEW_RUN},
            self.key,
            status=201,
            expect=['"status":"running"'],
            echo=ECHO,
            verify_query="SELECT count(*) FROM runs",
        )

    def batch(self, size):
        return Workload(
            "/v1/batch",
            {"commands": [{"op": "create", "run_id": "$new", "body": NEW_RUN}] * size},
            self.key,
            expect=['"status":201'] * size,
            verify_query=f"SELECT count(*)::numeric / {size} FROM runs",
        )

    def finish(self, seconds):
        return Workload(
            "/v1/runs/$id/finish",
            {"status": "completed"},
            self.key,
            ids=self.unfinished_ids(seconds),
            unique_ids=True,
            expect=['"status":"completed"'],
            echo=ECHO,
            verify_query="SELECT count(*) FROM runs WHERE status = 'completed'",
        )

    def heartbeat(self):
        return Workload(
            "/v1/runs/$id/heartbeat",
            {"tool_progress": PROGRESS},
            self.key,
            ids=self.live_ids(),
            expect=['"status":"running"', '"stop":false'],
            verify_query="SELECT count(*) FROM runs "
            "WHERE (tool_progress ->> 'completed_count')::bigint >= $serial",
            overwrites=True,
        )

    def get(self):
        return Workload(
            "/v1/runs/$id", key=self.key, ids=self.any_ids(), expect=["ticket-"], echo=ECHO
        )

    def page(self, limit, depth=0):
        """With a `depth`, this fetches a cursor, so the server must not be frozen."""
        cursor = f"&cursor={self._cursor(depth)}" if depth else ""
        return self.listing(f"/v1/runs?limit={limit}{cursor}", self.newest(limit, depth))

    def listing(self, path, expect):
        return Workload(path, key=self.key, expect=expect)

    def results(self):
        results = [
            {"suite": "checkout", "name": name, "status": "passed", "duration_ms": 12}
            for name in TEST_NAMES
        ]
        results[0] |= {"status": "failed", "message": "Wanted 3 items, got $serial"}
        return replace(
            self.create(),
            path="/v1/test-runs",
            body={"agent": "busy", "key": "$new", "branch": "main", "results": results},
            expect=['"total":100,"passed":99,"failed":1', '"status":"completed"'],
            echo='"key":"([%x-]+)"',
            verify_query="SELECT coalesce(sum(length(marks)), 0) / 100.0 FROM result_chunks",
        )

    def _cursor_at(self, depth):
        """Paginates through `depth` runs, and returns the next cursor."""
        query = {}
        with self.client() as client:
            for read in range(0, depth, 100):
                reply = client.get("/v1/runs", params=query | {"limit": min(100, depth - read)})
                # Parsing whole pages would take longer than serving them.
                cursor = re.search(rb'"next_cursor":("[^"]+")', reply.raise_for_status().content)
                query = {"cursor": json.loads(cursor[1])}
        return query["cursor"]
