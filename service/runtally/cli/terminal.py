"""Prints the output of all commands, with control characters in users' text escaped."""

import sys
from collections.abc import Collection, Iterable, Sequence
from itertools import compress
from typing import TYPE_CHECKING

import click
import msgspec

from runtally.render.redaction import hide_passwords
from runtally.render.text import one_line, printable, printable_json

if TYPE_CHECKING:
    from rich.console import Console, RenderableType
    from rich.table import Table

Cell = str | tuple[str, str]
"""Text, or text and its style, such as `("failed", "red")`."""

PIPE_WIDTH = 10_000
NARROW_WIDTH = 110


class CliError(click.ClickException):
    """Ends the command with a message and exit code 2."""

    exit_code = 2

    def format_message(self) -> str:
        return printable(hide_passwords(self.message))


def echo(text: str = "", *, colour: str | None = None, bold: bool | None = None) -> None:
    click.secho(printable(text), fg=colour, bold=bold)


def warn(text: str) -> None:
    """Prints to standard error, so that standard output holds only data. Masks passwords."""
    click.echo(printable(hide_passwords(text)), err=True)


def echo_json(value: object) -> None:
    click.echo(printable_json(msgspec.json.format(msgspec.json.encode(value)).decode()))


def echo_document(text: str) -> None:
    """Prints a file's content: unchanged to a pipe, and escaped on a terminal."""
    click.echo(printable(text) if sys.stdout.isatty() else text.encode(), nl=False)


def echo_table(
    headings: Sequence[str], rows: Iterable[Sequence[Cell]], *, right: Collection[str] = ()
) -> None:
    """Prints a table. The columns named in `right` are right-aligned."""
    echo_renderable(table(headings, rows, right=right))


def echo_renderable(renderable: "RenderableType") -> None:
    """Prints a rich renderable without the trailing spaces that rich adds."""
    output = console()
    with output.capture() as captured:
        output.print(renderable)
    click.echo("\n".join(line.rstrip(" ") for line in captured.get().split("\n")), nl=False)


def console() -> "Console":
    """Returns a console that ignores markup, and does not truncate output to a pipe."""
    from rich.console import Console

    width = None if sys.stdout.isatty() else PIPE_WIDTH
    return Console(markup=False, emoji=False, highlight=False, width=width)


def table(
    headings: Sequence[str],
    rows: Iterable[Sequence[Cell]],
    *,
    right: Collection[str] = (),
    shrink: Collection[str] = (),
    wide_only: Collection[str] = (),
) -> "Table":
    """Builds a table that fits the terminal by truncating the columns in `shrink`.

    If `shrink` is empty, any left-aligned column may be truncated. A narrow terminal does not get
    the columns in `wide_only`.
    """
    from rich.table import Table
    from rich.text import Text

    def as_text(cell: Cell) -> Text:
        text, style = (cell, "") if isinstance(cell, str) else cell
        return Text(one_line(text), style=style, no_wrap=True, overflow="ellipsis")

    hidden = wide_only if console().width < NARROW_WIDTH else ()
    visible = [heading not in hidden for heading in headings]
    grid = Table(box=None, pad_edge=False, header_style="bold")
    for heading in compress(headings, visible):
        grid.add_column(
            as_text(heading),
            justify="right" if heading in right else "left",
            no_wrap=heading not in shrink if shrink else heading in right,
        )
    for row in rows:
        grid.add_row(*map(as_text, compress(row, visible)))
    return grid
