"""Test helpers that create runs in bulk and inspect their state."""

from uuid import uuid4

LARGEST_PROGRESS = {
    "active_tools": [
        {"id": f"{n:0200}", "name": "\N{LARGE BLUE CIRCLE}" * 200} for n in range(1_000)
    ]
}
NOT_LISTED = {"input", "output", "tree_credits", "dashboard_url"}


async def cause_of(api, run):
    return (await api.reread(run)).get("cause")


async def create_many(api, count, **fields):
    """Creates runs, which are running by default, and returns their ids."""
    run_ids = [str(uuid4()) for _ in range(count)]
    body = {"agent": "helper", "status": "running"} | fields
    for first in range(0, count, 1_000):
        results = await api.batch(
            *(("create", id_, body) for id_ in run_ids[first : first + 1_000])
        )
        assert {result["status"] for result in results} == {201}
    return run_ids


async def states(sql):
    """Counts the runs by status and by the state of their stop request."""
    query = "SELECT concat_ws(' ', status, stop ->> 'state'), count(*) FROM runs GROUP BY 1"
    return dict(await sql.fetch(query))


async def assert_listed_as_read(api):
    """Compares each listed run with a read of it, which uses no stored reply. Returns the list."""
    listed = await api.paginate("/v1/runs")
    for run in listed:
        read = await api.reread(run)
        assert run == {name: read[name] for name in read.keys() - NOT_LISTED}
    return listed
