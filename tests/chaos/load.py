"""Runs `runtally load` as a process."""

import json
import subprocess

from tests.support.clients import eventually
from tests.support.serving import PROGRAM, TIMEOUT_S, environment


class LoadProcess:
    """Keyword arguments become flags. Its output goes to files named after `path`."""

    def __init__(self, path, urls, api_key, **options):
        self._json, self._log = path.with_suffix(".json"), path.with_suffix(".log")
        flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
        command = [PROGRAM, "load", "--json", f"--html={path}.html", f"--url={','.join(urls)}"]
        with self._json.open("w") as output, self._log.open("w") as log:
            self.process = subprocess.Popen(
                [*command, *flags],
                env=environment(api_key=api_key),
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=log,
            )

    def wait_until_running(self):
        eventually(lambda: "ok/s" in self._log.read_text() or self.process.poll() is not None)
        assert self.process.poll() is None, self._log.read_text()

    def report(self):
        self.process.wait(5 * TIMEOUT_S)
        assert self._json.stat().st_size, self._log.read_text()
        return json.loads(self._json.read_text())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
