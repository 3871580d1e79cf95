"""Chooses which of a process's waiting claims tries again after an event.

An event wakes one waiter, not all. That waiter may take another run than the one that woke it, or
leave without trying, so it passes its wake-up on unless it finds that nothing is available.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from runtally.contract.events import Event
from runtally.contract.runs import RunStatus
from runtally.engine.service import Service
from runtally.features.events.watcher import FeedBuffer, Watch

# A topic is what a claim waits for: a run of the agent with that id, or this.
_FREE_SLOT = "a slot under the concurrency limit"


class _WaitLists:
    """One workspace's waiters by topic, each in the order that they will be woken."""

    def __init__(self) -> None:
        self.by_topic: dict[str, dict[Waiter, None]] = {}

    def add(self, topic: str, waiter: "Waiter") -> None:
        self.by_topic.setdefault(topic, {})[waiter] = None

    def remove(self, topic: str, waiter: "Waiter") -> None:
        waiters = self.by_topic.get(topic, {})
        waiters.pop(waiter, None)
        if not waiters:
            self.by_topic.pop(topic, None)

    def first(self, topic: str) -> "Waiter | None":
        return next(iter(self.by_topic.get(topic, ())), None)

    def wake_one(self, topic: str) -> None:
        if waiter := self.first(topic):
            self.remove(topic, waiter)
            self.add(topic, waiter)
            waiter.wake(topic)

    def on_events(self, events: list[Event] | None) -> None:
        for topic in list(self.by_topic) if events is None else filter(None, map(_topic, events)):
            self.wake_one(topic)


def _topic(event: Event) -> str | None:
    match event.type, event.status:
        case ("run.created", RunStatus.QUEUED) | ("run.available", _):
            return event.agent_id
        case "run.ended" | "run.paused", _:
            return _FREE_SLOT
    return None


class Waiter:
    def __init__(self, lists: _WaitLists, watch: Watch) -> None:
        self._lists = lists
        self._watch = watch
        # The topics that it was woken for, and has not found to be exhausted.
        self.woken_for: set[str] = set()
        self._woken_since_try: set[str] = set()

    @property
    def is_woken(self) -> bool:
        return bool(self._woken_since_try)

    @property
    def is_first_at_limit(self) -> bool:
        return self._lists.first(_FREE_SLOT) is self

    def wake(self, topic: str) -> None:
        self.woken_for.add(topic)
        self._woken_since_try.add(topic)
        self._watch.notified.set()

    def begin_try(self) -> None:
        self._woken_since_try = set()

    def found_limit(self) -> None:
        self._lists.add(_FREE_SLOT, self)

    def found_nothing(self) -> None:
        self._lists.remove(_FREE_SLOT, self)
        if _FREE_SLOT in self.woken_for:  # the slot is still free for the waiter of another agent
            self._lists.wake_one(_FREE_SLOT)
        self.woken_for = self._woken_since_try - {_FREE_SLOT}


class ClaimWaiters:
    def __init__(self, _: Service) -> None:
        self._lists: dict[FeedBuffer, _WaitLists] = {}

    @contextmanager
    def waiting(self, watch: Watch, agent_ids: Sequence[str]) -> Iterator[Waiter]:
        buffer = watch.buffer
        lists = self._lists.setdefault(buffer, _WaitLists())
        buffer.listeners.add(lists.on_events)
        waiter = Waiter(lists, watch)
        for agent_id in agent_ids:
            lists.add(agent_id, waiter)
        try:
            yield waiter
        finally:
            for topic in (*agent_ids, _FREE_SLOT):
                lists.remove(topic, waiter)
            for topic in waiter.woken_for:
                lists.wake_one(topic)
            if not lists.by_topic:
                buffer.listeners.remove(lists.on_events)
                del self._lists[buffer]
