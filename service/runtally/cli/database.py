"""Database access for commands that bypass the API: RUNTALLY_DATABASE_URL, or embedded."""

import os
import signal
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from runtally.cli.terminal import CliError

if TYPE_CHECKING:
    from runtally.engine.service import Service

T = TypeVar("T")


@contextmanager
def operator_errors() -> Iterator[None]:
    """Turns configuration and startup errors into `CliError`.

    Also makes SIGTERM act like Ctrl-C, so that embedded PostgreSQL and Redis are shut down.
    """
    from runtally.engine.migrations import MigrationError
    from runtally.server.address import AddressError
    from runtally.server.embedded import EmbeddedServerError
    from runtally.server.settings import BadSettings

    previous_handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    except (AddressError, BadSettings, MigrationError, EmbeddedServerError) as error:
        raise CliError(str(error)) from error
    finally:
        signal.signal(signal.SIGTERM, previous_handler)


@contextmanager
def database_url(data_dir: Path) -> Iterator[str]:
    """Yields the database URL. Runs embedded PostgreSQL for the block, if it is not running."""
    from runtally.server.embedded import embedded_database

    with operator_errors():
        if url := os.environ.get("RUNTALLY_DATABASE_URL"):
            yield url
        else:
            with embedded_database(data_dir) as url:
                yield url


def run_on_database(data_dir: Path, action: Callable[["Service"], Awaitable[T]]) -> T:
    """Applies pending migrations, then calls `action` with a service on that database."""
    import asyncio

    from runtally.engine.migrations import migrate
    from runtally.server.service import open_service
    from runtally.server.settings import Settings

    async def run(url: str) -> T:
        settings = Settings.from_environment({**os.environ, "RUNTALLY_DATABASE_URL": url})
        await migrate(url)
        async with open_service(settings) as service:
            return await action(service)

    with database_url(data_dir) as url:
        return asyncio.run(run(url))
