"""Measures each statement that a test causes, in buffers read."""

import json
import re
from hashlib import md5

import pytest

from runtally.engine.postgres.database import Session
from runtally.engine.postgres.statements import statement
from tests.support.databases import CITUS_WORKERS


@pytest.fixture
def buffers(monkeypatch):
    """The cost of each statement, on the connection and with the plan that it really used."""
    costs = []
    run = Session.rows
    measured = ("SELECT", "WITH sized", "WITH item", "WITH updated_", "WITH clock")
    measured += ("WITH sums", "WITH found", "WITH slice", "DELETE FROM events")
    if not CITUS_WORKERS:  # Citus cannot analyze an INSERT whose rows come from the coordinator
        measured += ("WITH saved_", "WITH moved")

    async def explained(session, query, /, **values):
        parsed = statement(query) if isinstance(query, str) else query
        spans_shards = CITUS_WORKERS and "workspace_id" not in values
        if parsed.text.startswith(measured) and values and not spans_shards:
            cost = _cost_on_a_worker if CITUS_WORKERS else _cost
            costs.append((await cost(session.connection, parsed, values), parsed.text))
        return await run(session, query, **values)

    monkeypatch.setattr(Session, "rows", explained)
    return costs


async def _cost(connection, query, values):
    """The worse of two plans: one made while the tables were small, and one made now."""
    old = f"probe_{md5(query.text.encode()).hexdigest()}"
    if not await connection.fetchval("SELECT 1 FROM pg_prepared_statements WHERE name = $1", old):
        await connection.execute(f"PREPARE {old} AS {query.text}")
    await connection.execute(f"PREPARE anew AS {query.text}")
    arguments = ", ".join(_literal(value) for value in query.arguments(values))
    explain = "EXPLAIN (ANALYZE, BUFFERS, FORMAT JSON) EXECUTE"
    plans = [await _dry_run(connection, f"{explain} {name}({arguments})") for name in (old, "anew")]
    await connection.execute("DEALLOCATE anew")
    tops = [json.loads(plan[0][0])[0]["Plan"] for plan in plans]
    return max(top["Shared Hit Blocks"] + top["Shared Read Blocks"] for top in tops)


async def _cost_on_a_worker(connection, query, values):
    """Citus must send the whole statement to one shard, which plans it anew each time."""
    explain = f"EXPLAIN (ANALYZE, BUFFERS) {query.text}"
    lines = await _dry_run(connection, explain, *query.arguments(values))
    plan = "\n".join(line for (line,) in lines)
    assert re.findall(r"Task Count: (\d+)", plan) == ["1"], plan
    top = re.search(r"Node: host=.*?Buffers: shared ([^\n]*)", plan, re.S)
    assert top, plan
    return sum(map(int, re.findall(r"(?:hit|read)=(\d+)", top[1])))


async def _dry_run(connection, text, *arguments):
    """EXPLAIN ANALYZE executes its statement, so a write is rolled back."""
    if not connection.is_in_transaction():
        return await connection.fetch(text, *arguments)
    await connection.execute("SAVEPOINT dry_run")
    rows = await connection.fetch(text, *arguments)
    await connection.execute("ROLLBACK TO dry_run")
    return rows


def _literal(value):
    if isinstance(value, list | tuple):
        value = (
            "{"
            + ",".join("NULL" if item is None else json.dumps(str(item)) for item in value)
            + "}"
        )
    return "NULL" if value is None else "'" + str(value).replace("'", "''") + "'"
