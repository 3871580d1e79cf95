"""Every command and flag has help text, and is described in the docs."""

import re

import click
import pytest

from runtally.cli import main
from tests.support.paths import ROOT

PAGE = ROOT / "docs/reference/cli.md"


def subcommands(group, prefix):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        yield f"{prefix} {name}", command
        if isinstance(command, click.Group):
            yield from subcommands(command, f"{prefix} {name}")


COMMANDS = dict(subcommands(main, "runtally"))


def options_of(name):
    return [param for param in COMMANDS[name].params if isinstance(param, click.Option)]


def docs_of(name):
    """Returns a command's section of cli.md, or else its table row and the pages that it links."""
    manual = PAGE.read_text()
    if section := re.search(rf"^## `{name}`\n.*?(?=^## )", manual, re.MULTILINE | re.DOTALL):
        return section[0]
    row = re.search(rf"^\| `({name}[ `]|{name.rpartition(' ')[0]}`).*", manual, re.MULTILINE)
    assert row, f"docs/reference/cli.md has no section or table row for `{name}` or its group"
    pages = re.findall(r"\]\(([\w./-]+\.md)", row[0])
    text = "\n".join([row[0], *((PAGE.parent / page).read_text() for page in pages)])
    assert re.search(rf"`{name}[ `]", text), f"`{name}` is not in {pages}"
    return text


@pytest.mark.parametrize("name", COMMANDS)
def test_the_command_and_its_flags_are_in_the_docs(name):
    shared_options = PAGE.read_text().partition("\n## `runtally ")[0]
    documented = set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", shared_options + docs_of(name)))
    flags = {flag for option in options_of(name) for flag in option.opts + option.secondary_opts}
    assert flags - documented == set()


@pytest.mark.parametrize("name", COMMANDS)
def test_the_command_and_its_flags_have_help_text(name):
    assert COMMANDS[name].help
    assert [option.opts for option in options_of(name) if not option.help] == []
