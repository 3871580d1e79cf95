"""Fixtures for the Python client and the CLI, using the shared test servers."""

import json
import os
import signal
import subprocess
import sys
import textwrap
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from runtally import Client
from tests.support.relay import Relay


@pytest.fixture
def api_key(cluster):
    return cluster.new_workspace()[1]


@pytest.fixture
def client(cluster, api_key, monkeypatch):
    """A client for a new workspace. Also sets RUNTALLY_URL and RUNTALLY_API_KEY."""
    monkeypatch.setenv("RUNTALLY_URL", cluster.urls[1])
    monkeypatch.setenv("RUNTALLY_API_KEY", api_key)
    with Client() as client:
        yield client


@pytest.fixture
def relay(cluster):
    with Relay(cluster.urls[1]) as relay:
        yield relay


@pytest.fixture
def start_program(client, tmp_path):
    """Runs Python source in a new process group, with `client`'s environment."""
    started = []

    def start(source, *arguments):
        path = tmp_path / "program.py"
        path.write_text(textwrap.dedent(source))
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [sys.executable, "-u", path, *map(str, arguments)]
        started.append(subprocess.Popen(command, text=True, start_new_session=True, **pipes))
        return started[-1]

    yield start
    for program in started:
        with program, suppress(ProcessLookupError):
            os.killpg(program.pid, signal.SIGKILL)


def wait_for_output(program):
    """Waits for the program to exit successfully, and returns its stdout and stderr."""
    output, errors = program.communicate(timeout=30)
    assert program.returncode == 0 and "Traceback" not in errors, errors
    return output, errors


def lost_commands(log_text, marker="NOT recorded"):
    lines = [line for line in log_text.splitlines() if marker in line]
    return [each for line in lines for each in json.loads(line.split("/v1/batch: ")[1])["commands"]]


def eventually(condition, timeout_s=30):
    """Polls `condition` until it returns a truthy value, and returns that value."""
    deadline = time.monotonic() + timeout_s
    while not (value := condition()):
        assert time.monotonic() < deadline, f"The condition was still false after {timeout_s} s"
        time.sleep(0.02)
    return value


def on_question(client, callback):
    """Calls `callback(run)` from a thread, once a run of the workspace has an open question."""

    def wait_and_call():
        return callback(eventually(lambda: client.list_runs(input_status="pending").items)[0])

    return ThreadPoolExecutor(1).submit(wait_and_call)
