"""`runtally audit`: uploads a blueprint or reads its audit, and checks the score."""

from typing import TYPE_CHECKING, BinaryIO

import click

from runtally.cli.options import json_option, pass_client
from runtally.cli.terminal import echo, echo_json, warn
from runtally.contract import limits
from runtally.render.audits import audit_text

if TYPE_CHECKING:
    from runtally.client.clients import Client

EXIT_UNDER_MIN_SCORE = 1


@click.command()
@click.argument("file", type=click.File("rb"), required=False)
@click.option("--agent", help="The agent's name.  [default: the file's agent_name]")
@click.option("--min-score", type=click.IntRange(0, 100), help="Exit with 1 if the score is lower.")
@click.option("--dry-run", is_flag=True, help="Audit FILE without storing it.")
@click.option("--version", type=click.IntRange(1), help="Read this version, not the latest.")
@json_option
@pass_client
def audit(
    client: "Client",
    file: BinaryIO | None,
    agent: str | None,
    min_score: int | None,
    dry_run: bool,
    version: int | None,
    as_json: bool,
) -> None:
    """Audit an agent's blueprint.

    FILE, in JSON or YAML, is stored as the next version. Without FILE, prints the stored audit.
    """
    if file is None:
        if agent is None or dry_run:
            raise click.UsageError("Pass FILE to audit it, or --agent alone for a stored audit.")
        result = client.get_audit(agent, version=version)
    else:
        if version is not None:
            raise click.UsageError("--version reads a stored audit. Leave out FILE.")
        content = file.read(limits.BODY_BYTES + 1)
        result = client.upload_blueprint(agent or _agent_name_of(content), content, dry_run=dry_run)

    if as_json:
        echo_json(result)
    else:
        echo(audit_text(result))
    if min_score is not None and result.score < min_score:
        warn(f"The score, {result.score}, is under the minimum of {min_score}.")
        raise click.exceptions.Exit(EXIT_UNDER_MIN_SCORE)


def _agent_name_of(content: bytes) -> str:
    from runtally.features.audits.reader.blueprint import read_blueprint

    name = read_blueprint(content).blueprint.agent_name
    if name is None:
        raise click.UsageError("The file has no agent_name. Give --agent.")
    return name
