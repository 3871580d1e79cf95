"""Runs the worker processes under granian, which starts, restarts and drains them."""

import gc
import os
import resource
import signal
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPConnection, HTTPException
from typing import Any

from granian.constants import Interfaces, Loops
from granian.http import HTTP1Settings
from granian.log import LogLevels
from granian.server.mp import MPServer

from runtally.server.address import Address
from runtally.server.app import create_app
from runtally.server.logs import configure_logs
from runtally.server.metrics_folder import remove_metrics_folder
from runtally.server.settings import Settings
from runtally.server.shutdown import block_stop_signals

_DRAIN_TIMEOUT_S = 20
_MAX_DEFAULT_WORKERS = 4
_CONNECTIONS_PER_WORKER = 8_192  # Idle and waiting clients count, so this is far above the load.
_OPEN_FILES = 10_240
_BACKLOG = 4_096
# Above what the requests in flight allocate, which reference counting frees. The default is 700.
_GC_THRESHOLD = 20_000
_POLL_S = 0.02
_PARENT_POLL_S = 0.1


def default_workers() -> int:
    cpus = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cpus or 1, _MAX_DEFAULT_WORKERS)


def run_workers(
    settings: Settings, address: Address, workers: int, on_ready: Callable[[], None]
) -> None:
    """Serves until a stop signal, then drains. Exits with 1 if worker processes keep crashing."""
    _raise_open_files_limit()
    loader = partial(_load_in_worker, settings, os.getpid())
    supervisor = _Supervisor(address, workers, settings.keep_alive_timeout_s, on_ready)
    supervisor.serve(target_loader=loader, wrap_loader=False)


class _Supervisor(MPServer):
    def __init__(
        self, address: Address, workers: int, keep_alive_s: int, on_ready: Callable[[], None]
    ) -> None:
        super().__init__(
            "runtally",
            address=address.ip,
            port=address.port,
            interface=Interfaces.ASGI,
            loop=Loops.uvloop,
            websockets=False,
            workers=workers,
            backlog=_BACKLOG,
            backpressure=_CONNECTIONS_PER_WORKER,
            # This also bounds the wait for the next request on an idle connection.
            http1_settings=HTTP1Settings(header_read_timeout=keep_alive_s * 1_000),
            respawn_failed_workers=True,
            workers_kill_timeout=_DRAIN_TIMEOUT_S,
            log_level=LogLevels.warning,
        )
        configure_logs()
        self._address = address
        self._on_ready = on_ready

    def startup(self, spawn_target: Any, target_loader: Any) -> None:
        under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        # A forked child starts with our handlers, which would swallow a SIGTERM meant for it.
        blocked = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM])
        super().startup(spawn_target, target_loader)  # type: ignore[no-untyped-call]
        signal.pthread_sigmask(signal.SIG_SETMASK, blocked)
        # granian reloads on SIGHUP, so it would keep running after its terminal has closed.
        signal.signal(
            signal.SIGHUP, signal.SIG_IGN if under_nohup else self.signal_handler_interrupt
        )
        # Poll here and not in a thread, because forking is unsafe while another thread runs.
        while not self.interrupt_signal and not self.interrupt_children:
            if _is_healthy(self._address):
                self._on_ready()
                return
            time.sleep(_POLL_S)
        # A worker process that failed to start would only fail again.
        self.respawn_failed_workers = False


def _is_healthy(address: Address) -> bool:
    try:
        with closing(HTTPConnection(address.local_ip, address.port, timeout=1)) as connection:
            connection.request("GET", "/healthz")
            return connection.getresponse().status == 200
    except (OSError, HTTPException):
        return False


def _raise_open_files_limit() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    limit = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
    if 0 <= soft < limit:
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))


def _load_in_worker(settings: Settings, parent_pid: int) -> Any:
    block_stop_signals()
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, args=(parent_pid,), daemon=True).start()
    app = create_app(settings)
    gc.freeze()  # what was imported lives for ever, so collections need not scan it
    gc.set_threshold(_GC_THRESHOLD)
    return app


def _exit_with_parent(parent_pid: int) -> None:
    """Exits if the supervisor dies. An orphan would keep the port and the data folder in use."""
    while os.getppid() == parent_pid:
        time.sleep(_PARENT_POLL_S)
    remove_metrics_folder()
    os._exit(1)
