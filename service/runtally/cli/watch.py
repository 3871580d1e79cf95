"""`runtally watch`."""

import sys
import time
from datetime import UTC, datetime
from itertools import islice
from typing import TYPE_CHECKING

import click
import msgspec

from runtally.cli.options import agent_filter_option, customer_option, pass_client
from runtally.cli.runs import runs_table
from runtally.cli.terminal import console, echo, echo_renderable
from runtally.contract.errors import RateLimited, Unavailable
from runtally.contract.runs import LIVE_STATUSES, Run, RunStatus
from runtally.render.runs import attention
from runtally.render.text import one_line, printable_json

if TYPE_CHECKING:
    from rich.console import RenderableType

    from runtally.client.clients import Client

MAX_LIVE_RUNS = 500
MAX_RECENT_RUNS = 50
FRAME_LINES = 4  # the summary, a gap, the headings and the footer


@click.command()
@agent_filter_option
@customer_option
@click.option(
    "--interval",
    "interval_s",
    type=click.FloatRange(0.2, 3_600),
    default=2,
    metavar="SECONDS",
    show_default=True,
    help="The time between refreshes.",
)
@click.option(
    "--json", "as_json", is_flag=True, help="Instead of the table, stream new events as JSON lines."
)
@pass_client
def watch(
    client: "Client", agent: str | None, customer: str | None, interval_s: float, as_json: bool
) -> None:
    """Show a live table of current and recent runs.

    Runs that need attention come first. If the output is a pipe or a file, the table is printed
    once.
    """
    if as_json:
        _print_events(client, agent, customer)
    elif sys.stdout.isatty():
        _redraw_forever(client, agent, customer, interval_s)
    else:
        echo_renderable(_screen(_fetch(client, agent, customer), rows=None, footer=("", "")))


def _print_events(client: "Client", agent: str | None, customer: str | None) -> None:
    agent_id = agent and client.get_agent(agent).id
    after = client.get_workspace().last_seq
    for event in client.iter_events(after=after, customer=customer, follow=True):
        if not agent_id or event.agent_id == agent_id:
            echo(printable_json(msgspec.json.encode(event).decode()))


def _redraw_forever(
    client: "Client", agent: str | None, customer: str | None, interval_s: float
) -> None:
    """Polls instead of following the event feed: heartbeats, sent or missed, produce no events."""
    from rich.live import Live

    runs, fetched_at = _fetch(client, agent, customer), datetime.now(UTC)
    footer = normal_footer = (f"{client.url}  Ctrl-C quits", "dim")
    with Live(console=console(), screen=True, auto_refresh=False) as live:
        while True:
            rows = max(live.console.height - FRAME_LINES, 1)
            live.update(_screen(runs, rows, footer, fetched_at), refresh=True)
            time.sleep(interval_s)
            try:
                runs, fetched_at = _fetch(client, agent, customer), datetime.now(UTC)
                footer = normal_footer
            except (Unavailable, RateLimited) as error:
                footer = (f"Out of date, retrying. {error}", "bold red")


def _fetch(client: "Client", agent: str | None, customer: str | None) -> list[Run]:
    live = islice(
        client.iter_runs(agent=agent, customer=customer, status=LIVE_STATUSES), MAX_LIVE_RUNS
    )
    runs = {run.id: run for run in live if not run.input_expired}
    recent = client.list_runs(agent=agent, customer=customer, limit=MAX_RECENT_RUNS)
    runs |= {run.id: run for run in recent.items}
    return list(runs.values())


def _screen(
    runs: list[Run], rows: int | None, footer: tuple[str, str], now: datetime | None = None
) -> "RenderableType":
    from rich.console import Group
    from rich.text import Text

    now = now or datetime.now(UTC)
    runs = sorted(
        runs,
        key=lambda run: (bool(attention(run, now)), run.status in LIVE_STATUSES, run.started_at),
        reverse=True,
    )
    lines = [(_summary(runs, now), "bold"), ("", ""), footer]
    summary, gap, footer_line = (
        Text(one_line(text), style, no_wrap=True, overflow="ellipsis") for text, style in lines
    )
    return Group(summary, gap, runs_table(runs[:rows], now), footer_line)


def _summary(runs: list[Run], now: datetime) -> str:
    def count(status: RunStatus) -> int:
        return sum(run.status is status for run in runs)

    truncated = sum(map(count, LIVE_STATUSES)) >= MAX_LIVE_RUNS
    return (
        f"{now:%H:%M:%S} UTC | {count(RunStatus.RUNNING)} running, "
        f"{count(RunStatus.AWAITING_INPUT)} paused, {count(RunStatus.QUEUED)} queued | "
        f"{sum(bool(attention(run, now)) for run in runs)} needing attention"
        + (f" | counting the newest {MAX_LIVE_RUNS} live runs" if truncated else "")
    )
