"""Options and exit codes that `sync`, `gate` and `compare` share."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from runtally.cli.ci_detection import CiBuild, detect_build
from runtally.cli.options import connection_options, json_option
from runtally.contract.verdicts import Verdict

if TYPE_CHECKING:
    from runtally.client.clients import Client

_Callback = Callable[..., Any]

# Ordered from the worst verdict to the best.
EXIT_CODES = {Verdict.FAIL: 1, Verdict.INCONCLUSIVE: 3, Verdict.PASS: 0}


def _combine(*options: Callable[[_Callback], _Callback]) -> Callable[[_Callback], _Callback]:
    def add(command: _Callback) -> _Callback:
        for option in reversed(options):
            command = option(command)
        return command

    return add


verdict_options = _combine(
    click.option(
        "--base-branch",
        metavar="BRANCH",
        help="The branch whose builds are the history.  [default: the CI's target, else main]",
    ),
    click.option("--strict", is_flag=True, help="Also fail on excused and existing failures."),
    click.option("--allow-fewer", is_flag=True, help="Accept far fewer tests than the base ran."),
)

build_options = _combine(
    click.option("--agent", required=True, metavar="AGENT", help="The agent's name or id."),
    click.option("--name", metavar="NAME", help="The run's name, for a build with several suites."),
    click.option("--key", metavar="KEY", help="The build's id.  [default: the CI's]"),
    click.option(
        "--attempt", type=click.IntRange(1), metavar="N", help="The build's attempt number."
    ),
)

output_and_connection_options = _combine(
    click.option(
        "--summary",
        "summary_file",
        type=click.Path(dir_okay=False, path_type=Path),
        help="Append a Markdown summary to this file.  [default: the CI's summary page]",
    ),
    click.option(
        "--retries",
        type=click.IntRange(0, 1_000),
        metavar="N",
        default=6,
        show_default=True,
        help="How many times to retry while the service is unavailable.",
    ),
    json_option,
    connection_options,
)


def current_build(**flags: Any) -> CiBuild:
    """Detects the build, and applies the flags on top.

    Empty flags are ignored, since an unset shell variable expands to one.
    """
    given = {name: value for name, value in flags.items() if value not in (None, "")}
    return replace(detect_build(os.environ, Path.cwd()), **given)


def open_client(url: str | None, api_key: str | None, data_dir: Path, retries: int) -> "Client":
    from runtally.client.clients import Client  # slow to load, and `--help` does not need it

    return Client(url, api_key, data_dir=data_dir, retries=retries)
