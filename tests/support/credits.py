"""Test helpers that charge, hold and grant credits through the API."""

from uuid import uuid4

from runtally.features.maintenance.verify import verify_workspaces
from runtally.features.workspaces.operator import find_workspace
from tests.support.api import ok


async def charge(api, run, credits, role="executor", **fields):
    return await api.do(run, "usage", **{"id": str(uuid4()), **fields}, role=role, credits=credits)


async def charge_tokens(api, run, model, input_tokens=None, output_tokens=None, **fields):
    """Reports usage for the service to price, and returns its ledger entry."""
    counts = {"input_tokens": input_tokens, "output_tokens": output_tokens}
    await charge(api, run, None, model=model, **counts, **fields)
    return (await api.read("/v1/ledger", limit=1))["items"][0]


async def set_price(api, model, input_per_million, output_per_million=0, **fields):
    amounts = {"input_per_million": input_per_million, "output_per_million": output_per_million}
    body = {"id": str(uuid4()), "model": model, **amounts, **fields}
    return ok(await api.post("/v1/prices", json=body), 201)


async def charge_many(api, run, count):
    """Sends `count` charges of one credit in one batch."""
    bodies = ({"id": str(uuid4()), "role": "executor", "credits": 1} for _ in range(count))
    await api.batch(*(("usage", run["id"], body) for body in bodies))


async def hold(api, run, credits, role="executor", **fields):
    """Places a hold. Returns the raw response, because many tests expect a rejection."""
    body = {"id": str(uuid4()), "role": role, "credits": credits, **fields}
    return await api.command(run, "holds", **body)


async def grant(api, credits, **fields):
    body = {"id": str(uuid4()), "credits": credits, **fields}
    return ok(await api.post("/v1/grants", json=body), 201)


async def configure(api, **settings):
    return ok(await api.patch("/v1/workspace", json=settings))


async def prepay(api, credits, **settings):
    await configure(api, prepaid=True, **settings)
    await grant(api, credits)


async def balances(api):
    """Returns the workspace's `balance`, `held` and `available`."""
    workspace = await api.read("/v1/workspace")
    return workspace["balance"], workspace["held"], workspace["available"]


async def summed_through(sql, api):
    """Returns the `seq` of the last ledger entry that usage_totals includes."""
    query = "SELECT usage_summed_through FROM workspaces WHERE workspace_id = $1"
    return await sql.fetchval(query, api.workspace_id)


async def verify_workspace(service, workspace):
    (result,) = [each async for each in verify_workspaces(service, [workspace])]
    return result


async def differences(service, api):
    """Returns the differences that `runtally verify` finds in the client's workspace."""
    workspace = await find_workspace(service, api.workspace_id)
    return (await verify_workspace(service, workspace)).differences
