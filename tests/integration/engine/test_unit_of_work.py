"""A rejected command changes nothing, and an accepted one writes exactly what it changed."""

import json
from datetime import UTC, datetime
from uuid import uuid4

import pytest

from runtally.contract.credits import EntryKind
from runtally.contract.errors import InvalidRequest, RuntallyError
from runtally.contract.runs import RunStatus
from runtally.engine import persistence
from runtally.engine.commands import Command, command_from, no_reply
from runtally.engine.idempotency import idempotent_by
from runtally.features.common import require_run
from runtally.features.credits.rules import ledger
from runtally.features.runs.rules.endings import end_run
from runtally.features.runs.rules.transitions import save_payload
from runtally.models.alerts import AlertRuleState
from runtally.models.credits import HoldState
from runtally.models.customers import CustomerState
from runtally.models.marks import StoredMark
from runtally.models.records import Record
from runtally.models.runs import RunState
from runtally.models.uploads import UploadLink
from runtally.models.webhooks import WebhookState
from runtally.models.workspaces import AgentState, KeyState, WorkspaceState
from tests.support.api import ok
from tests.support.uploads import uploaded

UPDATABLE = [StoredMark, RunState, HoldState, AgentState, KeyState, UploadLink, CustomerState]
UPDATABLE += [AlertRuleState, WebhookState, WorkspaceState]


