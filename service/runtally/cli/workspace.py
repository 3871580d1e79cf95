"""`runtally workspace`: operator commands that need no API key."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from runtally.cli.database import run_on_database
from runtally.cli.options import data_dir_option, json_option
from runtally.cli.terminal import CliError, echo, echo_json, echo_table, warn
from runtally.contract import limits
from runtally.contract.codec.requests import convert_request
from runtally.contract.workspaces import CreateKey, Key, Scope, UpdateWorkspace, Workspace

if TYPE_CHECKING:
    from runtally.engine.service import Service

_SHOWN_ONCE = "Save the key now: it cannot be shown again."


@click.group()
def workspace() -> None:
    """Manage workspaces directly in the database.

    These commands need no API key and no running service. They use the database in
    RUNTALLY_DATABASE_URL, or else the embedded PostgreSQL.
    """


@workspace.command()
@click.argument("name")
@click.option("--plan", help="One of the plans in RUNTALLY_PLANS.  [default: the default plan]")
@json_option
@data_dir_option
def create(name: str, plan: str | None, as_json: bool, data_dir: Path) -> None:
    """Create a workspace, and print an admin key for it."""
    from runtally.features.workspaces.operator import create_workspace

    workspace_id, api_key = run_on_database(
        data_dir, lambda service: create_workspace(service, name, plan)
    )
    if as_json:
        echo_json({"workspace_id": workspace_id, "api_key": api_key})
    else:
        echo(f"Workspace  {workspace_id}\nAdmin key  {api_key}")
        warn(_SHOWN_ONCE)


@workspace.command("list")
@json_option
@data_dir_option
def list_(as_json: bool, data_dir: Path) -> None:
    """List every workspace, oldest first."""
    from runtally.features.workspaces.operator import list_workspaces

    workspaces = run_on_database(data_dir, list_workspaces)
    if as_json:
        echo_json(workspaces)
    elif workspaces:
        _echo_workspaces(workspaces)
    else:
        warn("There are no workspaces. `runtally workspace create NAME` creates one.")


@workspace.command("set")
@click.argument("id_or_name", metavar="WORKSPACE")
@click.option("--plan", help="One of the plans in RUNTALLY_PLANS.")
@click.option(
    "--prepaid/--no-prepaid", default=None, help="Whether new runs require available credit."
)
@click.option(
    "--store-trace-content/--no-store-trace-content",
    default=None,
    help="Whether the prompts and replies of traces are kept.",
)
@json_option
@data_dir_option
def set_(id_or_name: str, plan: str | None, as_json: bool, data_dir: Path, **switches: Any) -> None:
    """Change a workspace's plan or settings.

    WORKSPACE is the workspace's id or name.
    """
    from runtally.features.workspaces.operator import find_workspace, set_workspace

    given = {name: value for name, value in switches.items() if value is not None}
    if not plan and not given:
        raise CliError(
            "There is nothing to set. Pass --plan, --[no-]prepaid or --[no-]store-trace-content."
        )

    async def change(service: "Service") -> Workspace:
        found = await find_workspace(service, id_or_name)
        return await set_workspace(service, found.id, UpdateWorkspace(**given), plan or None)

    changed = run_on_database(data_dir, change)
    if as_json:
        echo_json(changed)
    else:
        _echo_workspaces([changed])


@workspace.command()
@click.argument("id_or_name", metavar="WORKSPACE")
@click.option("--name", default="operator", show_default=True, help="The key's name in listings.")
@click.option(
    "--scope",
    type=click.Choice([scope.value for scope in Scope], case_sensitive=False),
    default=Scope.ADMIN.value,
    show_default=True,
    help="What the key is allowed to do.",
)
@click.option(
    "--rate-limit",
    default=limits.REQUESTS_PER_S,
    show_default=True,
    metavar="N",
    help="The key's limit, in requests per second.",
)
@json_option
@data_dir_option
def key(id_or_name: str, as_json: bool, data_dir: Path, **fields: Any) -> None:
    """Create another API key for a workspace.

    WORKSPACE is the workspace's id or name. Existing keys keep working.
    """
    from runtally.features.workspaces.operator import find_workspace, issue_key

    body = convert_request(fields, CreateKey, dirty=True)

    async def issue(service: "Service") -> tuple[str, Key]:
        found = await find_workspace(service, id_or_name)
        return found.id, await issue_key(service, found.id, body)

    workspace_id, new_key = run_on_database(data_dir, issue)
    if as_json:
        echo_json({"workspace_id": workspace_id, "id": new_key.id, "api_key": new_key.api_key})
    else:
        echo(str(new_key.api_key))
        warn(_SHOWN_ONCE)


def _echo_workspaces(workspaces: list[Workspace]) -> None:
    rows = [
        (each.id, each.name, each.plan, "yes" if each.prepaid else "no", f"{each.balance:,}")
        for each in workspaces
    ]
    echo_table(("ID", "NAME", "PLAN", "PREPAID", "BALANCE"), rows, right=["BALANCE"])
