"""A worker process handles a stop signal that arrives while it starts."""

import subprocess
import sys

import pytest

# As in granian's worker: one run of the loop for the lifespan's start, and another to serve.
WORKER = """
import asyncio, contextlib, signal, sys, uvloop
from runtally.server.shutdown import on_stop_signal

loop = uvloop.new_event_loop()
stopped = asyncio.Event()
loop.add_signal_handler(signal.SIGTERM, lambda: (print("granian"), stopped.set()))
lifespan = contextlib.ExitStack()

def stop_if(moment):
    if moment == sys.argv[1]:
        signal.raise_signal(signal.SIGTERM)

async def start():
    lifespan.enter_context(on_stop_signal(lambda: print("application")))
    stop_if("starting")

loop.run_until_complete(start())
stop_if("between")
loop.run_until_complete(asyncio.wait_for(stopped.wait(), 10))
loop.run_until_complete(asyncio.sleep(0.01))
"""


@pytest.mark.parametrize("moment", ["starting", "between"])
def test_a_stop_signal_before_serving_reaches_each_handler_once(moment):
    output = subprocess.check_output([sys.executable, "-c", WORKER, moment], text=True)
    assert sorted(output.split()) == ["application", "granian"]
