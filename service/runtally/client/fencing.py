"""Keeps a worker that may have lost its run from calling the tools that its successor calls."""

import asyncio
import math
import time
from collections.abc import Callable
from concurrent import futures

from runtally.client.background_sender import BackgroundSender
from runtally.client.heartbeat_state import HeartbeatState
from runtally.client.lease import Instant
from runtally.client.pending_command import PendingCommand
from runtally.contract.commands import Operation

POLL_INTERVAL_S = 0.1
MAX_EVENT_LOOP_BLOCK_S = 5.0


def confirm_lease(
    sender: BackgroundSender, heartbeat: HeartbeatState, check_stop: Callable[[], None]
) -> bool:
    """Blocks until the service has renewed an expired lease. `check_stop` raises to end the wait.

    It waits through an outage, except on an event loop's thread, where it returns False.
    """
    deadline = time.monotonic() + (MAX_EVENT_LOOP_BLOCK_S if _on_event_loop() else math.inf)
    while (lease := heartbeat.lease) and lease.expired:
        # A command of its own, because a forked child has no regular heartbeats.
        probe = PendingCommand(Operation.HEARTBEAT, heartbeat.run_id, {"worker": heartbeat.worker})
        sent_at = Instant.now()
        sender.enqueue(probe, heartbeat)
        while not probe.is_resolved:
            if time.monotonic() > deadline:
                return False
            futures.wait([probe.resolved], POLL_INTERVAL_S)
            check_stop()
        if probe.error is not None:
            raise probe.error
        heartbeat.acknowledge(sent_at, stop=probe.stop)
        check_stop()
    return True


def _on_event_loop() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True
