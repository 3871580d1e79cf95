"""Examples of agent runs and their spend."""

from runtally.http.examples.example import Example

AGENT, CUSTOMER = "support-agent", "cus_4f2a"
RUN = "6f1c0e52-8a53-4c0b-9d0e-0f6f1d3c2b7a"
QUEUED_RUN = "b3d9a7c4-2e61-4f08-a5b7-91c04e8d6f23"
BATCH_RUN = "0d93f2e6-7c15-4b9a-8e42-5a6b1f0c3d78"

_TWELVE_CENTS = {"id": "call-1", "role": "executor", "credits": 120_000}

_ONE_RUN = [
    Example(
        "create_run",
        "Record a run that has begun",
        body={
            "id": RUN,
            "agent": AGENT,
            "status": "running",
            "worker": "worker-1",
            "input": "Where is my order?",
            "heartbeat_timeout_s": 600,
        },
    ),
    Example("send_heartbeat", "Keep a run alive", RUN),
    Example(
        "send_heartbeat",
        "Report a tool call in progress",
        RUN,
        body={
            "worker": "worker-1",
            "tool_progress": {"active_tools": [{"id": "tool-1", "name": "find_order"}]},
        },
    ),
    Example(
        "report_steps",
        "Record a tool call",
        RUN,
        body={
            "steps": [
                {
                    "id": "tool-1",
                    "name": "find_order",
                    "status": "ok",
                    "started_at": "2026-03-01T12:00:00Z",
                    "ended_at": "2026-03-01T12:00:01Z",
                    "output": {"order": 48213},
                }
            ]
        },
    ),
    Example("report_usage", "Charge 12 cents", RUN, body=_TWELVE_CENTS),
    Example("report_usage", "Retry that charge, which counts once", RUN, body=_TWELVE_CENTS),
    Example(
        "pause_run",
        "Ask a question, and wait up to a day",
        RUN,
        body={"id": "question-1", "question": "May I refund the shipping?", "timeout_s": 86_400},
    ),
    Example(
        "answer_run",
        "Answer the question",
        RUN,
        body={"id": "question-1", "answer": "yes", "answered_by": "support-lead"},
    ),
    Example("resume_run", "Resume the run", RUN, body={"id": "question-1", "worker": "worker-1"}),
    Example(
        "finish_run",
        "Complete a run",
        RUN,
        body={"status": "completed", "output": "It arrives on Friday."},
    ),
    Example("get_run", "Read a run by the start of its id", RUN[:8]),
    Example("list_steps", "List the steps of a run", RUN),
    Example("update_run", "Rate a run", RUN, body={"annotations": {"rating": "good"}}),
    Example(
        "refund_run",
        "Refund 2 cents",
        RUN,
        body={"id": "refund-1", "reason": "A slow reply", "credits": 20_000},
    ),
]

_QUEUE = [
    Example(
        "create_run",
        "Queue a run for a customer, with a budget of 50 cents",
        body={
            "id": QUEUED_RUN,
            "agent": AGENT,
            "input": {"ticket": 4711},
            "customer": CUSTOMER,
            "budget": 500_000,
        },
    ),
    Example(
        "claim_run",
        "Wait up to 30 seconds for a run",
        body={"id": "claim-1", "agents": [AGENT], "worker": "worker-2", "wait_s": 30},
    ),
    Example(
        "place_hold",
        "Reserve 5 cents",
        QUEUED_RUN,
        body={"id": "hold-1", "role": "executor", "credits": 50_000},
    ),
    Example(
        "place_hold",
        "Reserve $1, which exceeds the budget",
        QUEUED_RUN,
        body={"id": "hold-2", "role": "executor", "credits": 1_000_000},
    ),
    Example("release_hold", "Close an unused hold", QUEUED_RUN, "hold-1"),
    Example(
        "report_usage",
        "Charge for tokens, at the price of the model",
        QUEUED_RUN,
        body={
            "id": "call-2",
            "role": "executor",
            "model": "gpt-4o",
            "input_tokens": 3_100,
            "output_tokens": 220,
        },
    ),
    Example("cancel_run", "Ask the worker to stop", QUEUED_RUN, body={"reason": "A duplicate"}),
    Example(
        "finish_run",
        "End a run with an error",
        QUEUED_RUN,
        body={"status": "error", "error": {"class": "tool_error", "message": "The search failed."}},
    ),
    Example(
        "apply_batch",
        "Queue a run, and charge a cent to it",
        body={
            "commands": [
                {"op": "create", "run_id": BATCH_RUN, "body": {"agent": AGENT}},
                {
                    "op": "usage",
                    "run_id": BATCH_RUN,
                    "body": {"id": "call-3", "role": "executor", "credits": 10_000},
                },
            ]
        },
    ),
    Example("start_run", "Start a queued run", BATCH_RUN, body={"worker": "worker-3"}),
    Example(
        "release_run",
        "Hand a run back",
        BATCH_RUN,
        headers={"Idempotency-Key": "deploy-17-worker-3"},
        body={"worker": "worker-3"},
    ),
]

_READS = [
    Example(
        "list_runs",
        "Find the latest run that has ended",
        query={"agent": AGENT, "status": ["completed", "error"], "limit": 1},
    ),
    Example("get_stats", "Sum up the runs of each agent", query={"group_by": ["agent"]}),
    Example("get_usage", "Sum the spend of each model", query={"group_by": ["model"]}),
    Example("list_ledger", "List the entries of a run", query={"run_id": RUN}),
    Example("list_events", "Read the next two events", query={"after": 2, "limit": 2}),
    Example("stream_events", "Resume a stream", headers={"Last-Event-ID": "2"}),
]

EXAMPLES = [*_ONE_RUN, *_QUEUE, *_READS]
