"""Applies many run commands from one request."""

from typing import Any

from runtally.contract.codec.json_text import is_heavy, may_hold_unstorable
from runtally.contract.commands import BatchReply, BatchResult
from runtally.contract.errors import RuntallyError
from runtally.contract.limits import MIB
from runtally.contract.workspaces import Scope
from runtally.engine.commands import Command, CommandResult, NewFeature, no_reply
from runtally.engine.idempotency import IdempotencyKey, digest_of
from runtally.engine.service import Caller
from runtally.features.runs.batch_parsing import parse_entries, parse_heavy_entries, read_entry

SLICE_COMMANDS = 128
SLICE_BYTES = MIB


async def apply_batch(caller: Caller, document: bytes) -> BatchReply:
    caller.require(Scope.WRITE)
    entries: list[Any]
    if is_heavy(document):
        entries, dirty = await caller.offload(parse_heavy_entries, document, urgent=True), False
    else:
        dirty = may_hold_unstorable(document)
        entries = parse_entries(document, dirty=dirty)
    results: list[BatchResult] = []
    # Validating all entries at once would block the event loop for too long.
    while (first := len(results)) < len(entries):
        results += await _apply_slice(caller, first, entries[first : first + SLICE_COMMANDS], dirty)
    return BatchReply(results=results)


async def _apply_slice(
    caller: Caller, first: int, entries: list[Any], dirty: bool
) -> list[BatchResult]:
    """Applies the entries, or only the first ones if they are large, and returns their results."""
    results: list[BatchResult] = []
    valid: list[tuple[BatchResult, Command[Any]]] = []
    usable: set[NewFeature] = set()
    size_bytes = 0
    for index, values in enumerate(entries, first):
        try:
            result, command = await _build(caller, index, values, dirty)
            if (feature := command.new_feature) and feature not in usable:
                await caller.service.upgrades.require_complete(feature)
                usable.add(feature)
        except RuntallyError as error:
            results.append(BatchResult(status=error.status, problem=error.problem))
            continue
        valid.append((result, command))
        results.append(result)
        size_bytes += command.size_bytes
        if size_bytes >= SLICE_BYTES:
            break

    outcomes = await caller.service.writer.submit_slice(
        caller.workspace_id, [command for _, command in valid]
    )
    for (result, _), outcome in zip(valid, outcomes, strict=True):
        _fill_in(result, outcome)
    return results


async def _build(
    caller: Caller, index: int, values: Any, dirty: bool
) -> tuple[BatchResult, Command[Any]]:
    registered, run_id, body = read_entry(values, dirty=dirty)
    caller.require(registered.scope)
    command = await registered.prepare(caller, run_id, body)
    command.key_name = caller.key.name
    # A batch result includes only the reply's flags, so other replies are not built.
    if "stop" not in registered.reply_type.__struct_fields__:
        command.reply = no_reply
    if caller.idempotency_key is not None:
        key = IdempotencyKey(
            f"batch:{index}:{caller.idempotency_key}",
            digest_of(registered.name, run_id, body),
            "This Idempotency-Key",
        )
        command.idempotency_keys = (key, *command.idempotency_keys)
    return BatchResult(status=201 if registered.creates else 200, run_id=run_id), command


def _fill_in(result: BatchResult, outcome: CommandResult[Any]) -> None:
    if isinstance(outcome, RuntallyError):
        result.status, result.problem = outcome.status, outcome.problem
        return
    if not outcome.fresh:
        result.status = 200
    if outcome.value is not None:
        result.stop, result.priced = outcome.value.stop, getattr(outcome.value, "priced", None)
