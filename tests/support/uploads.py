"""Test helpers that upload and read test results."""

from tests.support.api import ok

_STATUSES = {"p": "passed", "f": "failed", "e": "error", "s": "skipped", "n": "pending"}


def rows(codes, prefix="t"):
    """Returns one result for each letter of `codes`: see `_STATUSES`."""
    return [{"name": f"{prefix}{at}", "status": _STATUSES[code]} for at, code in enumerate(codes)]


async def upload(api, codes="", **options):
    """Uploads results, and returns the raw response. A shard's number prefixes its test names."""
    results = rows(codes, f"{options.get('shard', 't')}")
    return await api.post("/v1/test-runs", json={"agent": "bot", "results": results, **options})


async def append(api, run, codes="", **options):
    body = {"results": rows(codes, "more"), **options}
    return await api.post(f"/v1/runs/{run['id']}/results", json=body)


async def uploaded(api, codes="", status=201, **options):
    return ok(await upload(api, codes, **options), status)


async def results_of(api, run, **params):
    return await api.paginate(f"/v1/runs/{run['id']}/results", **{"limit": 1_000} | params)


async def stored_rows(sql):
    """Counts the rows of each table that uploads write to."""
    tables = ("runs", "upload_links", "result_chunks", "staged_uploads", "agents", "events")
    return {table: await sql.fetchval(f"SELECT count(*) FROM {table}") for table in tables}
