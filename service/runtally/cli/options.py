"""Options and parameter types that several commands share."""

import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import wraps
from pathlib import Path
from typing import Any

import click

from runtally.client.connection import default_data_dir

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def _reject_database_url(_ctx: click.Context, _param: click.Parameter, folder: Path) -> Path:
    """Rejects a URL, whose password would become a folder name and be printed in paths."""
    if re.match(r"(postgres(ql)?|rediss?):/", str(folder)):
        raise click.BadParameter("Expected a folder. Set a URL in RUNTALLY_DATABASE_URL.")
    return folder


data_dir_option = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    default=default_data_dir,
    callback=_reject_database_url,
    help="The local server's data folder.  [env: RUNTALLY_DATA_DIR]",
)


def connection_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds `--url`, `--api-key` and `--data-dir`, and passes their values to the command."""
    url = click.option("--url", metavar="URL", help="The service's URL.  [env: RUNTALLY_URL]")
    key = click.option("--api-key", metavar="KEY", help="The API key.  [env: RUNTALLY_API_KEY]")
    return url(key(data_dir_option(command)))


def pass_client(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds the connection options, and passes an open `Client` as the first argument instead."""

    @wraps(command)
    def with_client(url: str | None, api_key: str | None, data_dir: Path, **options: Any) -> Any:
        from runtally.client.clients import Client  # slow to load, and `--help` needs none

        with Client(url, api_key, data_dir=data_dir) as client:
            return command(client, **options)

    return connection_options(with_client)


_SECONDS_PER_UNIT = {"s": 1, "m": 60, "h": 3_600, "d": 86_400, "w": 604_800}


def _seconds_in(text: str) -> int | None:
    span = re.fullmatch(r"(\d{1,15})([smhdw])", text)
    return int(span[1]) * _SECONDS_PER_UNIT[span[2]] if span else None


def duration_s(text: str) -> int:
    """A parameter's type, such as `15m`. A plain number is of seconds."""
    if (seconds := _seconds_in(f"{text}s" if text.isdecimal() else text)) is None:
        raise ValueError(f"{text!r} is not a duration. Examples: 90s, 15m, 25h, 7d.")
    return seconds


class TimeParam(click.ParamType):  # type: ignore[type-arg]  # not generic in older click
    """A date, a time (UTC unless it has an offset), or a duration before now, such as `2h`.

    With `future`, a duration is after now.
    """

    name = "time"

    def __init__(self, *, future: bool = False) -> None:
        self._sign = 1 if future else -1

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> datetime:
        try:
            if (seconds := _seconds_in(str(value))) is not None:
                return datetime.now(UTC) + timedelta(seconds=self._sign * seconds)
            time = datetime.fromisoformat(str(value))
        except (ValueError, OverflowError):
            self.fail(
                f"{value!r} is not a time. Examples: 2026-03-01, 2026-03-01T09:30, 45m, 7d.",
                param,
                ctx,
            )
        return time if time.tzinfo else time.replace(tzinfo=UTC)


def period_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds `--since` and `--until`, also spelled `--from` and `--to`."""
    since = click.option(
        "--since",
        "--from",
        "since",
        type=TimeParam(),
        help="The start of the period: 2026-03-01, 2026-03-01T09:30 (UTC), 2h or 7d.",
    )
    until = click.option(
        "--until",
        "--to",
        "until",
        type=TimeParam(),
        help="The end of the period, exclusive.  [default: now]",
    )
    return since(until(command))


def group_by_option(groups: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    return click.option(
        "--by",
        "--group-by",
        "group_by",
        metavar="GROUP",
        multiple=True,
        default=["agent"],
        callback=comma_separated,
        show_default=True,
        help=f"What to group by, comma-separated: {groups}.",
    )


def pairs_option(flag: str, help: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Adds a repeatable `FLAG KEY=VALUE` (or `KEY:VALUE`), passed on as a dict."""

    def as_dict(_ctx: click.Context, _param: click.Parameter, pairs: list[str]) -> dict[str, str]:
        values = {}
        for pair in pairs:
            key, *value = re.split("[=:]", pair, maxsplit=1)
            if not key or not value:
                raise click.BadParameter(f"{pair!r} is not KEY=VALUE.")
            values[key] = value[0]
        return values

    return click.option(flag, metavar="KEY=VALUE", multiple=True, callback=as_dict, help=help)


agent_option = click.option(
    "--agent", required=True, metavar="AGENT", help="The agent's name or id."
)

agent_filter_option = click.option("--agent", metavar="NAME", help="Only this agent's runs.")

customer_option = click.option("--customer", metavar="ID", help="Only this customer's runs.")

kind_option = click.option(
    "--kind",
    type=click.Choice(["agent", "test"], case_sensitive=False),
    help="Only agent runs, or only test runs.",
)


def names_a_test(variant_help: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Adds `TEST`, `--agent`, `--suite` and `--variant`."""
    suite = click.option("--suite", help="The test's suite, if several have a test of this name.")
    variant = click.option("--variant", help=variant_help)
    return lambda command: click.argument("test")(agent_option(suite(variant(command))))


def limit_option(help: str, minimum: int = 1) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    size = click.IntRange(minimum, 10**9)
    return click.option(
        "-n", "--limit", type=size, default=20, show_default=True, metavar="N", help=help
    )


def comma_separated(
    _ctx: click.Context, _param: click.Parameter, values: tuple[str, ...]
) -> list[str]:
    """An option callback that flattens repeated and comma-separated values into one list."""
    return split_at_commas(values)


def split_at_commas(values: tuple[str, ...]) -> list[str]:
    return [word.strip() for value in values for word in value.split(",") if word.strip()]
