"""JSON uploads, appending to open runs, and listing results and test runs."""

import gzip
import json

from runtally.contract import limits
from runtally.contract.results import ResultStatus
from runtally.features.results import listing
from runtally.features.results.chunks import pack
from runtally.features.results.queries import stage_upload
from runtally.features.results.service import sweep_abandoned_uploads
from runtally.report_formats import ParsedResult, ParsedResults
from tests.support.api import ok, rejected
from tests.support.uploads import append, results_of, rows, stored_rows, upload, uploaded


async def test_a_run_completes_whether_its_tests_passed_or_not(api):
    run = await uploaded(
        api, results=[*rows("pfesn"), {"name": "k", "status": "ok", "flaky": True}]
    )
    assert (run["kind"], run["origin"], run["status"]) == ("test", "background", "completed")
    assert run["tests"] == {
        "total": 6,
        "passed": 2,
        "failed": 1,
        "errored": 1,
        "skipped": 1,
        "pending": 1,
        "flaky": 1,
        "expected": None,
        "pass_rate": 0.4,
    }
    assert (await uploaded(api, "s"))["tests"]["pass_rate"] is None


async def test_results_and_scenarios_round_trip_and_duplicates_are_kept(api):
    result = {"name": "t", "suite": "s", "status": "failed", "duration_ms": 1.5, "score": 0.0}
    result |= {"message": "wanted 😀", "output": "'; --"}
    scenario = {"scenario_id": "s1", "user_message": "Hi", "agent_response": "Yo", "notes": "n"}
    scenario["tools_called"] = ["search"]
    run = await uploaded(api, results=[result, result | {"unknown": "x"}, scenario])
    assert await results_of(api, run) == [
        result,
        result,
        scenario | {"name": "s1", "status": "pending"},
    ]


async def test_long_texts_are_truncated_but_a_test_id_hashes_the_full_name(api, sql):
    sent = [
        {"name": "é" * 3_000 + end, "status": "failed", "message": "\0" * 70_000} for end in "ab"
    ]
    first, second = await results_of(api, await uploaded(api, results=sent))
    assert first == second
    for field, limit in (("name", limits.TEST_NAME_BYTES), ("message", limits.TEST_TEXT_BYTES)):
        assert first[field].endswith("[cut]")
        assert limit - 4 < len(first[field].encode()) <= limit
    test_ids = await sql.fetchval("SELECT test_ids FROM result_chunks")
    assert test_ids[:8] != test_ids[8:]


async def test_one_invalid_row_or_one_too_many_rejects_the_whole_upload(api, sql):
    before = await stored_rows(sql)
    reply = await upload(api, results=[*rows("p" * 5_000), {"name": "t", "status": "green"}])
    assert "`results[5000]`: `status`" in rejected(reply, 400, "invalid_request")["detail"]
    many = [{"name": "t", "status": "passed"}] * (limits.UPLOAD_RESULTS + 1)
    rejected(await upload(api, results=many), 413, "too_large")
    deep = b'{"results": [' + b"[" * 2_000_000
    rejected(await api.post("/v1/test-runs", content=deep), 400, "invalid_request")
    assert "`sahrd`" in rejected(await upload(api, "p", sahrd=1), 400, "invalid_request")["detail"]
    assert await stored_rows(sql) == before


async def test_a_retry_with_an_idempotency_key_creates_no_second_run(api):
    def post(codes, **headers):
        body = json.dumps({"agent": "bot", "results": rows(codes)}).encode()
        content = gzip.compress(body) if headers else body
        return api.post(
            "/v1/test-runs", content=content, headers={"Idempotency-Key": "k"} | headers
        )

    run = ok(await post("p"), 201)
    assert ok(await post("p", **{"Content-Encoding": "gzip"})) == run
    rejected(await post("f"), 422, "idempotency_conflict")


async def test_an_open_run_is_queued_then_running_until_it_is_completed(api):
    for key, close in enumerate(
        (
            lambda run: append(api, run, complete=True),
            lambda run: api.command(run, "finish", status="completed"),
            lambda run: upload(api, key=run["key"], complete=True),
        )
    ):
        run = await uploaded(api, key=key, complete=False)
        assert run["status"] == ok(await append(api, run))["status"] == "queued"
        assert ok(await append(api, run, "pf"))["status"] == "running"
        for _ in range(2):
            closed = ok(await close(run))
            assert (closed["status"], closed["tests"]["total"]) == ("completed", 2)


async def test_sending_the_same_results_again_with_complete_completes_the_run(api):
    await uploaded(api, "p", key="1", complete=False)
    run = await uploaded(api, "p", 200, key="1", complete=True)
    assert (run["status"], run["tests"]["total"]) == ("completed", 1)


async def test_an_open_run_completes_when_it_has_the_expected_number_of_results(api):
    run = await uploaded(api, "p", complete=False, expected=3)
    assert ok(await append(api, run, "f"))["status"] == "running"
    run = ok(await append(api, run, "s"))
    assert (run["status"], run["tests"]["expected"]) == ("completed", 3)
    sharded = {"key": "1", "shards": 2, "complete": False, "expected": 2}
    await uploaded(api, "p", shard="a", **sharded)
    assert (await uploaded(api, "p", 200, shard="b", **sharded))["status"] == "completed"


