"""`runtally exec`."""

import os
import shlex
import signal
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from runtally.cli.options import pairs_option, pass_client
from runtally.cli.terminal import warn
from runtally.client.spans import with_run_id
from runtally.contract import limits
from runtally.contract.runs import Origin
from runtally.render.text import one_line

if TYPE_CHECKING:
    from runtally.client.clients import Client
    from runtally.client.live_run import LiveRun

RUN_ID_VARIABLE = "RUNTALLY_RUN_ID"
RESOURCE_VARIABLE = "OTEL_RESOURCE_ATTRIBUTES"
EXIT_NOT_RUNNABLE = 126
EXIT_NOT_FOUND = 127
EXIT_BY_SIGNAL = 128


@click.command("exec", context_settings={"allow_interspersed_args": False})
@click.argument("command", nargs=-1, required=True, metavar="-- COMMAND [ARGUMENT]...")
@click.option(
    "--agent",
    metavar="NAME",
    help="The agent to record the run under.  [default: the program's name]",
)
@click.option("--name", help="The run's name.  [default: the command line]")
@click.option(
    "--session", "session_id", metavar="ID", help="Add the run to this session (conversation)."
)
@click.option(
    "--origin",
    default="user",
    show_default=True,
    help=f"What triggered the run: {', '.join(Origin)}.",
)
@click.option("--parent", metavar="RUN", help="Record the run as a child of this run.")
@click.option("--customer", metavar="ID", help="The customer to charge the run to.")
@pairs_option("--metadata", "Metadata to store with the run. May be repeated.")
@click.option(
    "--budget",
    type=click.IntRange(0),
    metavar="CREDITS",
    help="Stop the program once the run has spent this much, in micro-USD.",
)
@click.option(
    "--max-duration",
    "max_duration_s",
    type=float,
    metavar="SECONDS",
    help="Stop the program after this long.",
)
@click.option(
    "--heartbeat-timeout",
    "heartbeat_timeout_s",
    type=float,
    default=60,
    metavar="SECONDS",
    show_default=True,
    help="The service ends the run after this long without a heartbeat. "
    "Heartbeats are sent automatically.",
)
@click.option(
    "--grace",
    "grace_s",
    type=click.FloatRange(0),
    default=10,
    metavar="SECONDS",
    show_default=True,
    help="The time between SIGTERM and SIGKILL when the program is stopped.",
)
@pass_client
def exec_(
    client: "Client",
    command: tuple[str, ...],
    agent: str | None,
    name: str | None,
    parent: str | None,
    grace_s: float,
    **options: Any,
) -> None:
    """Run a program, and record it as a run.

    Signals are forwarded to the program, and its exit code becomes this command's. Cancelling
    the run stops the program. The program can read its run's id from RUNTALLY_RUN_ID, and the
    OpenTelemetry spans that it exports to the service attach to the run.
    """
    if not command[0]:
        raise click.UsageError("The command is empty.")
    if parent and len(parent) < len("00000000-0000-0000-0000-000000000000"):
        parent = client.get_run(parent).id
    with client.run(
        agent or one_line(Path(command[0]).name, limits.IDENTIFIER_CHARS) or "exec",
        name=name or one_line(shlex.join(command), limits.IDENTIFIER_CHARS),
        parent_run_id=parent,
        source="cli",
        **options,
    ) as run:
        exit_code = _run_program(run, command, grace_s)
    raise click.exceptions.Exit(exit_code)


def _program_environment(run_id: str) -> dict[str, str]:
    resource = with_run_id(os.environ.get(RESOURCE_VARIABLE, ""), run_id)
    return {**os.environ, RUN_ID_VARIABLE: run_id, RESOURCE_VARIABLE: resource}


def _run_program(run: "LiveRun", command: tuple[str, ...], grace_s: float) -> int:
    from runtally.cli.subprocess import INTERRUPTS, Subprocess, catch_signals

    with catch_signals() as signals:
        try:
            program = Subprocess(command, _program_environment(run.id))
        except OSError as error:
            warn(message := f"Cannot run {command[0]}: {error.strerror}.")
            run.finish("error", error={"class": "not_started", "message": message})
            return EXIT_NOT_FOUND if isinstance(error, FileNotFoundError) else EXIT_NOT_RUNNABLE
        returncode = program.wait(signals, lambda: run.stop_requested, grace_s)
        exit_code = returncode if returncode >= 0 else EXIT_BY_SIGNAL - returncode
        run.output = {"exit_code": exit_code}
        if run.stop_requested:
            warn(f"Run {run.id[:8]} received a stop request.")
            run.finish("cancelled")
        elif returncode and INTERRUPTS & {-returncode, *program.forwarded_signals}:
            run.finish("cancelled", stop_reason="interrupted")
        elif returncode > 0:
            message = f"{command[0]} exited with code {returncode}."
            run.finish("error", error={"class": "nonzero_exit", "message": message})
        elif returncode < 0:
            message = (
                f"{command[0]} was ended by signal {-returncode} ({signal.strsignal(-returncode)})."
            )
            run.finish("error", error={"class": "killed", "message": message})
        else:
            run.finish("completed")
    return exit_code
