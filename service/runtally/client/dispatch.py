"""Sends the background sender's commands, individually or as one batch request."""

from typing import NamedTuple

from runtally.client.routes.runs import run_path
from runtally.client.session import HttpSession
from runtally.contract.base import Reply
from runtally.contract.commands import BatchReply, BatchResult, Operation
from runtally.contract.errors import RateLimited, RuntallyError

# The service prioritizes single commands over batches, so a few are faster sent individually.
MAX_UNBATCHED_COMMANDS = 4


class OutgoingCommand(NamedTuple):
    op: Operation
    run_id: str
    body: object


class _CommandReply(Reply):
    stop: bool | None = None
    priced: bool | None = None


async def send_commands(session: HttpSession, commands: list[OutgoingCommand]) -> list[BatchResult]:
    """Returns a result for each command. Raises only transient errors, such as an outage."""
    # Steps must not cost a request of their own.
    has_steps = any(command.op is Operation.STEPS for command in commands)
    if has_steps or len(commands) > MAX_UNBATCHED_COMMANDS:
        body = {"commands": [command._asdict() for command in commands]}
        try:
            return (await session.call("POST", "/v1/batch", BatchReply, body=body)).results
        except RuntallyError as error:  # one command may be the cause, so retry each individually
            _raise_if_transient(error)
    results = {index: await _send_one(session, commands[index]) for index in _order(commands)}
    return [results[index] for index in range(len(commands))]


def _order(commands: list[OutgoingCommand]) -> list[int]:
    """Puts heartbeats first, so that a command which keeps getting a 503 cannot starve them."""
    new_runs = {command.run_id for command in commands if command.op is Operation.CREATE}

    def can_go_first(command: OutgoingCommand) -> bool:
        return command.op is Operation.HEARTBEAT and command.run_id not in new_runs

    return sorted(range(len(commands)), key=lambda index: not can_go_first(commands[index]))


async def _send_one(session: HttpSession, command: OutgoingCommand) -> BatchResult:
    path = "/v1/runs" if command.op is Operation.CREATE else run_path(command.run_id, command.op)
    try:
        reply = await session.call("POST", path, _CommandReply, body=command.body)
    except RuntallyError as error:
        _raise_if_transient(error)
        return BatchResult(status=error.status, problem=error.problem)
    return BatchResult(status=200, stop=reply.stop, priced=reply.priced)


def _raise_if_transient(error: RuntallyError) -> None:
    """Treats a 500 as permanent: retrying that command would block the queue forever."""
    if error.status > 500 or isinstance(error, RateLimited):
        raise error
