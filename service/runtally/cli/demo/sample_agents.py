"""The demo's agents, models and blueprint. All of it is fictional, including the prices."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class SampleModel:
    name: str
    credits_per_input_token: int
    credits_per_output_token: int


@dataclass(frozen=True)
class SampleTask:
    name: str
    input: str
    output: str


@dataclass(frozen=True)
class SampleAgent:
    name: str
    origin: str
    team: str
    runs_per_day: int
    typical_s: int
    typical_calls: int
    advisor_rate: float
    reviewer_rate: float
    tools: tuple[str, ...]
    tasks: tuple[SampleTask, ...]


MODELS = {
    "executor": SampleModel("swift-2", 1, 5),
    "advisor": SampleModel("sage-1", 15, 75),
    "reviewer": SampleModel("steady-3", 3, 15),
}

CUSTOMERS = ("acme", "globex", "initech")

SUPPORT = SampleAgent(
    name="support-agent",
    origin="user",
    team="support",
    runs_per_day=12,
    typical_s=40,
    typical_calls=4,
    advisor_rate=0.2,
    reviewer_rate=0.3,
    tools=("find_order", "send_email"),
    tasks=(
        SampleTask(
            "Order status", "Where is order 48213?", "It left the depot today; due on Thursday."
        ),
        SampleTask(
            "Refund request", "The kettle arrived dented.", "Refunded 39.00 USD for order 47790."
        ),
        SampleTask("Change of address", "Send order 48302 to my office.", "Changed the address."),
        SampleTask(
            "Invoice copy", "I need last month's invoice.", "Sent invoice INV-2291 by email."
        ),
        SampleTask(
            "Locked account", "My reset link has expired.", "Sent a new link, good for an hour."
        ),
    ),
)
REVIEWER = SampleAgent(
    name="code-reviewer",
    origin="background",
    team="platform",
    runs_per_day=5,
    typical_s=190,
    typical_calls=11,
    advisor_rate=0.5,
    reviewer_rate=0.9,
    tools=("read_diff", "run_tests", "post_comment"),
    tasks=(
        SampleTask(
            "Review: retry uploads", "Review the retry of uploads.", "Two comments; approved."
        ),
        SampleTask(
            "Review: cache headers", "Review the new cache headers.", "Asked for a test of ETag."
        ),
        SampleTask(
            "Review: drop old column", "Review the migration.", "It locks the table; blocked."
        ),
    ),
)
RESEARCHER = SampleAgent(
    name="research-agent",
    origin="schedule",
    team="growth",
    runs_per_day=2,
    typical_s=760,
    typical_calls=24,
    advisor_rate=0.9,
    reviewer_rate=0.6,
    tools=("search", "crawl_site", "write_digest"),
    tasks=(
        SampleTask(
            "Pricing digest", "Summarise this week's price changes.", "Three changes; see digest."
        ),
        SampleTask(
            "Churn themes", "Group last week's cancellations.", "Late delivery leads, at 31%."
        ),
    ),
)
READER = SampleAgent(
    name="page-reader",
    origin="agent",
    team="growth",
    runs_per_day=0,  # it runs only as a child of the researcher
    typical_s=70,
    typical_calls=3,
    advisor_rate=0,
    reviewer_rate=0,
    tools=("fetch_page",),
    tasks=(
        SampleTask("Read changelog", "Extract the dated entries.", "Found 12 entries."),
        SampleTask("Read price list", "Extract plans and prices.", "Found 4 plans."),
    ),
)
AGENTS = (SUPPORT, REVIEWER, RESEARCHER)

FAILURES: tuple[dict[str, Any], ...] = (
    {
        "error": {"class": "upstream_error", "message": "The model's API is overloaded."},
        "upstream_status": 503,
    },
    {"error": {"class": "agent_error", "message": "KeyError: 'order_id'", "retryable": False}},
    {
        "error": {
            "class": "tool_error",
            "message": "search timed out.",
            "retryable": True,
        }
    },
)

BLUEPRINT: dict[str, Any] = {
    "description": "Helps customers with orders, refunds and their accounts.",
    "model": MODELS["executor"].name,
    "system_prompt_summary": "Be brief, check the order first, and ask before a large refund.",
    "timeout_s": 180,
    "constraints": ["A refund above 200 USD needs a person's approval."],
    "guardrails": ["Stay on the subject of the customer's own account."],
    "workflow_chains": [{"name": "refund", "steps": ["find_order", "issue_refund", "send_email"]}],
    "tools": [
        {
            "name": "find_order",
            "description": "Looks up an order and its delivery by number.",
            "parameters": [{"name": "order", "type": "integer", "description": "Its number."}],
            "return_type": "Order",
            "side_effects": "read",
            "error_handling": "retry",
            "max_retries": 3,
        },
        {
            "name": "issue_refund",
            "description": "Pays back all or part of an order's price.",
            "parameters": [{"name": "cents", "type": "integer", "description": "The amount."}],
            "return_type": "Refund",
            "side_effects": "write",
            "requires_approval": True,
            "error_handling": "fail",
        },
        {
            "name": "send_email",
            "description": "Writes to the customer's address on file.",
            "parameters": [{"name": "text", "type": "string", "description": "The message."}],
            "side_effects": "write",
            "authorization": "The signed-in customer only.",
        },
    ],
}
