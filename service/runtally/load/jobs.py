"""Generates the jobs of a load test.

A job is a pure function of the plan and the job's number. The consistency check can therefore
regenerate what a job sent, given only how many of its requests succeeded and what it claimed.
"""

from collections.abc import Iterator
from hashlib import blake2b
from itertools import count
from random import Random
from typing import Any, NamedTuple
from uuid import UUID

from runtally.contract import limits
from runtally.load.plan import AGENT_PREFIX, TAG_KEY, JobKind, LoadPlan

OPERATIONS = (
    *("create", "start", "heartbeat", "hold", "usage", "pause", "answer", "resume", "finish"),
    *("claim", "release", "get", "sync", "list"),
)
CLAIMED_RUN = "{claimed}"  # in a path, stands for the run that the job's last claim got
FAILURE_CAUSE = "made_up"

_ROLES = ("executor",) * 8 + ("advisor", "reviewer")
_TOOLS = ("search", "read_file", "run_tests", "browse")
_FILTERS = ("", "&status=completed", "&status=queued,running", "&kind=test", "&view=overview")
_HOLD_SHARE = 0.25
_QUESTION_SHARE = 0.1
_ERROR_SHARE = 0.1
_RELEASE_SHARE = 0.05
_MAX_CLAIM_WAIT_S = 5
_SHARDED_SHARE = 0.25
_FAILING_SHARE = 0.02
_COMPLETED = {"status": "completed", "output": {"text": "Done."}}
_ERROR = {"class": FAILURE_CAUSE, "message": "A made-up failure."}


class JobRequest(NamedTuple):
    """A POST if it has a body, else a GET. With `thinks_first`, the think time precedes it."""

    operation: str
    path: str
    body: dict[str, Any] | None = None
    thinks_first: bool = False


class LoadJob(NamedTuple):
    """Requests that are sent in order. `name` is the created run's id, or a build's key.

    In a walk, the worker adds the previous page's cursor to each request.
    """

    kind: JobKind
    name: str
    requests: list[JobRequest]


class JobOutcome(NamedTuple):
    """How many requests of a job succeeded, and why the next one failed, if it did."""

    number: int
    succeeded: int
    failure: str | None = None
    claimed_run_ids: tuple[str, ...] = ()


def generate_job(plan: LoadPlan, number: int) -> LoadJob:
    rng = Random(f"{plan.seed}:{number}")
    (kind,) = rng.choices(list(JobKind), [plan.mix.get(kind, 0) for kind in JobKind])
    digest = blake2b(f"{plan.tag}:{number}".encode(), digest_size=16).digest()
    name = str(UUID(bytes=digest, version=4))
    return LoadJob(kind, name, list(_GENERATORS[kind](plan, name, rng)))


def _common_fields(plan: LoadPlan, rng: Random) -> dict[str, Any]:
    agent = f"{AGENT_PREFIX}{rng.randint(1, plan.agents)}"
    return {"agent": agent, "metadata": {TAG_KEY: plan.tag}}


def _agent_requests(plan: LoadPlan, run_id: str, rng: Random) -> Iterator[JobRequest]:
    worker = {"worker": f"worker-{rng.randrange(100)}"}
    creation = _creation_fields(plan, run_id, rng)
    yield JobRequest("create", "/v1/runs", _common_fields(plan, rng) | creation)
    yield _command(run_id, "start", worker)
    yield from _step_requests(plan, run_id, worker, rng)
    if rng.random() < _QUESTION_SHARE:
        question = {
            "id": "approval",
            "question": "Go ahead?",
            "timeout_s": _abandon_timeout_s(plan),
        }
        yield _command(run_id, "pause", question | worker)
        yield _command(run_id, "answer", {"id": "approval", "answer": "yes"}, thinks_first=True)
        yield _command(run_id, "resume", {"id": "approval", **worker})
    finish = {"status": "error", "error": _ERROR} if rng.random() < _ERROR_SHARE else _COMPLETED
    yield _command(run_id, "finish", finish | worker)
    yield JobRequest("get", f"/v1/runs/{run_id}")


