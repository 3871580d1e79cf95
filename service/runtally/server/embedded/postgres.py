"""The embedded PostgreSQL."""

import secrets
import shutil
import signal
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from runtally.server.embedded.account import Account
from runtally.server.embedded.binaries import find_postgres
from runtally.server.embedded.errors import EmbeddedServerError, FolderInUse
from runtally.server.embedded.files import write_private
from runtally.server.embedded.process import HOST, ServerProcess, living_process

_ROLE = _DATABASE = "runtally"
_SETTINGS = {
    "listen_addresses": HOST,
    "unix_socket_directories": "",  # In a deep folder, a socket's path would be too long.
    "max_connections": "300",
    "shared_buffers": "256MB",
    "work_mem": "16MB",
    "max_wal_size": "2GB",
    "fsync": "on",
    "synchronous_commit": "on",
    "random_page_cost": "1.1",
    "jit": "off",
    "timezone": "UTC",
    "log_timezone": "UTC",
    "log_checkpoints": "off",
}


class Postgres(ServerProcess):
    name = "PostgreSQL"
    stop_signal = signal.SIGINT  # Its "fast" shutdown, which does not wait for clients.

    def __init__(self, folder: Path) -> None:
        self._data = folder / "postgres"
        self._password_path = folder / "postgresql.password"
        super().__init__(folder, Account.unprivileged(self._data))
        self.bin_dir = find_postgres(self._account, self._data_major_version())

    @property
    def url(self) -> str:
        password = self._password_path.read_text().strip()
        return f"postgresql://{_ROLE}:{password}@{HOST}:{self.port}/{_DATABASE}"

    def _data_major_version(self) -> int | None:
        if not self._data.exists():
            return None
        try:
            return int((self._data / "PG_VERSION").read_text())
        except (FileNotFoundError, NotADirectoryError, ValueError):
            raise EmbeddedServerError(
                f"{self._data} is not a PostgreSQL data folder. Move it away, "
                "or choose another folder with --data-dir."
            ) from None

    def _launch(self, lock: TextIO) -> None:
        if not self._data.exists():
            self._create(lock)
        self._data.chmod(0o700)  # A copy may have lost the mode that PostgreSQL requires.
        self._remove_stale_pid_file()
        if not self._password_path.exists():
            password = secrets.token_hex(24)
            self._run_sql(self._data, f"ALTER ROLE {_ROLE} PASSWORD '{password}'", lock)
            write_private(self._password_path, password)
        options = [f"--{name}={value}" for name, value in _SETTINGS.items()]
        with self._account.grant_access(self._data) as (path, descriptors):
            command = [str(self.bin_dir / "postgres"), "-D", path, "-p", str(self.port), *options]
            self._spawn(command, lock, descriptors)

    def _create(self, lock: TextIO) -> None:
        """Creates the cluster under a temporary name, so that an interruption leaves none."""
        draft = self._data.with_suffix(".new")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(mode=0o700)
        options = [f"--username={_ROLE}", "--encoding=UTF8", "--locale=C", "--data-checksums"]
        options += ["--auth-host=scram-sha-256", "--auth-local=reject", "--no-instructions"]
        with self._account.grant_access(draft) as (path, descriptors):
            self._run([str(self.bin_dir / "initdb"), "-D", path, *options], lock, descriptors)
        self._run_sql(draft, f"CREATE DATABASE {_DATABASE}", lock)
        self._password_path.unlink(missing_ok=True)
        draft.rename(self._data)

    def _run_sql(self, data: Path, statement: str, lock: TextIO) -> None:
        """Runs a statement in single-user mode, which needs no password."""
        options = ["--exit_on_error=on", "--log_min_error_statement=panic", "postgres"]
        with self._account.grant_access(data) as (path, descriptors):
            command = [str(self.bin_dir / "postgres"), "--single", "-D", path, *options]
            self._run(command, lock, descriptors, statement + "\n")

    def _run(
        self, command: list[str], lock: TextIO, descriptors: tuple[int, ...], stdin: str = ""
    ) -> None:
        child = self._spawn(command, lock, descriptors, stdin)
        if child.wait() != 0:
            raise self._failure("could not be set up")

    def _pid_file_lines(self) -> list[str]:
        try:
            return (self._data / "postmaster.pid").read_text(errors="replace").split("\n")
        except FileNotFoundError:
            return []

    def _remove_stale_pid_file(self) -> None:
        """Removes the pid file. PostgreSQL would mistake a zombie or a reused pid for a server."""
        with suppress(ValueError):
            pid, path, started_at, *_ = self._pid_file_lines()
            # The path differs if this folder is a copy of a running one, or if we started the
            # server through a descriptor.
            if Path(path) == self._data and living_process(int(pid), float(started_at)):
                raise FolderInUse(
                    f"A PostgreSQL that runtally did not start (process {pid}) is using "
                    f"{self._data}. Stop it first."
                )
        (self._data / "postmaster.pid").unlink(missing_ok=True)

    def _is_ready(self) -> bool:
        # The eighth line is the server's status, which is what pg_ctl waits on too.
        return [line.strip() for line in self._pid_file_lines()[7:8]] == ["ready"]
