"""Escapes users' text for a CI log and for Markdown."""

import re

from runtally.render.text import one_line

SHOWN_LINE_CHARS = 300


def log_line(text: str) -> str:
    """Makes text safe for the rest of a line in a CI log."""
    return escape_ci_commands(one_line(text))


def code_span(text: str) -> str:
    """Wraps text in a Markdown code span, where it cannot become markup, a link or a mention."""
    line = one_line(text, SHOWN_LINE_CHARS)
    ticks = backticks(line, at_least=1)
    return f"{ticks} {line} {ticks}" if "`" in line or not line else f"`{line}`"


def escape_ci_commands(line: str) -> str:
    """Breaks up `##[`, a legacy command prefix that GitHub's runner accepts anywhere in a line."""
    return line.replace("##[", "## [")


def escape_markdown(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&|~@#$:!]", r"\\\g<0>", one_line(text))


def backticks(text: str, *, at_least: int) -> str:
    return "`" * max([at_least, *(len(run) + 1 for run in re.findall("`+", text))])
