"""Runs the backup and restore procedure of docs/how-to/deploy.md."""

import subprocess

from tests.support.api import ok
from tests.support.serving import runtally, serving

TEST_REPORT = '<testsuite><testcase name="a"/><testcase name="b"><failure/></testcase></testsuite>'
CHARGE = {"id": "call-1", "role": "executor", "credits": 1_200}


async def test_a_dump_of_a_live_database_can_be_restored(
    api, database_url, databases, servers, tmp_path
):
    ok(await api.post("/v1/grants", json={"id": "top-up", "credits": 5_000}), 201)
    run = await api.running(input="héllo")
    await api.do(run, "usage", **CHARGE)
    await api.do(run, "finish", status="completed", output="done")
    tests = ok(await api.post("/v1/test-runs/import?agent=helper", content=TEST_REPORT), 201)
    paths = ["/v1/workspace", "/v1/keys", "/v1/runs", "/v1/ledger", "/v1/events?after=0"]
    paths += [f"/v1/runs/{run['id']}", f"/v1/runs/{tests['id']}/results"]
    before = {path: ok(await api.get(path)) for path in paths}

    programs, dump, target = servers.postgres.bin_dir, tmp_path / "dump", await databases.empty()
    backup = [programs / "pg_dump", "--format=custom", f"--file={dump}", database_url]
    subprocess.run(backup, check=True)
    ok(await api.post("/v1/grants", json={"id": "too-late", "credits": 70}), 201)
    restore = [programs / "pg_restore", "--single-transaction", "--no-owner", "--no-privileges"]
    subprocess.run([*restore, f"--dbname={target}", dump], check=True)
    assert runtally("migrate", database_url=target) == "The schema is up to date.\n"

    with serving(database_url=target) as server, server.client(api.api_key) as client:
        client.headers["Host"] = api.base_url.host  # links to the dashboard are made from it
        assert {path: ok(client.get(path)) for path in paths} == before
        ok(client.post(f"/v1/runs/{run['id']}/usage", json=CHARGE))  # a retry, still recognised
        ok(client.post("/v1/grants", json={"id": "after", "credits": 1}), 201)
        assert ok(client.get("/v1/workspace"))["balance"] == 5_000 - 1_200 + 1
    runtally("verify", database_url=target)
    await databases.drop(target)
