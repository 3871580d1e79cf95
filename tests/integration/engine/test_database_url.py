"""A URL that psql takes works, or is rejected by the name of what cannot be honoured."""

import socket
import subprocess
from urllib.parse import quote, unquote, urlsplit
from uuid import uuid4

import pytest

from runtally.engine.migrations import MigrationError, migrate
from runtally.engine.postgres.database import Database
from runtally.engine.postgres.url import parse_database_url
from runtally.server.embedded.postgres import Postgres
from runtally.server.settings import BadSettings, Settings
from tests.support.postgres import configure, psql


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """It offers TLS, with a certificate for 127.0.0.1."""
    folder = tmp_path_factory.mktemp("tls")
    server = Postgres(folder)
    server.start()
    key, server.certificate = folder / "postgres/server.key", folder / "postgres/server.crt"
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    options = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", server.certificate]
    subprocess.run(["openssl", *request.split(), *options], check=True, capture_output=True)
    subprocess.run(["chown", str(key.parent.stat().st_uid), key], check=True)
    configure(server, ssl="on")
    yield server
    server.kill()


async def ask(url, query):
    Settings.from_environment({"RUNTALLY_DATABASE_URL": url})
    async with Database.connect(url) as database, database.reading() as session:
        return await session.connection.fetchval(query)


TLS_VERSION = "SELECT version FROM pg_stat_ssl WHERE pid = pg_backend_pid()"


@pytest.mark.parametrize(
    "query",
    [
        "connect_timeout=5&keepalives=0&tcp_user_timeout=0&client_encoding=auto",
        "channel_binding=prefer&gssencmode=disable&gssdelegation=0&sslcertmode=allow&sslsni=1",
        "sslcompression=0&replication=false&min_protocol_version=3.0&max_protocol_version=latest",
        "load_balance_hosts=random&target_session_attrs=any&fallback_application_name=x",
    ],
)
async def test_parameters_that_need_nothing_are_accepted(server, query):
    await migrate(f"{server.url}?{query}")
    assert await ask(f"{server.url}?{query}", "SELECT 'é'") == "é"


@pytest.mark.parametrize(
    ("query", "question", "answer"),
    [
        ("application_name=blue", "SHOW application_name", "runtally - blue"),
        ("options=-c%20work_mem%3D5MB", "SHOW work_mem", "5MB"),
        ("work_mem=6MB", "SHOW work_mem", "6MB"),
        ("sslmode=disable", TLS_VERSION, None),
        ("sslmode=disable&ssl=true", TLS_VERSION, "TLSv1.3"),
        ("requiressl=1&ssl_max_protocol_version=TLSv1.2", TLS_VERSION, "TLSv1.2"),
    ],
)
async def test_parameters_take_effect(server, query, question, answer):
    assert await ask(f"{server.url}?{query}", question) == answer


@pytest.mark.parametrize(
    "form",
    [
        "postgres://{login}@127.0.0.1:{port}/runtally\n",
        "postgresql://{login}@127.0.0.1/runtally?port={port}",
        "postgresql://{login}@localhost:{port}/runtally?hostaddr=127.0.0.1",
        "postgresql://{login}@/runtally?host=127.0.0.1,127.0.0.1&port={port}",
        "postgresql://127.0.0.1:{port}?user=runtally&password={password}&dbname=runtally",
        "postgresql://127.0.0.1:{port},127.0.0.1:{port}?user=runtally&password={password}"
        "&application_name=me@127.0.0.1:{port}",
    ],
)
async def test_each_way_to_name_the_server(server, form):
    password = urlsplit(server.url).password
    url = form.format(login=f"runtally:{password}", password=password, port=server.port)
    assert await ask(url, "SELECT current_database()") == "runtally"


@pytest.mark.parametrize("written", ["a#b?c[d]:e+f&g=h", quote("a@b/c d%é", safe="")])
async def test_a_password_is_read_as_psql_reads_it(server, written):
    role = f"role_{uuid4().hex}"
    psql(server, f"CREATE ROLE {role} LOGIN PASSWORD '{unquote(written)}'")
    url = f"postgresql://{role}:{written}@127.0.0.1:{server.port}/runtally"
    assert psql(server, "SELECT user", url=url) == await ask(url, "SELECT user") == role


@pytest.mark.parametrize("hosts", ["h:1", "h1:1,h2:2", "[::1]:5999", "[::1]", "h1,[::1]:2"])
def test_an_at_sign_in_the_query_does_not_end_the_login(hosts):
    url = parse_database_url(f"postgresql://{hosts}?user=me@corp&password=ab@S3cret")
    assert url.parameters == {"user": "me@corp", "password": "ab@S3cret"}
    assert len(url.hosts) == len(hosts.split(","))


async def test_keepalives_reach_the_socket(server):
    url = f"{server.url}?keepalives=1&keepalives_interval=7&keepalives_count=4"
    async with Database.connect(url) as database, database.reading() as session:
        sock = session.connection._transport.get_extra_info("socket")
        assert sock.getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE)
        assert sock.getsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPINTVL) == 7
        assert sock.getsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPCNT) == 4


async def test_the_systems_authorities_verify_the_certificate_and_its_name(server, monkeypatch):
    url = f"{server.url}?sslrootcert=system"
    with pytest.raises(MigrationError, match=r"self.signed certificate"):
        await migrate(url)
    monkeypatch.setenv("SSL_CERT_FILE", str(server.certificate))
    assert await ask(f"{url}&ssl_max_protocol_version=TLSv1.2", TLS_VERSION) == "TLSv1.2"
    with pytest.raises(MigrationError, match="not valid for 'localhost'"):
        await migrate(url.replace("127.0.0.1", "localhost"))


async def test_channel_binding_is_replaced_by_verifying_the_certificate(server, monkeypatch):
    url = f"{server.url}?sslmode=require&channel_binding=require"
    with pytest.raises(MigrationError, match=r"self.signed certificate.*channel_binding=prefer"):
        await migrate(url)
    assert await ask(f"{url}&sslrootcert={server.certificate}", TLS_VERSION) == "TLSv1.3"
    monkeypatch.setenv("SSL_CERT_FILE", str(server.certificate))
    assert await ask(url, TLS_VERSION) == "TLSv1.3"


@pytest.mark.parametrize(
    "parameter",
    [
        "channel_binding=require&sslmode=disable",
        "gssencmode=require",
        "require_auth=scram-sha-256",
        "requirepeer=postgres",
        "sslcertmode=require",
        "sslcrldir=/crls",
        "sslsni=0",
        "sslrootcert=system&sslmode=require",
        "hostaddr=127.0.0.1&sslmode=verify-full",
        "target_session_attrs=standby",
        "connect_timeout=soon",
        "sslmode=on",
    ],
)
def test_what_cannot_be_honoured_is_named(parameter):
    with pytest.raises(BadSettings, match=f"RUNTALLY_DATABASE_URL .*{parameter.split('=')[0]}"):
        Settings.from_environment({"RUNTALLY_DATABASE_URL": f"postgresql://localhost?{parameter}"})


async def test_a_variable_that_cannot_be_honoured_is_named(server, monkeypatch, caplog):
    monkeypatch.setenv("PGCHANNELBINDING", "require")
    await migrate(server.url)
    assert "PGCHANNELBINDING is ignored" in caplog.text
