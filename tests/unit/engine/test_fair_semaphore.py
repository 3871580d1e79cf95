"""The semaphore that shares each scarce resource between workspaces."""

import asyncio

import pytest

from runtally.contract.errors import Unavailable
from runtally.engine.admission.fair_semaphore import FairSemaphore


def take_all(semaphore, owner):
    return sum(semaphore.try_acquire(owner) for _ in range(semaphore.capacity))


async def queued(semaphore, owner, amount=1):
    task = asyncio.create_task(semaphore.acquire(owner, amount))
    await asyncio.sleep(0)
    return task


@pytest.mark.parametrize(
    ("capacity", "shares"),
    [(1, [1, 0]), (3, [2, 1, 0]), (8, [6, 1, 1, 0]), (2_048, [1_536, 384, 96, 24, 6, 1, 1, 0])],
)
def test_each_owner_leaves_room_for_the_next(capacity, shares):
    semaphore = FairSemaphore("slots", capacity)
    assert [take_all(semaphore, owner) for owner in range(len(shares))] == shares


async def test_two_busy_owners_converge_to_similar_shares():
    semaphore = FairSemaphore("slots", 16, max_waiting=100)
    held = {owner: take_all(semaphore, owner) for owner in "ab"}
    assert held == {"a": 12, "b": 3}
    waiting = {owner: [await queued(semaphore, owner) for _ in range(40)] for owner in "ab"}
    for owner in "ab" * 20:
        semaphore.release(owner)
    await asyncio.sleep(0.01)
    now = [held[owner] - 20 + sum(task.done() for task in waiting[owner]) for owner in "ab"]
    assert now == [8, 6]


async def test_waiting_owners_are_served_round_robin():
    semaphore, served = FairSemaphore("slots", 1, max_waiting=10), []

    async def work(owner):
        await semaphore.acquire(owner)
        served.append(owner)
        await asyncio.sleep(0)
        semaphore.release(owner)

    await asyncio.gather(*map(work, "aaaaabbc"))
    assert "".join(served) == "aabcabaa"


async def test_a_large_amount_does_not_block_a_small_one():
    semaphore = FairSemaphore("bytes", 200, max_held=100, max_waiting=2)
    assert semaphore.try_acquire("a", 100)
    large, small = await queued(semaphore, "a", 90), await queued(semaphore, "a", 10)
    semaphore.release("a", 20)
    await small
    assert not large.done()
    semaphore.release("a", 90)
    await large
    assert semaphore.in_use == 90


async def test_each_owners_queue_has_a_length_limit_and_a_timeout():
    semaphore = FairSemaphore("widgets", 1, max_waiting=1, timeout_s=0.01)
    await semaphore.acquire("a")
    waiters = [await queued(semaphore, owner) for owner in "aab"]
    assert [waiter.done() for waiter in waiters] == [False, True, False]
    for waiter in waiters:
        with pytest.raises(Unavailable, match="no more widgets"):
            await waiter
    assert (semaphore.in_use, semaphore.waiting) == (1, 0)


@pytest.mark.parametrize("steps", ["cancel, release", "release, cancel"])
async def test_a_cancelled_waiters_slot_goes_to_the_next_waiter(steps):
    semaphore = FairSemaphore("slots", 1, max_waiting=1)
    await semaphore.acquire("a")
    gone, staying = await queued(semaphore, "b"), await queued(semaphore, "c")
    for step in steps.split(", "):
        gone.cancel() if step == "cancel" else semaphore.release("a")
    await staying
    semaphore.release("c")
    assert (gone.cancelled(), semaphore.in_use, semaphore.waiting) == (True, 0, 0)
