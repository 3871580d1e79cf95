"""Writes and loads a dump for each schema version, with the API's replies at the time."""

import json
import re
import subprocess
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from ipaddress import ip_network
from pathlib import Path
from tempfile import TemporaryDirectory

import asyncpg
import httpx

from runtally.engine.migrations import known_migrations, migrate
from runtally.features.workspaces.operator import create_workspace
from runtally.server.app import build_app
from runtally.server.embedded import embedded_servers
from runtally.server.service import open_service
from runtally.server.settings import Settings
from tests.compat.sample import fill, read_all
from tests.support.api import Api
from tests.support.webhooks import LOOPBACK

FOLDER = Path(__file__).with_name("stored")

# Comments, psql's own commands, and settings that not every PostgreSQL has.
_NOISE = re.compile(
    r"^(--( .*)?|\\(un)?restrict .*|SET .*;|SELECT pg_catalog.set_config.*|)\n", re.M
)


def newest_version():
    return known_migrations()[-1].name


def versions():
    return sorted(path.stem for path in FOLDER.glob("*.sql"))


def record_of(version):
    return json.loads((FOLDER / f"{version}.json").read_text(encoding="utf-8"))


async def load(version, url):
    connection = await asyncpg.connect(url)
    try:
        await connection.execute((FOLDER / f"{version}.sql").read_text(encoding="utf-8"))
    finally:
        await connection.close()


async def empty_tables(sql):
    tables = await sql.fetch("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    return [name for (name,) in tables if not await sql.fetchval(f"SELECT count(*) FROM {name}")]


@asynccontextmanager
async def client_of(service, workspace_id, api_key):
    app = build_app()
    app.state.service = service
    transport = httpx.ASGITransport(app)
    async with Api(workspace_id, api_key, transport=transport, base_url="http://runtally") as api:
        yield api


async def write_dump():
    with TemporaryDirectory() as folder, embedded_servers(Path(folder, "data")) as servers:
        record = await _fill(servers.database_url)
        program = servers.postgres.bin_dir / "pg_dump"
        options = ("--rows-per-insert=1000", "--no-owner", "--no-privileges", "--encoding=UTF8")
        dump = subprocess.check_output([program, *options, servers.database_url]).decode()
    FOLDER.mkdir(exist_ok=True)
    path = FOLDER / newest_version()
    text = json.dumps(record, indent=1, ensure_ascii=False)
    path.with_suffix(".json").write_text(f"{text}\n", encoding="utf-8")
    path.with_suffix(".sql").write_text(_NOISE.sub("", dump), encoding="utf-8")


async def _fill(url):
    await migrate(url)
    sql = await asyncpg.connect(url)
    try:
        async with open_service(Settings(url, webhook_networks=(ip_network(LOOPBACK),))) as service:
            workspace_id, api_key = await create_workspace(service, "sample")
            async with client_of(service, workspace_id, api_key) as api:
                writes = await fill(api, service, sql)
                reads = await read_all(api)
        if empty := await empty_tables(sql):
            raise SystemExit(f"Make tests/compat/sample.py put rows in: {', '.join(empty)}")
    finally:
        await sql.close()
    return {
        "made_at": datetime.now(UTC).isoformat(),
        "workspace_id": workspace_id,
        "api_key": api_key,
        "writes": writes,
        "reads": reads,
    }
