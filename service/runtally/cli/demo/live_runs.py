"""Generates the demo's live runs. No worker sends heartbeats, so their timeouts are long."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from random import Random
from typing import Any

from runtally.cli.demo.finished_runs import create_command, usage_commands
from runtally.cli.demo.sample_agents import RESEARCHER, REVIEWER, SUPPORT, SampleAgent, SampleTask
from runtally.client.arguments import BatchEntry
from runtally.client.wire import new_id

TIMEOUT_S = 86_400
QUESTION = "Order 48177 cost 640.00 USD, which is above my limit. May I refund it in full?"
LARGE_REFUND = SampleTask("Large refund", "The espresso machine leaks. I want my money back.", "")


def live_runs(now: datetime, rng: Random) -> Iterator[BatchEntry]:
    def start_run(
        run_id: str, agent: SampleAgent, task: SampleTask, minutes: int, **extra_fields: Any
    ) -> Iterator[BatchEntry]:
        started_at = now - timedelta(minutes=minutes)
        extra_fields = {"heartbeat_timeout_s": None, "max_duration_s": TIMEOUT_S, **extra_fields}
        yield create_command(run_id, agent, task, started_at, **extra_fields)
        yield from usage_commands(run_id, agent, started_at + timedelta(seconds=30), rng)

    def tool_heartbeat(run_id: str, tool: str, minutes: int) -> BatchEntry:
        active = [{"id": "call-8", "name": tool, "started_at": now - timedelta(minutes=minutes)}]
        progress = {"active_tools": active, "completed_count": 7}
        return {"op": "heartbeat", "run_id": run_id, "body": {"tool_progress": progress}}

    slow, silent, asking, queued = (new_id() for _ in range(4))
    yield from start_run(slow, RESEARCHER, RESEARCHER.tasks[0], minutes=26, budget=2_000_000)
    yield tool_heartbeat(slow, "crawl_site", minutes=19)
    yield from start_run(
        silent, REVIEWER, REVIEWER.tasks[2], minutes=9, heartbeat_timeout_s=TIMEOUT_S
    )
    yield from start_run(asking, SUPPORT, LARGE_REFUND, minutes=4)
    yield {"op": "pause", "run_id": asking, "body": {"id": "refund", "question": QUESTION}}
    yield create_command(
        queued,
        REVIEWER,
        REVIEWER.tasks[0],
        now,
        status="queued",
        worker=None,
        queue_timeout_s=TIMEOUT_S,
    )
