"""Runs the installed `runtally` command as a process."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psutil

from runtally.client.connection import read_connection

PROGRAM = Path(sys.executable).with_name("runtally")
TIMEOUT_S = 120
# These choose the PostgreSQL and Redis that the whole suite runs on.
INHERITED_SETTINGS = ("RUNTALLY_POSTGRES_BIN", "RUNTALLY_REDIS_BIN", "RUNTALLY_CACHE_DIR")


def environment(**settings):
    """Returns our environment with only these settings. `data_dir` sets RUNTALLY_DATA_DIR."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name in INHERITED_SETTINGS or "RUNTALLY_" not in name
    }
    return inherited | {f"RUNTALLY_{name.upper()}": str(value) for name, value in settings.items()}


def runtally(*arguments, code=0, **settings):
    """Runs the command, and returns its standard output, or standard error if `code` is not 0."""
    done = subprocess.run(
        [PROGRAM, *map(str, arguments)],
        env=environment(**settings),
        capture_output=True,
        text=True,
        timeout=TIMEOUT_S,
    )
    assert done.returncode == code and "Traceback" not in done.stderr, done.stderr
    return done.stderr if code else done.stdout


class ServeProcess:
    """A `runtally serve` process that has printed that it is ready."""

    def __init__(self, process, data_dir):
        self.process = process
        self.data_dir = data_dir
        self.startup_output = ""
        for line in process.stdout:
            self.startup_output += line
            if " is ready at " in line:
                break
        ready = re.search(r" is ready at (http://\S+:(\d+))", self.startup_output)
        assert ready, self.startup_output
        self.url, self.port = ready[1], int(ready[2])

    def client(self, api_key=None):
        headers = {"Authorization": f"Bearer {api_key or read_connection(self.data_dir).api_key}"}
        return httpx.Client(base_url=self.url, headers=headers, timeout=30, verify=False)

    def children(self):
        return psutil.Process(self.process.pid).children()

    def workers(self):
        """Returns the children in its process group. The embedded servers have their own groups."""
        return [
            child
            for child in self.children()
            if os.getpgid(child.pid) == self.process.pid
            and "resource_tracker" not in str(child.cmdline())
        ]

    def wait_for_exit(self):
        """Waits for it to exit. Returns the exit code and everything that it printed."""
        return self.process.wait(TIMEOUT_S), self.startup_output + self.process.stdout.read()


@contextmanager
def serving(*arguments, port=0, workers=1, **settings):
    command = [PROGRAM, "serve", f"--port={port}", f"--workers={workers}", *arguments]
    with serve_process(command, environment(**settings)) as process:
        yield ServeProcess(process, settings.get("data_dir"))


@contextmanager
def serve_process(command, variables, cwd=None):
    """Runs a `serve` command in its own process group, and stops it afterwards."""
    with subprocess.Popen(
        command,
        cwd=cwd,
        env=variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(TIMEOUT_S)
            if process.returncode is None:
                os.killpg(process.pid, signal.SIGKILL)
