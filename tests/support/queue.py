"""Test helpers that claim, fail and follow runs."""

from datetime import datetime
from uuid import uuid4

from tests.support.api import ok

RETRYABLE = {"class": "flaky", "retryable": True}


def claim_body(worker="w1", agents=("helper",), **fields):
    return {"id": str(uuid4()), "agents": list(agents), "worker": worker} | fields


async def claim(api, worker="w1", agents=("helper",), **fields):
    """Returns the claimed run, or None."""
    return ok(await api.post("/v1/claims", json=claim_body(worker, agents, **fields)))["run"]


async def claimed_id(api, *arguments, **fields):
    run = await claim(api, *arguments, **fields)
    return run and run["id"]


async def fail(api, run, error=RETRYABLE):
    return await api.do(run, "finish", status="error", error=error)


async def successor(api, run):
    next_id = (await api.reread(run)).get("next_attempt_run_id")
    return next_id and await api.reread({"id": next_id})


async def answered(api, answer="yes", **fields):
    """Creates a run that has asked a question and been answered."""
    run = await api.running(**fields)
    await api.do(run, "pause", id="q", question="Go on?")
    return await api.do(run, "answer", id="q", answer=answer, answered_by="ops")


def seconds_between(earlier, later):
    return (datetime.fromisoformat(later) - datetime.fromisoformat(earlier)).total_seconds()
