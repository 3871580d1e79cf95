"""Examples of a workspace's settings: those that come before its runs, and those that follow."""

from runtally.http.examples.example import Example
from runtally.http.examples.runs import AGENT, CUSTOMER, RUN

KEY = "9a4c7e12-5d83-4f60-b2a9-3e7f1c6d8b05"
WEBHOOK = "2f8b6d31-c07e-4a95-9d14-6b3a5e9c7f80"
# The `.example` domain never resolves, so a pasted example sends events nowhere.
WEBHOOK_URL = "https://your-app.example/hooks/runtally"

_BLUEPRINT = {
    "system_prompt_summary": "Helps customers to find and track their orders.",
    "constraints": ["Never change an order."],
    "pii_policy": "An order is shown to its customer alone.",
    "timeout_s": 60,
    "tools": [
        {
            "name": "find_order",
            "description": "Finds an order by its number.",
            "parameters": [{"name": "number", "type": "integer", "description": "Its number."}],
            "return_type": "Order",
            "side_effects": "read",
            "error_handling": "fail",
        }
    ],
}
_AGENT_SPAN = {
    "traceId": "5b8efff798038103d269b633813fc60c",
    "spanId": "eee19b7ec3c1b174",
    "name": "invoke_agent researcher",
    "startTimeUnixNano": "1772366400000000000",
    "endTimeUnixNano": "1772366402000000000",
    "attributes": [
        {"key": "gen_ai.operation.name", "value": {"stringValue": "invoke_agent"}},
        {"key": "gen_ai.agent.name", "value": {"stringValue": "researcher"}},
    ],
}

SETUP = [
    Example("check_alive", "Check the process"),
    Example("check_ready", "Check the database"),
    Example(
        "create_key", "Create a key for CI", body={"name": "ci", "scope": "write"}, creates=KEY
    ),
    Example(
        "set_price",
        "Set a price of $2 and $8 for a million tokens",
        body={
            "id": "contract-1",
            "model": "my-own-model",
            "input_per_million": 2_000_000,
            "output_per_million": 8_000_000,
        },
    ),
    Example("grant_credits", "Add $10", body={"id": "order-17", "credits": 10_000_000}),
    Example(
        "update_workspace",
        "Refund up to $20 a day automatically",
        body={"auto_refund_daily_limit": 20_000_000},
    ),
    Example(
        "set_customer",
        "Allow $5 a month",
        CUSTOMER,
        body={"allowance": {"credits": 5_000_000, "period": "month"}},
    ),
    Example(
        "create_webhook",
        "Be told of runs that fail",
        body={"url": WEBHOOK_URL, "types": ["run.ended"], "statuses": ["error"]},
        creates=WEBHOOK,
    ),
    Example(
        "set_alert_rule",
        "Alert on a spend of over $250 in a day",
        "daily-spend",
        body={"kind": "spend", "window_s": 86_400, "threshold": 250_000_000},
    ),
    Example("upload_blueprint", "Audit a blueprint that has no guardrails", AGENT, body=_BLUEPRINT),
]

READS = [
    Example("get_workspace", "Read the balance"),
    Example("list_keys", "List the keys"),
    Example("list_agents", "List the agents"),
    Example("get_agent", "Read an agent", AGENT),
    Example("get_blueprint", "Read the first version", AGENT, query={"version": 1}),
    Example("get_audit", "Read the latest audit", AGENT),
    Example("get_price", "Read the price of a model", query={"model": "my-own-model"}),
    Example("list_customers", "List the customers"),
    Example("get_customer", "Read the balance of a customer", CUSTOMER),
    Example("list_alert_rules", "List the rules"),
    Example("get_alert_rule", "Read a rule", "daily-spend"),
    Example("get_webhook", "Read a webhook", WEBHOOK),
    Example("list_webhooks", "List the webhooks"),
    Example("list_webhook_attempts", "List the deliveries", WEBHOOK),
]

# These come last, since they remove things or go on in the background.
CLEANUP = [
    Example("test_webhook", "Send a test message", WEBHOOK),
    Example("rotate_webhook_secret", "Overlap for an hour", WEBHOOK, body={"overlap_s": 3_600}),
    Example("update_webhook", "Disable a webhook", WEBHOOK, body={"enabled": False}),
    Example("delete_webhook", "Delete a webhook", WEBHOOK),
    Example("delete_alert_rule", "Delete a rule", "daily-spend"),
    Example("revoke_key", "Revoke a key", KEY),
    Example("erase_run", "Erase the texts of a run", RUN),
    Example("erase_customer", "Erase the texts of a customer", CUSTOMER),
    Example("archive_agent", "Archive an agent", AGENT),
    Example(
        "export_traces",
        "Export the span of an agent",
        body={"resourceSpans": [{"scopeSpans": [{"spans": [_AGENT_SPAN]}]}]},
    ),
    Example("export_metrics", "Export no metrics", body={"resourceMetrics": []}),
    Example("export_logs", "Export no logs", body={"resourceLogs": []}),
]
