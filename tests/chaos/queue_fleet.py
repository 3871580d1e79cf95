"""The queue drill's worker processes, the faults that they suffer, and their journal."""

import json
import signal
import subprocess
import sys
import time
from typing import NamedTuple

from tests.chaos import queue_worker
from tests.support.serving import TIMEOUT_S, environment


class Entry(NamedTuple):
    """For a tool, `decided_at` is just before its block was entered, and `at` is inside it."""

    event: str
    job_id: str
    run_id: str
    pid: int
    at: float
    decided_at: float


class Journal:
    def __init__(self, path):
        self.path = path
        self.entries = []
        self.latest_by_pid = {}
        self._offset = 0
        path.touch()

    def catch_up(self):
        with self.path.open("rb") as file:
            file.seek(self._offset)
            *lines, _unfinished = file.read().split(b"\n")
        for line in lines:
            self._offset += len(line) + 1
            self.entries.append(entry := Entry(*json.loads(line)))
            self.latest_by_pid[entry.pid] = entry


class WorkerProcess:
    """One slot of the fleet. `supervise` thaws or restarts its process when that is due."""

    def __init__(self, log_path, url, api_key, journal):
        self.unexpected_exits = []
        self._log_path = log_path
        self._command = [sys.executable, queue_worker.__file__, journal.path]
        self._environment = environment(url=url, api_key=api_key)
        self._start()

    def _start(self):
        self._thaw_at = self._expected_exit = None
        with self._log_path.open("a") as log:
            self._process = subprocess.Popen(self._command, env=self._environment, stderr=log)
        self.pid = self._process.pid

    @property
    def is_healthy(self):
        return self._thaw_at is None and self._expected_exit is None

    def kill(self):
        self._expected_exit = -signal.SIGKILL
        self._process.kill()

    def terminate(self):
        self._expected_exit = 0
        self._process.terminate()

    def freeze(self, seconds):
        self._thaw_at = time.monotonic() + seconds
        self._process.send_signal(signal.SIGSTOP)

    def supervise(self):
        if self._thaw_at is not None and time.monotonic() >= self._thaw_at:
            self._thaw_at = None
            self._process.send_signal(signal.SIGCONT)
        if (code := self._process.poll()) is not None:
            if code != self._expected_exit:
                self.unexpected_exits.append(code)
            self._start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait(TIMEOUT_S)
