"""How long an idle connection stays open."""

import socket

from runtally.server.settings import Settings
from tests.support.serving import serving


def test_the_default_timeout_exceeds_a_load_balancers_60_s():
    settings = Settings.from_environment({"RUNTALLY_DATABASE_URL": "postgresql://"})
    assert settings.keep_alive_timeout_s == 75


def test_the_setting_closes_an_idle_connection(database_url):
    with (
        serving(database_url=database_url, keep_alive_timeout_s=2) as server,
        socket.create_connection(("127.0.0.1", server.port), timeout=20) as connection,
    ):
        connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: here\r\n\r\n")
        assert connection.makefile("rb").read().startswith(b"HTTP/1.1 200")
