"""`runtally webhook`. Only `--json` prints a URL whole, since it may be a credential."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

import click

from runtally.cli.options import duration_s, json_option, pass_client, split_at_commas
from runtally.cli.terminal import Cell, CliError, echo, echo_json, echo_table, warn
from runtally.contract.webhooks import Webhook, WebhookAttempt, WebhookFormat

if TYPE_CHECKING:
    from runtally.client.clients import Client

_Callback = Callable[..., Any]

MAX_ATTEMPTS = 100

id_argument = click.argument("webhook_id", metavar="WEBHOOK")


def setting_options(command: _Callback) -> _Callback:
    types = click.option(
        "--type",
        "--types",
        "types",
        metavar="TYPE",
        multiple=True,
        help="Only events of these types, comma-separated, such as run.paused,alert.fired.",
    )
    statuses = click.option(
        "--status",
        "--statuses",
        "statuses",
        metavar="STATUS",
        multiple=True,
        help="Only the events of runs with these statuses, comma-separated.",
    )
    agent = click.option("--agent", metavar="NAME", help="Only this agent's events.")
    format_ = click.option(
        "--format",
        type=click.Choice([each.value for each in WebhookFormat], case_sensitive=False),
        help="Signed JSON, or a message for Slack, which needs --type.  [default: standard]",
    )
    return types(statuses(agent(format_(command))))


@click.group()
def webhook() -> None:
    """Manage webhooks, which are sent the workspace's events. Needs an admin key.

    WEBHOOK is a webhook's id, or the start of it.
    """


@webhook.command()
@click.argument("target", metavar="URL")
@setting_options
@json_option
@pass_client
def create(client: "Client", target: str, as_json: bool, **settings: Any) -> None:
    """Have later events sent to URL, and print the secret that signs them."""
    _echo_webhook(client.create_webhook(target, **_given(settings)), as_json)


@webhook.command("list")
@json_option
@pass_client
def list_(client: "Client", as_json: bool) -> None:
    """List the webhooks, oldest first."""
    webhooks = list(client.iter_webhooks())
    if as_json:
        echo_json(webhooks)
    elif webhooks:
        _echo_table(webhooks)
    else:
        warn("There are no webhooks. To add one: runtally webhook create URL")


@webhook.command()
@id_argument
@json_option
@pass_client
def show(client: "Client", webhook_id: str, as_json: bool) -> None:
    """Show a webhook, and how its deliveries are going."""
    _echo_webhook(client.get_webhook(_full_id(client, webhook_id)), as_json)


@webhook.command()
@id_argument
@click.option("--to", "target", metavar="URL", help="Send to this URL from now on.")
@setting_options
@click.option("--enable/--disable", "enabled", default=None, help="Resume or stop deliveries.")
@click.option("--after", type=int, metavar="SEQ", help="Go on from the event after this one.")
@json_option
@pass_client
def update(
    client: "Client", webhook_id: str, target: str | None, as_json: bool, **settings: Any
) -> None:
    """Change a webhook, and retry it at once if it is failing. An empty filter is removed."""
    changes = _given({"url": target, **settings})
    _echo_webhook(client.update_webhook(_full_id(client, webhook_id), **changes), as_json)


@webhook.command("rotate-secret")
@id_argument
@click.option(
    "--overlap",
    "overlap_s",
    type=duration_s,
    metavar="DURATION",
    default="1d",
    show_default=True,
    help="How long messages are also signed with the old secret.",
)
@json_option
@pass_client
def rotate_secret(client: "Client", webhook_id: str, overlap_s: int, as_json: bool) -> None:
    """Replace a webhook's secret, and print the new one."""
    rotated = client.rotate_webhook_secret(_full_id(client, webhook_id), overlap_s=overlap_s)
    _echo_webhook(rotated, as_json)


@webhook.command("test")
@id_argument
@json_option
@pass_client
def send_test(client: "Client", webhook_id: str, as_json: bool) -> None:
    """Send a test message. Exits with 1 if the endpoint does not take it."""
    attempt = client.test_webhook(_full_id(client, webhook_id))
    if as_json:
        echo_json(attempt)
    else:
        echo(f"{attempt.outcome.capitalize()} in {attempt.duration_ms:.0f} ms. {_reply(attempt)}")
    raise click.exceptions.Exit(int(attempt.outcome != "delivered"))


@webhook.command()
@id_argument
@json_option
@pass_client
def attempts(client: "Client", webhook_id: str, as_json: bool) -> None:
    """List a webhook's recent attempts, newest first."""
    found = client.list_webhook_attempts(_full_id(client, webhook_id), limit=MAX_ATTEMPTS).items
    if as_json:
        echo_json(found)
    elif found:
        rows = (
            [f"{it.at:%Y-%m-%d %H:%M:%S}", str(it.seq), it.type, it.outcome, _reply(it)]
            for it in found
        )
        echo_table(["AT", "SEQ", "TYPE", "OUTCOME", "REPLY"], rows, right=["SEQ"])
    else:
        warn("This webhook has had nothing to send yet.")


@webhook.command()
@id_argument
@pass_client
def delete(client: "Client", webhook_id: str) -> None:
    """Delete a webhook."""
    client.delete_webhook(full_id := _full_id(client, webhook_id))
    echo(f"Deleted the webhook {full_id[:8]}.")


def _given(settings: dict[str, Any]) -> dict[str, Any]:
    """Leaves out the flags that were not given. An empty one becomes None."""
    given = {name: value for name, value in settings.items() if value not in (None, ())}
    for name in given.keys() & {"types", "statuses"}:
        given[name] = split_at_commas(given[name]) or None
    return {name: None if value == "" else value for name, value in given.items()}


def _full_id(client: "Client", prefix: str) -> str:
    found = [it.id for it in client.iter_webhooks() if prefix and it.id.startswith(prefix.lower())]
    if len(found) != 1:
        raise CliError(
            f"{len(found)} webhooks have such an id. To list them: runtally webhook list"
        )
    return found[0]


def _echo_webhook(shown: Webhook, as_json: bool) -> None:
    for warning in shown.warnings or ():
        warn(f"Warning: {warning}")
    if as_json:
        echo_json(shown)
        return
    _echo_table([shown])
    if shown.secret and shown.format != WebhookFormat.SLACK:
        echo(f"\nSecret  {shown.secret}")
        warn("Save the secret now: it cannot be shown again.")


def _echo_table(webhooks: list[Webhook]) -> None:
    headings = ["ID", "HOST", "FORMAT", "EVENTS", "STATE", "CURSOR", "DELIVERED", "UNDELIVERABLE"]
    echo_table(headings, map(_row, webhooks), right=headings[-3:])


def _row(shown: Webhook) -> list[Cell]:
    filters = [
        ", ".join(shown.types or ["all"]),
        shown.statuses and f"status {', '.join(shown.statuses)}",
        shown.agent and f"agent {shown.agent}",
    ]
    state: Cell = "enabled"
    if not shown.enabled:
        state = (f"disabled ({shown.disabled_reason})", "red")
    elif shown.failing_since:
        state = (f"failing since {shown.failing_since:%m-%d %H:%M}", "yellow")
    return [
        shown.id[:8],
        urlsplit(shown.url).hostname or "",
        shown.format,
        "; ".join(each for each in filters if isinstance(each, str)),
        state,
        *(f"{number:,}" for number in (shown.cursor, shown.delivered, shown.undeliverable)),
    ]


def _reply(attempt: WebhookAttempt) -> str:
    return attempt.error or f"HTTP {attempt.http_status}"
