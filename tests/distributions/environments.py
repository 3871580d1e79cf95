"""Builds the distributions, and installs them into clean virtual environments."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.paths import ROOT

PINNED = ("--constraint", ROOT / "constraints.txt")
TIMEOUT_S = 300


def run(*command, exits=0, **options):
    done = subprocess.run(
        [*map(str, command)], capture_output=True, encoding="utf-8", timeout=TIMEOUT_S, **options
    )
    assert done.returncode == exits, done.stdout + done.stderr
    return done


def uv(*arguments, **options):
    return run(sys.executable, "-m", "uv", "--quiet", *arguments, **options)


def commit_source(repository):
    """Commits a copy of the source to a new repository, as a Windows checkout would have it."""
    for folder in "deploy/client", "service", "sql":
        ignore = shutil.ignore_patterns("__pycache__", "dist")
        shutil.copytree(ROOT / folder, repository / folder, symlinks=True, ignore=ignore)
    for file in "README.md", "pyproject.toml":
        shutil.copy(ROOT / file, repository)
    for link in [path for path in repository.rglob("*") if path.is_symlink()]:
        target = link.readlink()
        link.unlink()
        link.write_text(str(target))

    git = ["git", "-C", repository, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--message=source")


def build_wheel(project, folder):
    """Builds an sdist, and then a wheel from that sdist."""
    uv("build", project, "--out-dir", folder)
    [wheel] = folder.glob("*.whl")
    return wheel


class Environment:
    """An empty virtual environment. Its programs run in its folder, outside the checkout."""

    def __init__(self, folder, **variables):
        uv("venv", "--python", sys.executable, folder)
        self.folder = folder
        self.python = folder / "bin" / "python"
        self.program = folder / "bin" / "runtally"
        self.variables = {"HOME": str(Path.home()), "PATH": os.defpath, **variables}

    def install(self, *arguments):
        uv("pip", "install", "--python", self.python, *arguments)

    def pip(self, *arguments):
        run(sys.executable, "-m", "pip", "--python", self.python, *arguments)

    def packages(self):
        listed = uv("pip", "list", "--python", self.python, "--format=json").stdout
        return {package["name"]: package["version"] for package in json.loads(listed)}

    def size_bytes(self):
        """Returns the disk space that the packages use, as `du` counts it."""
        return sum(512 * path.lstat().st_blocks for path in (self.folder / "lib").rglob("*"))

    def run(self, *command, **options):
        return run(*command, cwd=self.folder, env=self.variables, **options)

    def runtally(self, arguments, *more, **options):
        return self.run(self.program, *arguments.split(), *more, **options)

    def json(self, arguments, *more, **options):
        return json.loads(self.runtally(arguments, *more, "--json", **options).stdout)
