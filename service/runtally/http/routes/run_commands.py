"""Derives a route from each registered run command."""

from typing import Any

from runtally.engine.commands import Outcome
from runtally.engine.service import Caller
from runtally.features.runs.command_registry import RunCommand
from runtally.features.runs.commands import REGISTERED_COMMANDS
from runtally.features.runs.service import submit_command
from runtally.http.routing import Route


def _route(command: RunCommand[Any, Any], operation_id: str) -> Route:
    async def handle(caller: Caller, run: str, body: Any) -> Any:
        outcome = await submit_command(caller, run, command, body)
        return outcome if command.creates else outcome.value

    reply: Any = command.reply_type
    return Route(
        operation_id=operation_id,
        method="POST",
        path=f"/v1/runs/{{run}}/{command.path}",
        function=handle,
        hints={
            "caller": Caller,
            "body": command.body_type,
            "return": Outcome[reply] if command.creates else reply,
        },
        scope=command.scope,
        tag=command.tag,
        description=command.description,
    )


COMMAND_ROUTES = [
    _route(command, command.operation_id)
    for command in REGISTERED_COMMANDS.values()
    if command.operation_id
]
