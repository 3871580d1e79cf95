"""`runtally verify`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click
import msgspec

from runtally.cli.database import run_on_database
from runtally.cli.options import data_dir_option, json_option
from runtally.cli.terminal import echo, echo_json, warn
from runtally.render.text import one_line

if TYPE_CHECKING:
    from runtally.engine.service import Service
    from runtally.features.maintenance.verify import Verification

EXIT_DIFFERENCES = 1


@click.command()
@click.option("--workspace", metavar="WORKSPACE", help="A workspace's id or name.  [default: all]")
@json_option
@data_dir_option
def verify(workspace: str | None, as_json: bool, data_dir: Path) -> None:
    """Check stored totals against the ledger, holds and results.

    Lists each difference, and exits with 1 if there is any. It takes no locks and repairs nothing,
    so it is safe to run while the service is up. Uses the database in RUNTALLY_DATABASE_URL, or
    else the embedded PostgreSQL.
    """
    from runtally.features.maintenance.verify import verify_workspaces
    from runtally.features.workspaces.operator import find_workspace, list_workspaces

    async def verify_each(service: "Service") -> list["Verification"]:
        if workspace is None:
            workspaces = await list_workspaces(service)
        else:
            workspaces = [await find_workspace(service, workspace)]
        results = []
        async for result in verify_workspaces(service, workspaces):
            results.append(result)
            if not as_json:
                _print_verification(result)
        return results

    verifications = run_on_database(data_dir, verify_each)
    ok = not any(each.differences for each in verifications)
    if as_json:
        echo_json({"ok": ok, "workspaces": verifications})
    elif not verifications:
        warn("There are no workspaces to verify.")
    if not ok:
        raise click.exceptions.Exit(EXIT_DIFFERENCES)


def _print_verification(verification: "Verification") -> None:
    title = f"{one_line(verification.name)} ({verification.workspace_id})"
    if not verification.differences:
        echo(f"{title}: every total adds up")
        return
    echo(f"{title}: differences found", colour="red")
    for each in verification.differences:
        stored, expected = (msgspec.json.encode(v).decode() for v in (each.stored, each.expected))
        echo(f"  {each.subject}: {one_line(each.field)} is {stored}, and should be {expected}")
    if verification.unlisted:
        echo(f"{verification.unlisted:,} more rows differ.")
