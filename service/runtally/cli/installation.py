"""Explains what to install when `runtally-client` lacks the packages that a command needs."""

import json
from importlib.metadata import Distribution, distributions

from runtally.cli.terminal import CliError

# Each is an extra of `runtally-client`, named after the command that needs it.
EXTRAS = ("load", "mcp")


def is_client_only() -> bool:
    return _installed("runtally") is None and _installed("runtally-client") is not None


def missing_dependencies(command: str, cause: ImportError | None = None) -> CliError:
    """Builds the error for a command that needs an extra, or the full distribution."""
    source = _source_url()
    if command in EXTRAS:
        message = (
            f"`runtally {command}` needs the `{command}` extra of runtally-client. Install it:\n"
            f'  pip install "runtally-client[{command}] @ {source}#subdirectory=deploy/client"'
        )
    else:
        condition = " without --api-key" if command == "demo" else ""
        message = (
            f"`runtally {command}`{condition} needs the server's packages, which runtally-client "
            "leaves out. On Linux or macOS, replace it with the full distribution:\n"
            "  pip uninstall runtally-client\n"
            f'  pip install "{source}"'
        )
    return CliError(f"{message}\nCause: {cause}" if cause else message)


def _installed(name: str) -> Distribution | None:
    return next(iter(distributions(name=name)), None)


def _source_url() -> str:
    """Returns the git URL that the client was installed from, or a placeholder.

    Never suggest installing by name alone: on a package index, the name may be someone else's.
    """
    client = _installed("runtally-client")
    origin = json.loads((client and client.read_text("direct_url.json")) or "{}")
    if vcs := origin.get("vcs_info"):
        return f"{vcs['vcs']}+{origin['url']}@{vcs['commit_id']}"
    return "git+https://HOST/PATH/runtally.git@TAG"
