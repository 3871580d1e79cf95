"""The demo's allowances, keys, alert rules and webhook."""

from runtally.cli.demo.sample_agents import CUSTOMERS, RESEARCHER, SUPPORT
from runtally.client.clients import Client
from runtally.contract.errors import InvalidRequest

HOUR_S = 3_600
# The name is reserved, and never resolves.
UNREACHABLE_URL = "https://hooks.invalid/runtally"


def add_settings(client: Client) -> None:
    client.set_customer(CUSTOMERS[0], allowance={"credits": 20_000_000, "period": "month"})
    client.set_customer(CUSTOMERS[1], allowance={"credits": 2_000_000, "period": "day"})
    client.create_key("on call", "read")
    _add_failing_webhook(client)
    client.set_alert_rule("daily spend", "spend", window_s=24 * HOUR_S, threshold=1_000_000)
    client.set_alert_rule(
        "support errors",
        "error_rate",
        window_s=24 * HOUR_S,
        threshold=0.5,
        min_runs=5,
        agent=SUPPORT.name,
    )
    client.set_alert_rule("digest", "missing_run", window_s=72 * HOUR_S, agent=RESEARCHER.name)


def _add_failing_webhook(client: Client) -> None:
    """No one must get its messages, so it posts to the service itself if it may, or nowhere."""
    try:
        client.create_webhook(f"{client.url}/healthz", types=["alert.fired"])
    except InvalidRequest:
        client.create_webhook(UNREACHABLE_URL, types=["alert.fired"])
