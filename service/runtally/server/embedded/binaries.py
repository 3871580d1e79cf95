"""Finds the PostgreSQL and Redis binaries: from a setting, on this machine, or by download."""

import os
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from runtally.server.embedded.account import Account
from runtally.server.embedded.download import download
from runtally.server.embedded.errors import EmbeddedServerError

_POSTGRES_MAJORS = (18, 17, 16, 15)
_POSTGRES_FOLDERS = (
    "/usr/lib/postgresql/{major}/bin",
    "/usr/pgsql-{major}/bin",
    "/opt/homebrew/opt/postgresql@{major}/bin",
    "/usr/local/opt/postgresql@{major}/bin",
    "/home/linuxbrew/.linuxbrew/opt/postgresql@{major}/bin",
    "/Applications/Postgres.app/Contents/Versions/{major}/bin",
)
_OLDEST_REDIS_MAJOR = 7
_DOWNLOAD = "download"
_VERSION_TIMEOUT_S = 30


def find_postgres(account: Account, data_major: int | None) -> Path:
    """Returns the folder of a PostgreSQL that `account` can run, in the data's major version."""
    majors = (data_major,) if data_major else _POSTGRES_MAJORS
    setting = os.environ.get("RUNTALLY_POSTGRES_BIN")
    if not setting:
        for folder in _postgres_folders(majors):
            if _postgres_major(folder, account) in majors:
                return folder
    if not setting or setting == _DOWNLOAD:
        folder = download("postgresql", majors[0])
    else:
        folder = Path(setting).expanduser().resolve()
    found = _postgres_major(folder, account)
    if found in majors:
        return folder
    if found is None:
        user = (
            f" that user {account.ids[0]} can run (PostgreSQL rejects root)" if account.ids else ""
        )
        cause = f"{folder} holds no `postgres` and `initdb`{user}"
    elif data_major:
        cause = f"{folder} holds PostgreSQL {found}, but version {data_major} wrote the data"
    else:
        cause = f"{folder} holds PostgreSQL {found}, not {majors[-1]} to {majors[0]}"
    raise EmbeddedServerError(
        f"{cause}. Set RUNTALLY_POSTGRES_BIN to another folder, or to `{_DOWNLOAD}`."
    )


def find_redis() -> Path:
    """Returns the path of a Redis or Valkey server binary."""
    setting = os.environ.get("RUNTALLY_REDIS_BIN")
    if setting == _DOWNLOAD:
        folders = []
    else:
        folders = [Path(setting).expanduser().resolve()] if setting else _path_folders()
    for folder in folders:
        for program in (folder / "redis-server", folder / "valkey-server"):
            if (_major_version(program, Account()) or 0) >= _OLDEST_REDIS_MAJOR:
                return program
    if setting and setting != _DOWNLOAD:
        raise EmbeddedServerError(
            f"{setting} holds no `redis-server` or `valkey-server` of version "
            f"{_OLDEST_REDIS_MAJOR} or later. Set RUNTALLY_REDIS_BIN to another folder, "
            f"or to `{_DOWNLOAD}`."
        )
    return download("valkey-server") / "valkey-server"


def _path_folders() -> list[Path]:
    return [Path(folder).absolute() for folder in os.get_exec_path() if folder]


def _postgres_folders(majors: tuple[int, ...]) -> Iterator[Path]:
    for folder in _path_folders():
        # Follow links, because the other binaries are next to the real file.
        yield Path(os.path.realpath(folder / "postgres")).parent
    for major in majors:
        yield from (Path(pattern.format(major=major)) for pattern in _POSTGRES_FOLDERS)


def _postgres_major(folder: Path, account: Account) -> int | None:
    return (
        _major_version(folder / "postgres", account)
        if os.access(folder / "initdb", os.X_OK)
        else None
    )


def _major_version(program: Path, account: Account) -> int | None:
    """Returns a program's major version, or None if `account` cannot run it."""
    if not os.access(program, os.X_OK):
        return None
    try:
        reply = subprocess.run(
            [program, "--version"],
            capture_output=True,
            check=True,
            timeout=_VERSION_TIMEOUT_S,
            **account.process_options(),
        )
    except (OSError, subprocess.SubprocessError):
        return None
    match = re.search(rb"\d+", reply.stdout)
    return int(match[0]) if match else None
