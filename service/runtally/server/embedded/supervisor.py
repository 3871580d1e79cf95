"""Restarts the embedded PostgreSQL or Redis if it dies, as a service manager would."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from runtally.server.embedded.errors import EmbeddedServerError
from runtally.server.embedded.servers import EmbeddedServers

_POLL_S = 1

log = logging.getLogger(__name__)


@contextmanager
def restart_on_crash(embedded: EmbeddedServers) -> Iterator[None]:
    stopping = threading.Event()

    def watch() -> None:
        while not stopping.wait(_POLL_S):
            for server in (embedded.postgres, embedded.redis):
                if not server.running:
                    log.warning("The embedded %s has stopped. Starting it again", server.name)
                    try:
                        server.start()
                    except (EmbeddedServerError, OSError) as error:
                        log.error("%s", error)

    watcher = threading.Thread(target=watch, name="embedded supervisor")
    watcher.start()
    try:
        yield
    finally:
        stopping.set()
        watcher.join()
