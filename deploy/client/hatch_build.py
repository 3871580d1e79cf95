"""Adds the `runtally` package, from outside this folder, to the client's sdist and wheel.

The server's files are included too. Both distributions install into the same folder, so if one
had only some of the files, installing it over the other would mix two versions of the code.
"""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class IncludePackage(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        project = Path(self.root)
        if (project / "PKG-INFO").exists():  # an unpacked sdist
            sources = [project / "runtally"]
            targets = ["runtally"]
        else:
            checkout = project.parents[1]
            package = checkout / "service" / "runtally"
            # `sql` in the package is a symlink, which a Windows checkout turns into a text file.
            sources = [
                path for path in package.iterdir() if path.name not in ("sql", "__pycache__")
            ]
            sources.append(checkout / "sql")
            targets = [f"runtally/{path.name}" for path in sources]
        build_data["force_include"].update(zip(map(str, sources), targets, strict=True))
