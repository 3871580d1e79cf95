"""How uploads merge into test runs: keys, variants, shards and attempts."""

import asyncio
import itertools

from runtally.features.results.rules import upload_links
from tests.support.api import ok, rejected
from tests.support.uploads import append, results_of, upload, uploaded

TWO_HOURS_S = 7_200


def state(run):
    """Returns the run's status, and its counts of results, received shards and carried shards."""
    shards = run.get("shards", {})
    return run["status"], run["tests"]["total"], shards.get("received"), shards.get("carried")


async def shard(api, label, codes="p", **options):
    reply = await upload(api, codes, **{"key": "b1", "shard": label, "shards": 3} | options)
    assert reply.status_code in (200, 201), reply.text
    return reply.json()


async def test_agent_name_key_and_attempt_identify_the_run(api, connect):
    first = await uploaded(api, "p", key=7)
    assert (first["status"], first["key"], first["attempt"]) == ("completed", "7", 1)
    assert await uploaded(api, "p", 200, key="7", agent=" BOT", attempt=1) == first
    others = [{"key": 8}, {"key": 7, "name": "e2e"}, {"key": 7, "agent": "other"}, {}, {}]
    runs = [await uploaded(api, "p", **options) for options in others]
    runs += [first, await uploaded(await connect(), "p", key=7)]
    assert len({run["id"] for run in runs}) == 7


async def test_shards_complete_the_run_in_any_order(api):
    for key, order in enumerate(itertools.permutations(range(3))):
        replies = [await upload(api, "pf", key=key, shard=label, shards=3) for label in order]
        assert [reply.status_code for reply in replies] == [201, 200, 200]
        assert [state(reply.json()) for reply in replies] == [
            ("running", 2, 1, 0),
            ("running", 4, 2, 0),
            ("completed", 6, 3, 0),
        ]


async def test_concurrent_shards_across_replicas_create_one_run(pair):
    sends = [
        upload(api, "pf" * size, key="b1", shard=label, shards=8)
        for label, size in enumerate([1] * 7 + [5_000])
        for api in pair
    ]
    replies = await asyncio.gather(*sends)
    assert sorted(reply.status_code for reply in replies) == [200] * 15 + [201]
    [run] = await pair[0].paginate("/v1/runs")
    assert state(run) == ("completed", 10_014, 8, 0)
    assert len({result["name"] for result in await results_of(pair[1], run)}) == 10_014


async def test_conflicting_concurrent_uploads_of_one_shard_have_one_winner(pair):
    sends = [upload(pair[size % 2], "p" * size, key="b1", shard="a") for size in range(1, 7)]
    replies = await asyncio.gather(*sends)
    assert sorted(reply.status_code for reply in replies) == [201] + [422] * 5
    [winner] = [reply.json() for reply in replies if reply.is_success]
    assert (await pair[0].reread(winner))["tests"] == winner["tests"]


async def test_a_shard_is_identified_by_its_variant_and_label(api):
    await shard(api, 0, variant="linux")
    await shard(api, 0, "f", variant="mac")
    run = await shard(api, None, "", variant="windows")
    assert state(run) == ("completed", 2, 3, 0)
    results = await results_of(api, run)
    assert [(r["variant"], r["shard"]) for r in results] == [("linux", "0"), ("mac", "0")]


async def test_a_retry_changes_nothing_and_different_results_are_rejected(api):
    run = await shard(api, "a")
    seq = (await api.read("/v1/workspace"))["last_seq"]
    assert await shard(api, "a") == run
    for codes in ("f", "pp", ""):
        reply = await upload(api, codes, key="b1", shard="a", shards=3)
        detail = rejected(reply, 422, "idempotency_conflict")["detail"]
        assert all(word in detail for word in ("`shard`", "`variant`", "`attempt`"))
    assert (await api.read("/v1/workspace"))["last_seq"] == seq


async def test_an_empty_upload_conflicts_with_a_nonempty_one_for_the_same_key(api):
    for key, (first, second) in enumerate([("", "p"), ("p", "")]):
        await uploaded(api, first, key=key)
        rejected(await upload(api, second, key=key), 422, "idempotency_conflict")


async def test_shards_need_a_key_and_must_agree_on_their_number(api):
    assert "`key`" in rejected(await upload(api, shards=2), 400, "invalid_request")["detail"]
    await shard(api, "a")
    reply = await upload(api, "p", key="b1", shard="b", shards=4)
    assert "said 3" in rejected(reply, 400, "invalid_request")["detail"]


async def test_without_a_shard_count_the_run_stays_open_until_finished(api):
    await shard(api, "a", shards=None)
    run = await shard(api, "b", shards=None, commit="c1")
    assert (state(run), run["commit"]) == (("running", 2, 2, 0), "c1")
    assert state(await api.do(run, "finish", status="completed")) == ("completed", 2, 2, 0)


async def test_an_ended_runs_results_never_change(api):
    run = await shard(api, "a", shards=1)
    problem = rejected(await upload(api, "p", key="b1", shard="b"), 409, "invalid_transition")
    assert problem["run_status"] == "completed"
    rejected(await append(api, run, "p"), 409, "invalid_transition")
    assert await shard(api, "a", shards=1) == run


async def test_a_missing_shard_ends_the_run_in_error_however_it_is_closed(api):
    by_finish, by_append, by_upload = [await shard(api, "a", key=key) for key in "123"]
    for run in (
        await api.do(by_finish, "finish", status="completed"),
        ok(await append(api, by_append, complete=True)),
        await uploaded(api, "", 200, key="3", complete=True),
    ):
        assert (state(run), run["cause"]) == (("error", 1, 1, 0), "shards_missing")
        assert "1 of 3" in run["error"]["message"]
    assert len(await results_of(api, by_upload)) == 1


