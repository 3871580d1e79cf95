"""Usage reports and ledger listings, as JSON and as CSV."""

import csv
import io
import random
from collections import Counter
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest

from runtally.contract import limits
from runtally.contract.errors import Unavailable
from runtally.engine import rendering
from runtally.features.credits import service as credits_service
from runtally.features.credits.queries import ledger as ledger_queries
from runtally.features.credits.rules import ledger as ledger_rules
from tests.support.api import ok, rejected
from tests.support.credits import charge, grant

MARCH = {"from": "2026-03-01", "to": "2026-04-01"}


def sums(gross, refunded=0, tokens=0, calls=1):
    return {
        "gross_micro_usd": gross,
        "refunded_micro_usd": refunded,
        "credits": gross - refunded,
        "tokens": tokens,
        "calls": calls,
        **dict.fromkeys(("input_tokens", "output_tokens", "cached_tokens"), 0),
        **dict.fromkeys(("cache_write_tokens", "unpriced_calls"), 0),
    }


async def usage(api, **params):
    return (await api.read("/v1/usage", **params))["items"]


async def csv_rows(api, path, **params):
    response = await api.get(path, params={"format": "csv", **params})
    assert response.status_code == 200, response.text
    assert response.headers["content-type"] == "text/csv; charset=utf-8"
    assert response.content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))


@pytest.fixture
async def spent(api):
    """Records charges for two agents, a refund and a grant."""
    await grant(api, 5_000)
    first = await api.running(agent="Writer", metadata={"team": "red", "tier": "1"})
    second = await api.running(agent="critic")
    await charge(api, first, 100, model="big", tokens=10)
    await charge(api, first, 20, "advisor", model="small", tokens=2, calls=3)
    await charge(api, second, 3, model="small")
    await api.do(first, "finish", status="completed")
    await api.do(first, "refund", id="r", reason="goodwill", credits=40)
    return first, second


async def test_usage_is_summed_by_each_group(api, connect, spent):
    refund = sums(0, 40, calls=0)
    writer = sums(120, 40, tokens=12, calls=4)
    assert await usage(api) == [sums(123, 40, tokens=12, calls=5)]
    assert await usage(api, group_by="role") == [
        {"role": "advisor", **sums(20, tokens=2, calls=3)},
        {"role": "executor", **sums(103, tokens=10, calls=2)},
        {"role": None, **refund},
    ]
    assert await usage(api, group_by="Agent,MODEL,agent") == [
        {"agent": "Writer", "model": "big", **sums(100, tokens=10)},
        {"agent": "Writer", "model": "small", **sums(20, tokens=2, calls=3)},
        {"agent": "Writer", "model": None, **refund},
        {"agent": "critic", "model": "small", **sums(3)},
    ]
    assert await usage(api, group_by="metadata.tier,agent,metadata.team") == [
        {"metadata.tier": "1", "agent": "Writer", "metadata.team": "red", **writer},
        {"metadata.tier": None, "agent": "critic", "metadata.team": None, **sums(3)},
    ]
    assert await usage(api, agent="WRITER") == [writer]
    assert await usage(await connect()) == []


async def test_the_period_filters_on_occurred_at_in_utc_and_excludes_its_end(api):
    run = await api.running(metadata={"team": "red"})
    times = (
        *("2026-02-28T23:59:59.999999Z", "2026-03-01T00:00:00Z", "2026-03-02T01:00:00+02:00"),
        *("2026-03-02T12:00:00Z", "2026-03-31T23:59:59.999999Z", "2026-04-01T00:00:00Z"),
    )
    for power, occurred_at in enumerate(times):
        await charge(api, run, 10**power, occurred_at=occurred_at)
    days = await usage(api, group_by="day", **MARCH)
    assert [(day["day"], day["credits"]) for day in days] == [
        ("2026-03-01", 110),
        ("2026-03-02", 1_000),
        ("2026-03-31", 10_000),
    ]
    for since, until, credits in (
        (times[0], times[5], 11_111),
        (times[2], times[4], 1_100),
        (times[2], times[3], 100),
        ("2026-03-02T11:00:00Z", "2026-03-02T13:00:00Z", 1_000),
        ("2026-03-01T00:00:00.000001Z", "2026-04-01T00:00:00.000001Z", 111_100),
        ("0002-01-01", "9998-12-31", 111_111),
    ):
        period = {"from": since, "to": until}
        for group_by in ("agent", "metadata.team"):
            assert (await usage(api, group_by=group_by, **period))[0]["credits"] == credits
        assert (
            sum(entry["credits"] for entry in await api.paginate("/v1/ledger", **period)) == credits
        )


