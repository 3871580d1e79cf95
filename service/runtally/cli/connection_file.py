"""Writes the local server's URL and API key to the file that clients and commands read."""

import tempfile
from pathlib import Path

import msgspec

from runtally.client.connection import CONNECTION_FILE


def write_connection(data_dir: Path, url: str, api_key: str) -> None:
    """Replaces the file atomically. It is readable only by its owner at all times."""
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(
        dir=data_dir, prefix=CONNECTION_FILE, delete=False
    ) as temporary:
        temporary.write(msgspec.json.encode({"url": url, "api_key": api_key}) + b"\n")
    Path(temporary.name).replace(data_dir / CONNECTION_FILE)
