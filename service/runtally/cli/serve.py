"""`runtally serve` and `runtally migrate`."""

import shlex
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from runtally.cli.connection_file import write_connection
from runtally.cli.database import database_url, operator_errors
from runtally.cli.options import data_dir_option
from runtally.cli.terminal import echo
from runtally.client.connection import CONNECTION_FILE, default_data_dir, read_connection
from runtally.client.errors import NotConfigured

if TYPE_CHECKING:
    from runtally.server.serve import PreparedServer


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port",
    type=click.IntRange(0, 65_535),
    metavar="PORT",
    default=8000,
    show_default=True,
    help="The port to listen on. 0 picks a free one.",
)
@click.option(
    "--workers",
    type=click.IntRange(1, 256),
    metavar="N",
    help="Worker processes.  [default: one per CPU, at most 4]",
)
@data_dir_option
def serve(host: str, port: int, workers: int | None, data_dir: Path) -> None:
    """Run the service.

    Uses the database in RUNTALLY_DATABASE_URL, and applies pending migrations first. Without that
    setting, it runs embedded PostgreSQL and Redis in the data folder, and creates a workspace and
    an API key that the other commands find automatically.

    On Ctrl-C or SIGTERM it finishes the requests in progress, then exits.
    """
    with operator_errors():
        from runtally.server.serve import prepare
        from runtally.server.workers import default_workers

        with prepare(host, port, data_dir) as server:
            greeting = f"runtally is ready at {server.address.local_url}"
            if server.embedded:
                greeting += _getting_started(server, data_dir, _save_connection(server, data_dir))
            server.run(workers or default_workers(), lambda: echo(greeting))


def _save_connection(server: "PreparedServer", data_dir: Path) -> str:
    """Saves the URL and a valid API key for the other commands. Returns the workspace's id."""
    stored = None
    with suppress(NotConfigured):  # A damaged file is replaced.
        stored = read_connection(data_dir)
    workspace_id, api_key = server.local_key(stored.api_key if stored else None)
    write_connection(data_dir, server.address.local_url, api_key)
    return workspace_id


def _getting_started(server: "PreparedServer", data_dir: Path, workspace_id: str) -> str:
    folder = data_dir.absolute()
    is_default = folder == default_data_dir().absolute()
    option = "" if is_default else f" --data-dir {shlex.quote(str(folder))}"
    program, url = _invocation(), server.address.local_url
    return f"""

  Try        {program} runs{option}
  Key        in {folder / CONNECTION_FILE} (the commands read it from there)
  New key    {program} workspace key {workspace_id}{option}
  Dashboard  {url}/dashboard
  API        {url}/docs
  Data       {folder}

Press Ctrl-C to stop."""


def _invocation() -> str:
    """Returns the command that runs runtally from another terminal. It may not be on the PATH."""
    started_as = Path(sys.argv[0]).absolute()
    if started_as.name != "runtally":
        return shlex.join([sys.executable, "-m", "runtally"])
    found = shutil.which("runtally")
    return "runtally" if found and started_as.samefile(found) else shlex.quote(str(started_as))


@click.command()
@click.option("--citus", is_flag=True, help="Also distribute the tables by workspace, with Citus.")
@data_dir_option
def migrate(citus: bool, data_dir: Path) -> None:
    """Apply pending database migrations.

    Uses the database in RUNTALLY_DATABASE_URL, or else the embedded PostgreSQL.
    """
    import asyncio

    from runtally.engine import migrations

    with database_url(data_dir) as url:
        applied = asyncio.run(migrations.migrate(url, distribute=citus))
    echo(f"Applied {', '.join(applied)}." if applied else "The schema is up to date.")
    if citus:
        echo("The tables are distributed by workspace.")