async def all_rows(sql):
    tables = await sql.fetch("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    return {name: sorted(map(str, await sql.fetch(f"TABLE {name}"))) for (name,) in tables}


def change_everything(run_id):
    def rule(uow):
        run = require_run(uow, run_id)
        run.name, run.worker = "changed", "intruder"
        uow.workspace.prepaid = True
        uow.tick()
        ledger.post_entry(uow, EntryKind.GRANT, 5)
        save_payload(uow, run, "output", b"1")
        end_run(uow, run, RunStatus.COMPLETED)
        return run_id

    return rule


def then_reject(rule):
    def rejecting(*arguments):
        rule(*arguments)
        raise InvalidRequest("No.")

    return rejecting


def set_field(run_id, **fields):
    def rule(uow):
        for name, value in fields.items():
            setattr(require_run(uow, run_id), name, value)

    return command_from(rule)


@pytest.mark.parametrize("failing", ["apply", "reply"])
async def test_a_rejected_command_stores_nothing(service, api, sql, failing):
    run = await api.running()
    command = Command(change_everything(run["id"]), no_reply, idempotent_by("key", 1))
    setattr(command, failing, then_reject(getattr(command, failing)))
    before = await all_rows(sql)
    with pytest.raises(InvalidRequest):
        await service.writer.submit(api.workspace_id, command)
    assert await all_rows(sql) == before

    await service.writer.submit(api.workspace_id, command_from(change_everything(run["id"])))
    changed = {name for name, rows in (await all_rows(sql)).items() if rows != before[name]}
    assert changed == {"workspaces", "runs", "run_payloads", "run_counts", "events", "ledger"}


async def test_a_rollback_keeps_the_other_commands_of_its_batch(service, api):
    run_id = (await api.running())["id"]
    commands = [
        set_field(run_id, name="first"),
        Command(then_reject(change_everything(run_id)), no_reply),
        command_from(lambda uow: (require_run(uow, run_id).name, uow.workspace.balance)),
        set_field(run_id, worker="last"),
    ]
    results = await service.writer.submit_slice(api.workspace_id, commands)
    assert results[2].value == ("first", 0)
    run = await api.reread({"id": run_id})
    assert (run["status"], run["name"], run["worker"]) == ("running", "first", "last")
    assert [event["seq"] for event in (await api.read("/v1/events"))["items"]] == [1]


async def test_changes_can_be_kept_on_rejection_only_before_any_other(service, api):
    run = await api.running()

    def keep_then_change(uow):
        with uow.kept_on_rejection():
            stored = require_run(uow, run["id"])
            stored.name = "kept"
        stored.worker = "rolled back"

    def change_then_keep(uow):
        require_run(uow, run["id"]).worker = "sneaked in"
        with uow.kept_on_rejection():
            pass

    for rule, message in (keep_then_change, "No."), (change_then_keep, "The service failed"):
        with pytest.raises(RuntallyError, match=message):
            await service.writer.submit(api.workspace_id, command_from(then_reject(rule)))
    stored = await api.reread(run)
    assert (stored["name"], stored["worker"]) == ("kept", "w1")


async def test_a_field_that_no_rule_changes_yet_is_stored_and_can_be_cleared(service, api):
    run = await api.running(name="old", metadata={"a": "1"})
    started_at = datetime(2025, 1, 1, tzinfo=UTC)
    command = set_field(run["id"], name=None, metadata={"b": "2"}, started_at=started_at)
    await service.writer.submit(api.workspace_id, command)
    stored = await api.reread(run)
    assert "name" not in stored
    assert (stored["metadata"], stored["started_at"]) == ({"b": "2"}, "2025-01-01T00:00:00Z")


def test_every_updatable_record_is_tested_below():
    assert {kind for kind in Record.__subclasses__() if kind.primary_key} == set(UPDATABLE[:-1])


@pytest.mark.parametrize("kind", UPDATABLE)
async def test_a_record_matches_its_table(sql, kind):
    columns = await sql.fetchval(
        "SELECT array_agg(attname::text) FROM pg_attribute"
        " WHERE attrelid = $1::text::regclass AND attnum > 0 AND NOT attisdropped",
        kind.table,
    )
    not_loaded = {"workspace_id", "created_at"} if kind is WorkspaceState else {"workspace_id"}
    assert set(kind.__struct_fields__) == set(columns) - not_loaded
    key = await sql.fetchval(
        "SELECT pg_get_constraintdef(oid) FROM pg_constraint"
        " WHERE conrelid = $1::text::regclass AND contype = 'p'",
        kind.table,
    )
    assert key.replace('"', "") == f"PRIMARY KEY ({', '.join(('workspace_id', *kind.primary_key))})"


async def test_reads_return_every_field_of_a_run():
    """They build a run's JSON by hand, for speed. Only lists read the stored reply."""
    text = persistence.source("run_json")
    assert [name for name in RunState.__struct_fields__ if f'"{name}":' not in text] == ["reply"]


async def test_a_write_keeps_the_json_keys_of_a_newer_release(api, sql):
    runs = [await api.running(budget=100) for _ in range(2)]
    for run in runs:
        await api.do(run, "pause", id="q", question="?")
    newer = """budget = (budget::jsonb || '{"newer": 1}')::json,
        limits = (limits::jsonb || '{"newer": 1}')::json,
        pause = (pause::jsonb || '{"newer": 1}')::json"""
    await sql.execute(f"UPDATE runs SET {newer}")

    # In one commit, so that the column which one run changes is in the other's statement too.
    results = await api.batch(
        ("heartbeat", runs[0]["id"], {"tool_progress": {"completed_count": 1}}),
        ("answer", runs[1]["id"], {"id": "q", "answer": "yes"}),
    )
    assert [result["status"] for result in results] == [200, 200]
    rows = await sql.fetch("SELECT budget, limits, pause FROM runs ORDER BY started_at")
    kept = [["newer" in json.loads(column) for column in row] for row in rows]
    assert kept == [[True, True, True], [True, True, False]]


async def test_a_command_that_changes_nothing_writes_nothing(api, sql):
    run = await api.do(await api.running(), "finish", status="completed")
    test_run = await uploaded(api, "p", key="build")
    versions = "SELECT xmin::text FROM runs UNION ALL SELECT xmin::text FROM workspaces"
    before = await sql.fetch(versions)
    await api.do(run, "heartbeat")
    assert (await uploaded(api, "p", 200, key="build"))["id"] == test_run["id"]
    ok(await api.patch("/v1/workspace", json={"prepaid": False}))
    assert await sql.fetch(versions) == before


async def test_an_update_that_misses_its_row_fails_the_command(service, api, sql, monkeypatch):
    run, save = await api.running(), persistence.save

    async def save_after_a_stray_delete(*arguments):
        await sql.execute("DELETE FROM runs")
        await save(*arguments)

    monkeypatch.setattr(persistence, "save", save_after_a_stray_delete)
    assert (await api.command(run, "finish", status="completed")).status_code == 500


@pytest.mark.parametrize("mistake", ["primary key", "nested value"])
async def test_a_change_that_cannot_be_stored_fails_the_command(service, api, mistake):
    run = await api.running(metadata={"a": "1"})

    def rule(uow):
        if mistake == "primary key":
            require_run(uow, run["id"]).id = str(uuid4())
        else:
            require_run(uow, run["id"]).metadata["a"] = "2"

    with pytest.raises(RuntallyError, match="The service failed"):
        await service.writer.submit(api.workspace_id, command_from(rule))
