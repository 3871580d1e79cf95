"""The system under test: PostgreSQL, Redis and two replicas, all started by the drill."""

import os
import signal
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil

from runtally.engine.migrations import migrate
from runtally.server.embedded import EmbeddedServers, embedded_servers
from runtally.server.embedded.process import free_port
from tests.chaos.load import LoadProcess
from tests.chaos.proxy import FaultProxy
from tests.support.clients import eventually
from tests.support.postgres import Standby, with_ports
from tests.support.replicas import Cluster, run_in_thread
from tests.support.serving import PROGRAM, TIMEOUT_S, environment


class ReplicaProcess:
    """A `runtally serve` that keeps its port. It reaches the first primary through `proxy`."""

    def __init__(self, log_path, servers, standby, proxy, workers, settings):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.proxy = proxy
        self.log_path = log_path
        self._command = [PROGRAM, "serve", f"--port={self.port}", f"--workers={workers}"]
        self._environment = environment(
            database_url=with_ports(servers.database_url, standby.port, proxy.port),
            redis_url=servers.redis_url,
            **settings,
        ) | {"TMPDIR": str(log_path.parent)}  # a killed replica cannot remove its temporary files
        self._process = None

    def launch(self):
        with self.log_path.open("a") as log:
            self._process = subprocess.Popen(
                self._command, env=self._environment, stdout=log, stderr=log, start_new_session=True
            )

    def wait_until_ready(self):
        def ready():
            assert self._process.poll() is None, self.log_path.read_text()[-2_000:]
            with suppress(httpx.TransportError):
                return httpx.get(f"{self.url}/readyz", verify=False, trust_env=False).is_success

        eventually(ready, TIMEOUT_S)

    def start(self):
        self.launch()
        self.wait_until_ready()

    def stop(self):
        """Sends SIGTERM, and returns the exit code."""
        self._process.terminate()
        return self._process.wait(TIMEOUT_S)

    def send_signal(self, number):
        os.killpg(self._process.pid, number)

    def kill(self):
        if self._process and self._process.returncode is None:
            self.send_signal(signal.SIGKILL)
            self._process.wait()

    def largest_process_mib(self):
        parent = psutil.Process(self._process.pid)
        return max(each.memory_info().rss for each in (parent, *parent.children())) / 2**20


@dataclass
class Deployment:
    """`client_proxy` is in front of the first replica. The failover fault starts `standby`."""

    folder: Path
    servers: EmbeddedServers
    standby: Standby
    replicas: list[ReplicaProcess]
    client_proxy: FaultProxy
    api_key: str

    @property
    def urls(self):
        return [replica.url for replica in self.replicas]

    def verify(self):
        url = with_ports(self.servers.database_url, self.standby.port, self.servers.postgres.port)
        settings = environment(database_url=url)
        return subprocess.run([PROGRAM, "verify"], env=settings, capture_output=True, text=True)

    def check_health(self, log):
        """Yields a violation if `runtally verify` fails, or a replica has logged a traceback."""
        verified = self.verify()
        log(f"verify: {verified.stdout.strip()[:500]}")
        if verified.returncode:
            yield f"verify exited with {verified.returncode}. {verified.stderr}"
        for replica in self.replicas:
            if "Traceback" in replica.log_path.read_text():
                yield f"{replica.log_path} holds a traceback"

    def load(self, name, urls=None, **options):
        return LoadProcess(self.folder / name, urls or self.urls, self.api_key, **options)


@contextmanager
def deployed(folder, workers, **settings):
    with ExitStack() as stack:
        servers = stack.enter_context(embedded_servers(folder / "data"))
        run_in_thread(migrate(servers.database_url))
        standby = Standby(folder / "data" / "standby")
        stack.callback(standby.kill)
        replicas = []
        for number in (1, 2):
            proxy = stack.enter_context(FaultProxy(servers.postgres.port))
            replicas.append(
                ReplicaProcess(
                    folder / f"replica-{number}.log", servers, standby, proxy, workers, settings
                )
            )
            stack.callback(replicas[-1].kill)
            replicas[-1].launch()
        _, api_key = Cluster(servers.database_url, replicas).new_workspace("chaos")
        for replica in replicas:
            replica.wait_until_ready()
        client_proxy = stack.enter_context(FaultProxy(replicas[0].port))
        yield Deployment(folder, servers, standby, replicas, client_proxy, api_key)
