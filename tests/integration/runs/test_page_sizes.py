"""Long texts are truncated, and pages are bounded by bytes."""

import json

import pytest

from runtally.contract import limits
from tests.support.api import ok, rejected
from tests.support.runs import create_many
from tests.support.uploads import uploaded

TRUNCATION_MARK = "… [cut]"


def ending(text):
    error = {"class": "bug", "message": text, "next_step": text, "retryable": True}
    return {"status": "error", "stop_reason": text, "history_error": text, "error": error}


def texts(run):
    message = run["error"]["message"].removesuffix(". Nothing was charged.")
    return {message, run["error"]["next_step"], run["stop_reason"], run["history_error"]}


def truncated(letter, limit_bytes):
    return (
        letter * ((limit_bytes - len(TRUNCATION_MARK.encode())) // len(letter.encode()))
        + TRUNCATION_MARK
    )


@pytest.mark.parametrize("letter", ["x", "é"])
async def test_a_long_text_is_truncated_when_stored_and_further_in_lists(api, letter):
    run, body = await uploaded(api, "p", complete=False), ending(letter * 100_000)
    ended = await api.do(run, "finish", **body)
    assert (
        texts(ended) == texts(await api.reread(run)) == {truncated(letter, limits.RUN_TEXT_BYTES)}
    )
    assert await api.do(run, "finish", **body) == ended
    rejected(
        await api.command(run, "finish", **ending(letter * 100_001)), 409, "invalid_transition"
    )
    for path, query in ("runs", {}), ("runs", {"cause": "bug"}), ("test-runs", {}):
        (listed,) = (await api.read(f"/v1/{path}", **query))["items"]
        assert texts(listed) == {truncated(letter, limits.LISTED_RUN_TEXT_BYTES)}
        assert (listed["cause"], listed["retryable"]) == ("bug", True)


async def test_a_text_at_the_limit_is_listed_in_full(api):
    text = "x" * limits.LISTED_RUN_TEXT_BYTES
    ended = await api.do(await api.running(), "finish", **ending(text))
    assert (await api.paginate("/v1/runs"), texts(ended)) == ([ended], {text})


async def test_a_longer_text_from_an_earlier_release_is_read_in_full(api, sql):
    run = await api.do(await api.running(), "finish", status="completed")
    await sql.execute("UPDATE runs SET ending = $1", json.dumps({"stop_reason": "x" * 900_000}))
    assert (await api.reread(run))["stop_reason"] == "x" * 900_000
    listed = run | {"stop_reason": truncated("x", limits.LISTED_RUN_TEXT_BYTES)}
    assert await api.paginate("/v1/runs") == [listed]


@pytest.mark.parametrize("query", [{}, {"worker": "w1"}, {"view": "overview"}, {"agent": "helper"}])
async def test_a_page_of_runs_ends_at_the_byte_limit_and_the_next_continues(
    api, monkeypatch, query
):
    monkeypatch.setattr(limits, "PAGE_BYTES", 35_000)
    run_ids = await create_many(api, 10, metadata={"long": "x" * 10_000}, worker="w1")
    assert len((await api.read("/v1/runs", **query))["items"]) == 4
    for limit in (3, 4, 100):
        listed = await api.paginate("/v1/runs", limit=limit, **query)
        assert [run["id"] for run in listed] == run_ids[::-1]


async def test_a_page_by_offset_is_complete_or_rejected(api, monkeypatch):
    monkeypatch.setattr(limits, "PAGE_BYTES", 1)
    monkeypatch.setattr(limits, "OFFSET_PAGE_BYTES", 35_000)
    for _ in range(5):
        await uploaded(api, "p", metadata={"long": "x" * 10_000})
    assert len((await api.read("/v1/test-runs", limit=3, offset=1))["items"]) == 3
    assert "`limit`" in rejected(await api.get("/v1/test-runs"), 413, "too_large")["detail"]


async def test_a_page_of_the_ledger_ends_at_the_byte_limit(api, monkeypatch):
    monkeypatch.setattr(limits, "PAGE_BYTES", 25_000)
    for n in range(7):
        ok(
            await api.post("/v1/grants", json={"id": str(n), "credits": 1, "note": "x" * 10_000}),
            201,
        )
    assert len((await api.read("/v1/ledger"))["items"]) == 3
    for limit in (2, 3, 100):
        listed = await api.paginate("/v1/ledger", limit=limit)
        assert [entry["seq"] for entry in listed] == [7, 6, 5, 4, 3, 2, 1]
