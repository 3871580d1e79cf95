"""File locks, and files that only their owner may read."""

import fcntl
import os
from pathlib import Path
from typing import TextIO


def open_private(path: Path) -> TextIO:
    """Opens a file for reading and appending, and creates it if necessary."""
    return os.fdopen(os.open(path, os.O_RDWR | os.O_CREAT | os.O_APPEND, 0o600), "a+")


def write_private(path: Path, text: str) -> None:
    """Replaces a file atomically: even a power cut leaves either the old text or the new."""
    draft = path.with_name(path.name + ".new")
    with open_private(draft) as file:
        rewrite(file, text)
        os.fsync(file.fileno())
    draft.replace(path)


def rewrite(file: TextIO, text: str) -> None:
    file.truncate(0)
    file.write(text)
    file.flush()


def try_lock(file: TextIO) -> bool:
    """Takes a lock, which lasts until every process that shares the file closes it or dies."""
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
