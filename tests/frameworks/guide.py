"""The commands and code of docs/how-to/tracing.md."""

import re
import shlex

from tests.support.paths import ROOT

_PAGE = (ROOT / "docs/how-to/tracing.md").read_text()


def _blocks(heading, language):
    section = re.search(rf"^##+ {heading}\n(.*?)(?=^##|\Z)", _PAGE, re.MULTILINE | re.DOTALL)[1]
    blocks = re.findall(rf"```{language}\n(.*?)```", section, re.DOTALL)
    assert blocks, f"{heading!r} has no {language} block"
    return "".join(blocks)


def code(heading):
    return _blocks(heading, "python")


def _lines(heading):
    return _blocks(heading, "sh").splitlines()


def packages(heading):
    [line] = [line for line in _lines(heading) if line.startswith("pip install ")]
    return shlex.split(line)[2:]


def exports(heading):
    return [line for line in _lines(heading) if line.startswith("export ")]


def command(heading):
    [line] = [line for line in _lines(heading) if not line.startswith(("pip ", "export "))]
    return line
