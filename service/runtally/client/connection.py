"""Finds the service's URL and API key: in the arguments, the environment or the data folder."""

import os
import sys
from pathlib import Path
from urllib.parse import urlsplit

import msgspec

from runtally.client.errors import NotConfigured

CONNECTION_FILE = "connection.json"


class Connection(msgspec.Struct, frozen=True):
    url: str
    api_key: str

    def __repr__(self) -> str:  # tracebacks and logs must not show the key
        return f"Connection(url={self.url!r})"


def default_data_dir() -> Path:
    if configured := os.environ.get("RUNTALLY_DATA_DIR"):
        return Path(configured).expanduser()
    if xdg_data_home := os.environ.get("XDG_DATA_HOME"):
        return Path(xdg_data_home) / "runtally"
    folder = "Library/Application Support" if sys.platform == "darwin" else ".local/share"
    return Path.home() / folder / "runtally"


def read_connection(data_dir: Path) -> Connection | None:
    """Reads the connection file of `runtally serve`. Returns None if the folder has none."""
    path = data_dir / CONNECTION_FILE
    try:
        return msgspec.json.decode(path.read_bytes(), type=Connection)
    except FileNotFoundError:
        return None
    except (OSError, ValueError) as error:
        raise NotConfigured(
            f"Cannot read {path}: {error}. Set RUNTALLY_URL and RUNTALLY_API_KEY, "
            "or remove the file and start `runtally serve` again."
        ) from error


def find_connection(
    url: str | None = None, api_key: str | None = None, data_dir: str | Path | None = None
) -> Connection:
    """Resolves the URL and key. The data folder's key is used only with the URL stored with it."""
    url = url or os.environ.get("RUNTALLY_URL")
    api_key = api_key or os.environ.get("RUNTALLY_API_KEY")
    if not (url and api_key):
        folder = Path(data_dir) if data_dir else default_data_dir()
        local = read_connection(folder)
        if not url:
            if local is None:
                raise NotConfigured(
                    f"No local server has run in {folder}. Start one with `runtally serve`, "
                    "or set RUNTALLY_URL and RUNTALLY_API_KEY."
                )
            url = local.url
        if not api_key:
            if local is None or _validate_url(url) != _validate_url(local.url):
                hint = f" The key in {folder} is for {local.url} only." if local else ""
                raise NotConfigured(
                    f"There is no key for {_validate_url(url)}. Set RUNTALLY_API_KEY.{hint}"
                )
            api_key = local.api_key
    return Connection(_validate_url(url), _validate_key(api_key))


def _validate_url(url: str) -> str:
    url = url.strip().rstrip("/")
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        valid = False
    if not valid or not url.isprintable() or set(url) & set("?#@ "):
        raise NotConfigured(
            "The service URL must look like http://HOST:PORT or https://HOST, "
            "without a password or a query. Check RUNTALLY_URL."
        )
    return url


def _validate_key(api_key: str) -> str:
    api_key = api_key.strip()
    if not (api_key and api_key.isascii() and api_key.isprintable()):
        raise NotConfigured("The API key contains invalid characters. Check RUNTALLY_API_KEY.")
    return api_key