async def test_random_periods_match_the_sum_of_their_entries(api, monkeypatch):
    monkeypatch.setattr(ledger_rules, "MIN_SUMMED_ENTRIES", 8)  # so that half are in the tail
    rng = random.Random(0)
    times = [datetime(2026, 3, 1, tzinfo=UTC) + timedelta(hours=6 * n) for n in range(20)]
    runs = [await api.running(metadata={"team": team}) for team in ("red", "red", "blue")]
    charges = [(rng.choice(runs), 2**n, rng.choice(times[2:-2])) for n in range(16)]
    bodies = [
        {"id": str(n), "role": "executor", "credits": n, "occurred_at": at.isoformat()}
        for _, n, at in charges
    ]
    commands = [("usage", run["id"], body) for (run, *_), body in zip(charges, bodies, strict=True)]
    await api.batch(*commands[:8])
    await api.batch(*commands[8:])
    for _ in range(60):
        since, until = sorted(rng.choices(times, k=2))
        expected = Counter()
        for run, credits, at in charges:
            if since <= at < until:
                expected[at.date().isoformat(), run["metadata"]["team"]] += credits
        period = {"from": since.isoformat(), "to": until.isoformat()}
        items = await usage(api, group_by="day,metadata.team", **period)
        assert {(item["day"], item["metadata.team"]): item["credits"] for item in items} == expected

        by_day = Counter()
        for (day, _), credits in expected.items():
            by_day[day] += credits
        items = await usage(api, group_by="day", **period)
        assert [(item["day"], item["credits"]) for item in items] == sorted(by_day.items())


async def test_labels_keep_their_text_and_sort_by_code_point(api):
    labels = ["b", "B", "é", "z", '"\\\n\x01', "null", "10", "9", "\uffee", "🙂"]
    for label in labels:
        await charge(api, await api.running(metadata={"key": label}), 1, model=label)
    await charge(api, await api.running(), 1)
    for field in ("model", "metadata.key"):
        assert [item[field] for item in await usage(api, group_by=field)] == [*sorted(labels), None]


async def test_a_large_csv_is_written_in_a_child_process(api, spent, service, monkeypatch):
    inline = await csv_rows(api, "/v1/usage", group_by="agent,metadata.tier")
    run, functions = service.offloader.run, []

    def recorded(admission, function, *arguments, **options):
        functions.append(function)
        return run(admission, function, *arguments, **options)

    monkeypatch.setattr(service.offloader, "run", recorded)
    monkeypatch.setattr(rendering, "INLINE_REPORT_BYTES", 0)
    assert await csv_rows(api, "/v1/usage", group_by="agent,metadata.tier") == inline
    assert len(functions) == 1


async def test_the_period_defaults_to_the_last_31_days(api, clock):
    await charge(api, await api.running(), 7)
    await clock.advance(31 * 86_400 - 600)
    report = await api.read("/v1/usage")
    since, until = (datetime.fromisoformat(report[end]) for end in ("from", "to"))
    assert (until - since, report["items"]) == (timedelta(days=31), [sums(7)])
    await clock.advance(601)
    assert await usage(api) == []
    assert (await api.read("/v1/usage", to="2026-04-01"))["from"] == "2026-03-01T00:00:00Z"
    assert await usage(api, **{"from": "2999-01-01"}) == []


async def test_metadata_keys_may_contain_sql_and_template_characters(api):
    key = 'it\'s "a.b" :workspace_id {scan} 100% é'
    await charge(api, await api.running(metadata={key: "yes"}), 1)
    assert await usage(api, group_by=f"metadata.{key}") == [{f"metadata.{key}": "yes", **sums(1)}]
    assert (await csv_rows(api, "/v1/usage", group_by=f"metadata.{key}"))[0][
        f"metadata.{key}"
    ] == "yes"


async def test_invalid_queries_are_rejected_with_the_reason(api, connect, spent):
    backwards = {"from": "2026-04-01", "to": "2026-03-01"}
    for path, params, cause in (
        ("/v1/usage", {"group_by": "colour"}, "'colour'"),
        ("/v1/usage", {"group_by": "metadata."}, "metadata.KEY"),
        ("/v1/usage", {"group_by": [f"metadata.{n}" for n in range(60)]}, "up to 50"),
        ("/v1/usage", {"format": "xls"}, "format"),
        ("/v1/usage", backwards, "later than"),
        ("/v1/ledger", backwards, "later than"),
        ("/v1/ledger", {"kind": "gift"}, "kind"),
        ("/v1/ledger", {"limit": 1_001}, "limit"),
    ):
        problem = rejected(await api.get(path, params=params), 400, "invalid_request")
        assert cause in problem["detail"]
    assert (
        "Writer" in rejected(await api.get("/v1/usage?agent=writter"), 404, "not_found")["detail"]
    )
    other_workspace = await connect()
    for format_ in ("json", "csv"):
        params = {"run_id": spent[0]["id"], "format": format_}
        rejected(await other_workspace.get("/v1/ledger", params=params), 404, "not_found")


