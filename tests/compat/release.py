"""Runs the last release, from its commit in this repository's history."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.support.paths import ROOT
from tests.support.serving import TIMEOUT_S, ServeProcess, environment, serve_process

# Update both after each release.
RELEASED_COMMIT = "d66af92beac0641011bda300525cab4baad808d8"
RELEASED_SCHEMA_VERSION = 1

PROGRAM = (sys.executable, "-m", "runtally")


def extract_release(folder):
    """Writes the release's source into a folder. Skips the test if the history lacks it."""
    archive = folder / "release.tar"
    command = ["git", "archive", f"--output={archive}", RELEASED_COMMIT, "service", "sql"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    if done.returncode:
        pytest.skip(f"needs a clone with the full history: {done.stderr.strip()}")
    subprocess.run(["tar", "-xf", archive, "-C", folder], check=True)


class ReleasedReplica(ServeProcess):
    """The release's `runtally serve`. It uses the dependencies that are installed today."""

    def __init__(self, process, variables):
        super().__init__(process, data_dir=None)
        self._variables = variables

    def create_workspace(self):
        """Runs the release's own command. Returns the workspace's id and an admin key."""
        command = [*PROGRAM, "workspace", "create", "test", "--json"]
        created = json.loads(
            subprocess.check_output(command, env=self._variables, timeout=TIMEOUT_S)
        )
        return created["workspace_id"], created["api_key"]

    def kill(self):
        _kill_group(self.process)


@contextmanager
def released_replica(folder, database_url):
    """Serves the release that was extracted into `folder`. It migrates the database itself."""
    variables = environment(database_url=database_url) | {"PYTHONPATH": str(folder / "service")}
    with serve_process([*PROGRAM, "serve", "--port=0", "--workers=1"], variables) as process:
        try:
            yield ReleasedReplica(process, variables)
        finally:
            _kill_group(process)


def _kill_group(process):
    if process.returncode is None:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()
