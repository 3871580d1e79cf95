"""Clients that probe the service throughout a drill, each in its own thread."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, pairwise

from runtally import Client, RateLimited, Unavailable
from tests.support.clients import eventually

TIMEOUT_S = 3
PAUSE_S = 0.05


class Probes:
    """One writer per replica times gaps between writes. A reader polls their feeds in turn."""

    def __init__(self, urls, api_key):
        self.events = []
        self._clients = [Client(url, api_key, timeout_s=TIMEOUT_S, retries=0) for url in urls]
        self._acknowledged = [[] for _ in urls]
        self._done = threading.Event()
        self._threads = ThreadPoolExecutor(len(urls) + 1)

    def __enter__(self):
        run = self._clients[0].create_run("probe", status="running", heartbeat_timeout_s=None)
        self._futures = [self._threads.submit(self._follow)] + [
            self._threads.submit(self._write, client, run.id, times)
            for client, times in zip(self._clients, self._acknowledged, strict=True)
        ]
        return self

    def __exit__(self, *_):
        self._done.set()
        self._threads.shutdown()
        for client in self._clients:
            client.close()
        self._raise_thread_errors()

    def wait_for_every_replica(self):
        """Waits until each replica has acknowledged another write. Returns the seconds it took."""
        since = time.monotonic()

        def all_acknowledged():
            self._raise_thread_errors()
            return all(times and times[-1] > since for times in self._acknowledged)

        eventually(all_acknowledged, 60)
        return time.monotonic() - since

    def wait_for_replica(self, index, since):
        eventually(lambda: self._acknowledged[index][-1] > since, 60)

    def longest_write_gap_s(self, since):
        """Returns the longest time in which no replica acknowledged a write."""
        times = sorted(each for times in self._acknowledged for each in times if each > since)
        return max(
            later - earlier for earlier, later in pairwise([since, *times, time.monotonic()])
        )

    def _raise_thread_errors(self):
        for future in self._futures:
            if future.done():
                future.result()

    def _write(self, client, run_id, times):
        while not self._done.wait(PAUSE_S):
            try:
                client.heartbeat(run_id)
            except (Unavailable, RateLimited):
                continue
            times.append(time.monotonic())

    def _follow(self):
        after = 0
        for client in cycle(self._clients):
            if self._done.wait(PAUSE_S):
                return
            try:
                page = client.list_events(after=after, limit=1_000, wait_s=0.5)
            except (Unavailable, RateLimited):
                continue
            self.events += page.items
            after = page.next_after
