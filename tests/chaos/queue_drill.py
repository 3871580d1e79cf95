"""The queue drill: workers are killed, frozen and terminated while they work through jobs."""

import itertools
import math
import random
import time
from collections import Counter, defaultdict
from contextlib import ExitStack
from dataclasses import dataclass
from uuid import uuid4

from runtally import Client
from runtally.contract.limits import BATCH_COMMANDS
from tests.chaos.deployment import deployed
from tests.chaos.queue_fleet import Journal, WorkerProcess
from tests.chaos.queue_worker import AGENT, SLOW_THINK_S, TOOLS

HEARTBEAT_TIMEOUT_S = 2
FREEZE_S = 2.5 * HEARTBEAT_TIMEOUT_S  # long enough for the reaper to end the run
SLOW_EVERY, FLAKY_EVERY = 10, 25
FAULTS = {
    "SIGSTOP": lambda worker: worker.freeze(FREEZE_S),
    "SIGKILL": WorkerProcess.kill,
    "SIGTERM": WorkerProcess.terminate,
}
FAULT_INTERVAL_S = 0.5
POLL_INTERVAL_S = 0.05


@dataclass(frozen=True)
class DrillSize:
    workers: int
    jobs: int
    faults: int
    timeout_s: float


FULL = DrillSize(workers=8, jobs=2_000, faults=150, timeout_s=900)
SHORT = DrillSize(workers=4, jobs=80, faults=6, timeout_s=120)


def drill(folder, size, log=print):
    """Returns a description of each guarantee that was violated."""
    journal = Journal(folder / "journal.jsonl")
    with (
        deployed(folder, 1) as deployment,
        Client(deployment.urls[0], deployment.api_key) as client,
    ):
        job_ids, started = _queue_jobs(client, size.jobs), time.monotonic()
        with ExitStack() as stack:
            workers = [
                stack.enter_context(
                    WorkerProcess(folder / f"worker-{number}.log", url, deployment.api_key, journal)
                )
                for number, url in zip(range(size.workers), itertools.cycle(deployment.urls))
            ]
            faults = _work_under_faults(client, workers, journal, size)
        log(f"{size.jobs:,} jobs took {time.monotonic() - started:.0f} s, under {dict(faults)}")

        runs = {run.id: run for run in client.iter_runs()}
        chains = [_attempts(runs, job_id) for job_id in job_ids]
        violations = [
            *_check_attempts(chains, runs, log),
            *_check_feed(client, chains),
            *_check_tools(journal.entries, runs, size.jobs, log),
            *_check_steps(client, chains),
        ]
        if codes := [code for worker in workers for code in worker.unexpected_exits]:
            violations.append(f"Workers exited with {codes}")
        violations += deployment.check_health(log)
        return violations


def _queue_jobs(client, count):
    limits = {"heartbeat_timeout_s": HEARTBEAT_TIMEOUT_S, "max_attempts": 20, "retry_delay_s": 0}
    commands = []
    for number in range(count):
        job = {"slow": number % SLOW_EVERY == 0, "flaky": number % FLAKY_EVERY == 1}
        body = {"agent": AGENT, "input": job, **limits}
        commands.append({"op": "create", "run_id": str(uuid4()), "body": body})
    for start in range(0, count, BATCH_COMMANDS):
        assert not any(each.problem for each in client.batch(commands[start:][:BATCH_COMMANDS]))
    return [command["run_id"] for command in commands]


