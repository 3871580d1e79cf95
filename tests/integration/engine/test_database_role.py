"""The role and the database, as an operator makes and tunes them."""

import re
from urllib.parse import urlsplit
from uuid import uuid4

import asyncpg
import pytest

from runtally.engine.migrations import migrate
from tests.support.paths import ROOT
from tests.support.postgres import psql

GUIDE = (ROOT / "docs/how-to/deploy.md").read_text()


def url_of(servers, role, database):
    return f"postgresql://{role}:SECRET@{urlsplit(servers.database_url).netloc.split('@')[1]}/{database}"


@pytest.fixture
def name(servers):
    """Of a role and its database, made as documented by an admin who is no superuser."""
    name = f"test_{uuid4().hex}"
    psql(servers.postgres, f"CREATE ROLE admin_{name} LOGIN CREATEDB CREATEROLE PASSWORD 'SECRET'")
    commands = re.findall(r'-c "(.+?)"', GUIDE.partition("## Your own servers")[2].split("```")[1])
    commands = [command.replace("runtally", name) for command in commands]
    psql(servers.postgres, *commands, url=url_of(servers, f"admin_{name}", "postgres"))
    yield name
    psql(servers.postgres, f"DROP DATABASE {name} WITH (FORCE)")


async def effective(url, *settings):
    connection = await asyncpg.connect(url)
    values = [await connection.fetchval(f"SHOW {setting}") for setting in settings]
    await connection.close()
    return values


@pytest.mark.parametrize("when", ["before the first start", "after it"])
async def test_an_operators_settings_survive_a_start(servers, name, when):
    url = url_of(servers, name, name)
    if when == "after it":
        assert await migrate(url)
    psql(
        servers.postgres,
        f"ALTER ROLE {name} IN DATABASE {name} SET statement_timeout = '20s'",
        f"ALTER ROLE {name} SET lock_timeout = '3s'",
        f"ALTER DATABASE {name} SET idle_in_transaction_session_timeout = '7s'",
    )
    for _ in range(2):
        await migrate(url)
        timeouts = ("statement_timeout", "lock_timeout", "idle_in_transaction_session_timeout")
        assert await effective(url, *timeouts, "enable_sort") == ["20s", "3s", "7s", "off"]

    psql(servers.postgres, f"ALTER ROLE {name} RESET lock_timeout")
    await migrate(url)
    assert await effective(url, "lock_timeout") == ["2s"]
