"""A webhook's receiver that is sometimes down, and must still end with every event, in order."""

import threading
from contextlib import suppress
from itertools import cycle

from tests.support.clients import eventually
from tests.support.webhooks import HANG_UP, Receiver

TYPES = ["run.paused", "run.ended"]
# Each reply, and for how many seconds it is given.
SCHEDULE = [(204, 4), (503, 1), (204, 3), (HANG_UP, 2)]
CATCH_UP_S = 180


class UnreliableReceiver(Receiver):
    def __init__(self, client):
        super().__init__()
        self._client = client
        self._is_steady = threading.Event()
        self._outages = threading.Thread(target=self._follow_schedule)

    def __enter__(self):
        super().__enter__()
        self._after = self._client.create_webhook(self.url, types=TYPES).cursor
        self._outages.start()
        return self

    def __exit__(self, *_):
        self._is_steady.set()
        super().__exit__()

    def check(self, stored, log):
        """Yields each way in which what it accepted differs from the matching stored events."""
        self._is_steady.set()
        self._outages.join()
        expected = [it.seq for it in stored if it.type in TYPES and it.seq > self._after]
        with suppress(AssertionError):  # reported below
            eventually(lambda: self.messages and self._has_accepted(expected[-1]), CATCH_UP_S)

        accepted = [message.seq for message in self.accepted]
        firsts = list(dict.fromkeys(accepted))
        repeats, failed = len(accepted) - len(firsts), len(self.messages) - len(accepted)
        log(f"webhook: {len(firsts):,} events, {repeats} repeats, {failed} failed attempts")
        if firsts[: len(expected)] != expected:
            yield "The webhook's receiver missed events, or got them out of order"
        sent = {(message.seq, message.headers["webhook-id"]) for message in list(self.messages)}
        if not len(sent) == len(dict(sent)) == len({id_ for _, id_ in sent}):
            yield "Events and webhook ids are not one to one"
        if not failed:
            yield "The webhook's receiver was never down for a message"

    def _has_accepted(self, seq):
        last = self.messages[-1]
        return last.status == 204 and last.seq >= seq

    def _follow_schedule(self):
        for self.status, seconds in cycle(SCHEDULE):
            if self._is_steady.wait(seconds):
                break
        self.status = 204
