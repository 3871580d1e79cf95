"""The demo's runs that went wrong or needed a person, one of each kind."""

from contextlib import suppress
from datetime import datetime, timedelta
from random import Random

from runtally.cli.demo.finished_runs import create_command, steps_command, usage_commands
from runtally.cli.demo.sample_agents import (
    CUSTOMERS,
    FAILURES,
    RESEARCHER,
    REVIEWER,
    SUPPORT,
    SampleAgent,
    SampleTask,
)
from runtally.client.clients import Client
from runtally.client.wire import new_id
from runtally.contract.errors import Forbidden

QUESTIONS = {
    "The order was paid by a card that has expired. Refund to store credit?": "Yes, and say why.",
    "The customer also wants the shipping fee back. Include it?": "No, only the goods.",
}


def add_incidents(client: Client, now: datetime, rng: Random) -> None:
    def start(agent: SampleAgent, name: str, text: str, **fields: object) -> str:
        run_id, age = new_id(), timedelta(seconds=agent.typical_s)
        client.batch(
            [
                create_command(run_id, agent, SampleTask(name, text, ""), now - age, **fields),
                steps_command(run_id, agent, now - age, age / 2, rng),
                *usage_commands(run_id, agent, now - age / 2, rng),
            ]
        )
        return run_id

    # Its worker goes silent inside a tool, so the service ends the run a second later.
    dead = start(RESEARCHER, "Competitor scan", "List new features.", heartbeat_timeout_s=1)
    tool = {"id": "last", "name": "crawl_site", "started_at": now - timedelta(minutes=5)}
    progress = {"tool_progress": {"active_tools": [tool], "completed_count": 3}}
    client.batch([{"op": "heartbeat", "run_id": dead, "body": progress}])

    stopped = start(RESEARCHER, "Full crawl", "Read every page of the archive.")
    client.cancel_run(stopped, reason="It is reading the wrong site.")
    client.cancel_run(stopped, reason="The worker ignores the request.", force=True)

    first = start(REVIEWER, "Review: payments", "Review it.", max_attempts=3, retry_delay_s=0)
    _retry_until_it_completes(client, first)

    asked = start(SUPPORT, "Refund to an old card", "Where is my refund?", customer=CUSTOMERS[0])
    for number, (question, answer) in enumerate(QUESTIONS.items(), start=1):
        client.pause_run(asked, question, id=f"question-{number}")
        client.answer_run(asked, answer, id=f"question-{number}", answered_by="support lead")
        client.resume_run(asked, id=f"question-{number}", worker="support-1")
    client.report_usage(asked, model="in-house-7b", input_tokens=2_400, unpriced=True)
    client.finish_run(asked, output="Refunded 58.00 USD as store credit.")
    with suppress(Forbidden):  # it takes an admin key
        client.refund_run(asked, reason="The customer had to ask twice.")
    client.update_run(asked, annotations={"review": "Should not have needed the second question."})


def _retry_until_it_completes(client: Client, run_id: str) -> None:
    for _ in range(2):
        failed = client.finish_run(run_id, "error", **FAILURES[0])
        assert failed.next_attempt_run_id
        run_id = client.start_run(failed.next_attempt_run_id, worker="platform-2").id
    client.report_usage(run_id, model="swift-2", credits=61_000, tokens=48_000)
    client.finish_run(run_id, output="One comment; approved.")
