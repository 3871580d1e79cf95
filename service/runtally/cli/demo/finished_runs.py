"""Generates the demo's two weeks of finished runs, with their spend."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from random import Random
from typing import Any

from runtally.cli.demo.sample_agents import (
    AGENTS,
    FAILURES,
    MODELS,
    READER,
    RESEARCHER,
    SampleAgent,
    SampleTask,
)
from runtally.client.arguments import BatchEntry
from runtally.client.wire import new_id

DAYS = 14
FAILURE_RATE = 0.07
CANCEL_RATE = 0.03
WEEKEND_SHARE = 0.4


def finished_runs(now: datetime, rng: Random) -> Iterator[BatchEntry]:
    starts = []
    for days_ago in range(DAYS):
        day_end = now - timedelta(days=days_ago, minutes=40)
        share = WEEKEND_SHARE if day_end.weekday() >= 5 else 1
        for agent in AGENTS:
            for _ in range(round(agent.runs_per_day * share * rng.uniform(0.7, 1.3))):
                starts.append((day_end - timedelta(days=rng.random()), agent))
    for started_at, agent in sorted(starts, key=lambda start: start[0]):
        yield from _run_commands(agent, started_at, rng)


def create_command(
    run_id: str, agent: SampleAgent, task: SampleTask, started_at: datetime, **extra_fields: Any
) -> BatchEntry:
    body = {
        "agent": agent.name,
        "status": "running",
        "origin": agent.origin,
        "name": task.name,
        "input": task.input,
        "metadata": {"team": agent.team},
        "worker": f"{agent.team}-1",
        "started_at": started_at,
    }
    return {"op": "create", "run_id": run_id, "body": body | extra_fields}


def steps_command(
    run_id: str, agent: SampleAgent, started_at: datetime, duration: timedelta, rng: Random
) -> BatchEntry:
    """Calls the agent's tools in turn, each for part of an equal share of the time."""
    share = duration / len(agent.tools)
    steps = [
        {
            "id": f"call-{number}",
            "name": tool,
            "status": "ok",
            "started_at": started_at + share * (number + rng.uniform(0.05, 0.4)),
            "ended_at": started_at + share * (number + rng.uniform(0.6, 1)),
            "output": {"items": rng.randint(1, 9)},
        }
        for number, tool in enumerate(agent.tools)
    ]
    return {"op": "steps", "run_id": run_id, "body": {"steps": steps}}


def usage_commands(
    run_id: str, agent: SampleAgent, at: datetime, rng: Random
) -> Iterator[BatchEntry]:
    calls_by_role = {
        "executor": max(round(agent.typical_calls * rng.uniform(0.5, 1.6)), 1),
        "advisor": rng.randint(1, 2) if rng.random() < agent.advisor_rate else 0,
        "reviewer": int(rng.random() < agent.reviewer_rate),
    }
    for role, calls in calls_by_role.items():
        if not calls:
            continue
        model = MODELS[role]
        input_tokens, output_tokens = (
            calls * rng.randint(1_500, 7_000),
            calls * rng.randint(120, 700),
        )
        credits = (
            input_tokens * model.credits_per_input_token
            + output_tokens * model.credits_per_output_token
        )
        body = {
            "id": new_id(),
            "role": role,
            "model": model.name,
            "credits": credits,
            "input_tokens": input_tokens,
            "output_tokens": output_tokens,
            "calls": calls,
            "occurred_at": at,
        }
        yield {"op": "usage", "run_id": run_id, "body": body}


def _run_commands(
    agent: SampleAgent, started_at: datetime, rng: Random, parent_id: str | None = None
) -> Iterator[BatchEntry]:
    run_id, task = new_id(), rng.choice(agent.tasks)
    duration = timedelta(seconds=agent.typical_s * rng.uniform(0.5, 2))
    yield create_command(run_id, agent, task, started_at, parent_run_id=parent_id)
    if agent is RESEARCHER:
        for offset in (0.1, 0.3):
            yield from _run_commands(READER, started_at + duration * offset, rng, run_id)
    yield steps_command(run_id, agent, started_at, duration * 0.85, rng)
    yield from usage_commands(run_id, agent, started_at + duration * 0.9, rng)
    finish: dict[str, Any] = {"status": "completed", "output": task.output}
    if (roll := rng.random()) < FAILURE_RATE:
        finish = {"status": "error", **rng.choice(FAILURES)}
    elif roll < FAILURE_RATE + CANCEL_RATE:
        finish = {"status": "cancelled", "stop_reason": "no longer needed"}
    yield {"op": "finish", "run_id": run_id, "body": {**finish, "ended_at": started_at + duration}}
