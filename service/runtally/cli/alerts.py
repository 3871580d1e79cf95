"""`runtally alert`."""

import re
from decimal import Decimal
from typing import TYPE_CHECKING, Any

import click

from runtally.cli.options import (
    agent_filter_option,
    customer_option,
    duration_s,
    json_option,
    pass_client,
)
from runtally.cli.terminal import Cell, echo, echo_json, echo_table, warn
from runtally.contract.alerts import AlertKind, AlertRule
from runtally.render.alerts import condition_text, value_text

if TYPE_CHECKING:
    from runtally.client.clients import Client

_THRESHOLD = re.compile(r"(\$?)(\d{1,18}(?:\.\d+)?|\.\d+)(%|usd|)", re.IGNORECASE | re.ASCII)


@click.group()
def alert() -> None:
    """Manage alert rules. A webhook delivers their alert.fired and alert.resolved events."""


@alert.command("set")
@click.argument("name")
@click.option(
    "--kind",
    type=click.Choice([kind.value for kind in AlertKind], case_sensitive=False),
    required=True,
    help="What to watch.",
)
@click.option(
    "--window",
    "window_s",
    type=duration_s,
    metavar="DURATION",
    required=True,
    help="From 10s to 31d.",
)
@click.option(
    "--threshold",
    metavar="N",
    help="For error_rate, a share such as 0.05 or 5%. For spend, credits, or dollars as 25usd.",
)
@click.option(
    "--min-runs", type=int, metavar="N", help="The fewest runs for an error rate to count."
)
@agent_filter_option
@click.option("--run-name", metavar="NAME", help="Only the runs with this name.")
@customer_option
@json_option
@pass_client
def set_(
    client: "Client", name: str, kind: str, threshold: str | None, as_json: bool, **options: Any
) -> None:
    """Create or replace a rule. Needs an admin key."""
    number = None if threshold is None else _parse_threshold(threshold, AlertKind(kind))
    _echo_rules(client.set_alert_rule(name, AlertKind(kind), threshold=number, **options), as_json)


@alert.command("list")
@json_option
@pass_client
def list_(client: "Client", as_json: bool) -> None:
    """List the rules, each with its state."""
    if (rules := list(client.iter_alert_rules())) or as_json:
        _echo_rules(rules, as_json)
    else:
        warn("There are no alert rules. To add one: runtally alert set --help")


@alert.command()
@click.argument("name")
@json_option
@pass_client
def show(client: "Client", name: str, as_json: bool) -> None:
    """Show a rule, with its state."""
    _echo_rules(client.get_alert_rule(name), as_json)


@alert.command()
@click.argument("name")
@pass_client
def delete(client: "Client", name: str) -> None:
    """Delete a rule. Needs an admin key."""
    client.delete_alert_rule(name)
    echo(f"Deleted the rule {name!r}.")


def _parse_threshold(text: str, kind: AlertKind) -> float:
    if match := _THRESHOLD.fullmatch(text.strip()):
        number, unit = Decimal(match[2]), match[1] + match[3].lower()
        if unit == "%" and kind is AlertKind.ERROR_RATE:
            return float(number / 100)
        if unit in ("$", "usd") and kind is AlertKind.SPEND:
            return round(number * 1_000_000)
        if not unit:
            return float(number)
    raise click.BadParameter(
        f"{text!r} is no threshold of this kind. Examples: 5% for error_rate, 25usd for spend.",
        param_hint="--threshold",
    )


def _echo_rules(rules: AlertRule | list[AlertRule], as_json: bool) -> None:
    if as_json:
        echo_json(rules)
    else:
        rows = map(_row, rules if isinstance(rules, list) else [rules])
        echo_table(["NAME", "STATE", "FIRES ON", "OF", "CHANGED", "VALUE THEN"], rows)


def _row(rule: AlertRule) -> list[Cell]:
    filters = {"agent": rule.agent, "name": rule.run_name, "customer": rule.customer}
    least = f", of {rule.min_runs:,} runs or more" if (rule.min_runs or 1) > 1 else ""
    return [
        rule.name,
        (rule.state, "red" if rule.state == "firing" else ""),
        condition_text(rule.kind, rule.window_s, rule.threshold) + least,
        ", ".join(f"{name} {value}" for name, value in filters.items() if value) or "all runs",
        f"{rule.changed_at:%Y-%m-%d %H:%M:%S}" if rule.changed_at else "-",
        value_text(rule.kind, rule.value),
    ]
