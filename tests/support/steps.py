"""Builds the steps that tests report."""

from datetime import UTC, datetime, timedelta

EPOCH = datetime(2025, 1, 1, tzinfo=UTC)


def at(seconds):
    return (EPOCH + timedelta(seconds=seconds)).isoformat().replace("+00:00", "Z")


def tool_step(id_, seconds=0, **fields):
    times = {"started_at": at(seconds), "ended_at": at(seconds + 1)}
    return {"id": str(id_), "name": "search", "status": "ok", **times, **fields}


def tool_steps(count, **fields):
    """Returns consecutive steps named t0, t1 and so on."""
    return [tool_step(n, n, name=f"t{n}", **fields) for n in range(count)]
