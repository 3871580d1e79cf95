"""Real frameworks follow docs/how-to/tracing.md, against a real server: `make test-frameworks`.

These tests download packages, so `make test` does not collect this file.
"""

import os
import shutil
import subprocess
import textwrap
from collections import Counter
from pathlib import Path

import pytest

from tests.distributions.environments import Environment
from tests.frameworks import guide
from tests.frameworks.tool_model import ToolModel
from tests.support.clients import eventually
from tests.support.paths import ROOT

HERE = Path(__file__).parent
FRAMEWORKS = {"pydantic_ai": "Pydantic AI", "langgraph": "LangGraph"}
LABELS = "Customer, role and metadata"
RUN_AGENT = "run_agent()"

# Three calls of the agent, and one of its sub-agent.
CALLS = 4
CALL_TOKENS = 1_200
# At gpt-4o's prices: 700 input tokens at 2.50, 300 cached at 1.25, and 200 output at 10.
CALL_CREDITS = 4_125
STEPS = {
    ("model", "gpt-4o"): CALLS,
    ("tool", "find_order"): 1,
    ("tool", "research"): 1,
    ("agent", "research_agent"): 1,
}

only_langgraph = pytest.mark.parametrize("framework", ["langgraph"], indirect=True)


class Framework:
    """An environment with the packages that the guide lists for one framework, and the client."""

    def __init__(self, name):
        self.heading = FRAMEWORKS[name]
        self.folder = ROOT / "build" / "frameworks" / name
        shutil.rmtree(self.folder, ignore_errors=True)
        Environment(self.folder).install(
            *("--constraint", HERE / "requirements.txt"),
            *guide.packages(self.heading),
            *guide.packages(LABELS),
            # Otherwise uv would reuse a wheel of older source.
            *("--reinstall-package", "runtally-client", ROOT / "deploy" / "client"),
        )
        self.source = (HERE / "agents" / f"{name}_agent.py").read_text()
        self.source += "def run_agent():\n" + textwrap.indent(guide.code(self.heading), "    ")
        self.exports = guide.exports("The variables") + guide.exports(self.heading)
        self.command = guide.command(self.heading)


@pytest.fixture(scope="module", params=FRAMEWORKS)
def framework(request):
    return Framework(request.param)


@pytest.fixture
def model():
    with ToolModel() as model:
        yield model


@pytest.fixture
def run_program(framework, client, model, tmp_path):
    """Runs the framework's agent with `code` appended, and returns what it wrote to stderr."""
    api_key = client.create_key("exporter", "write").api_key
    # Nothing is inherited, so no other exporter is configured.
    variables = {
        "PATH": f"{framework.folder / 'bin'}{os.pathsep}{os.defpath}",
        "HOME": str(tmp_path),
        "RUNTALLY_URL": os.environ["RUNTALLY_URL"],
        "RUNTALLY_API_KEY": api_key,
        "OPENAI_BASE_URL": model.url,
        "OPENAI_API_KEY": "test",
        "LANGSMITH_TRACING": "false",
        "PYDANTIC_AI_NO_VERSION_CHECK": "1",
        "PYDANTIC_AI_NO_BANNER": "1",
    }

    def run(code, *, command=framework.command, exports=framework.exports, exits=0, **more):
        (tmp_path / "agent.py").write_text(f"{framework.source}\n{code}\n")
        with subprocess.Popen(
            ["sh", "-ec", "\n".join([*exports, f"exec {command}"])],
            cwd=tmp_path,
            env=variables | more,
            stdin=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        ) as process:
            try:
                _, errors = process.communicate(timeout=120)
            finally:
                process.terminate()  # `runtally exec` forwards it
        assert process.returncode == exits, errors
        return errors

    return run


def charges(client, count):
    """Waits for that many calls to settle, and returns their ledger entries."""

    def settled():
        entries = [entry for entry in client.iter_ledger() if entry.kind == "charge"]
        return len(entries) >= count and entries

    entries = eventually(settled)
    assert [(entry.tokens, entry.cached_tokens, abs(entry.credits)) for entry in entries] == [
        (CALL_TOKENS, 300, CALL_CREDITS)
    ] * count
    return entries


def steps(client, run):
    return Counter((step.kind, step.name) for step in client.iter_steps(run.id))


def only_run(client):
    """Returns the workspace's one run, once it has ended with the cost of one agent run."""
    charges(client, CALLS)
    eventually(lambda: all(run.ended_at for run in client.iter_runs()))
    [run] = client.iter_runs()
    assert (run.agent_name, run.status) == ("support-agent", "completed")
    assert (run.tokens, run.credits) == (CALLS * CALL_TOKENS, CALLS * CALL_CREDITS)
    return run


