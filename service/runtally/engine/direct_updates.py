"""Commits a batch as one statement, with no load and no unit of work, if its commands offer that.

The statement takes the workspace's lock, applies the commands that are a plain case, and returns a
row for each of them: its key, and one value. The others are untouched, and run their rules.
"""

from typing import Any

import msgspec

from runtally.engine.commands import Command, DirectUpdate, Outcome
from runtally.engine.postgres.database import Session
from runtally.engine.postgres.outages import Cause, cause_of

_encode = msgspec.json.Encoder().encode


def of(commands: list[Command[Any]]) -> list[DirectUpdate[Any]]:
    """Returns the commands' updates if one statement can apply them all, and otherwise none."""
    updates = [each.direct for each in commands if each.direct and not each.idempotency_keys]
    # An UPDATE changes a row only once.
    keys = {each.key for each in updates if each.statement == updates[0].statement}
    return updates if len(keys) == len(commands) else []


async def commit(
    session: Session, workspace_id: str, updates: list[DirectUpdate[Any]]
) -> list[Outcome[Any] | None]:
    """Returns each update's outcome, or None if it was not applied."""
    document = _encode([update.row for update in updates]).decode()
    try:
        rows = await session.rows(updates[0].statement, workspace_id=workspace_id, rows=document)
    except Exception as error:
        # Bad data, or a conflict where the database's default isolation level is a stricter one.
        if cause_of(error) not in (None, Cause.ABORTED):
            raise
        rows = []
    values = dict(rows)
    return [
        Outcome(each.reply(values[each.key]), fresh=True) if each.key in values else None
        for each in updates
    ]
