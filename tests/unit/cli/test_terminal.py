"""Exit codes, escaping of users' text, and formatting of amounts and durations."""

import json

import click
import pytest
from click.testing import CliRunner

from runtally import NotFound
from runtally.cli import LazyGroup, main
from runtally.cli.terminal import echo, echo_json, echo_table
from runtally.render.amounts import dollars, duration

HOSTILE = "[bold]:smile: \x1b[2J\x1b]0;title\x07\x9b31m\r\u202e"


@pytest.mark.parametrize(
    ("error", "exit_code", "message"),
    [
        (NotFound("No run \x1b[2J."), 2, r"Error: No run \x1b[2J."),
        (PermissionError(13, "Permission denied", "report.xml"), 2, "report.xml"),
        (KeyError("slip"), 2, "bug in runtally"),
        (KeyboardInterrupt(), 130, ""),
    ],
)
def test_errors_never_exit_with_1_which_means_a_failed_gate(monkeypatch, error, exit_code, message):
    @click.command()
    def failing():
        raise error

    monkeypatch.setattr(LazyGroup, "get_command", lambda *_: failing)
    result = CliRunner().invoke(main, ["failing"])
    assert (result.exit_code, result.stdout) == (exit_code, "")
    assert message in result.stderr


def test_control_characters_and_markup_are_printed_literally(capsys):
    echo(HOSTILE)
    echo_table(["NAME"], [[HOSTILE + "\nforged row"]])
    lines = capsys.readouterr().out.split("\n")[:-1]
    assert len(lines) == 3
    assert all(line.isprintable() for line in lines)
    assert lines[0].startswith(r"[bold]:smile: \x1b[2J")
    assert lines[2].startswith(r"[bold]:smile: \x1b[2J")


def test_json_is_printable_and_keeps_its_value(capsys):
    echo_json([HOSTILE])
    printed = capsys.readouterr().out
    assert printed.replace("\n", "").isprintable()
    assert json.loads(printed) == [HOSTILE]


@pytest.mark.parametrize(
    ("credits", "text"),
    [
        (None, "-"),
        (0, "$0.0000"),
        (1, "<$0.0001"),
        (999_950, "$1.0000"),
        (-2_500_000, "-$2.5000"),
        (10**18 + 100, "$1,000,000,000,000.0001"),
    ],
)
def test_dollars(credits, text):
    assert dollars(credits) == text


def test_durations():
    durations_s = [-1, 59.9, 185, 7_800, 356_400]
    assert list(map(duration, durations_s)) == ["0s", "59s", "3m05s", "2h10m", "4d03h"]
