"""The metrics, the log and the graceful shutdown of a real server."""

import asyncio
import json
import socket

import asyncpg
import httpx
import pytest

from runtally.server.settings import BadSettings, Settings
from tests.support.api import Api, ok, rejected
from tests.support.metrics import parse_metrics
from tests.support.serving import serving
from tests.support.streams import BareRequest, stream_events
from tests.support.waiting import until

TOKEN = {"Authorization": "Bearer scrape-token"}


def client(server, like):
    """Uses a new connection per request, so that requests reach every worker process."""
    limits = httpx.Limits(max_keepalive_connections=0)
    return Api(like.workspace_id, like.api_key, base_url=server.url, limits=limits, verify=False)


async def scrape(api):
    reply = await api.get("/metrics", headers=TOKEN)
    assert reply.status_code == 200, reply.text
    return parse_metrics(reply.text)


async def wait_for_metrics(api, expected):
    async def matches():
        values = await scrape(api)
        return all(values[key] == value for key, value in expected.items()) and values

    return await until(matches)


def log_of(server):
    code, printed = server.wait_for_exit()
    assert code == 0, printed
    return [json.loads(line) for line in printed.splitlines() if " is ready at " not in line]


async def test_metrics_are_off_without_a_token(api):
    for headers in ({}, TOKEN):
        reply = await api.get("/metrics", headers=headers)
        assert "RUNTALLY_METRICS_TOKEN" in rejected(reply, 404, "not_found")["detail"]


async def test_metrics_are_summed_over_processes_and_the_log_hides_secrets(
    api, database_url, servers
):
    owner = api
    settings = {"database_url": database_url, "redis_url": servers.redis_url}
    with serving(workers=2, metrics_token="scrape-token", **settings) as server:
        async with client(server, owner) as api:
            rejected(await api.get("/metrics"), 401, "unauthenticated")
            await wait_for_metrics(api, {"workers": 2})
            run = await api.running()
            await asyncio.gather(*(api.do(run, "heartbeat") for _ in range(30)))
            unusual = await api.request("BREW", f"/{api.api_key}/%0A%1B[2J?secret=hush")
            valid_id = await api.get("/v1/runs/00000000", headers={"X-Request-Id": "trace-1"})
            invalid_id = await api.get("/healthz", headers={"X-Request-Id": "a b"})
            assert valid_id.headers["x-request-id"] == "trace-1"
            assert len(invalid_id.headers["x-request-id"]) == 32

            heartbeat = "/v1/runs/{run}/heartbeat"
            values = await wait_for_metrics(
                api,
                {
                    ("requests_total", heartbeat): 30,
                    ("request_duration_seconds_count", heartbeat): 30,
                    ("requests_total", "404"): 2,
                    ("requests_total", "OTHER"): 1,
                    "batch_commands_sum": 31,
                    "redis_up": 1,
                    "database_up": 1,
                },
            )
            assert values["lock_wait_seconds_count"] >= values["batch_commands_count"] > 1
            assert values["batch_commands_bucket", "+Inf"] == values["batch_commands_count"]

            paths = ["/v1/events/stream", "/v1/events?after=9&wait_s=60"]
            readers = [await BareRequest.send(server.url, path, api.api_key) for path in paths]
            await wait_for_metrics(api, {"waiting_readers": 2})
            for reader in readers:
                reader.writer.close()
            await wait_for_metrics(api, {"waiting_readers": 0})
        server.process.terminate()
        lines = log_of(server)

    by_id = {line.get("request_id"): line for line in lines}
    assert by_id[unusual.headers["x-request-id"]]["path"] == "/rt_[hidden]/\n\x1b[2J"
    expected = {"route": "/v1/runs/{run}", "code": "not_found", "workspace_id": owner.workspace_id}
    assert expected.items() <= by_id["trace-1"].items()
    assert not [line for line in lines if line["event"] == "Request served"]
    assert owner.api_key[-20:] not in str(lines) and "hush" not in str(lines)


async def test_shutdown_finishes_requests_and_ends_waits_and_streams(api, database_url, sql):
    owner = api
    run = await owner.running()
    # Far more than the buffers between the server and a client that reads nothing.
    await sql.execute(
        "WITH moved AS (UPDATE workspaces SET last_seq = 10000) "
        "INSERT INTO events (workspace_id, seq, at, type) "
        "SELECT $1, seq, now(), repeat('x', 1500) FROM generate_series(2, 10000) AS seq",
        owner.workspace_id,
    )
    settings = {"database_url": database_url, "metrics_token": "scrape-token"}
    with serving(log_requests="true", **settings) as server, socket.socket() as stuck:
        stuck.connect(("127.0.0.1", server.port))
        head = f"Host: here\r\nAuthorization: Bearer {owner.api_key}\r\n\r\n"
        stuck.sendall(f"GET /v1/events/stream HTTP/1.1\r\n{head}".encode())
        async with client(server, owner) as api:
            gate = asyncio.Event()

            async def late_body():
                yield b"{"
                await gate.wait()
                yield b"}"

            async def follow():
                async with api.stream("GET", "/v1/events/stream?after=9999") as response:
                    return [event["seq"] async for event in stream_events(response)]

            path = f"/v1/runs/{run['id']}"
            heartbeat = asyncio.create_task(api.post(f"{path}/heartbeat", content=late_body()))
            waits = asyncio.gather(
                follow(), api.read(path, wait_s=60), api.read("/v1/events", after=10_000, wait_s=60)
            )
            await wait_for_metrics(
                api, {"waiting_readers": 4, "requests_in_flight": 1, "redis_up": 0}
            )
            server.process.terminate()
            streamed, waited, page = await waits
            assert (streamed, waited["status"], page["items"]) == ([10_000], "running", [])
            gate.set()
            assert ok(await heartbeat)["stop"] is False
        lines = log_of(server)
    assert {line["logger"] for line in lines} == {"runtally.requests"}, lines
    assert [line["status"] for line in lines if line["method"] == "POST"] == [200]


async def test_a_database_outage_does_not_flood_the_log(api, database_url, servers):
    owner, name = api, database_url.rpartition("/")[2]
    with serving(database_url=database_url, metrics_token="scrape-token") as server:
        admin = await asyncpg.connect(servers.database_url)
        await admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        ending = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = $1"
        await admin.execute(ending, name)
        await admin.close()
        async with client(server, owner) as api:
            for reply in await asyncio.gather(*(api.get("/v1/runs") for _ in range(60))):
                rejected(reply, 503, "unavailable")
            await wait_for_metrics(api, {"database_up": 0, ("requests_total", "503"): 60})
        server.process.terminate()
        lines = log_of(server)
    assert 5 <= len(lines) <= 25, lines
    assert {line["level"] for line in lines} == {"warning"}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("RUNTALLY_REDIS_URL", "localhost:6379"),
        ("RUNTALLY_MAX_REQUESTS", "0"),
        ("RUNTALLY_STATEMENT_CACHE", "perhaps"),
        ("RUNTALLY_LOG_REQUESTS", "all"),
    ],
)
def test_the_error_for_an_invalid_setting_names_it(name, value):
    with pytest.raises(BadSettings, match=name):
        Settings.from_environment({"RUNTALLY_DATABASE_URL": "postgresql://", name: value})
