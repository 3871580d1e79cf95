"""`runtally exec`, as a real process."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

# The child holds standard output open, so reading to the end of it shows that the child is gone.
# The child prints the id itself, after its exec. Until then it is a fork of the shell, and the
# shell's trap handler could swallow a signal.
WAIT_FOR_CHILD = "sh -c 'echo $RUNTALLY_RUN_ID; exec sleep 60' & wait"


@contextmanager
def start_exec(*arguments):
    with subprocess.Popen(
        [sys.executable, "-m", "runtally", "exec", *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize(
    ("command", "exit_code", "status", "cause"),
    [
        (["cat"], 0, "completed", None),
        (["sh", "-c", "cat; exit 3"], 3, "error", "nonzero_exit"),
        (["sh", "-c", "cat; kill -PIPE $$"], 141, "error", "killed"),
        (["no-such-program"], 127, "error", "not_started"),
    ],
)
def test_the_exit_code_passes_through(client, command, exit_code, status, cause):
    with start_exec("--", *command) as process:
        printed, _ = process.communicate("piped", timeout=30)
    assert (process.returncode, printed) == (exit_code, "" if exit_code == 127 else "piped")
    [run] = client.iter_runs()
    assert (run.agent_name, run.source, run.status, run.cause) == (command[0], "cli", status, cause)


def test_a_signal_reaches_the_program_and_its_descendants(client):
    with start_exec("sh", "-c", f"trap 'exit 7' TERM; {WAIT_FOR_CHILD}") as process:
        run_id = process.stdout.readline().strip()
        os.kill(process.pid, signal.SIGTERM)
        process.communicate(timeout=30)
    run = client.get_run(run_id)
    assert (process.returncode, run.status, run.output) == (7, "cancelled", {"exit_code": 7})


def test_cancelling_kills_a_program_that_ignores_sigterm(client):
    options = ("--heartbeat-timeout", "6", "--grace", "0.1")
    with start_exec(*options, "sh", "-c", f"trap '' TERM; {WAIT_FOR_CHILD}") as process:
        run_id = process.stdout.readline().strip()
        client.cancel_run(run_id)
        process.communicate(timeout=30)
    run = client.get_run(run_id)
    assert (process.returncode, run.status, run.command_state) == (137, "cancelled", "done")


@pytest.mark.parametrize(
    ("inherited", "kept"),
    [
        (None, ""),
        ("", ""),
        ("team=a%2Cb, runtally.customer=acme,", "team=a%2Cb, runtally.customer=acme,"),
        ("a=1, runtally.run_id = outer,b=runtally.run_id", "a=1,b=runtally.run_id,"),
        ("runtally.run_id=outer,runtally.run_ids=2", "runtally.run_ids=2,"),
    ],
)
def test_the_run_id_is_the_only_change_to_opentelemetry_variables(
    client, monkeypatch, inherited, kept
):
    for name in [name for name in os.environ if name.startswith("OTEL_")]:
        monkeypatch.delenv(name)
    if inherited is not None:
        monkeypatch.setenv("OTEL_RESOURCE_ATTRIBUTES", inherited)
    with start_exec("env") as process:
        printed, _ = process.communicate(timeout=30)
    [run] = client.iter_runs()
    assert [line for line in printed.splitlines() if line.startswith("OTEL_")] == [
        f"OTEL_RESOURCE_ATTRIBUTES={kept}runtally.run_id={run.id}"
    ]


def test_the_sdk_finds_the_innermost_run_in_its_resource(client, monkeypatch):
    monkeypatch.setenv("OTEL_RESOURCE_ATTRIBUTES", "team=a%2Cb")
    program = "from opentelemetry.sdk.resources import Resource; print(Resource.create().to_json())"
    nested = [sys.executable, "-m", "runtally", "exec", "--agent", "inner"]
    with start_exec(*nested, sys.executable, "-c", program) as process:
        printed, _ = process.communicate(timeout=30)
    [inner] = client.iter_runs(agent="inner")
    attributes = json.loads(printed)["attributes"]
    assert (attributes["team"], attributes["runtally.run_id"]) == ("a,b", inner.id)
