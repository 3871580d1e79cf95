"""`runtally usage`."""

from datetime import datetime
from typing import TYPE_CHECKING, Any

import click

from runtally.cli.options import (
    agent_filter_option,
    customer_option,
    group_by_option,
    json_option,
    pass_client,
    period_options,
)
from runtally.cli.terminal import Cell, echo_document, echo_json, echo_renderable, table, warn
from runtally.contract.credits import UsageReport
from runtally.render.amounts import dollars
from runtally.render.runs import period_text

if TYPE_CHECKING:
    from rich.table import Table

    from runtally.client.clients import Client

Item = dict[str, str | int | None]

MONEY_COLUMNS = {"GROSS": "gross_micro_usd", "REFUNDED": "refunded_micro_usd", "NET": "credits"}
TOKEN_COLUMNS = {
    "INPUT": "input_tokens",
    "OUTPUT": "output_tokens",
    "CACHED": "cached_tokens",
    "CACHE WRITE": "cache_write_tokens",
}
COUNT_COLUMNS = {
    "TOKENS": "tokens",
    **TOKEN_COLUMNS,
    "CALLS": "calls",
    "UNPRICED": "unpriced_calls",
}
HIDDEN_IF_ZERO = (*TOKEN_COLUMNS, "UNPRICED")


@click.command()
@group_by_option("agent, role, model, day, customer, metadata.KEY")
@period_options
@agent_filter_option
@customer_option
@click.option(
    "--after-ledger-seq",
    type=click.IntRange(0),
    metavar="SEQ",
    help="Only ledger entries after this one, such as the late charges of a closed month.",
)
@click.option(
    "--through-ledger-seq",
    type=click.IntRange(0),
    metavar="SEQ",
    help="Only ledger entries up to this one, so that the figures never change. "
    "Needs --since and --until.",
)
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
    **filters: Any,
) -> None:
    """Show spend, by default for the last 31 days."""
    if as_csv and as_json:
        raise click.UsageError("Choose --csv or --json.")
    if filters["through_ledger_seq"] is not None and not (since and until):
        raise click.UsageError("--through-ledger-seq needs --since and --until.")
    filters |= {"from_": since, "to": until}
    # The CSV lacks the ledger seq. So a total finds it, and the CSV is then fixed to that.
    report = client.get_usage(group_by=() if as_csv else group_by, **filters)
    coverage = _coverage(report, filters["after_ledger_seq"])
    if as_csv:
        filters |= {"from_": report.from_, "to": report.to}
        filters["through_ledger_seq"] = report.through_ledger_seq
        warn(f"Spend {coverage}")
        echo_document(client.get_usage_csv(group_by=group_by, **filters))
    elif as_json:
        echo_json(report)
    elif report.items:
        warn(f"Spend {coverage}")
        echo_renderable(_table(report.items, list(dict.fromkeys(map(_group_field, group_by)))))
    else:
        warn(f"No spend {coverage}.")
    if unpriced := _total(report.items, "unpriced_calls"):
        warn(
            f"Calls with no known price, charged as $0: {unpriced:,}. "
            "To see their models, use --by model."
        )


def _coverage(report: UsageReport, after_seq: int | None) -> str:
    seqs = {"after": after_seq, "through": report.through_ledger_seq}
    bounds = [f"{word} ledger seq {seq}" for word, seq in seqs.items() if seq is not None]
    return ", ".join([period_text(report.from_, report.to), *bounds])


def _group_field(group: str) -> str:
    """Lowercases a group's name, but not a metadata key, which is case-sensitive."""
    word, dot, key = group.partition(".")
    return word.lower() + dot + key


def _total(items: list[Item], field: str) -> int:
    """Counts as 0 a sum that an older server does not give."""
    return sum(int(item.get(field) or 0) for item in items)


def _table(items: list[Item], groups: list[str]) -> "Table":
    counts = {
        heading: field
        for heading, field in COUNT_COLUMNS.items()
        if heading not in HIDDEN_IF_ZERO or _total(items, field)
    }

    def sums(summed: list[Item]) -> list[str]:
        money = [dollars(_total(summed, field)) for field in MONEY_COLUMNS.values()]
        return money + [f"{_total(summed, field):,}" for field in counts.values()]

    rows: list[list[Cell]] = [
        [*(str(item.get(group) or "-") for group in groups), *sums([item])] for item in items
    ]
    if len(rows) > 1:
        labels = ["Total", *[""] * (len(groups) - 1)]
        rows.append([(text, "bold") for text in (*labels, *sums(items))])
    figures = [*MONEY_COLUMNS, *counts]
    headings = [*(group.upper() for group in groups), *figures]
    return table(headings, rows, right=figures, wide_only=TOKEN_COLUMNS)
