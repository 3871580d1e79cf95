"""The embedded PostgreSQL and Redis: crashes, locking and invalid setups."""

import shutil
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from urllib.parse import urlsplit

import asyncpg
import psutil
import pytest
import redis

from runtally.server.embedded import (
    EmbeddedServerError,
    FolderInUse,
    embedded_database,
    embedded_servers,
)
from runtally.server.embedded.process import living_process

SUPERVISOR = """
import pathlib, sys
from runtally.server.embedded import embedded_servers
with embedded_servers(pathlib.Path(sys.argv[1])):
    print("ready", flush=True)
    sys.stdin.read()
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A data folder that is too deep for a socket, needs shell quoting, and is closed to others."""
    closed = tmp_path_factory.mktemp("closed")
    path = closed / ("deep" * 30) / """it's a "folder" $HOME é"""
    with embedded_servers(path):
        pass
    assert stat.S_IMODE(closed.stat().st_mode) == 0o700
    yield path
    shutil.rmtree(closed)


async def fetch(url, statement):
    connection = await asyncpg.connect(url)
    try:
        return await connection.fetchval(statement)
    finally:
        await connection.close()


@contextmanager
def supervised(folder):
    command = [sys.executable, "-c", SUPERVISOR, folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as supervisor:
        assert supervisor.stdout.readline() == b"ready\n"
        yield supervisor


def alive(processes):
    return [found for found in processes if living_process(found.pid, found.create_time())]


async def test_commits_and_urls_survive_a_crash(folder):
    with embedded_servers(folder) as servers:
        database_url, redis_url = servers.database_url, servers.redis_url
        await fetch(database_url, "CREATE TABLE kept AS SELECT 7 AS n")
        servers.postgres.kill()
        servers.redis.kill()
        with pytest.raises(ConnectionRefusedError):
            await fetch(database_url, "SELECT 1")
        servers.postgres.start()
        servers.redis.start()
        assert await fetch(database_url, "SELECT n FROM kept") == 7
        with redis.from_url(redis_url) as client:
            assert client.ping()
    assert "automatic recovery in progress" in (folder / "postgresql.log").read_text()


async def test_servers_are_durable_loopback_only_and_password_protected(folder):
    expected = {
        "fsync": "on",
        "listen_addresses": "127.0.0.1",
        "server_encoding": "UTF8",
        "TimeZone": "UTC",
    }
    with embedded_servers(folder) as servers:
        url = servers.database_url
        assert {name: await fetch(url, f"SHOW {name}") for name in expected} == expected
        secrets = [urlsplit(url).password, urlsplit(servers.redis_url).password]
        with pytest.raises(asyncpg.InvalidPasswordError):
            await fetch(url.replace(secrets[0], "wrong"), "SELECT 1")
        anonymous = redis.Redis("127.0.0.1", servers.redis.port, retry=None)
        with anonymous, pytest.raises(redis.AuthenticationError):
            anonymous.ping()
        children = psutil.Process().children()
        shown = str([child.as_dict(["cmdline"]) for child in children])
        shown += "".join(log.read_text() for log in folder.glob("*.log"))
        assert not [secret for secret in secrets if secret in shown]
        assert {stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()} == {0o600, 0o700}


@pytest.mark.parametrize("everything", [False, True], ids=["supervisor", "everything"])
async def test_servers_start_again_after_kill_9(folder, everything):
    with supervised(folder) as supervisor:
        orphans = psutil.Process(supervisor.pid).children()
        supervisor.kill()
    assert len(alive(orphans)) == 2
    if everything:
        for process in orphans:
            process.kill()
    with embedded_servers(folder) as servers:
        assert await fetch(servers.database_url, "SELECT 1") == 1
        assert not alive(orphans)


def test_an_unrelated_process_with_a_recorded_pid_is_not_killed(folder):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as unrelated:
        record = f"{unrelated.pid} {psutil.Process(unrelated.pid).create_time()}"
        (folder / "postgresql.lock").write_text(record)
        (folder / "redis.lock").write_text(record)
        (folder / "postgres/postmaster.pid").write_text(f"{unrelated.pid}\n{folder}/postgres\n1\n")
        with embedded_servers(folder):
            assert unrelated.poll() is None


async def test_a_folder_in_use_is_rejected_but_shares_its_database(folder):
    with supervised(folder) as supervisor:
        with (
            pytest.raises(FolderInUse, match=f"process {supervisor.pid}"),
            embedded_servers(folder),
        ):
            pass
        with embedded_database(folder) as url:
            pass
        assert await fetch(url, "SELECT 1") == 1


def test_concurrent_short_jobs_wait_for_each_other(folder):
    def job(_):
        with embedded_database(folder) as url:
            return url

    with ThreadPoolExecutor(3) as pool:
        assert all(url.startswith("postgresql://") for url in pool.map(job, range(3)))
    assert not (folder / "postgres/postmaster.pid").exists()


async def test_a_copied_folder_starts_without_its_owner_modes_or_password(folder, tmp_path):
    shutil.copytree(folder / "postgres", tmp_path / "postgres")
    (tmp_path / "postgres").chmod(0o755)
    with embedded_database(tmp_path) as url:
        assert await fetch(url, "SELECT current_database()") == "runtally"
    shutil.rmtree(tmp_path / "postgres")


def test_data_of_another_major_version_is_rejected(folder, tmp_path, monkeypatch):
    with embedded_servers(folder) as servers:
        monkeypatch.setenv("RUNTALLY_POSTGRES_BIN", str(servers.postgres.bin_dir))
    (tmp_path / "postgres").mkdir()
    (tmp_path / "postgres/PG_VERSION").write_text("14\n")
    with pytest.raises(EmbeddedServerError, match="version 14 wrote"), embedded_servers(tmp_path):
        pass


@pytest.mark.parametrize("setting", ["RUNTALLY_POSTGRES_BIN", "RUNTALLY_REDIS_BIN"])
def test_the_error_for_a_wrong_binary_folder_names_the_setting(tmp_path, monkeypatch, setting):
    monkeypatch.setenv(setting, str(tmp_path))
    with pytest.raises(EmbeddedServerError, match=setting), embedded_servers(tmp_path):
        pass


@pytest.mark.parametrize("name", ["data", "data/postgres", "data/postgres/notes.txt"])
def test_a_conflicting_file_is_reported_and_not_overwritten(tmp_path, name):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_text("mine")
    with (
        pytest.raises(EmbeddedServerError, match="--data-dir"),
        embedded_servers(tmp_path / "data"),
    ):
        pass
    assert (tmp_path / name).read_text() == "mine"
