"""Resets the client's state in a forked child, so that it shares nothing with its parent."""

import os
from typing import Protocol
from weakref import WeakSet


class ForkAware(Protocol):
    def after_fork(self) -> None:
        """Runs in the child. Must not acquire an inherited lock: its owning thread is gone."""


_registered: WeakSet[ForkAware] = WeakSet()


def reset_after_fork(instance: ForkAware) -> None:
    _registered.add(instance)


def _reset_all() -> None:
    for instance in list(_registered):
        instance.after_fork()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_reset_all)
