"""An agent that the tests run with the installed client. It prints what the service stored."""

import asyncio
import json

import runtally
from runtally import AsyncClient, Client


async def record_async_run():
    async with AsyncClient() as client:
        async with client.run("async-agent") as run:
            run.output = "done"
        return await client.get_run(run.id)


for name in runtally.__all__:  # each loads on first use
    getattr(runtally, name)

with Client() as client:
    with client.run("agent", input="Where is my order?") as run:
        with run.tool("find_order"):
            run.output = "It arrives on Friday."
        run.usage(credits=4_200)
    runs = [client.get_run(run.id), asyncio.run(record_async_run())]

    asking = client.create_run("asking-agent", status="running")
    client.pause_run(asking.id, "Send a refund?")

print(json.dumps({"runs": [[run.status, run.output] for run in runs], "asking": asking.id}))