async def test_complete_on_every_shard_closes_the_run_only_at_the_last(api):
    runs = [await shard(api, label, complete=True) for label in "abc"]
    assert [run["status"] for run in runs] == ["running", "running", "completed"]


async def test_an_empty_upload_without_a_label_opens_a_sharded_run(api):
    assert state(await uploaded(api, key="b1", shards=2)) == ("queued", 0, 0, 0)
    assert state(await shard(api, "a", shards=2)) == ("running", 1, 1, 0)


async def test_two_hours_without_an_upload_close_a_sharded_run(api, reap):
    uncounted = await shard(api, "a", key="1", shards=None)
    short = await shard(api, "a", key="2")
    without_results = await shard(api, "a", "", key="3")
    await reap(TWO_HOURS_S - 100)
    await shard(api, "b", key="2")
    await shard(api, "b", "", key="3")
    await reap(200)
    runs = [await api.reread(run) for run in (uncounted, short, without_results)]
    assert [run["status"] for run in runs] == ["completed", "running", "queued"]
    await reap(TWO_HOURS_S)
    assert [(await api.reread(run))["cause"] for run in runs[1:]] == ["shards_missing"] * 2


async def test_rerunning_only_the_failed_shard_carries_the_others_over(api):
    first = [
        await shard(api, label, codes) for label, codes in zip("abc", ["p", "ff", "p"], strict=True)
    ][-1]
    second = await shard(api, "b", "pp", attempt=2)
    assert second["id"] != first["id"]
    assert (state(second), second["tests"]["pass_rate"]) == (("running", 4, 1, 2), 1)
    assert state(await api.do(second, "finish", status="completed")) == ("completed", 4, 1, 2)
    results = await results_of(api, second)
    assert [(r["shard"], r.get("carried", False)) for r in results] == [
        ("a", True),
        ("b", False),
        ("b", False),
        ("c", True),
    ]
    assert (await api.reread(first))["tests"] == first["tests"]
    assert len(await results_of(api, first, status="failed")) == 2


async def test_shards_carry_across_attempts_but_never_complete_a_run_by_themselves(api, reap):
    await shard(api, "a")
    await shard(api, "b", attempt=2)
    third = await shard(api, "c", attempt=5, shards=None)
    assert state(third) == ("running", 3, 1, 2)
    fourth = [await shard(api, label, "f", attempt=6) for label in "abc"]
    assert [run["status"] for run in fourth] == ["running", "running", "completed"]
    assert fourth[-1]["tests"]["failed"] == 3
    await reap(TWO_HOURS_S + 1)
    assert state(await api.reread(third)) == ("completed", 3, 1, 2)


async def test_a_shard_that_arrives_after_the_rerun_began_is_carried_too(api):
    second = await shard(api, "a", attempt=2)
    third = await shard(api, "b", attempt=3)
    for label in "abc":
        await shard(api, label, "f")
    assert [r["status"] for r in await results_of(api, second)] == ["passed", "failed", "failed"]
    await shard(api, "c", "s", attempt=2)
    third = await api.do(third, "finish", status="completed")
    assert state(third) == ("completed", 3, 1, 2)
    assert [r["status"] for r in await results_of(api, third)] == ["passed", "passed", "skipped"]


async def test_an_attempt_with_different_sharding_carries_nothing(api):
    await uploaded(api, "ppp", key="b1")
    assert state(await shard(api, "a", attempt=2)) == ("running", 1, 1, 0)
    assert state(await shard(api, "b", attempt=3, shards=2)) == ("running", 1, 1, 0)
    assert state(await uploaded(api, "ppp", key="b1", attempt=4)) == ("completed", 3, None, None)


async def test_a_rerun_in_which_no_test_ran_does_not_show_the_old_results(api):
    await uploaded(api, "pp", key="b1")
    assert state(await uploaded(api, "", key="b1", attempt=2)) == ("completed", 0, None, None)


async def test_a_large_build_is_counted_correctly_across_retries_and_a_rerun(api):
    for label in range(70):
        run = await shard(api, label, "pf", shards=71)
    assert await shard(api, 69, "pf", shards=71) == run
    rejected(await upload(api, "p", key="b1", shard=68, shards=71), 422, "idempotency_conflict")
    await asyncio.gather(*(shard(api, label, shards=71, attempt=2) for label in (1, 66, 69)))
    assert state(await shard(api, 70, "pf", shards=71)) == ("completed", 142, 71, 0)
    assert state(await shard(api, 66, shards=71, attempt=2)) == ("running", 139, 3, 68)


async def test_a_shard_uploaded_before_the_shard_count_was_given_counts(api):
    await uploaded(api, "p", key="b1", variant="linux", complete=False)
    assert state(await uploaded(api, "", 200, key="b1", shards=2)) == ("running", 1, 1, 0)


async def test_a_rerun_sums_its_carried_results_once(api, monkeypatch):
    async def send(label, attempt):
        return await shard(api, label, "pp", shards=None, expected=8, attempt=attempt)

    for label in range(4):
        await send(label, 1)
    await send(0, 2)
    monkeypatch.delattr(upload_links, "RUN_SHARDS")
    statuses = [(await send(label, 2))["status"] for label in (1, 2, 3)]
    assert statuses == ["running", "running", "completed"]
