"""Concurrent requests to two replicas on one database: each race has exactly one winner."""

import asyncio
import random
from itertools import cycle, islice, product
from uuid import uuid4

from tests.support.api import ok
from tests.support.queue import RETRYABLE, claim, claim_body
from tests.support.runs import create_many

RACERS = 16


async def race(pair, path, body_of):
    clients = islice(cycle(pair), RACERS)
    return await asyncio.gather(*(api.post(path, json=body_of(n)) for n, api in enumerate(clients)))


def winner_of(responses, status=200, losers=409):
    statuses = [response.status_code for response in responses]
    assert sorted(statuses) == sorted([status] + [losers] * (RACERS - 1))
    return statuses.index(status)


async def test_racing_starts_answers_resumes_and_finishes_each_have_one_winner(pair):
    api = pair[0]
    run = await api.create()
    path = f"/v1/runs/{run['id']}"
    starter = winner_of(await race(pair, f"{path}/start", lambda n: {"worker": f"w{n}"}))
    assert (await api.do(run, "pause", id="q", question="?"))["worker"] == f"w{starter}"
    answer = winner_of(await race(pair, f"{path}/answer", lambda n: {"id": "q", "answer": n}))
    resumer = winner_of(
        await race(pair, f"{path}/resume", lambda n: {"id": "q", "worker": f"r{n}"})
    )
    output = winner_of(
        await race(pair, f"{path}/finish", lambda n: {"status": "error", "output": n})
    )
    read = await pair[1].reread(run)
    assert (read["answer"], read["worker"], read["output"]) == (answer, f"r{resumer}", output)
    assert (await api.read("/v1/workspace"))["last_seq"] == 6


async def test_racing_claims_get_one_run_each_and_one_id_gets_one_run(pair):
    run_ids = await create_many(pair[0], RACERS // 2 + 1, status="queued")
    repeated = claim_body()
    replies = await race(pair, "/v1/claims", lambda _: repeated)
    assert {ok(reply)["run"]["id"] for reply in replies} == {run_ids[0]}
    replies = await race(pair, "/v1/claims", lambda n: claim_body(f"w{n}"))
    claimed = [run["id"] for reply in replies if (run := ok(reply)["run"])]
    assert sorted(claimed) == sorted(run_ids[1:])


async def test_a_cancel_that_races_a_retry_or_a_release_leaves_no_attempt_to_claim(pair):
    for op, body in [("finish", {"status": "error", "error": RETRYABLE}), ("release", {})] * 8:
        run = await pair[0].running(max_attempts=2, retry_delay_s=0)
        await asyncio.gather(pair[0].do(run, op, worker="w1", **body), pair[1].do(run, "cancel"))
        assert await claim(pair[0]) is None


async def test_concurrent_retries_of_a_create_or_a_charge_count_once(pair):
    body = {"agent": "a", "id": str(uuid4())}
    winner_of(await race(pair, "/v1/runs", lambda _: body), 201, losers=200)
    charge = {"id": "u", "role": "executor", "credits": 5}
    replies = await race(pair, f"/v1/runs/{body['id']}/usage", lambda _: charge)
    assert {ok(reply)["credits"] for reply in replies} == {5}
    assert [run["credits"] for run in await pair[1].paginate("/v1/runs")] == [5]
    assert (await pair[0].read("/v1/workspace"))["balance"] == -5


async def test_pagination_during_writes_with_equal_times_neither_skips_nor_repeats(pair):
    rng = random.Random(0)

    def creates(count):
        times = (f"2026-01-01T00:00:0{rng.randrange(3)}Z" for _ in range(count))
        return [("create", str(uuid4()), {"agent": "a", "started_at": time}) for time in times]

    existing = [result["run_id"] for result in await pair[0].batch(*creates(300))]

    async def write(api):
        finishes = [("finish", run_id, {"status": "error"}) for run_id in rng.sample(existing, 5)]
        await asyncio.gather(api.batch(*creates(5), *finishes), api.create("a"))

    for order, filters in product(("newest", "oldest"), ({}, {"agent": "a"}, {"kind": "agent"})):
        seen, cursor = [], {}
        for reader, writer in cycle([pair, pair[::-1]]):
            page, _ = await asyncio.gather(
                reader.read("/v1/runs", limit=37, order=order, **filters, **cursor), write(writer)
            )
            seen += [run["id"] for run in page["items"]]
            if "next_cursor" not in page:
                break
            cursor = {"cursor": page["next_cursor"]}
        assert len(seen) == len(set(seen))
        assert set(seen) >= set(existing)


async def test_a_dead_run_is_ended_and_a_live_one_is_not(pair):
    live = await pair[0].running(heartbeat_timeout_s=2)
    dead = await pair[0].running(heartbeat_timeout_s=3)
    async with asyncio.timeout(60):
        for api in cycle(pair):
            assert await api.do(live, "heartbeat") == {"status": "running", "stop": False}
            if (await api.reread(dead)).get("cause") == "heartbeat_lost":
                break
            await asyncio.sleep(0.1)
    assert (await pair[1].reread(live))["status"] == "running"
