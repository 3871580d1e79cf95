"""Links in Markdown files, and paths of the manual in other files, lead somewhere."""

import re

import pytest

from tests.support.paths import ROOT

README = ROOT / "README.md"
MANUAL = sorted(ROOT.glob("docs/**/*.md"))
PAGES = [README, *ROOT.glob("deploy/**/README.md"), *MANUAL]
SOURCES = ["Makefile", "*.toml", ".ci/*", "deploy/**/*", "service/**/*", "sql/**/*", "tests/**/*"]


def prose(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text(), flags=re.MULTILINE | re.DOTALL)


def links(page):
    """Yields the file and the anchor of each relative link."""
    for target in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose(page)):
        path, _, anchor = target.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    """Returns the anchors that GitHub gives a page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_relative_links_lead_to_a_file_and_a_heading(page):
    broken = [
        f"{path}#{anchor}"
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]
    assert broken == []


def test_the_readme_links_every_page():
    assert MANUAL
    assert set(MANUAL) - {path for path, _ in links(README)} == set()


def test_pages_named_in_other_files_exist():
    files = [file for pattern in SOURCES for file in ROOT.glob(pattern) if file.is_file()]
    named = {
        (str(file.relative_to(ROOT)), page.decode())
        for file in [*files, *PAGES]
        if not {"__pycache__", "node_modules"} & set(file.parts)
        for page in re.findall(rb"(?<![\w/])docs/[\w/-]+\.md", file.read_bytes())
    }
    assert named
    assert sorted((file, page) for file, page in named if not (ROOT / page).exists()) == []
