"""The embedded Redis. It holds only disposable data, so it writes nothing to disk."""

import secrets
import signal
import socket
from pathlib import Path
from typing import TextIO

from runtally.server.embedded.account import Account
from runtally.server.embedded.binaries import find_redis
from runtally.server.embedded.process import HOST, ServerProcess

_PING_TIMEOUT_S = 5


class Redis(ServerProcess):
    name = "Redis"
    stop_signal = signal.SIGTERM

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, Account())
        self._program = find_redis()
        self._password = secrets.token_hex(24)

    @property
    def url(self) -> str:
        return f"redis://:{self._password}@{HOST}:{self.port}/0"

    def _launch(self, lock: TextIO) -> None:
        settings = [
            f"bind {HOST}",
            f"port {self.port}",
            f"requirepass {self._password}",
            'save ""',
            "appendonly no",
            "maxmemory 128mb",
            "maxmemory-policy allkeys-lru",
        ]
        # "-" reads the settings from standard input, which keeps the password out of `ps`.
        self._spawn([str(self._program), "-"], lock, stdin="\n".join(settings) + "\n")

    def _is_ready(self) -> bool:
        try:
            with socket.create_connection((HOST, self.port), _PING_TIMEOUT_S) as connection:
                connection.sendall(f"AUTH {self._password}\r\n".encode())
                return connection.recv(16).startswith(b"+OK")
        except OSError:
            return False