def _work_under_faults(client, workers, journal, size):
    """Injects faults and waits until no run is live. Returns how many faults of each kind."""
    # Aimed faults are sure to interrupt a job. The others also hit claims and finishes.
    schedule = itertools.cycle(itertools.product((True, False), FAULTS))
    (aimed, fault), injected = next(schedule), Counter()
    due_at, deadline = 0, time.monotonic() + size.timeout_s
    while time.monotonic() < deadline:
        time.sleep(POLL_INTERVAL_S)
        journal.catch_up()
        for worker in workers:
            worker.supervise()
        if time.monotonic() < due_at:
            continue
        if not client.list_runs(status=["queued", "running"], limit=1).items:
            if all(worker.is_healthy for worker in workers):
                break
        elif injected.total() == size.faults:
            due_at = time.monotonic() + FAULT_INTERVAL_S
        elif targets := [worker for worker in workers if _is_target(worker, journal, aimed)]:
            FAULTS[fault](random.choice(targets))
            injected[fault] += 1
            (aimed, fault), due_at = next(schedule), time.monotonic() + FAULT_INTERVAL_S
    time.sleep(SLOW_THINK_S)  # so that the last worker to thaw reaches its next tool
    journal.catch_up()
    return injected


def _is_target(worker, journal, aimed):
    latest = journal.latest_by_pid.get(worker.pid)
    if latest is None or not worker.is_healthy:
        return False
    just_began_thinking = latest.event == "thinking" and time.time() - latest.at < SLOW_THINK_S / 4
    return just_began_thinking or not aimed


def _attempts(runs, job_id):
    chain = [runs[job_id]]
    while next_id := chain[-1].next_attempt_run_id:
        chain.append(runs[next_id])
    return chain


def _check_attempts(chains, runs, log):
    endings = Counter(run.cause or run.status.value for run in runs.values())
    log(f"runs: {dict(endings)}; most runs of one job: {max(map(len, chains))}")
    for chain in chains:
        if [run for run in chain if run.status == "completed"] != chain[-1:]:
            yield f"Job {chain[0].id} has the runs {[run.cause or run.status for run in chain]}"
    if strays := len(runs) - sum(map(len, chains)):
        yield f"{strays} runs are in no job's chain of attempts"
    for cause in {"heartbeat_lost", "released", "agent_error"} - endings.keys():
        yield f"No run ended as {cause}, so the drill did not test that"


def _check_feed(client, chains):
    """In commit order, a job's runs must start and end strictly in turn."""
    job_ids = {run.id: chain[0].id for chain in chains for run in chain}
    history = defaultdict(list)
    for event in client.iter_events():
        if event.type in ("run.started", "run.ended"):
            history[job_ids.get(event.run_id)].append((event.run_id, event.type))
    for chain in chains:
        in_turn = [(run.id, event) for run in chain for event in ("run.started", "run.ended")]
        if history[chain[0].id] != in_turn:
            yield f"The runs of job {chain[0].id} were not held in turn: {history[chain[0].id]}"


def _check_tools(entries, runs, job_count, log):
    """No worker may enter a tool once its run has ended, since a successor may then begin.

    Delivery is at least once, so attempts may repeat a tool. And a worker that is frozen inside a
    tool's block finishes that one call late.
    """
    late = 0
    for call in (entry for entry in entries if entry.event in TOOLS):
        ended_at = runs[call.run_id].ended_at
        ended_s = ended_at.timestamp() if ended_at else math.inf
        late += call.at > ended_s
        if call.decided_at > ended_s:
            yield f"The worker of run {call.run_id} entered {call.event} after the run had ended"
    handled = Counter(entry.run_id for entry in entries if entry.event == "began")
    for run_id in (run_id for run_id, times in handled.items() if times > 1):
        yield f"Run {run_id} was given to a handler twice"
    events = Counter(entry.event for entry in entries)
    log(
        f"tools: {events[TOOLS[-1]]:,} e-mails for {job_count:,} jobs; {events['fenced']} calls "
        f"were fenced off; {late} took effect after their run had ended"
    )
    if not events["fenced"]:
        yield "No tool call was fenced off, so the drill did not test that"


def _check_steps(client, chains):
    expected = [(tool, "ok") for tool in TOOLS]
    for run in (chain[-1] for chain in chains if chain[-1].status == "completed"):
        steps = [step for step in client.iter_steps(run.id) if step.kind == "tool"]
        if (tools := [(step.name, step.status) for step in steps]) != expected:
            yield f"The completed run {run.id} has the tool steps {tools}"
