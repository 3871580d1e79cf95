"""An API client for tests, and assertions on its responses."""

import httpx


def ok(response, status=200):
    """Asserts the response's status, and returns its JSON."""
    assert response.status_code == status, response.text
    return response.json() if response.content else None


def rejected(response, status, code):
    """Asserts that the response is a problem with this status and code, and returns it."""
    problem = ok(response, status)
    assert response.headers["content-type"] == "application/problem+json"
    assert (problem["status"], problem["code"]) == (status, code), problem
    return problem


class Api(httpx.AsyncClient):
    """An HTTP client with one key, and shortcuts for common requests."""

    def __init__(self, workspace_id, api_key, **options):
        super().__init__(headers={"Authorization": f"Bearer {api_key}"}, timeout=30, **options)
        self.workspace_id, self.api_key = workspace_id, api_key

    async def read(self, path, **params):
        return ok(await self.get(path, params=params))

    async def create(self, agent="helper", **fields):
        return ok(await self.post("/v1/runs", json={"agent": agent, **fields}), 201)

    async def running(self, **fields):
        return await self.create(**{"status": "running", "worker": "w1"} | fields)

    async def command(self, run, name, /, **body):
        """Sends a run command, and returns the response without checking its status."""
        return await self.post(f"/v1/runs/{run['id']}/{name}", json=body)

    async def do(self, run, name, /, **body):
        return ok(await self.command(run, name, **body))

    async def reread(self, run):
        return await self.read(f"/v1/runs/{run['id']}")

    async def batch(self, *commands):
        """Sends (op, run_id, body) commands as one batch, and returns their results."""
        entries = [{"op": op, "run_id": run_id, "body": body} for op, run_id, body in commands]
        return ok(await self.post("/v1/batch", json={"commands": entries}))["results"]

    async def paginate(self, path, **params):
        """Follows the cursors of a list, and returns the items of all its pages."""
        page = await self.read(path, **params)
        items = page["items"]
        while "next_cursor" in page:
            page = await self.read(path, **params, cursor=page["next_cursor"])
            items += page["items"]
        return items
