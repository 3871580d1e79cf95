"""The runtally products: `runtally serve` with its default settings, today and as last released."""

import asyncio
import json
import re
import subprocess
import sys
import time
from dataclasses import replace
from functools import cached_property

from runtally.features.workspaces.operator import create_workspace
from runtally.features.workspaces.rules.agents import agent_id_of
from runtally.models.stored_replies import REPLY_VERSION
from runtally.server.service import open_service
from runtally.server.settings import Settings
from tests.bench.harness.product import METADATA, PROGRESS, QUESTION, TEST_NAMES, Product
from tests.bench.harness.server import Server
from tests.bench.harness.wrk import Workload
from tests.compat import release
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
USAGE = {"id": "$new", "role": "executor", "model": "small", "credits": 1_200, "tokens": 400}
RAISED_RATE_LIMIT = 1_000_000
WORKSPACES = 50
LARGEST_PAGE = 100
WITHOUT_REPLY = (
    f"ended_at IS NOT NULL AND coalesce((ending ->> 'reply_version')::integer, 0) < {REPLY_VERSION}"
)
# Its `workspace create` command would take a second for each.
CREATE_RELEASED_WORKSPACES = """
import asyncio, json, sys
from runtally.actions.operator import create_workspace
from runtally.server.service import open_service
from runtally.server.settings import Settings

async def create():
    async with open_service(Settings.from_environment()) as service:
        return [await create_workspace(service, "bench") for _ in range(int(sys.argv[1]))]

print(json.dumps(asyncio.run(create())))
"""


class Runtally(Product):
    name = "runtally"
    seed_files = ("runtally_runs.sql", "runtally_history.sql")
    max_finishes_per_s = 6_000
    program = (PROGRAM,)
    serve_options = ()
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

    def after_loading(self):
        """Waits for the service to store the replies of the ended runs, as after an upgrade."""
        while self.database.value(f"SELECT EXISTS (SELECT FROM runs WHERE {WITHOUT_REPLY})"):
            self.servers[0].require_alive()
            time.sleep(0.5)

    def serve(self, stack):
        server = stack.enter_context(Server(self.name, self.database, self.folder))
        command = [*self.program, "serve", f"--port={server.port}", *self.serve_options]
        server.spawn(command, self.environment())
        server.wait_until_ready("/readyz")
        return server

    def environment(self):
        settings = environment(database_url=self.database.url, redis_url=self.redis_url)
        # Put the metrics folder inside ours: the server is killed, so it cannot clean up.
        return settings | {"TMPDIR": str(self.folder)}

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

    def spread_creates(self):
        return replace(self.create(), key="$id", ids=self._other_keys)

    @cached_property
    def _other_keys(self):
        return [key for _, key in self.new_workspaces(WORKSPACES)]

    def usage(self):
        return Workload(
            "/v1/runs/$id/usage",
            USAGE,
            self.key,
            ids=self.live_ids(),
            expect=['"status":"running"', '"stop":false'],
            verify_query="SELECT count(*) FROM ledger",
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

    def finish_turn(self, seconds):
        """Finishes runs whose `session_id` is not their own id."""
        workload = self.finish(seconds)
        self.database.execute(
            "UPDATE runs SET session_id = 'chat-' || name "
            f"WHERE id = ANY ('{{{','.join(workload.ids)}}}')"
        )
        return workload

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
        depth -= depth % LARGEST_PAGE
        cursor = f"&cursor={self._cursors[depth // LARGEST_PAGE - 1]}" if depth else ""
        return self.listing(f"/v1/runs?limit={limit}{cursor}", self.newest(limit, depth))

    def each_page(self):
        """Reads each full page after the first once, so that no cache of pages could help."""
        page = self.listing(f"/v1/runs?limit={LARGEST_PAGE}&cursor=$id", ["ticket-"] * LARGEST_PAGE)
        return replace(page, ids=self._cursors[:-1], unique_ids=True)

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

    @cached_property
    def _cursors(self):
        """Paginates through all the runs, and returns each page's `next_cursor`."""
        cursors, query = [], {"limit": LARGEST_PAGE}
        with self.client() as client:
            while True:
                page = client.get("/v1/runs", params=query).raise_for_status().content
                # Parsing whole pages would take longer than serving them.
                if not (cursor := re.search(rb'"next_cursor":"([^"]+)"', page[-300:])):
                    return cursors
                cursors.append(cursor[1].decode())
                query["cursor"] = cursors[-1]


class Release(Runtally):
    """The last release, from its commit. It runs on the dependencies that are installed today."""

    name = "Release"
    program = release.PROGRAM

    def serve(self, stack):
        release.extract_release(self.folder)
        return super().serve(stack)

    def after_loading(self):
        """It stores no replies."""

    def environment(self):
        return super().environment() | {"PYTHONPATH": str(self.folder / "service")}

    def new_workspaces(self, count):
        command = [sys.executable, "-c", CREATE_RELEASED_WORKSPACES, str(count)]
        return json.loads(subprocess.check_output(command, env=self.environment()))
