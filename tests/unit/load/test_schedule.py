"""The load harness keeps to its schedule, even when its event loop is slow."""

import time
from multiprocessing import Pipe

from runtally.load.plan import JobKind
from runtally.load.sender import CANNOT_CONNECT, AttemptResult
from runtally.load.stats import LoadStats
from runtally.load.worker import _Worker
from tests.support.load import small_plan


class CountingSender:
    def __init__(self):
        self.stats = LoadStats()
        self.begun_at_each_request = []

    async def send(self, _request, _due, _cutoff):
        self.begun_at_each_request.append(self.stats.jobs_begun)
        return AttemptResult(CANNOT_CONNECT)


async def test_all_overdue_jobs_start_in_one_event_loop_iteration():
    plan = small_plan("unused", mix={JobKind.WALK: 1}, rate=1_000, count=50, concurrency=50)
    sender, (parent, child) = CountingSender(), Pipe()
    with parent, child:
        await _Worker(plan, sender, child, started=time.monotonic() - 0.1).run(0)
    assert sender.begun_at_each_request[0] == 50
