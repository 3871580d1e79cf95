"""Chooses the system user that runs a server. PostgreSQL does not run as root."""

import os
import pwd
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

_NOBODY_ID = 65534
_OPEN_FILES = Path("/proc/self/fd")


@dataclass(frozen=True)
class Account:
    """The user and group that a program runs as. The default is the current user."""

    ids: tuple[int, int] | None = None

    @classmethod
    def unprivileged(cls, data: Path) -> "Account":
        """Returns the current user or, for root, the owner of `data`, `postgres` or `nobody`."""
        if os.geteuid() != 0:
            return cls()
        with suppress(FileNotFoundError):
            if (found := data.stat()).st_uid != 0:
                return cls((found.st_uid, found.st_gid))
        for name in ("postgres", "nobody"):
            with suppress(KeyError):
                entry = pwd.getpwnam(name)
                return cls((entry.pw_uid, entry.pw_gid))
        return cls((_NOBODY_ID, _NOBODY_ID))

    def process_options(self) -> dict[str, Any]:
        """Returns arguments for `subprocess`, which pass on none of our settings or secrets."""
        inherited = {
            name: os.environ[name] for name in ("PATH", "LD_LIBRARY_PATH") if name in os.environ
        }
        options: dict[str, Any] = {"cwd": "/", "env": inherited | {"LC_ALL": "C", "TZ": "UTC"}}
        if self.ids:
            options |= {"user": self.ids[0], "group": self.ids[1], "extra_groups": []}
        return options

    @contextmanager
    def grant_access(self, folder: Path) -> Iterator[tuple[str, tuple[int, ...]]]:
        """Makes the account own a folder. Yields the path and descriptors to give to a child.

        The folder may be inside one that only root can enter, such as root's home. On Linux the
        child reaches it through an inherited descriptor, so no parent's permissions change.
        """
        if self.ids and folder.stat().st_uid != self.ids[0]:
            for path in (*folder.rglob("*"), folder):
                os.lchown(path, *self.ids)
        if not self.ids or not _OPEN_FILES.is_dir():
            yield str(folder), ()
            return
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
        try:
            yield f"{_OPEN_FILES}/{descriptor}", (descriptor,)
        finally:
            os.close(descriptor)
