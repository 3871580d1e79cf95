"""A small `LoadPlan` for tests."""

from runtally.load.plan import JobKind, LoadPlan


def small_plan(*urls, **changes):
    small = {
        "mix": {JobKind.AGENT: 3, JobKind.SYNC: 1, JobKind.WALK: 1},
        "rate": None,
        "concurrency": 8,
        "duration_s": 120,
        "count": 20,
        "processes": 1,
        "seed": 0,
        "agents": 2,
        "steps": 2,
        "think_s": 0,
        "results": 5,
        "pages": 2,
        "timeout_s": 30,
        "retry_for_s": 60,
        "heartbeat_timeout_s": 600,
    }
    return LoadPlan(urls=urls, **small | changes)