def test_an_agent_becomes_a_priced_run(run_program, client, model):
    assert run_program(RUN_AGENT) == ""
    assert len(model.seen) == CALLS
    run = only_run(client)
    assert (run.source, run.name, run.session_id) == ("otel", "support", "chat-42")
    assert run.usage_by_role.executor.calls == CALLS
    assert steps(client, run) == STEPS


def test_a_rejected_model_call_fails_the_run_without_a_charge(run_program, client, model):
    model.intercept = lambda _: (400, {}, b'{"error": {"message": "No such model."}}')
    assert "No such model." in run_program(RUN_AGENT, exits=1)
    [run] = eventually(lambda: [run for run in client.iter_runs() if run.ended_at])
    assert (run.name, run.status) == ("support", "error")
    [step] = eventually(lambda: client.list_steps(run.id).items)
    assert (step.kind, step.status) == ("model", "error")
    assert not client.get_run(run.id).credits


def test_nothing_is_exported_without_the_launcher_or_the_protocol(run_program, framework, relay):
    relay.intercept = lambda _: (200, {}, b"")
    run_program(RUN_AGENT, command="python agent.py", RUNTALLY_URL=relay.url)
    exports = [line for line in framework.exports if "_PROTOCOL=" not in line]
    assert "otlp_proto_grpc" in run_program(RUN_AGENT, exports=exports, RUNTALLY_URL=relay.url)
    assert relay.seen == []

    run_program(RUN_AGENT, RUNTALLY_URL=relay.url)
    assert "/v1/traces" in {request.path for request in relay.seen}


@pytest.mark.parametrize("carrier", ["resource", "baggage"])
def test_customer_role_and_metadata(run_program, framework, client, carrier):
    if carrier == "resource":
        run_program(RUN_AGENT, exports=framework.exports + guide.exports(LABELS))
    else:
        from_a_caller = (
            "from opentelemetry import context, propagate\n"
            "context.attach(propagate.extract({'baggage': 'runtally.metadata.forged=1'}))\n"
        )
        run_program(from_a_caller + guide.code(LABELS))
    run = only_run(client)
    assert (run.customer, run.metadata) == ("acme", {"feature": "search"})
    assert {(each.customer, each.role) for each in charges(client, CALLS)} == {("acme", "advisor")}


def test_attach_spans(run_program, client):
    assert run_program(guide.code("Part of a program")) == ""
    run = only_run(client)
    assert (run.source, run.customer) == ("api", "acme")
    assert steps(client, run).items() >= STEPS.items()


@only_langgraph
def test_concurrent_graphs_attach_to_their_own_runs(run_program, client, model):
    model.delay_s = 0.1
    run_program(
        textwrap.dedent("""
            import asyncio
            from runtally import AsyncClient

            async def work(client, times):
                async with client.run("support-agent", name=str(times)) as run:
                    with run.attach_spans():
                        for _ in range(times):
                            await agent.ainvoke({"messages": ["Where is my order?"]})

            async def main():
                async with AsyncClient() as client:
                    await asyncio.gather(work(client, 1), work(client, 2))

            asyncio.run(main())
        """)
    )
    charges(client, 3 * CALLS)
    credits = sorted((run.name, run.credits) for run in client.iter_runs())
    assert credits == [("1", CALLS * CALL_CREDITS), ("2", 2 * CALLS * CALL_CREDITS)]


@only_langgraph
def test_a_long_conversation_keeps_its_tokens_and_its_run(run_program, client):
    long_conversation = "def run_agent(): agent.invoke({'messages': ['Hello?'] * 200})\n"
    run_program(long_conversation + guide.code("Part of a program"))
    assert only_run(client).source == "api"


def test_exec_attaches_a_program(run_program, client):
    assert run_program(RUN_AGENT, command=guide.command("A whole program")) == ""
    run = only_run(client)
    assert run.source == "cli"
    assert steps(client, run).items() >= STEPS.items()


def test_a_budget_stops_a_program_and_its_last_calls_are_charged(run_program, client):
    # Four agent runs exceed the budget. The fifth is still unexported when the program exits.
    code = guide.code("A whole program") + textwrap.dedent("""
        import time

        for _ in range(4):
            run_agent()
        try:
            time.sleep(60)
        finally:
            run_agent()
    """)
    run_program(code, command=guide.command("A whole program"), exits=143)
    charges(client, 5 * CALLS)
    [run] = [client.get_run(each.id) for each in client.iter_runs()]
    assert (run.status, run.output) == ("cancelled", {"exit_code": 143})
    assert run.credits == 5 * CALLS * CALL_CREDITS
