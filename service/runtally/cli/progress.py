"""Prints the progress of a long upload, as plain lines that suit a CI log."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from runtally.cli.terminal import warn
from runtally.contract.limits import MIB

FIRST_INTERVAL_S = 1.0
MAX_INTERVAL_S = 10.0


@contextmanager
def upload_progress() -> Iterator[Callable[[int, int], None]]:
    """Yields a callback that takes the bytes sent and the total. A quick upload prints nothing."""
    started = time.monotonic()
    done = threading.Event()
    stage = "Preparing the upload"

    def on_progress(sent: int, total: int) -> None:
        nonlocal stage
        stage = f"Uploading: {sent / total:.0%} of {total / MIB:.1f} MiB"
        if sent >= total:
            stage = f"Uploaded {total / MIB:.1f} MiB; waiting for the service to store it"

    def print_progress() -> None:
        interval_s = FIRST_INTERVAL_S
        while not done.wait(interval_s):
            warn(f"{stage} ({time.monotonic() - started:.0f} s)")
            interval_s = min(1.5 * interval_s, MAX_INTERVAL_S)

    printer = threading.Thread(target=print_progress, daemon=True)
    printer.start()
    try:
        yield on_progress
    finally:
        done.set()
        printer.join()
