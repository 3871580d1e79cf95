"""PostgreSQL helpers: psql, server settings, a streaming standby and multi-host URLs."""

import re
import shutil
import subprocess

from runtally.server.embedded.postgres import Postgres
from tests.support.clients import eventually


def with_ports(url, *ports):
    """Returns the URL with a loopback host for each port."""
    hosts = ",".join(f"127.0.0.1:{port}" for port in ports)
    return re.sub(r"@[^/]+/", f"@{hosts}/", url)


def psql(server, *commands, url=None):
    options = [f"--command={command}" for command in commands]
    program = [server.bin_dir / "psql", "-XAtq", "--set=ON_ERROR_STOP=1", url or server.url]
    return subprocess.check_output([*program, *options], text=True).strip()


def configure(server, **settings):
    """Changes settings for the whole server, including its open connections."""
    changes = [f"ALTER SYSTEM SET {name} = '{value}'" for name, value in settings.items()]
    psql(server, *changes, "SELECT pg_reload_conf()")
    for name, value in settings.items():
        eventually(lambda name=name, value=value: psql(server, f"SHOW {name}") == str(value))


class Standby(Postgres):
    """A streaming standby. Its port is known at once, but it starts only in `follow`."""

    def __init__(self, folder):
        folder.mkdir()
        super().__init__(folder)

    def follow(self, primary):
        """Starts replicating `primary` synchronously, so that a promotion loses no commit."""
        options = ["--write-recovery-conf", "--checkpoint=fast", "--no-sync", "--no-manifest"]
        command = [self.bin_dir / "pg_basebackup", f"--pgdata={self._data}", *options]
        subprocess.run([*command, f"--dbname={primary.url}"], check=True)
        shutil.copy(primary._password_path, self._password_path)
        self.start()
        eventually(lambda: psql(primary, "SELECT state FROM pg_stat_replication") == "streaming")
        configure(primary, synchronous_standby_names="*")
        eventually(lambda: psql(primary, "SELECT sync_state FROM pg_stat_replication") == "sync")

    def promote(self):
        assert psql(self, "SELECT pg_promote()") == "t"
