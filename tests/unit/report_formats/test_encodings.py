"""Report files in encodings other than plain UTF-8."""

import subprocess
import sys

import pytest

from tests.unit.report_formats.reading import (
    FIXTURES,
    error_message,
    eval_members,
    fixture,
    read,
    zipped,
)

NAMES = sorted(path.name for path in FIXTURES.iterdir())
READ_AS_CP1252 = "The file is not valid UTF-8, so all of it was read as cp1252."


def junit(name, declared):
    declaration = f'<?xml version="1.0" encoding="{declared}"?>'
    return f'{declaration}<testsuite><testcase name="{name}"/></testsuite>'


@pytest.mark.parametrize("name", NAMES)
def test_unicode_and_windows_1252_give_the_same_results(name):
    text, expected = fixture(name).decode(), read(fixture(name))
    for encoding in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"):
        assert read(f"\ufeff{text}".encode(encoding)) == expected, encoding
    assert read(text.replace("\n", "\r\n")) == expected
    legacy = read(text.encode("cp1252"))
    assert (legacy.results, legacy.warnings) == (expected.results, [READ_AS_CP1252])


@pytest.mark.parametrize("name", ["año señor", "très naïve", "São João", "Søren på", "“5 €”"])
def test_windows_1252_is_not_mistaken_for_another_code_page(name):
    assert read(f"name,status\n{name},ok\n".encode("cp1252")).results[0].name == name


@pytest.mark.parametrize(
    ("name", "declared", "actual"),
    [
        ("試験", "Shift_JIS", "shift_jis"),
        ("Проверка", "windows-1251", "cp1251"),
        ("試験 🎉", "Shift_JIS", "utf-8"),
        ("試験 🎉", "UTF-16", "utf-8"),
        ("café", "UTF-16", "cp1252"),
        ("cafés", "UTF-16", "cp1252"),
        ("café", "UTF-8", "cp1252"),
        ("5 €", "ISO-8859-1", "cp1252"),
    ],
)
def test_the_xml_declaration_is_used_only_when_it_is_plausible(name, declared, actual):
    parsed = read(junit(name, declared).encode(actual))
    assert parsed.results[0].name == name
    assert bool(parsed.warnings) == (actual != "utf-8")


@pytest.mark.parametrize("declared", ["zlib", "Unicode Escape", "raw_unicode_escape", "no\0such"])
def test_a_declared_codec_that_is_not_a_character_set_is_ignored(declared):
    name = r"café \ud800"
    content = f'<?note encoding="{declared}"?><testsuite><testcase name="{name}"/></testsuite>'
    parsed = read(content.encode("cp1252"))
    assert (parsed.results[0].name, parsed.warnings[0]) == (name, READ_AS_CP1252)


def test_utf8_with_an_invalid_byte_is_read_with_a_warning(caplog):
    table = "name,status\ncafé,ok\n".encode()
    as_cp1252, replaced = read(table + b"\x80,no\n"), read(table + b"\x81,no\n")
    assert [result.name for result in as_cp1252.results] == ["cafÃ©", "€"]
    assert as_cp1252.warnings == [READ_AS_CP1252]
    # Windows-1252 has no character 0x81.
    assert [result.name for result in replaced.results] == ["café", "\ufffd"]
    assert replaced.warnings == ["The file is not valid UTF-8. Invalid bytes were replaced."]
    assert caplog.records == []


def test_a_member_of_an_archive_that_is_not_unicode_gets_a_warning():
    sample = ("samples/x_epoch_1.json", '{"id": "é"}'.encode("cp1252"))
    parsed = read(zipped([*eval_members(), sample]))
    assert (parsed.results[-1].name, parsed.warnings) == ("é", [READ_AS_CP1252])


@pytest.mark.parametrize("text", [*(fixture(n).decode() for n in NAMES), "scenario_id\nrefund\n"])
def test_utf16_that_is_truncated_or_has_no_byte_order_mark_is_rejected(text):
    for content in (text.encode("utf-16-le"), text.encode("utf-16-be"), text.encode("utf-16")[:-1]):
        assert "Save the file as UTF-8" in error_message(content)


def test_beautiful_soup_is_imported_only_to_read_a_file():
    code = (
        "import sys, runtally.server.settings, runtally.features.audits.service\n"
        "from runtally.report_formats import read_upload\n"
        "assert 'bs4' not in sys.modules\n"
        "read_upload(b'<testsuite/>', '', None)\n"
        "assert 'bs4' in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
