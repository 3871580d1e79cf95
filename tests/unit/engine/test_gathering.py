"""A commit waits for the previous one's callers only under load, and only briefly."""

import asyncio

from runtally.engine import gathering
from runtally.engine.gathering import MIN_CALLERS, Gathering


async def test_the_wait_ends_when_as_many_callers_have_arrived(monkeypatch):
    monkeypatch.setattr(gathering, "DELAY_PER_CALLER_S", 60)
    monkeypatch.setattr(gathering, "MAX_DELAY_S", 60)
    callers = Gathering()
    callers.note_arrival()
    async with asyncio.timeout(10):
        await callers.wait_for(MIN_CALLERS - 1)
        waiting = asyncio.create_task(callers.wait_for(MIN_CALLERS))
        for _ in range(MIN_CALLERS):
            await asyncio.sleep(0.001)
            assert not waiting.done()
            callers.note_arrival()
        await waiting


async def test_the_wait_ends_if_they_never_come():
    done, _ = await asyncio.wait([asyncio.create_task(Gathering().wait_for(10**6))], timeout=10)
    assert done
