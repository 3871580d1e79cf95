"""Starts, stops and kills an embedded server, and cleans up after a crash."""

import os
import random
import signal
import socket
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, ClassVar, TextIO

import psutil

from runtally.server.embedded.account import Account
from runtally.server.embedded.errors import EmbeddedServerError
from runtally.server.embedded.files import open_private, try_lock

HOST = "127.0.0.1"
# Below the ephemeral range, so that no outgoing connection takes the port during a restart.
_PORTS = range(15_000, 32_000)
_PORT_TRIES = 100
_START_TIMEOUT_S = 300  # Recovery after a crash replays up to max_wal_size.
_STOP_TIMEOUT_S = 60
_KILL_TIMEOUT_S = 10
_START_TIME_TOLERANCE_S = 2  # Start times are relative to a boot time in whole seconds.
_POLL_S = 0.01
_MAX_LOG_BYTES = 10 * 2**20
_LOG_LINES_SHOWN = 8


class ServerProcess(ABC):
    """A server that can be started, stopped and killed, and keeps its port across restarts.

    Every process of the server inherits a locked file, which holds the main process's pid. So the
    lock is held exactly as long as one of them is alive, even if runtally itself was killed.
    """

    name: ClassVar[str]
    stop_signal: ClassVar[signal.Signals]

    def __init__(self, folder: Path, account: Account) -> None:
        self.port = free_port()
        self._account = account
        self._log_path = folder / f"{self.name.lower()}.log"
        self._lock_path = folder / f"{self.name.lower()}.lock"
        self._child: subprocess.Popen[bytes] | None = None

    @property
    def running(self) -> bool:
        return self._child is not None and self._child.poll() is None

    def start(self) -> None:
        """Returns once the server accepts connections. Does nothing if it is running."""
        if self.running:
            return
        self.stop()
        with suppress(FileNotFoundError):
            if self._log_path.stat().st_size > _MAX_LOG_BYTES:
                self._log_path.replace(self._log_path.with_suffix(".log.1"))
        with open_private(self._lock_path) as lock:
            if not try_lock(lock):
                raise self._failure("is being started by another process")
            self._launch(lock)
        _wait_until(lambda: not self.running or self._is_ready(), _START_TIMEOUT_S)
        if not (self.running and self._is_ready()):
            self.kill()
            raise self._failure("did not start")

    def stop(self) -> None:
        """Shuts down cleanly. Also stops a server that a killed runtally left running."""
        if main := self._main_process():
            with suppress(psutil.NoSuchProcess):
                main.send_signal(self.stop_signal)
            _wait_until(self._has_exited, _STOP_TIMEOUT_S)
        self.kill()

    def kill(self) -> None:
        """Kills every process of the server at once, as in a crash."""
        if main := self._main_process():
            with suppress(psutil.NoSuchProcess):
                main.suspend()  # So that it starts no child that the list would miss.
                for process in (*main.children(recursive=True), main):
                    with suppress(psutil.NoSuchProcess):
                        process.kill()
        if not _wait_until(self._has_exited, _KILL_TIMEOUT_S):
            raise EmbeddedServerError(
                f"Part of an earlier {self.name} is still running. End the processes that have "
                f"{self._lock_path} open (`fuser` or `lsof` lists them), then try again."
            )
        if self._child:
            self._child.wait()
            self._child = None

    @abstractmethod
    def _launch(self, lock: TextIO) -> None:
        """Prepares the server's files and calls `_spawn`. No earlier process of it is alive."""

    @abstractmethod
    def _is_ready(self) -> bool: ...

    def _spawn(
        self, command: list[str], lock: TextIO, descriptors: Sequence[int] = (), stdin: str = ""
    ) -> subprocess.Popen[bytes]:
        def record_pid() -> None:
            # Runs in the child, so that the pid is recorded even if the parent is killed now.
            os.write(lock.fileno(), f"{os.getpid()} {time.time()}".encode())

        lock.truncate(0)
        with open_private(self._log_path) as log, _filled_pipe(stdin) as pipe:
            self._child = subprocess.Popen(
                command,
                stdin=pipe,
                stdout=log,
                stderr=log,
                pass_fds=(lock.fileno(), *descriptors),
                # Ctrl-C must reach only runtally: the service drains before its database stops.
                start_new_session=True,
                preexec_fn=record_pid,
                **self._account.process_options(),
            )
        return self._child

    def _failure(self, problem: str) -> EmbeddedServerError:
        lines = self._log_path.read_text(errors="replace").splitlines()[-_LOG_LINES_SHOWN:]
        tail = "".join(f"\n  {line}" for line in lines)
        return EmbeddedServerError(
            f"The embedded {self.name} {problem}. From {self._log_path}:{tail}"
        )

    def _has_exited(self) -> bool:
        with open_private(self._lock_path) as lock:
            return try_lock(lock)

    def _main_process(self) -> psutil.Process | None:
        if self._child and self.running:
            return psutil.Process(self._child.pid)
        if self._has_exited():
            return None
        with suppress(ValueError):
            pid, alive_at = self._lock_path.read_text().split()
            return living_process(int(pid), float(alive_at))
        return None


def living_process(pid: int, alive_at: float) -> psutil.Process | None:
    """Returns the process that had this pid at that time. None if it died or the pid was reused."""
    with suppress(psutil.Error):
        process = psutil.Process(pid)
        same = process.create_time() < alive_at + _START_TIME_TOLERANCE_S
        if same and process.status() != psutil.STATUS_ZOMBIE:
            return process
    return None


def _filled_pipe(text: str) -> BinaryIO:
    """Returns a pipe that already holds `text`, so a child never starts without its settings."""
    reader, writer = os.pipe()
    with os.fdopen(writer, "w") as pipe:
        pipe.write(text)
    return os.fdopen(reader, "rb")


def free_port() -> int:
    for port in random.SystemRandom().sample(_PORTS, _PORT_TRIES):
        with socket.socket() as probe, suppress(OSError):
            probe.bind((HOST, port))
            return port
    raise EmbeddedServerError(f"Found no free port on {HOST}. Is the loopback interface up?")


def _wait_until(condition: Callable[[], bool], timeout_s: float) -> bool:
    deadline = time.monotonic() + timeout_s
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(_POLL_S)
    return True
