"""`runtally usage`."""

from datetime import datetime
from typing import TYPE_CHECKING

import click

from runtally.cli.options import group_by_option, json_option, pass_client, period_options
from runtally.cli.terminal import Cell, echo_document, echo_json, echo_table, warn
from runtally.contract.credits import UsageReport
from runtally.render.runs import dollars, period_text

if TYPE_CHECKING:
    from runtally.client.clients import Client

MONEY_COLUMNS = {"GROSS": "gross_micro_usd", "REFUNDED": "refunded_micro_usd", "NET": "credits"}
COUNT_COLUMNS = {"TOKENS": "tokens", "CALLS": "calls"}


@click.command()
@group_by_option("agent, role, model, day, metadata.KEY")
@period_options
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, with amounts in micro-USD.")
@json_option
@pass_client
def usage(
    client: "Client",
    group_by: list[str],
    since: datetime | None,
    until: datetime | None,
    as_csv: bool,
    as_json: bool,
) -> None:
    """Show spend, by default for the last 31 days."""
    if as_csv and as_json:
        raise click.UsageError("Choose --csv or --json.")
    if as_csv:
        echo_document(client.get_usage_csv(group_by=group_by, from_=since, to=until))
        return
    report = client.get_usage(group_by=group_by, from_=since, to=until)
    period = period_text(report.from_, report.to)
    if as_json:
        echo_json(report)
    elif report.items:
        groups = list(dict.fromkeys(_group_field(group) for group in group_by))
        headings = [*(group.upper() for group in groups), *MONEY_COLUMNS, *COUNT_COLUMNS]
        warn(f"Spend {period}")
        echo_table(headings, _rows(report, groups), right=[*MONEY_COLUMNS, *COUNT_COLUMNS])
    else:
        warn(f"No spend {period}.")


def _group_field(group: str) -> str:
    """Lowercases a group's name, but not a metadata key, which is case-sensitive."""
    word, dot, key = group.partition(".")
    return word.lower() + dot + key


def _rows(report: UsageReport, groups: list[str]) -> list[list[Cell]]:
    def sums(items: list[dict[str, str | int | None]]) -> list[str]:
        def total(field: str) -> int:
            return sum(int(item[field] or 0) for item in items)

        money = [dollars(total(field)) for field in MONEY_COLUMNS.values()]
        return money + [f"{total(field):,}" for field in COUNT_COLUMNS.values()]

    rows: list[list[Cell]] = [
        [*(str(item.get(group) or "-") for group in groups), *sums([item])] for item in report.items
    ]
    if len(rows) > 1:
        labels = ["Total", *[""] * (len(groups) - 1)]
        rows.append([(text, "bold") for text in (*labels, *sums(report.items))])
    return rows
