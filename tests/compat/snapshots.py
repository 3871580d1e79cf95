"""Computes each public surface, and reads and writes its snapshot."""

import json
import re
from pathlib import Path

import runtally
from runtally.cli import main
from runtally.engine.migrations import known_migrations
from runtally.http.openapi import openapi_document
from runtally.http.routes import ROUTES
from runtally.mcp.tools import TOOLS
from tests.compat.commands import command_surface
from tests.compat.python_names import python_surface
from tests.compat.schemas import http_surface, mcp_surface

FOLDER = Path(__file__).with_name("snapshots")


def _python():
    exports = {name: getattr(runtally, name) for name in runtally.__all__}
    return python_surface(exports, ("LiveRun", "LiveHold", "AsyncLiveRun", "AsyncLiveHold"))


def _settings():
    """Finds each string literal that is exactly a setting's name."""
    sources = (path.read_text() for path in Path(runtally.__file__).parent.rglob("*.py"))
    return {name: {} for text in sources for name in re.findall(r'"(RUNTALLY_[A-Z_]+)"', text)}


SURFACES = {
    "openapi": lambda: http_surface(openapi_document(ROUTES)),
    "mcp": lambda: mcp_surface(tool.definition for tool in TOOLS.values()),
    "commands": lambda: command_surface(main, "runtally"),
    "settings": _settings,
    "python": _python,
    "migrations": lambda: {each.name: {"value": each.checksum} for each in known_migrations()},
}


def current(name):
    return json.loads(json.dumps(SURFACES[name]()))


def recorded(name):
    path = FOLDER / f"{name}.json"
    return json.loads(path.read_text()) if path.exists() else {}


def record(name, surface):
    """Writes one line per path, so that a diff shows only what was added."""
    lines = (
        f"{json.dumps(key)}: {json.dumps(surface[key], sort_keys=True)}" for key in sorted(surface)
    )
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
