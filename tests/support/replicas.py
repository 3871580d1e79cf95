"""Real server processes, for tests that an in-process application cannot serve."""

import asyncio
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx

from runtally.features.workspaces.operator import create_workspace
from runtally.server.embedded.process import free_port
from runtally.server.service import open_service
from runtally.server.settings import Settings
from tests.support.api import Api
from tests.support.webhooks import LOOPBACK


def run_in_thread(coroutine):
    """Runs a coroutine from a plain function, whether or not an event loop is running."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


class Replica:
    """One server, in its own process group. Use it as a context manager."""

    def __init__(self, database_url, redis_url=None, workers=1, *, log=None, **environment):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.workers = workers
        self.log = log
        self.environment = {
            **{name: value for name, value in os.environ.items() if "RUNTALLY_" not in name},
            "RUNTALLY_DATABASE_URL": database_url,
            "RUNTALLY_REDIS_URL": redis_url or "",
            "RUNTALLY_WEBHOOK_NETWORKS": LOOPBACK,
            **environment,
        }
        self.process = None

    def start(self):
        self.process = subprocess.Popen(
            [
                *(sys.executable, "-m", "granian", "--interface", "asgi", "--loop", "uvloop"),
                *("--factory", "runtally.server.app:create_app", "--no-log"),
                *("--port", str(self.port), "--workers", str(self.workers)),
            ],
            env=self.environment,
            stdout=self.log,
            stderr=self.log,
            start_new_session=True,
        )
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline and self.process.poll() is None:
            with suppress(httpx.TransportError):
                if httpx.get(f"{self.url}/readyz", verify=False).is_success:
                    return self
            time.sleep(0.05)
        self.kill()
        raise AssertionError("The server did not become ready")

    def send_signal(self, number):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()


class Cluster:
    """Replicas on one database. Tests that share it each create their own workspace."""

    def __init__(self, database_url, replicas):
        self.database_url = database_url
        self.replicas = replicas
        self.urls = [replica.url for replica in replicas]

    def new_workspace(self, name="test"):
        """Returns the workspace's id and an admin key."""

        async def create():
            async with open_service(Settings(self.database_url)) as service:
                return await create_workspace(service, name)

        return run_in_thread(create())

    def clients(self):
        """Creates a workspace, and returns a client of it for each replica."""
        workspace_id, api_key = self.new_workspace()
        limits = httpx.Limits(max_connections=32)
        return [
            Api(workspace_id, api_key, base_url=url, limits=limits, verify=False)
            for url in self.urls
        ]
