"""`runtally serve`, `migrate` and `workspace`, as processes."""

import json
import os
import re
import shlex
import shutil
import signal
import socket
import time
from contextlib import suppress
from itertools import takewhile

import httpx
import psutil
import pytest

from runtally.client.connection import read_connection
from runtally.server.address import AddressError, reserved_address
from tests.support.api import ok
from tests.support.serving import TIMEOUT_S, runtally, serving


@pytest.fixture(scope="module")
def data_dir(tmp_path_factory):
    folder = tmp_path_factory.mktemp("serve") / "my data"
    yield folder
    shutil.rmtree(folder)


def eventually(condition):
    deadline = time.monotonic() + TIMEOUT_S
    while time.monotonic() < deadline:
        with suppress(httpx.TransportError):
            if condition():
                return
        time.sleep(0.05)
    raise AssertionError("The condition was not met in time")


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_commands_printed_at_startup_work_and_sigterm_stops_everything(data_dir, tmp_path):
    with serving(f"--data-dir={data_dir}", data_dir=tmp_path) as server:
        greeting = "".join(takewhile(lambda line: "Ctrl-C" not in line, server.process.stdout))
        commands = dict(re.findall(r"^  (Try|New key) +(.*)$", greeting, re.MULTILINE))
        api_key = runtally(*shlex.split(commands["New key"])[1:], data_dir=tmp_path).strip()
        with server.client(api_key) as client:
            run = ok(client.post("/v1/runs", json={"agent": "first"}), 201)
        assert run["id"][:8] in runtally(*shlex.split(commands["Try"])[1:], data_dir=tmp_path)
        assert read_connection(data_dir).api_key not in greeting

        busy = runtally("serve", "--port=0", code=2, data_dir=data_dir)
        assert f"{data_dir} is in use" in busy
        taken = runtally("serve", f"--port={server.port}", code=2, data_dir=tmp_path)
        assert f"Port {server.port} on 127.0.0.1 is in use" in taken
        assert not list(tmp_path.iterdir())

        children = server.children()
        server.process.terminate()
        assert server.wait_for_exit()[0] == 0
        assert not any(map(alive, children))


def test_ctrl_c_lets_a_request_finish_and_its_run_is_kept(data_dir):
    with serving(data_dir=data_dir, workers=2) as server:
        body = b'{"agent": "drained"}'
        api_key = read_connection(data_dir).api_key
        with socket.create_connection(("127.0.0.1", server.port), TIMEOUT_S) as connection:
            connection.sendall(
                f"POST /v1/runs HTTP/1.1\r\nHost: here\r\nAuthorization: Bearer {api_key}\r\n"
                f"Content-Length: {len(body)}\r\nExpect: 100-continue\r\n\r\n".encode()
            )
            assert connection.recv(100).startswith(b"HTTP/1.1 100")
            os.killpg(server.process.pid, signal.SIGINT)
            eventually(lambda: not is_listening(server.port))
            connection.sendall(body)
            assert connection.recv(100).startswith(b"HTTP/1.1 201")
        code, printed = server.wait_for_exit()
        assert code == 0 and "Traceback" not in printed and "Killing" not in printed, printed

    with serving(data_dir=data_dir) as server, server.client(api_key) as client:
        assert read_connection(data_dir).api_key == api_key
        assert len(ok(client.get("/v1/runs", params={"agent": "drained"}))["items"]) == 1


def test_serve_restarts_crashed_children_and_starts_again_after_kill_9(data_dir):
    with serving(data_dir=data_dir) as server, server.client() as client:
        run = ok(client.post("/v1/runs", json={"agent": "survivor"}), 201)
        for child in server.children():
            child.kill()
        eventually(lambda: client.get(f"/v1/runs/{run['id']}").is_success)

        workers = server.workers()
        server.process.kill()
        eventually(lambda: not any(map(alive, workers)))
    (data_dir / "connection.json").write_text("damaged")
    with serving(data_dir=data_dir, port=server.port) as server, server.client() as client:
        assert ok(client.get(f"/v1/runs/{run['id']}"))["agent_name"] == "survivor"


def test_workspaces_are_managed_with_no_server_running(data_dir, tmp_path):
    plans = tmp_path / "plans.toml"
    plans.write_text('default_plan = "free"\n[plans.free]\n[plans.team]\n')

    def workspace(*arguments):
        return json.loads(runtally("workspace", *arguments, "--json", **settings))

    settings = {"data_dir": data_dir, "plans": plans}
    created = workspace("create", "acme")
    assert created.keys() == {"workspace_id", "api_key"}
    changed = workspace("set", "acme", "--plan=team", "--prepaid")
    assert (changed["id"], changed["plan"], changed["prepaid"]) == (
        created["workspace_id"],
        "team",
        1,
    )
    assert workspace("list")[-1] == changed
    assert workspace("set", "acme", "--store-trace-content") == changed | {"store_trace_content": 1}
    assert "free, team" in runtally("workspace", "create", "x", "--plan=gold", code=2, **settings)
    assert not (data_dir / "postgres/postmaster.pid").exists()


async def test_an_external_database_is_migrated_and_served(databases, servers, tmp_path):
    settings = {"database_url": await databases.empty(), "data_dir": tmp_path}
    assert "Applied 0001_initial" in runtally("migrate", **settings)
    created = json.loads(runtally("workspace", "create", "acme", "--json", **settings))
    with serving(redis_url=servers.redis_url, **settings) as server:
        with server.client(created["api_key"]) as client:
            assert ok(client.get("/v1/workspace"))["id"] == created["workspace_id"]
        assert not list(tmp_path.iterdir())
    await databases.drop(settings["database_url"])


async def test_startup_fails_on_a_newer_schema(database_url, sql):
    await sql.execute("INSERT INTO schema_migrations VALUES (9999, 'future', '')")
    assert "Upgrade runtally" in runtally("serve", "--port=0", code=2, database_url=database_url)


def test_startup_fails_on_a_bad_plans_file_and_leaves_nothing_running(data_dir, tmp_path):
    plans = tmp_path / "plans.toml"
    plans.write_text("[plans")
    assert str(plans) in runtally("serve", "--port=0", code=2, data_dir=data_dir, plans=plans)
    assert not (data_dir / "postgres/postmaster.pid").exists()


def test_a_port_is_in_use_even_if_its_listener_sets_so_reuseport():
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as listener:
        port = listener.getsockname()[1]
        with pytest.raises(AddressError, match="in use"), reserved_address("localhost", port):
            pass


@pytest.mark.skipif(not psutil.LINUX, reason="needs abstract socket names")
def test_only_one_of_two_starting_servers_gets_the_port():
    with (
        reserved_address("127.0.0.1", 0) as first,
        pytest.raises(AddressError, match="in use"),
        reserved_address("127.0.0.1", first.port),
    ):
        pass
