"""Runs the commands of docs/start/quickstart.md, from the point where the service has started."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.paths import ROOT
from tests.support.serving import environment


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_the_quickstart_records_a_priced_run_with_its_tool(client, api_key):
    page = (ROOT / "docs/start/quickstart.md").read_text()
    script = "".join(re.findall(r"```sh\n(.*?)```", page, re.S))
    script = script[script.index("api() {") :].replace("http://127.0.0.1:8000", client.url)
    script = script.replace(".venv/bin", str(Path(sys.executable).parent))
    variables = environment(url=client.url, api_key=api_key)
    done = subprocess.run(["sh", "-ec", script], env=variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr

    (run,) = client.list_runs().items
    assert (run.status, bool(run.credits)) == ("completed", True)
    steps = [(step.name, step.status) for step in client.iter_steps(run.id)]
    assert steps == [("find_order", "ok"), ("gpt-4o", "ok")]
