"""Tells the process that delivers a workspace's webhooks that it may have work."""

from collections.abc import Callable

from runtally.engine.service import Service
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.events.watcher import EventWatcher

_PREFIX = "webhooks:"


def notify(service: Service, workspace_id: str) -> None:
    service.component(EventWatcher).publish(_PREFIX + workspace_id)


def notify_of_commits(service: Service) -> None:
    """Notifies after each commit with an event that one of its webhooks may take."""

    def after_commit(uow: UnitOfWork) -> None:
        if uow.events and uow.workspace.webhook_seq >= uow.events[0].seq:
            notify(service, uow.workspace_id)

    service.writer.after_commit.append(after_commit)


def subscribe(service: Service, wake: Callable[[str], None]) -> None:
    def on_topics(topics: list[str]) -> None:
        for topic in topics:
            if topic.startswith(_PREFIX):
                wake(topic.removeprefix(_PREFIX))

    service.component(EventWatcher).subscribe(on_topics)
