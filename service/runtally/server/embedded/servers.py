"""Runs the embedded servers of a data folder, which one process at a time may lock."""

import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from runtally.server.embedded.errors import EmbeddedServerError, FolderInUse
from runtally.server.embedded.files import open_private, rewrite, try_lock, write_private
from runtally.server.embedded.postgres import Postgres
from runtally.server.embedded.redis import Redis

_LOCK_FILE = "folder.lock"  # Holds its owner's process id.
_URL_FILE = "database.url"  # Exists while other processes may use the database.
_LOCK_TIMEOUT_S = 60
_POLL_S = 0.05


@dataclass(frozen=True)
class EmbeddedServers:
    postgres: Postgres
    redis: Redis

    @property
    def database_url(self) -> str:
        """The URL of the database `runtally`, with a superuser's credentials."""
        return self.postgres.url

    @property
    def redis_url(self) -> str:
        return self.redis.url


@contextmanager
def embedded_servers(data_dir: Path) -> Iterator[EmbeddedServers]:
    """Runs PostgreSQL and Redis on loopback, with their files in `data_dir`."""
    folder = data_dir.resolve()
    with ExitStack() as stack:
        with _wrap_os_errors(folder):
            lock = stack.enter_context(_open_lock(folder))
            if not _try_lock_folder(folder, lock):
                raise _in_use_error(folder, lock)
            servers = EmbeddedServers(Postgres(folder), Redis(folder))
            for server in (servers.postgres, servers.redis):
                stack.callback(server.stop)
                server.start()
            write_private(folder / _URL_FILE, servers.database_url)
            stack.callback((folder / _URL_FILE).unlink, missing_ok=True)
        yield servers


@contextmanager
def embedded_database(data_dir: Path) -> Iterator[str]:
    """Yields the database's URL for a short job. Starts PostgreSQL if it is not running."""
    folder = data_dir.resolve()
    with ExitStack() as stack:
        with _wrap_os_errors(folder):
            lock = stack.enter_context(_open_lock(folder))
            url = _lock_or_shared_url(folder, lock)
            if url is None:
                # It may stop at any moment, so its URL is not shared. Other jobs wait for the lock.
                postgres = Postgres(folder)
                stack.callback(postgres.stop)
                postgres.start()
                url = postgres.url
        yield url


def _lock_or_shared_url(folder: Path, lock: TextIO) -> str | None:
    """Waits to lock the folder and returns None, or returns the URL that its owner shares."""
    deadline = time.monotonic() + _LOCK_TIMEOUT_S
    while not _try_lock_folder(folder, lock):
        with suppress(FileNotFoundError):
            return (folder / _URL_FILE).read_text()
        if time.monotonic() > deadline:
            raise _in_use_error(folder, lock)
        time.sleep(_POLL_S)
    return None


def _open_lock(folder: Path) -> TextIO:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return open_private(folder / _LOCK_FILE)


def _try_lock_folder(folder: Path, lock: TextIO) -> bool:
    if locked := try_lock(lock):
        (folder / _URL_FILE).unlink(missing_ok=True)
        rewrite(lock, str(os.getpid()))
    return locked


def _in_use_error(folder: Path, lock: TextIO) -> FolderInUse:
    lock.seek(0)
    # Only a number is shown, whatever else the file holds.
    owner = f" (process {text})" if (text := lock.read()).isdecimal() else ""
    return FolderInUse(
        f"The data folder {folder} is in use by another runtally{owner}. "
        "Stop it, or choose another folder with --data-dir."
    )


@contextmanager
def _wrap_os_errors(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise EmbeddedServerError(
            f"Cannot run the embedded PostgreSQL and Redis in {folder}: {error}. "
            "Fix that, choose another folder with --data-dir, or set RUNTALLY_DATABASE_URL."
        ) from error
