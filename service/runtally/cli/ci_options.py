"""Options and exit codes that `test`, `sync`, `gate` and `compare` share."""

import os
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from runtally.cli.ci_detection import CiBuild, detect_build
from runtally.cli.options import agent_option, connection_options, json_option
from runtally.contract.results import ReportFormat
from runtally.contract.runs import Run
from runtally.contract.verdicts import Comparison, Verdict

if TYPE_CHECKING:
    from runtally.client.clients import Client

_Callback = Callable[..., Any]

# Ordered from the worst verdict to the best.
EXIT_CODES = {Verdict.FAIL: 1, Verdict.INCONCLUSIVE: 3, Verdict.PASS: 0}

REQUEST_RETRIES = 6


def _combine(*options: Callable[[_Callback], _Callback]) -> Callable[[_Callback], _Callback]:
    def add(command: _Callback) -> _Callback:
        for option in reversed(options):
            command = option(command)
        return command

    return add


@dataclass(frozen=True)
class VerdictOptions:
    base_branch: str | None
    strict: bool
    allow_fewer: bool
    require_green: bool

    def compare(
        self, client: "Client", run: Run, build: CiBuild, base: str | None = None
    ) -> Comparison:
        """Asks for the run's verdict. The detected base branch applies only if the run has none."""
        default_branch = None if base or run.base_branch else build.base_branch
        return client.compare_run(
            run.id,
            base=base,
            base_branch=self.base_branch or default_branch,
            strict=self.strict,
            allow_fewer=self.allow_fewer,
            require_green=self.require_green,
        )


def verdict_options(command: _Callback) -> _Callback:
    """Adds the options of the verdict, and passes them to the command as `verdict`."""

    @wraps(command)
    def with_verdict(**options: Any) -> Any:
        given = {field.name: options.pop(field.name) for field in fields(VerdictOptions)}
        return command(verdict=VerdictOptions(**given), **options)

    return _combine(
        click.option(
            "--base-branch",
            metavar="BRANCH",
            help="The branch whose builds are the history.  "
            "[default: the run's, else the CI's target, else main]",
        ),
        click.option("--strict", is_flag=True, help="Also fail on excused and existing failures."),
        click.option(
            "--require-green", is_flag=True, help="Also fail on failures that the base has too."
        ),
        click.option(
            "--allow-fewer", is_flag=True, help="Accept a run that lacks tests of its base."
        ),
    )(with_verdict)


build_options = _combine(
    agent_option,
    click.option("--name", metavar="NAME", help="The run's name, for a build with several suites."),
    click.option("--key", metavar="KEY", help="The build's id.  [default: the CI's]"),
    click.option(
        "--attempt", type=click.IntRange(1), metavar="N", help="The build's attempt number."
    ),
)

upload_options = _combine(
    click.option(
        "--variant", metavar="TEXT", help="What the tests ran on: an OS, a browser, a model."
    ),
    click.option("--shard", metavar="LABEL", help="Which shard of the suite this is."),
    click.option(
        "--shards", type=click.IntRange(1), metavar="N", help="The total number of shards."
    ),
    click.option("--commit", metavar="SHA", help="The commit.  [default: the CI's, else git's]"),
    click.option("--branch", metavar="BRANCH", help="The branch.  [default: the CI's, else git's]"),
    click.option("--pull-request", metavar="ID", help="The pull request.  [default: the CI's]"),
    click.option(
        "--base-commit",
        metavar="SHA",
        help="The merge base with the base branch.  [default: the CI's, else git's]",
    ),
    click.option(
        "--format",
        "report_format",
        type=click.Choice(ReportFormat, case_sensitive=False),
        help="The files' format.  [default: detected]",
    ),
)

metric_options = _combine(
    click.option(
        "--pass-mark",
        metavar="MARK",
        multiple=True,
        help="Fail a result that misses this, as in 'similarity>=0.8'. May be repeated.",
    ),
    click.option(
        "--lower-is-better",
        metavar="METRIC",
        multiple=True,
        help="A metric that should fall. May be repeated.",
    ),
    click.option(
        "--tolerance",
        metavar="METRIC=N",
        multiple=True,
        help="How far a mean may get worse, as in score=0.02 or credits=10%. May be repeated.  "
        "[default: 1% of the base's]",
    ),
    click.option(
        "--ungated",
        metavar="METRIC",
        multiple=True,
        help="A metric to show, but not to gate on. May be repeated.",
    ),
)

retries_option = click.option(
    "--retries",
    type=click.IntRange(0, 1_000),
    metavar="N",
    default=REQUEST_RETRIES,
    show_default=True,
    help="How many times to retry while the service is unavailable.",
)

output_and_connection_options = _combine(
    click.option(
        "--summary",
        "summary_file",
        type=click.Path(dir_okay=False, path_type=Path),
        help="Append a Markdown summary to this file.  [default: the CI's summary page]",
    ),
    json_option,
    connection_options,
)


def current_build(**flags: Any) -> CiBuild:
    """Detects the build, and applies the flags on top.

    Empty flags are ignored, since an unset shell variable expands to one.
    """
    given = {name: value for name, value in flags.items() if value not in (None, "")}
    return detect_build(os.environ, Path.cwd(), **given)


def open_client(url: str | None, api_key: str | None, data_dir: Path, retries: int) -> "Client":
    from runtally.client.clients import Client  # slow to load, and `--help` does not need it

    return Client(url, api_key, data_dir=data_dir, retries=retries)