async def test_an_oversized_usage_report_is_rejected_instead_of_truncated(api, spent, monkeypatch):
    monkeypatch.setattr(limits, "USAGE_REPORT_ROWS", 2)
    assert len(await usage(api, group_by="agent")) == 2
    assert "rows" in rejected(await api.get("/v1/usage?group_by=role"), 413, "too_large")["detail"]
    monkeypatch.setattr(limits, "USAGE_REPORT_ROWS_READ", 4)
    assert len(await usage(api, agent="critic")) == 1
    monkeypatch.setattr(limits, "USAGE_REPORT_ROWS_READ", 3)
    assert "read" in rejected(await api.get("/v1/usage?agent=critic"), 413, "too_large")["detail"]


async def test_the_ledger_lists_newest_first_with_a_running_balance(api, spent):
    entries = await api.paginate("/v1/ledger", limit=2)
    assert [(e["seq"], e["kind"], e["credits"], e["balance_after"]) for e in entries] == [
        (5, "refund", 40, 4_917),
        (4, "charge", 3, 4_877),
        (3, "charge", 20, 4_880),
        (2, "charge", 100, 4_900),
        (1, "grant", 5_000, 5_000),
    ]
    assert "next_cursor" not in await api.read("/v1/ledger", limit=5)
    cursor = (await api.read("/v1/ledger", limit=1))["next_cursor"]
    other_filters = await api.get("/v1/ledger", params={"cursor": cursor, "kind": "grant"})
    rejected(other_filters, 400, "invalid_cursor")


@pytest.mark.parametrize("scan_limit", [1, 2, 20_000])
async def test_ledger_filters_give_the_same_entries_at_any_scan_limit(
    api, spent, monkeypatch, scan_limit
):
    monkeypatch.setattr(ledger_queries, "SCAN_LIMIT", scan_limit)
    run_id = spent[0]["id"]
    for filters, expected in (
        ({"kind": "charge"}, [4, 3, 2]),
        ({"kind": "GRANT"}, [1]),
        ({"kind": "refund"}, [5]),
        ({"run_id": run_id.upper()}, [5, 3, 2]),
        ({"run_id": run_id, "kind": "charge"}, [3, 2]),
        (MARCH, []),
    ):
        for limit in (1, 2):
            found = await api.paginate("/v1/ledger", limit=limit, **filters)
            assert [entry["seq"] for entry in found] == expected
        assert [int(row["seq"]) for row in await csv_rows(api, "/v1/ledger", **filters)] == expected


async def test_csv_keeps_names_as_text_and_sums_as_numbers(api):
    run = await api.running(agent="=1+1", metadata={"account": "007"})
    await charge(api, run, 5, model='Größe, "日本"\n', id="1e5", occurred_at="2026-03-05T10:00:00Z")
    assert await csv_rows(
        api, "/v1/usage", group_by="agent,metadata.account,model,day", **MARCH
    ) == [
        {"agent": "'=1+1", "metadata.account": "'007", "model": 'Größe, "日本"\n'}
        | {"day": "2026-03-05"}
        | {name: str(value) for name, value in sums(5).items()}
    ]
    [row] = await csv_rows(api, "/v1/ledger")
    assert (row["id"], row["balance_after"], row["note"]) == ("'1e5", "-5", "")
    assert (row["run_id"], row["occurred_at"]) == (run["id"], "2026-03-05T10:00:00.000000Z")


async def test_an_empty_usage_csv_still_has_a_header_row(api):
    response = await api.get("/v1/usage?group_by=role&format=csv")
    assert list(csv.reader([response.content.decode("utf-8-sig")])) == [["role", *sums(0)]]


async def test_a_ledger_csv_is_complete_or_marked_incomplete(api, monkeypatch):
    run = await api.running()
    body = {"role": "executor", "credits": 1}
    await api.batch(*(("usage", run["id"], {"id": str(uuid4()), **body}) for _ in range(1_000)))
    ok(await api.command(run, "usage", id="last", **body))
    assert [int(row["seq"]) for row in await csv_rows(api, "/v1/ledger")] == list(
        range(1_001, 0, -1)
    )

    list_ledger = credits_service.list_ledger

    async def fail_after_the_first_page(caller, query):
        if query.cursor is not None:
            raise Unavailable("The database cannot be reached.")
        return await list_ledger(caller, query)

    monkeypatch.setattr(credits_service, "list_ledger", fail_after_the_first_page)
    assert (await csv_rows(api, "/v1/ledger"))[-1]["seq"].startswith("INCOMPLETE")