async def test_an_open_run_without_appends_ends_as_heartbeat_lost(api, reap):
    run = await uploaded(api, "p", complete=False, heartbeat_timeout_s=60)
    await reap(50)
    ok(await append(api, run, "p"))
    await reap(50)
    assert (await api.reread(run))["status"] == "running"
    await reap(20)
    run = await api.reread(run)
    assert (run["status"], run["cause"], run["tests"]["total"]) == ("error", "heartbeat_lost", 2)


async def test_appends_take_the_variant_that_the_run_was_opened_with(api):
    run = await uploaded(api, variant="linux", complete=False)
    assert run["status"] == "queued"
    ok(await append(api, run, "p"))
    assert [result["variant"] for result in await results_of(api, run)] == ["linux"]


async def test_an_append_with_an_id_counts_once_even_after_the_run_ends(api):
    run = await uploaded(api, complete=False)
    for _ in range(2):
        assert ok(await append(api, run, "p", id="a"))["tests"]["total"] == 1
    rejected(await append(api, run, "f", id="a"), 422, "idempotency_conflict")
    for _ in range(2):
        assert ok(await append(api, run, "p", id="b", complete=True))["tests"]["total"] == 2


async def test_results_need_a_test_run_in_the_callers_workspace(api, connect):
    rejected(await append(api, await api.running(), "p"), 409, "invalid_transition")
    run, other_workspace = await uploaded(api, "p", complete=False), await connect()
    rejected(await append(other_workspace, run, "p"), 404, "not_found")
    rejected(await other_workspace.get(f"/v1/runs/{run['id']}/results"), 404, "not_found")


async def test_results_are_listed_in_upload_order_under_any_filter_and_page_size(api):
    sent = rows("p" * 990 + "fes" * 10 + "p" * 1_480)
    run = await uploaded(api, results=sent, complete=False)
    for codes in ("f", "pp", "n"):
        ok(await append(api, run, codes))
        sent += rows(codes, "more")
    for params, expected_results in (
        ({"limit": 626}, sent),
        (
            {"status": "FAILED,pending", "limit": 4},
            [r for r in sent if r["status"] in ("failed", "pending")],
        ),
        ({"name": "T99", "limit": 7}, [r for r in sent if "t99" in r["name"]]),
        ({"name": "more", "status": "passed"}, sent[-3:-1]),
        ({"name": "%"}, []),
    ):
        assert await results_of(api, run, **params) == expected_results, params
    full_last_page = await api.read(f"/v1/runs/{run['id']}/results", status="error", limit=10)
    assert (len(full_last_page["items"]), "next_cursor" in full_last_page) == (10, False)


async def test_a_page_is_full_however_small_the_appends_were(api):
    run = await uploaded(api, complete=False)
    for _ in range(60):
        ok(await append(api, run, "p"))
    page = await api.read(f"/v1/runs/{run['id']}/results", limit=100)
    assert (len(page["items"]), "next_cursor" in page) == (60, False)


async def test_a_search_scans_a_bounded_range_and_its_cursor_is_tied_to_its_filters(
    api, monkeypatch
):
    monkeypatch.setattr(listing, "CHUNKS_PER_PAGE", 1)
    run = await uploaded(api, "p" * 2_001)
    path = f"/v1/runs/{run['id']}/results"
    page = await api.read(path, name="t2000")
    assert page["items"] == []
    assert [result["name"] for result in await results_of(api, run, name="t2000")] == ["t2000"]
    rejected(await api.get(path, params={"cursor": page["next_cursor"]}), 400, "invalid_cursor")
    rejected(await api.get(path, params={"limit": 1_001}), 400, "invalid_request")


async def test_test_runs_are_listed_newest_first_with_test_run_statuses(api):
    await api.create(agent="bot")
    pending = await uploaded(api, complete=False)
    running = await uploaded(api, "p", complete=False)
    paused = await api.do(await uploaded(api, "p", complete=False), "pause", id="q", question="?")
    cancelled = await api.do(await uploaded(api, "p", complete=False), "cancel")
    completed = [await uploaded(api, "f", agent="other") for _ in range(8)]

    async def listed(**params):
        page = await api.read("/v1/test-runs", **params)
        return page["total"], [(run["id"], run["status"]) for run in page["items"]]

    total, first_page = await listed()
    assert (total, len(first_page), first_page[0]) == (12, 10, (completed[-1]["id"], "completed"))
    assert await listed(offset=10) == (12, [(running["id"], "running"), (pending["id"], "pending")])
    assert await listed(status="failed") == (1, [(cancelled["id"], "failed")])
    assert await listed(agent="Bot", status="running", limit=1) == (2, [(paused["id"], "running")])
    assert await listed(offset=99, limit=1_000) == (12, [])
    rejected(await api.get("/v1/test-runs", params={"agent": "nobody"}), 404, "not_found")
    rejected(await api.get("/v1/test-runs", params={"status": "queued"}), 400, "invalid_request")


async def test_the_sweep_deletes_only_old_staged_uploads_that_were_never_linked(
    api, service, sql, clock
):
    await uploaded(api, "p" * 10_000)
    linked = await stored_rows(sql)
    parsed = ParsedResults([ParsedResult(name="t", status=ResultStatus.PASSED)])
    async with service.database.reading() as session:
        await stage_upload(session, api.workspace_id, pack(api.workspace_id, parsed))
    await sweep_abandoned_uploads(service)
    assert (await stored_rows(sql))["staged_uploads"] == 1
    await clock.advance(3_601)
    await sweep_abandoned_uploads(service)
    assert await stored_rows(sql) == linked
