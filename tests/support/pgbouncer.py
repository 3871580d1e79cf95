"""PgBouncer in transaction mode, in front of the tests' PostgreSQL."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from runtally.server.embedded.process import free_port

PROGRAM = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")

SETTINGS = """
[databases]
* = host={url.hostname} port={url.port} user={url.username} password={url.password}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = {pool_size}
max_client_conn = 1000
server_round_robin = 1
"""


@contextmanager
def pgbouncer(database_url, pool_size=4):
    """Yields the database's URL through PgBouncer. Skips the test if that is not installed."""
    if PROGRAM is None:
        pytest.skip("pgbouncer is not installed")
    url, port = urlsplit(database_url), free_port()
    with tempfile.TemporaryDirectory() as folder:
        settings = Path(folder, "pgbouncer.ini")
        settings.write_text(SETTINGS.format(url=url, port=port, pool_size=pool_size))
        as_user = ["--user=nobody"] if os.geteuid() == 0 else []
        with subprocess.Popen([PROGRAM, "--quiet", *as_user, settings]) as process:
            try:
                while not _is_listening(port):
                    assert process.poll() is None, "PgBouncer did not start"
                    time.sleep(0.01)
                yield at_port(database_url, port)
            finally:
                process.kill()


def at_port(url, port):
    return url.replace(f":{urlsplit(url).port}/", f":{port}/")


def _is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False
