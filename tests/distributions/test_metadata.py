import tomllib

from packaging.requirements import Requirement

from runtally.cli import COMMANDS_WITH_OPTIONAL_PACKAGES
from runtally.cli.installation import EXTRAS
from tests.support.paths import ROOT

FULL = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
CLIENT = tomllib.loads((ROOT / "deploy/client/pyproject.toml").read_text())["project"]


def test_the_full_distribution_requires_everything_that_the_client_does():
    def names(requirements):
        return {Requirement(requirement).name for requirement in requirements}

    for requirements in CLIENT["dependencies"], *CLIENT["optional-dependencies"].values():
        assert names(requirements) <= names(FULL["dependencies"])


def test_both_distributions_have_the_same_command_and_python_versions():
    for key in "scripts", "requires-python":
        assert CLIENT[key] == FULL[key]


def test_each_extra_is_known_to_the_command_line_and_documented():
    assert (
        set(EXTRAS)
        == CLIENT["optional-dependencies"].keys()
        <= set(COMMANDS_WITH_OPTIONAL_PACKAGES)
    )
    page = (ROOT / "docs/reference/cli.md").read_text()
    assert [extra for extra in EXTRAS if f"`{extra}` extra" not in page] == []
