"""The `runtally` command."""

import io
import sys
import traceback
from importlib import import_module
from typing import Any

import click

from runtally.cli.terminal import CliError, warn
from runtally.contract.errors import RuntallyError
from runtally.contract.version import VERSION
from runtally.render.redaction import hide_passwords

# `--help` imports all of these modules. So they import the server, optional packages and anything
# slow to load inside the function that needs it.
COMMANDS: dict[str, str] = {
    "migrate": "runtally.cli.serve:migrate",
    "serve": "runtally.cli.serve:serve",
    "verify": "runtally.cli.verify:verify",
    "workspace": "runtally.cli.workspace:workspace",
    "answer": "runtally.cli.answer:answer",
    "cancel": "runtally.cli.cancel:cancel",
    "demo": "runtally.cli.demo:demo",
    "exec": "runtally.cli.exec:exec_",
    "runs": "runtally.cli.runs:runs",
    "show": "runtally.cli.show:show",
    "stats": "runtally.cli.stats:stats",
    "update": "runtally.cli.update:update",
    "usage": "runtally.cli.usage:usage",
    "watch": "runtally.cli.watch:watch",
    "alert": "runtally.cli.alerts:alert",
    "webhook": "runtally.cli.webhooks:webhook",
    "audit": "runtally.cli.audit:audit",
    "compare": "runtally.cli.gate:compare",
    "gate": "runtally.cli.gate:gate",
    "load": "runtally.cli.load:load",
    "mcp": "runtally.cli.mcp:mcp",
    "sync": "runtally.cli.sync:sync",
    "tests": "runtally.cli.history:tests",
    "test-history": "runtally.cli.history:history",
    "void": "runtally.cli.void:void",
    "mark": "runtally.cli.marks:mark",
    "marks": "runtally.cli.marks:marks",
    "unmark": "runtally.cli.marks:unmark",
    "test": "runtally.cli.run_tests:run_tests",
}

# These run the server or open its database. The others work over HTTP.
SERVER_COMMANDS = ("migrate", "serve", "verify", "workspace")
# These need POSIX signals, process groups or uvloop.
POSIX_COMMANDS = (*SERVER_COMMANDS, "exec", "load")
# In `runtally-client`, these may need packages that are not installed: an extra, or the server's
# when `demo` creates a workspace.
COMMANDS_WITH_OPTIONAL_PACKAGES = ("demo", "load", "mcp")

EXIT_INTERRUPTED = 130


class LazyGroup(click.Group):
    """Imports commands on demand, and turns every error into a message and exit code 2."""

    def main(self, *args: Any, **options: Any) -> Any:
        if sys.platform == "win32":
            # A pipe defaults to the ANSI code page, which cannot encode every test name.
            for stream in sys.stdout, sys.stderr:
                if isinstance(stream, io.TextIOWrapper):
                    stream.reconfigure(encoding="utf-8", errors=stream.errors)
        # On Windows, click would expand `*`, `~` and variables in every argument, even an answer.
        return super().main(*args, **{"windows_expand_args": False, **options})

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module, function = COMMANDS[cmd_name].split(":")
        command: click.Command = getattr(import_module(module), function)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.UsageError as error:  # it quotes the argument, which may be a database URL
            if (message := hide_passwords(error.format_message())) != error.format_message():
                raise click.UsageError(message, error.ctx) from None
            raise
        except (click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError):
            raise
        except (RuntallyError, OSError) as error:
            raise CliError(str(error)) from error
        except KeyboardInterrupt:
            ctx.exit(EXIT_INTERRUPTED)
        except Exception as error:  # Python would exit with 1, which means that the gate failed
            if (
                isinstance(error, ImportError)
                and ctx.invoked_subcommand in COMMANDS_WITH_OPTIONAL_PACKAGES
            ):
                _raise_if_client_only(ctx.invoked_subcommand, error)
            warn(traceback.format_exc())
            raise CliError("This is a bug in runtally. Please report the lines above.") from error


def _raise_if_client_only(command: str, cause: ImportError | None = None) -> None:
    from runtally.cli import installation  # importlib.metadata is slow to load

    if installation.is_client_only():
        raise installation.missing_dependencies(command, cause)


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="runtally")
@click.pass_context
def main(ctx: click.Context) -> None:
    """The system of record for the runs of AI agents and their tests."""
    command = ctx.invoked_subcommand
    if sys.platform == "win32" and command in POSIX_COMMANDS:
        raise CliError(f"`runtally {command}` does not run on Windows. Use WSL, Linux or macOS.")
    # Checked up front: with only some of its packages present, a server would fail half started.
    if command in SERVER_COMMANDS:
        _raise_if_client_only(command)
