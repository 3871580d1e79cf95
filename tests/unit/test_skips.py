import os
import subprocess
import sys

import pytest

from tests.support.paths import ROOT

SKIPS = {
    "marker": "@pytest.mark.skipif(True, reason={0!r})\ndef test_it(): ...",
    "call": "def test_it(): pytest.skip({0!r})",
    "fixture": "@pytest.fixture\ndef tool(): pytest.skip({0!r})\ndef test_it(tool): ...",
    "module": "pytest.importorskip('no_such_module', reason={0!r})",
}


def run_pytest(folder, reason, *arguments, ci="true"):
    """Runs one file for each way to skip, a test that passes and one that is expected to fail."""
    for name, source in SKIPS.items():
        (folder / f"test_{name}.py").write_text(f"import pytest\n{source.format(reason)}")
    (folder / "test_others.py").write_text(
        "import pytest\ndef test_passes(): ...\n@pytest.mark.xfail\ndef test_fails(): assert False"
    )
    plugins = ["-p", "tests.support.skips", "-p", "xdist.plugin", "--disable-plugin-autoload"]
    return subprocess.run(
        [sys.executable, "-m", "pytest", *plugins, "--continue-on-collection-errors", *arguments],
        cwd=folder,
        env=os.environ | {"CI": ci, "PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize("processes", ["0", "2"])
def test_an_unexpected_skip_fails_in_ci(tmp_path, processes):
    done = run_pytest(tmp_path, "pgbouncer is not installed", "--numprocesses", processes)
    assert done.returncode == pytest.ExitCode.TESTS_FAILED
    assert "1 failed, 1 passed, 1 xfailed, 3 errors" in done.stdout
    assert "Unexpected skip with CI=true: pgbouncer is not installed" in done.stdout


@pytest.mark.parametrize(("reason", "ci"), [("needs Citus", "true"), ("needs pgbouncer", "")])
def test_a_skip_passes_if_declared_or_outside_ci(tmp_path, reason, ci):
    done = run_pytest(tmp_path, reason, ci=ci)
    assert done.returncode == pytest.ExitCode.OK
    assert "1 passed, 4 skipped, 1 xfailed" in done.stdout
