"""Runs the commands of docs/how-to/invoicing.md, and compares what they print with its comments."""

import os
import re
import shutil
import subprocess

import pytest

from tests.support.paths import ROOT


@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("jq")), reason="needs curl and jq")
def test_the_commands_print_what_the_page_says(cluster, tmp_path):
    script = "".join(
        re.findall(r"```sh\n(.*?)```", (ROOT / "docs/how-to/invoicing.md").read_text(), re.S)
    )
    expected = re.findall(r"^# (.*)", script, re.M)
    connection = {"RUNTALLY_URL": cluster.urls[0], "RUNTALLY_API_KEY": cluster.new_workspace()[1]}
    printed = subprocess.check_output(
        ["bash", "-euo", "pipefail", "-c", script],
        env=os.environ | connection,
        cwd=tmp_path,
        text=True,
    )
    assert printed.splitlines() == expected and len(expected) == 5
    assert ',"house",6000000,' in (tmp_path / "acme.csv").read_text()
