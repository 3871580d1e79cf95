"""Polling for a condition, so that tests need no fixed sleeps."""

import asyncio
import inspect


async def until(check, timeout_s=20):
    """Polls `check`, which may be async, until it returns a truthy value, and returns that."""
    async with asyncio.timeout(timeout_s):
        while True:
            value = check()
            if value := (await value if inspect.isawaitable(value) else value):
                return value
            await asyncio.sleep(0.01)
