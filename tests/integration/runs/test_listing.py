"""Listing runs: filters, the overview, cursors and the shape of a listed run."""

import json
import random
from datetime import UTC, datetime, timedelta
from uuid import UUID

import jsonschema
import pytest

from runtally.contract.codec.cursors import write_cursor
from runtally.engine.postgres.statements import source
from runtally.features.runs.queries import pages
from runtally.models.records import HIGHEST_ID, LOWEST_ID
from tests.support.api import ok, rejected
from tests.support.reference import list_runs_schema

EPOCH = datetime(2026, 1, 1, tzinfo=UTC)


def ids(runs):
    return [run["id"] for run in runs]


def at(minute):
    return (EPOCH + timedelta(minutes=minute)).strftime("%Y-%m-%dT%H:%M:%SZ")


async def create_sample_runs(api, count, seed=1):
    """Creates runs in every state, many with equal start times. Returns them newest first."""
    rng = random.Random(seed)
    commands, run_ids = [], []
    for _ in range(count):
        run_id = str(UUID(int=rng.getrandbits(128)))
        body = {
            "agent": rng.choice(["busy", "busy", "quiet"]),
            "started_at": at(rng.randrange(count // 8)),
            "session_id": f"s{rng.randrange(count // 4)}",
            "origin": rng.choice(["user", "email"]),
            "name": rng.choice(["x", "y", None]),
            "metadata": {"team": rng.choice("ab"), "url": f"http://{rng.choice('ab')}"},
            "parent_run_id": rng.choice(run_ids[:3]) if run_ids and rng.random() < 0.2 else None,
        }
        steps = [
            ("start", {"worker": rng.choice(["w1", "w2"])}),
            ("heartbeat", {"tool_progress": {"active_tools": [{"id": "1", "name": "t"}]}}),
            ("usage", {"id": "u", "role": "advisor", "credits": 3}),
            ("pause", {"id": "q", "question": "?"}),
            ("answer", {"id": "q", "answer": 1}),
        ][: rng.randrange(6)]
        steps += rng.choice(
            [
                *([], [], []),
                [("finish", {"status": "completed"})],
                [("finish", {"status": "error", "error": {"class": "upstream_error"}})],
                [("finish", {"status": "cancelled"})],
            ]
        )
        commands += [("create", run_id, body), *((op, run_id, body) for op, body in steps)]
        run_ids.append(run_id)
    for first in range(0, len(commands), 1_000):
        await api.batch(*commands[first : first + 1_000])
    for number, status in enumerate(["passed", "failed", "error"]):
        upload = {"agent": "quiet", "results": [{"name": "t", "status": status}], "source": "ci"}
        upload |= {"key": f"k{number}", "branch": "main", "commit": f"c{number}"}
        ok(await api.post("/v1/test-runs", json=upload | {"started_at": at(number)}), 201)
    for run_id in run_ids[::3]:
        annotations = {"vote": rng.choice(["up", "down"]), "see": f"http://{rng.choice('ab')}"}
        ok(await api.patch(f"/v1/runs/{run_id}", json={"annotations": annotations}))
    runs = await api.paginate("/v1/runs", limit=100)
    assert len(runs) == count + 3
    assert runs == sorted(runs, key=lambda run: (run["started_at"], run["id"]), reverse=True)
    return runs


def in_order(order, newest_first):
    return ids(newest_first)[:: 1 if order == "newest" else -1]


@pytest.mark.parametrize("order", ["newest", "oldest"])
@pytest.mark.parametrize("budget_s", [0, 60])
async def test_filters_alone_and_in_pairs_give_exactly_the_matching_runs(
    api, monkeypatch, budget_s, order
):
    monkeypatch.setattr(pages, "RUNS_PER_SCAN", 13)
    monkeypatch.setattr(pages, "SCAN_BUDGET_S", budget_s)
    runs = await create_sample_runs(api, 80)
    parent = next(run["parent_run_id"] for run in runs if "parent_run_id" in run)
    equality_filters = {
        "kind": "agent",
        "name": "x",
        "origin": "email",
        "source": "ci",
        "worker": "w1",
        "session_id": runs[0]["session_id"],
        "parent_run_id": parent,
        "cause": "upstream_error",
        "input_status": "pending",
        "key": "k1",
        "branch": "main",
        "commit": "c2",
    }
    filters = [
        ({name: x}, lambda run, name=name, x=x: run.get(name) == x)
        for name, x in equality_filters.items()
    ]
    filters += [
        ({"agent": "QUIET"}, lambda run: run["agent_name"] == "quiet"),
        ({"status": "Queued,canceled"}, lambda run: run["status"] in ("queued", "cancelled")),
        ({"has_parent": "true"}, lambda run: "parent_run_id" in run),
        ({"has_failures": "true"}, lambda run: run.get("commit") in ("c1", "c2")),
        ({"metadata": "url:http://a"}, lambda run: run["metadata"].get("url") == "http://a"),
        (
            {"annotation": ["vote:up", "see:http://a"]},
            lambda run: run["annotations"] == {"vote": "up", "see": "http://a"},
        ),
        ({"started_after": at(3)}, lambda run: run["started_at"] > at(3)),
        ({"started_before": at(6)}, lambda run: run["started_at"] < at(6)),
    ]

    async def listed(**query):
        return ids(await api.paginate("/v1/runs", order=order, **query))

    assert await listed(limit=7) == in_order(order, runs)
    for query, matches in filters:
        expected = in_order(order, filter(matches, runs))
        assert 0 < len(expected) < len(runs), query
        assert await listed(limit=7, **query) == expected, query
    rng = random.Random(2)
    for (one, matches), (other, other_matches) in (rng.sample(filters, 2) for _ in range(50)):
        expected = in_order(order, (run for run in runs if matches(run) and other_matches(run)))
        assert await listed(limit=5, **one, **other) == expected, (one, other)


async def test_a_sparse_filter_scans_until_its_time_is_up(api, monkeypatch):
    monkeypatch.setattr(pages, "RUNS_PER_SCAN", 5)
    rare = await api.create(metadata={"trace": "1"}, started_at=at(0))
    for minute in range(1, 23):
        await api.create(started_at=at(minute))

    monkeypatch.setattr(pages, "SCAN_BUDGET_S", 60)
    page = await api.read("/v1/runs", metadata="trace:1")
    assert (ids(page["items"]), "next_cursor" in page) == ([rare["id"]], False)
    monkeypatch.setattr(pages, "SCAN_BUDGET_S", 0)
    page = await api.read("/v1/runs", metadata="trace:1")
    assert (page["items"], "next_cursor" in page) == ([], True)
    assert await api.read("/v1/runs", metadata="trace:1", started_after=at(20)) == {"items": []}


async def test_the_overview_is_the_newest_hundred_and_older_live_runs(api):
    runs = [run for run in await create_sample_runs(api, 240) if "parent_run_id" not in run]
    older = [run for run in runs[100:] if "ended_at" not in run]
    assert any(run.get("input_expired") for run in older)
    expected = runs[:100] + [run for run in older if not run.get("input_expired")]
    for limit in (100, 50, 33):
        for order in ("newest", "oldest"):
            listed = await api.paginate("/v1/runs", view="overview", order=order, limit=limit)
            assert ids(listed) == in_order(order, expected)

    page = await api.read("/v1/runs", view="overview", limit=60)
    seen = page["items"]
    await api.create()
    backdated = await api.create(started_at=runs[80]["started_at"])
    while "next_cursor" in page:
        page = await api.read("/v1/runs", view="overview", cursor=page["next_cursor"])
        seen += page["items"]
    assert [run_id for run_id in ids(seen) if run_id != backdated["id"]] == ids(expected)


async def test_a_full_last_page_has_no_cursor(api):
    for _ in range(4):
        await api.create()
    first = await api.read("/v1/runs", limit=2)
    last = await api.read("/v1/runs", limit=2, cursor=first["next_cursor"])
    assert (len(last["items"]), "next_cursor" in last) == (2, False)


async def test_a_corrupt_cursor_or_one_from_another_list_is_rejected(api, connect):
    for _ in range(2):
        await api.create()
    cursor = (await api.read("/v1/runs", limit=1))["next_cursor"]
    corrupted = [cursor[:n] + "AB"[cursor[n] == "A"] + cursor[n + 1 :] for n in range(len(cursor))]
    for bad in (*corrupted, cursor[:-1], cursor + "A", "", "é"):
        rejected(await api.get("/v1/runs", params={"cursor": bad}), 400, "invalid_cursor")
    misplaced = [
        (api, "/v1/runs?status=queued&"),
        (api, "/v1/runs?order=oldest&"),
        (api, "/v1/agents?"),
        (await connect(), "/v1/runs?"),
    ]
    for client, path in misplaced:
        rejected(await client.get(f"{path}cursor={cursor}"), 400, "invalid_cursor")


async def test_a_cursor_of_the_default_order_is_the_one_that_earlier_releases_use(api):
    older, newer = await api.create(), await api.create()
    position = datetime.fromisoformat(newer["started_at"]), newer["id"]
    cursor = write_cursor((position, None), "runs", api.workspace_id, {}, None, (None, None))
    assert (await api.read("/v1/runs", limit=1))["next_cursor"] == cursor
    assert ids((await api.read("/v1/runs", order="newest", cursor=cursor))["items"]) == ids([older])

    oldest = (await api.read("/v1/runs", order="oldest", limit=1))["next_cursor"]
    rejected(await api.get("/v1/runs", params={"cursor": oldest}), 400, "invalid_cursor")


@pytest.mark.parametrize("order", ["newest", "oldest"])
async def test_the_lowest_and_highest_ids_are_paginated_and_bounded_like_any_other(api, order):
    runs = [
        await api.create(id=HIGHEST_ID, started_at=at(1)),
        await api.create(id=LOWEST_ID, started_at=at(3)),
        await api.create(started_at=at(2)),
    ]
    newest_first = sorted(runs, key=lambda run: run["started_at"], reverse=True)
    assert ids(await api.paginate("/v1/runs", order=order, limit=1)) == in_order(
        order, newest_first
    )
    between = await api.paginate("/v1/runs", order=order, started_after=at(1), started_before=at(3))
    assert between == runs[2:]


async def test_a_page_without_its_extra_fields_matches_the_reference_schema(api):
    schema = list_runs_schema()
    known = schema["properties"]["items"]["items"]["properties"]
    ok(await api.patch("/v1/workspace", json={"retention_policy": {"events_days": 9}}))
    runs = await create_sample_runs(api, 80)
    assert len({run["status"] for run in runs}) == 6
    items = [{name: value for name, value in run.items() if name in known} for run in runs]
    jsonschema.validate({"items": items}, schema)


async def test_a_run_is_read_with_every_column(sql):
    samples = {
        "uuid": "6f1c0e52-8a53-4c0b-9d0e-0f6f1d3c2b7a",
        "timestamptz": "2026-03-01T09:30:00.5Z",
        "text": 'a "quoted" \\ word\n',
        "json": {"a": ['"']},
        "jsonb": {"b": None},
        "bool": True,
    }
    columns = await sql.fetch(
        "SELECT column_name, udt_name FROM information_schema.columns WHERE table_name = 'runs'"
    )
    row = {name: samples.get(kind, 7) for name, kind in columns if name != "reply"}
    from_query, from_table = await sql.fetchrow(
        f"SELECT {source('run_json')}, row_to_json(run) "
        "FROM json_populate_record(NULL::runs, $1) AS run",
        json.dumps(row | {"kind": "test", "status": "error"}),
    )
    unread = {"workspace_id": samples["uuid"], "reply": None}
    assert json.loads(from_query) | unread == json.loads(from_table)
