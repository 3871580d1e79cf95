"""The registry of run commands. Each one's HTTP route and batch operation are derived from it."""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast, get_args, get_type_hints

from runtally.contract.base import Request
from runtally.contract.workspaces import Scope
from runtally.engine.commands import Command
from runtally.engine.service import Caller

Body = TypeVar("Body", bound=Request)
T = TypeVar("T")

# The second kind has work to do before the command is queued, such as pricing it.
Builder = Callable[[str, Body], Command[T]] | Callable[[str, Body, Caller], Awaitable[Command[T]]]


@dataclass(frozen=True)
class RunCommand(Generic[Body, T]):
    """A command that is addressed to one run. See `run_command`."""

    name: str
    build: Callable[..., Any]
    takes_caller: bool
    body_type: type[Body]
    reply_type: type[T]
    description: str
    operation_id: str | None
    path: str
    tag: str
    scope: Scope
    batchable: bool
    creates: bool

    async def prepare(self, caller: Caller, run_id: str, body: Body) -> Command[T]:
        build = self.build
        built = await build(run_id, body, caller) if self.takes_caller else build(run_id, body)
        return cast("Command[T]", built)


RUN_COMMANDS: dict[str, RunCommand[Any, Any]] = {}


def run_command(
    name: str,
    operation_id: str | None,
    *,
    path: str | None = None,
    tag: str = "Runs",
    scope: Scope = Scope.WRITE,
    batchable: bool = True,
    creates: bool = False,
) -> Callable[[Builder[Body, T]], RunCommand[Body, T]]:
    """Registers a function that builds a `Command` from a run's id and a request's `body`.

    `name` is the batch operation and goes into stored idempotency digests, so it never changes.
    With an `operation_id`, the command is served at `POST /v1/runs/{run}/<path or name>`, and
    the function's docstring describes that route. One that `creates` replies 201 unless retried.
    """

    def register(build: Builder[Body, T]) -> RunCommand[Body, T]:
        if name in RUN_COMMANDS:
            raise ValueError(f"The run command {name} is registered twice")
        hints = get_type_hints(build)
        command = RUN_COMMANDS[name] = RunCommand(
            name=name,
            build=build,
            takes_caller="caller" in hints,
            body_type=hints["body"],
            reply_type=get_args(hints["return"])[0],
            description=inspect.getdoc(build) or "",
            operation_id=operation_id,
            path=path or name,
            tag=tag,
            scope=scope,
            batchable=batchable,
            creates=creates,
        )
        return command

    return register
