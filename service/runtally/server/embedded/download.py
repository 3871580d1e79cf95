"""Downloads a package from conda-forge into a cache folder."""

import asyncio
import fcntl
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from runtally.server.embedded.errors import EmbeddedServerError
from runtally.server.embedded.files import open_private

_TIMEOUT_S = 1800
_COMPLETE_MARKER = ".complete"


def download(package: str, major: int | None = None) -> Path:
    """Returns the folder of a package's binaries, and downloads it unless it is cached."""
    prefix = _cache_dir() / (f"{package}-{major}" if major else package)
    if (prefix / _COMPLETE_MARKER).exists():
        return prefix / "bin"
    if not prefix.parent.exists():
        prefix.parent.mkdir(parents=True, exist_ok=True)
        prefix.parent.chmod(0o755)  # PostgreSQL's user needs access, whatever the umask.
    with open_private(prefix.with_name(prefix.name + ".lock")) as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (prefix / _COMPLETE_MARKER).exists():
            print(f"Downloading {package} from conda-forge to {prefix} (once)", file=sys.stderr)
            _install_in_child(f"{package} {major}.*" if major else package, prefix, lock.fileno())
    return prefix / "bin"


def _cache_dir() -> Path:
    if setting := os.environ.get("RUNTALLY_CACHE_DIR"):
        return Path(setting).expanduser().resolve()
    if os.geteuid() == 0:
        # Not root's home, which the account that runs PostgreSQL cannot enter.
        return Path("/var/cache/runtally")
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").resolve() / "runtally"


def _install_in_child(spec: str, prefix: Path, lock_descriptor: int) -> None:
    # Install in place: a package has its path written into it, so it cannot be moved afterwards.
    shutil.rmtree(prefix, ignore_errors=True)
    with tempfile.TemporaryDirectory(dir=prefix.parent) as scratch:
        try:
            # py-rattler can crash as Python exits, so check the marker file, not the exit code.
            errors = subprocess.run(
                [sys.executable, "-P", __file__, spec, prefix, scratch],
                capture_output=True,
                text=True,
                timeout=_TIMEOUT_S,
                umask=0o022,
                pass_fds=[lock_descriptor],
            ).stderr
        except subprocess.TimeoutExpired:
            errors = f"not done after {_TIMEOUT_S} s"
    if not (prefix / _COMPLETE_MARKER).exists():
        raise EmbeddedServerError(
            f"Could not download {spec} from conda-forge: {errors.strip()[-500:]}\n"
            "Try again, install PostgreSQL and Redis with the system's package manager, "
            "or set RUNTALLY_DATABASE_URL to a server of your own."
        )


async def _install(spec: str, prefix: Path, scratch: Path) -> None:
    import rattler

    records = await rattler.solve(
        ["conda-forge"],
        [spec],
        gateway=rattler.Gateway(cache_dir=scratch / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=scratch / "packages", show_progress=False)
    (prefix / _COMPLETE_MARKER).touch()


if __name__ == "__main__":
    try:
        asyncio.run(_install(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])))
    except Exception as error:
        sys.exit(str(error))