def _queue_requests(plan: LoadPlan, run_id: str, rng: Random) -> Iterator[JobRequest]:
    """Queues one run, then works on whichever runs it claims until it has completed one.

    Each claim follows a request that queued a run, so there is always one for it.
    """
    retries = {"agent": plan.queue_agent, "max_attempts": limits.RUN_ATTEMPTS, "retry_delay_s": 0}
    creation = _common_fields(plan, rng) | _creation_fields(plan, run_id, rng) | retries
    yield JobRequest("create", "/v1/runs", creation)
    wait_s = min(plan.timeout_s / 2, _MAX_CLAIM_WAIT_S)
    for number in count():
        worker = {"worker": f"worker-{run_id}-{number}"}
        claim = {"id": f"{run_id}-{number}", "agents": [plan.queue_agent], "wait_s": wait_s}
        yield JobRequest("claim", "/v1/claims", claim | worker)
        yield from _step_requests(plan, CLAIMED_RUN, worker, rng)
        fate = rng.random()
        if fate < _RELEASE_SHARE:
            yield _command(CLAIMED_RUN, "release", worker)
        elif fate < _RELEASE_SHARE + _ERROR_SHARE:
            failure = {"status": "error", "error": _ERROR | {"retryable": True}}
            yield _command(CLAIMED_RUN, "finish", failure | worker)
        else:
            yield _command(CLAIMED_RUN, "finish", _COMPLETED | worker)
            return


def _creation_fields(plan: LoadPlan, run_id: str, rng: Random) -> dict[str, Any]:
    return {
        "id": run_id,
        "input": {"prompt": "Made up by runtally load. " * rng.randint(1, 12)},
        "heartbeat_timeout_s": plan.heartbeat_timeout_s,
        # A run that the harness abandons must not stay live forever.
        "queue_timeout_s": _abandon_timeout_s(plan),
    }


def _step_requests(
    plan: LoadPlan, run_id: str, worker: dict[str, str], rng: Random
) -> Iterator[JobRequest]:
    for turn in range(rng.randint(1, 2 * plan.steps - 1)):
        tool = {"id": f"call-{turn}", "name": rng.choice(_TOOLS)}
        progress = {"active_tools": [tool], "completed_count": turn}
        yield _command(
            run_id, "heartbeat", {"tool_progress": progress, **worker}, thinks_first=True
        )
        spend = {"id": f"turn-{turn}", "role": rng.choice(_ROLES), "credits": rng.randint(1, 99)}
        if spend["role"] == "executor" and rng.random() < _HOLD_SHARE:
            yield JobRequest("hold", f"/v1/runs/{run_id}/holds", spend)
            spend = spend | {"hold_id": spend["id"]}
        tokens = {"input_tokens": rng.randint(200, 8_000), "output_tokens": rng.randint(10, 900)}
        yield _command(run_id, "usage", spend | tokens | {"model": "made-up"})


def _command(
    run_id: str, name: str, body: dict[str, Any], thinks_first: bool = False
) -> JobRequest:
    return JobRequest(name, f"/v1/runs/{run_id}/{name}", body, thinks_first)


def _abandon_timeout_s(plan: LoadPlan) -> float:
    """Returns a timeout longer than two requests can take, retries included."""
    return 60 + plan.think_s + 2 * (plan.retry_for_s + plan.timeout_s)


def _sync_requests(plan: LoadPlan, key: str, rng: Random) -> Iterator[JobRequest]:
    shards = rng.randint(2, 4) if rng.random() < _SHARDED_SHARE else 1
    options = _common_fields(plan, rng) | {
        "key": key,
        "source": "ci",
        "branch": "main",
        "shards": shards,
    }
    for shard in range(shards):
        results = [
            {
                "suite": f"tests.part_{shard}",
                "name": f"test_{index}",
                "status": "failed" if rng.random() < _FAILING_SHARE else "passed",
                "duration_ms": int(500 * rng.random()),
            }
            for index in range(plan.results)
        ]
        yield JobRequest("sync", "/v1/test-runs", options | {"shard": shard, "results": results})


def _walk_requests(plan: LoadPlan, _name: str, rng: Random) -> Iterator[JobRequest]:
    path = f"/v1/runs?limit={rng.choice((20, 20, 100))}{rng.choice(_FILTERS)}"
    for page in range(plan.pages):
        yield JobRequest("list", path, thinks_first=page > 0)


_GENERATORS = {
    JobKind.AGENT: _agent_requests,
    JobKind.SYNC: _sync_requests,
    JobKind.WALK: _walk_requests,
    JobKind.QUEUE: _queue_requests,
}
