"""The command line's Windows branches, run on this platform with `sys.platform` replaced."""

import sys
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from runtally import cli


@pytest.fixture
def run_on_windows(monkeypatch):
    class WindowsSys(SimpleNamespace):
        def __getattr__(self, name):
            return getattr(sys, name)

    monkeypatch.setattr(cli, "sys", WindowsSys(platform="win32"))
    return CliRunner(charset="cp1252").invoke


@pytest.mark.parametrize("command", cli.POSIX_COMMANDS)
def test_a_posix_command_is_rejected(run_on_windows, command):
    result = run_on_windows(cli.main, [command, "--help"])
    assert result.exit_code == 2
    assert f"`runtally {command}` does not run on Windows" in result.stderr


def test_a_pipe_gets_utf_8_whatever_the_code_page(run_on_windows):
    result = run_on_windows(cli.main, ["sync", "no-such-✅.xml", "--agent=bot"])
    assert "No file matches 'no-such-✅.xml'".encode() in result.stderr_bytes
