"""Starts a server and fuzzes it with generated requests, both valid and invalid."""

import secrets
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from runtally.engine.migrations import migrate
from runtally.server.embedded import embedded_servers
from tests.fuzz.run import fuzz
from tests.support.replicas import Cluster, Replica, run_in_thread
from tests.support.webhooks import Receiver

# The examples have a test of their own, and would take a third of the time.
PHASES = "--phases=coverage,fuzzing,stateful"


@click.command(context_settings={"ignore_unknown_options": True})
@click.option("--seconds", type=click.IntRange(1), default=180, show_default=True)
@click.option("--seed", type=int, default=lambda: secrets.randbits(32), help="[default: random]")
@click.argument("options", nargs=-1)
def main(seconds, seed, options):
    """OPTIONS are passed to `schemathesis run`."""
    with TemporaryDirectory() as name, embedded_servers(Path(name, "data")) as servers:
        run_in_thread(migrate(servers.database_url))
        url, log = servers.database_url, Path(name, "log")
        with (
            Receiver() as sink,
            log.open("w") as file,
            Replica(url, servers.redis_url, log=file) as replica,
        ):
            cluster = Cluster(url, [replica])
            process, status_counts = fuzz(
                cluster, sink.url, Path(name), seed, f"--max-time={seconds}", PHASES, *options
            )
        print(*(line for line in log.read_text().splitlines() if '"info"' not in line), sep="\n")
    print(process.stdout)
    for operation in sorted({operation for operation, _ in status_counts}):
        counts = sorted(
            (status, n) for (name, status), n in status_counts.items() if name == operation
        )
        print(f"{operation:18}", "  ".join(f"{status}: {n}" for status, n in counts))
    sys.exit(process.returncode)


main()
