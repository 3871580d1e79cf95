"""`runtally answer`."""

import getpass
from contextlib import suppress
from typing import TYPE_CHECKING

import click
import msgspec

from runtally.cli.options import json_option, pass_client
from runtally.cli.terminal import CliError, echo, echo_json
from runtally.render.text import one_line

if TYPE_CHECKING:
    from runtally.client.clients import Client


@click.command()
@click.argument("run_id", metavar="RUN")
@click.argument("text", required=False)
@click.option("--parse-json", is_flag=True, help="Send TEXT as a JSON value, not as a string.")
@click.option(
    "--question",
    "question_id",
    metavar="ID",
    help="Fail unless the run's current question has this id.",
)
@click.option(
    "--by", "answered_by", metavar="NAME", help="Who is answering.  [default: your login name]"
)
@json_option
@pass_client
def answer(
    client: "Client",
    run_id: str,
    text: str | None,
    parse_json: bool,
    question_id: str | None,
    answered_by: str | None,
    as_json: bool,
) -> None:
    """Answer a paused run's question.

    RUN is the run's id, or its first 8 or more characters. Without TEXT, this shows the question
    and prompts for the answer.
    """
    run = client.get_run(run_id)
    if run.question is None:
        raise CliError(f"Run {run.id[:8]} has no question: its status is {run.status}.")
    if text is None:
        text = click.prompt(one_line(run.question.text), prompt_suffix="\n> ", err=True)
    try:
        value = msgspec.json.decode(text) if parse_json else text
    except (ValueError, RecursionError) as error:
        raise CliError(f"The answer is not JSON: {error}") from error
    answered = client.answer_run(
        run.id, value, id=question_id or run.question.id, answered_by=answered_by or _login()
    )
    if as_json:
        echo_json(answered)
    else:
        echo(f"Answered run {run.id[:8]}: {one_line(run.question.text, 200)}")


def _login() -> str | None:
    with suppress(KeyError, OSError):  # a container's user may have no name
        return getpass.getuser()
    return None
