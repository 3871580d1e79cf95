"""The workspace's state before the load, for the consistency check and the initial warnings."""

from dataclasses import dataclass
from datetime import datetime

from runtally.client.clients import Client
from runtally.contract.errors import NotFound
from runtally.contract.workspaces import Workspace
from runtally.load.plan import AGENT_PREFIX, LoadPlan


@dataclass(frozen=True)
class Baseline:
    """`other_agent` names an agent that the harness did not create, if the workspace has one."""

    workspace: Workspace
    ledger_seq: int
    balance: int
    latest_start_by_agent: dict[str, datetime | None]
    other_agent: str | None


def read_baseline(client: Client, plan: LoadPlan) -> Baseline:
    entries = client.list_ledger(limit=1).items
    names = (agent.name for agent in client.iter_agents())
    return Baseline(
        workspace=client.get_workspace(),
        ledger_seq=entries[0].seq if entries else 0,
        balance=entries[0].balance_after if entries else 0,
        latest_start_by_agent={agent: _latest_start(client, agent) for agent in plan.agent_names},
        other_agent=next((name for name in names if not name.startswith(AGENT_PREFIX)), None),
    )


def _latest_start(client: Client, agent: str) -> datetime | None:
    try:
        runs = client.list_runs(agent=agent, limit=1).items
    except NotFound:
        return None
    return runs[0].started_at if runs else None
