"""Parses the body of a batch."""

import pickle
from functools import cache
from typing import Any

from msgspec import Raw, defstruct
from msgspec.structs import astuple

from runtally.contract import limits
from runtally.contract.base import Request, Uuid
from runtally.contract.codec.json_text import may_hold_unstorable, storable_tree, without_unstorable
from runtally.contract.codec.payloads import encode_payloads
from runtally.contract.codec.requests import convert_request, decode_request, parse_json
from runtally.contract.commands import Operation
from runtally.contract.errors import InvalidRequest, RuntallyError, TooLarge
from runtally.features.runs.command_registry import RunCommand
from runtally.features.runs.commands import REGISTERED_COMMANDS

BATCHABLE_COMMANDS = {
    name: command for name, command in REGISTERED_COMMANDS.items() if command.batchable
}


class _Envelope(Request):
    """A `Batch` whose commands are not checked yet, so that a bad one fails alone."""

    commands: list[Any]


class _Entry(Request):
    op: Operation
    run_id: Uuid
    body: Any = None


def parse_entries(document: bytes, *, dirty: bool) -> list[Any]:
    """Returns the commands as plain values, with their payloads encoded."""
    try:
        entries = convert_request(parse_json(document), _Envelope, dirty=False).commands
    except UnicodeError:
        raise InvalidRequest("Unknown field. Known: commands.") from None
    if len(entries) > limits.BATCH_COMMANDS:
        raise _too_many(len(entries))
    for entry in entries:
        if isinstance(entry, dict) and "body" in entry:
            encode_payloads(entry["body"], dirty=dirty)
    return entries


def read_entry(values: Any, *, dirty: bool) -> tuple[RunCommand[Any, Any], str, Request]:
    """Returns the command, run id and body of an entry from either parser."""
    if isinstance(values, RuntallyError):
        raise values
    if isinstance(values, bytes):
        values = pickle.loads(values)
    entry = convert_request(values, _Entry, dirty=dirty)
    given = {} if entry.body is None else values["body"]
    command = BATCHABLE_COMMANDS[entry.op]
    return command, entry.run_id.lower(), convert_request(given, command.body_type, dirty=dirty)


def parse_heavy_entries(document: bytes) -> list[bytes | RuntallyError]:
    """`parse_entries`, for a child process. Returns each entry validated and pickled, or its error.

    The serving process then unpickles only valid entries, and only a slice at a time.
    """
    head = decode_request(without_unstorable(document), _counting_envelope())
    if astuple(head.commands)[-1]:
        raise _too_many(f"over {limits.BATCH_COMMANDS}")
    dirty = may_hold_unstorable(document)
    return [_checked(entry, dirty) for entry in parse_entries(document, dirty=dirty)]


def _checked(values: Any, dirty: bool) -> bytes | RuntallyError:
    try:
        read_entry(values, dirty=dirty)
    except RuntallyError as error:
        error.__context__ = None
        return error.with_traceback(None)
    return pickle.dumps(storable_tree(values) if dirty else values)


@cache
def _counting_envelope() -> Any:
    """A type with one more field than a batch may have commands, to count without keeping them."""
    fields = [(f"command_{n}", Raw, Raw()) for n in range(limits.BATCH_COMMANDS + 1)]
    commands = defstruct("Commands", fields, array_like=True)
    return defstruct("Envelope", [("commands", commands)], bases=(Request,))


def _too_many(count: int | str) -> TooLarge:
    return TooLarge(f"The batch has {count} commands, and the limit is {limits.BATCH_COMMANDS}.")
