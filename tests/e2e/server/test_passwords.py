"""No error or log line contains any part of a database password."""

import json
import socket
import subprocess
import sys
from urllib.parse import quote

import pytest
from click.testing import CliRunner

from runtally.cli import main
from runtally.server.embedded.files import open_private, rewrite, try_lock

# Bound and not listening, so that every connection is refused.
CLOSED = socket.socket()
CLOSED.bind(("127.0.0.1", 0))
PORT = CLOSED.getsockname()[1]
ADDRESS = f"127.0.0.1:{PORT}"

# Each piece of a password is `hush`, or a number that could be taken for a port.
PASSWORDS = ["hush", "hush/hush", "hush#hush", "hush?hush", "[hush]", "hush hush", 'hush"\\hush']
PASSWORDS += ["hush@:hush", "99999/hush", "hush%zz", "hush?hush=hush"]
URLS = [f"postgresql://me:{password}@{ADDRESS}/db" for password in PASSWORDS] + [
    f"postgresql://{ADDRESS}/db?password=hush&oops",
    f"postgresql://{ADDRESS}/db?sslpassword=hush&password=hush",
    f"postgresql+asyncpg://me:hush@{ADDRESS}/db",
    f"host=127.0.0.1 port={PORT} password='hush hush'",
]
REDIS_URLS = [f"redis://:{password}@{ADDRESS}/0?oops=1" for password in PASSWORDS]


def without_port(url):
    """Removes the port from a test id, since every xdist process must collect the same ids."""
    return url.replace(str(PORT), "PORT")


def error_output(*arguments, **environment):
    result = CliRunner().invoke(main, arguments, env=environment)
    assert result.exit_code == 2, result.output
    assert "hush" not in result.output and "99999" not in result.output
    return result.output


@pytest.mark.parametrize("url", URLS, ids=without_port)
def test_database_url_errors_hide_the_password(url):
    for command in ("migrate", "verify"):
        assert "RUNTALLY_DATABASE_URL" in error_output(command, RUNTALLY_DATABASE_URL=url)


def test_a_password_fragment_parsed_as_the_host_is_hidden(tmp_path):
    url = f"postgresql://me:hush@{quote(str(tmp_path), safe='')}hush/hush@{ADDRESS}/db"
    assert "Percent-encode" in error_output("migrate", RUNTALLY_DATABASE_URL=url)


@pytest.mark.parametrize("url", REDIS_URLS, ids=without_port)
def test_redis_url_errors_hide_the_password(url):
    settings = {"RUNTALLY_DATABASE_URL": URLS[0], "RUNTALLY_REDIS_URL": url}
    assert "RUNTALLY_REDIS_URL" in error_output("verify", **settings)


@pytest.mark.parametrize("url", [*URLS[:3], URLS[-3], REDIS_URLS[1]], ids=without_port)
def test_a_url_given_as_another_argument_or_setting_is_hidden(url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    error_output(url)
    error_output("migrate", url)
    error_output("serve", "--port", url)
    error_output("runs", "--url", url, "--api-key", "key")
    error_output("migrate", "--data-dir", url)
    error_output("verify", RUNTALLY_DATABASE_URL=URLS[0], RUNTALLY_POOL_SIZE=url)
    error_output("verify", RUNTALLY_DATABASE_URL=URLS[0], RUNTALLY_PLANS=url)


def test_tracebacks_hide_the_password(monkeypatch):
    def fail(url, **_):
        raise RuntimeError(url)

    monkeypatch.setattr("runtally.engine.migrations.migrate", fail)
    for url in URLS:
        assert "Traceback" in error_output("migrate", RUNTALLY_DATABASE_URL=url)


def test_the_folder_in_use_error_does_not_quote_the_lock_file(tmp_path):
    with open_private(tmp_path / "folder.lock") as lock:
        assert try_lock(lock)
        rewrite(lock, f"71 {URLS[0]}")
        output = error_output("serve", "--port=0", f"--data-dir={tmp_path}")
    assert "is in use" in output and "postgresql:" not in output


LOG_EACH = """
import logging, sys
from runtally.server.logs import REQUEST_LOG, configure_logs
configure_logs()
for url in sys.argv[1:]:
    error = ValueError(url)
    logging.getLogger(REQUEST_LOG).error("At %r", url, exc_info=error, extra={"detail": url})
"""


def test_the_log_hides_the_password():
    urls = [*URLS, *REDIS_URLS]
    log = subprocess.run([sys.executable, "-c", LOG_EACH, *urls], capture_output=True, text=True)
    assert "hush" not in log.stderr
    lines = [json.loads(line) for line in log.stderr.splitlines()]
    assert len(lines) == len(urls)
    assert lines[0]["detail"] == f"postgresql://[hidden]@{ADDRESS}/db"
