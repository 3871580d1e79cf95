"""Prepares and runs `runtally serve`: the address, embedded servers, settings and migrations."""

import asyncio
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from runtally.engine.migrations import migrate
from runtally.server.address import Address, reserved_address
from runtally.server.embedded import EmbeddedServers, embedded_servers
from runtally.server.embedded.supervisor import restart_on_crash
from runtally.server.local_key import get_or_create_local_key
from runtally.server.metrics_folder import fresh_metrics_folder
from runtally.server.settings import Settings
from runtally.server.workers import run_workers


@dataclass(frozen=True)
class PreparedServer:
    """A server with a reserved address and a migrated database."""

    address: Address
    settings: Settings
    embedded: EmbeddedServers | None

    def local_key(self, stored: str | None) -> tuple[str, str]:
        """Returns a workspace's id and a key to it: `stored` if it is valid, or a new one."""
        return asyncio.run(get_or_create_local_key(self.settings, stored))

    def run(self, workers: int, on_ready: Callable[[], None]) -> None:
        """Serves until a stop signal."""
        with fresh_metrics_folder(), ExitStack() as stack:

            def ready() -> None:
                if self.embedded:
                    stack.enter_context(restart_on_crash(self.embedded))
                on_ready()

            run_workers(self.settings, self.address, workers, ready)


@contextmanager
def prepare(host: str, port: int, data_dir: Path) -> Iterator[PreparedServer]:
    """Without RUNTALLY_DATABASE_URL, also runs the embedded PostgreSQL and Redis in `data_dir`."""
    with ExitStack() as stack:
        address = stack.enter_context(reserved_address(host, port))
        environment = {name: value for name, value in os.environ.items() if value}
        embedded = None
        if "RUNTALLY_DATABASE_URL" not in environment:
            embedded = stack.enter_context(embedded_servers(data_dir))
            environment["RUNTALLY_DATABASE_URL"] = embedded.database_url
            environment.setdefault("RUNTALLY_REDIS_URL", embedded.redis_url)
        settings = Settings.from_environment(environment)
        asyncio.run(migrate(settings.database_url))
        yield PreparedServer(address, settings, embedded)
