"""Offers a heartbeat to the writer as a row for the statement `store_heartbeats`."""

from msgspec import Struct

from runtally.contract.commands import Heartbeat, HeartbeatReply
from runtally.contract.runs import ActiveTool, RunStatus, ToolProgress
from runtally.engine.commands import DirectUpdate


class _Row(Struct, omit_defaults=True):
    run_id: str
    worker: str | None
    completed_count: int | None = None
    tool_progress: ToolProgress | None = None
    tools: list[str] | None = None


def direct_heartbeat(run_id: str, body: Heartbeat) -> DirectUpdate[HeartbeatReply] | None:
    """None if a tool has no start time, since that depends on the stored progress."""
    row = _Row(run_id, body.worker)
    if (reported := body.tool_progress) is not None:
        tools = []
        for tool in reported.active_tools or ():
            if tool.started_at is None:
                return None
            tools.append(ActiveTool(id=tool.id, name=tool.name, started_at=tool.started_at))
        row.completed_count, row.tools = reported.completed_count, [tool.name for tool in tools]
        row.tool_progress = ToolProgress(
            active_tools=tools,
            completed_count=reported.completed_count,
            last_completed_at=reported.last_completed_at,
        )
    return DirectUpdate("store_heartbeats", run_id, row, _reply)


def _reply(must_stop: bool) -> HeartbeatReply:
    return HeartbeatReply(status=RunStatus.RUNNING, stop=must_stop)
