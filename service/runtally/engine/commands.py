"""Commands, and how one is executed on a unit of work."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from runtally.contract.errors import IdempotencyConflict, RuntallyError
from runtally.engine.idempotency import DIGEST_VERSION, IdempotencyKey
from runtally.engine.unit_of_work import UnitOfWork
from runtally.models.workspaces import IdempotencyRecord

T = TypeVar("T")

# The subject of a command that found nothing to do. Its idempotency keys stay unused.
NO_SUBJECT = "-"


class NewFeature(NamedTuple):
    """A feature that stays off while a replica of an older release may be running."""

    # Starts the error's sentence, as in "Retrying runs".
    name: str
    # The number of the migration that came with it, so that later upgrades do not turn it off.
    since_version: int


class DirectUpdate(Struct, Generic[T]):
    """A command as one `row` of a statement's input. See `direct_updates`."""

    statement: str
    key: str
    row: Struct
    reply: Callable[[Any], T]


class Command(Struct, Generic[T]):
    """One change to a workspace."""

    # Makes the change, and returns its subject: the id of what it created or changed.
    apply: Callable[[UnitOfWork], str]
    # Builds the caller's reply from the subject. It runs for retries too.
    reply: Callable[[UnitOfWork, str], T]
    idempotency_keys: tuple[IdempotencyKey, ...] = ()
    # The size of its payloads, which bounds a commit.
    size_bytes: int = 0
    # Reads what `apply` will probably need. Only an optimisation: it saves a dry run of `apply`.
    prefetch: Callable[[UnitOfWork], object] | None = None
    # Runs in place of `apply` for a retry.
    on_retry: Callable[[UnitOfWork, str], None] | None = None
    # Does what `apply` and `reply` would, in the plain case. Only an optimisation.
    direct: DirectUpdate[T] | None = None
    # Set if a replica of an older release would undo the command.
    new_feature: NewFeature | None = None
    # The name of the API key that sent it.
    key_name: str | None = None


class Outcome(Struct, Generic[T]):
    """A command's reply. `fresh` is false for a retry."""

    value: T
    fresh: bool


# An outcome, or the error that rejected the command.
CommandResult = Outcome[T] | RuntallyError


def no_reply(_: UnitOfWork, __: str) -> None:
    """The `reply` of a command whose caller needs to know only that it was applied."""


def command_from(rule: Callable[[UnitOfWork], Any], size_bytes: int = 0) -> Command[Any]:
    """Makes a command whose reply is the rule's result. It cannot have an idempotency key."""
    return Command(rule, lambda _, result: result, size_bytes=size_bytes)


def collect_keys(uow: UnitOfWork, commands: Iterable[Command[Any]]) -> None:
    """Collects the keys that these commands read, so one query can load them."""
    for command in commands:
        for key in command.idempotency_keys:
            uow.get(IdempotencyRecord, key.key)
        with suppress(RuntallyError):
            if command.prefetch is not None:
                command.prefetch(uow)
            else:
                uow.begin_command(command.key_name)
                command.apply(uow)


def execute(uow: UnitOfWork, command: Command[T]) -> CommandResult[T]:
    """Returns the command's outcome, or rolls it back and returns the error that rejected it."""
    uow.begin_command(command.key_name)
    try:
        return _apply_once(uow, command)
    except RuntallyError as error:
        uow.roll_back_command()
        return error.with_traceback(None)


def _apply_once(uow: UnitOfWork, command: Command[T]) -> Outcome[T]:
    subject = None
    new_keys = []
    for key in command.idempotency_keys:
        record = uow.get(IdempotencyRecord, key.key)
        if record is None:
            new_keys.append(key)
        elif key.matches(uow, record):
            subject = record.subject
        elif key.label is not None:
            raise IdempotencyConflict(
                f"{key.label} was already used with different content. "
                "Send the same content to retry, or use a new one."
            )

    fresh = subject is None
    if subject is None:
        subject = command.apply(uow)
        uow.drop_erased_texts()
    elif command.on_retry is not None:
        command.on_retry(uow, subject)
    for key in new_keys if subject != NO_SUBJECT else ():
        uow.save(
            IdempotencyRecord(
                key=key.key, digest=key.digest, digest_version=DIGEST_VERSION, subject=subject
            )
        )
    return Outcome(command.reply(uow, subject), fresh)
