"""Compares each public surface with its snapshot."""

import re

import pytest

from tests.compat import __main__ as refresh
from tests.compat import snapshots
from tests.compat.breaks import breaks
from tests.support.paths import ROOT


@pytest.mark.parametrize("name", snapshots.SURFACES)
def test_the_surface_matches_its_snapshot(name):
    recorded, current = snapshots.recorded(name), snapshots.current(name)
    if broken := breaks(recorded, current):
        pytest.fail("\n".join(["These break compatibility (docs/compatibility.md):", *broken]))
    if added := [path for path in current if current[path] != recorded.get(path)]:
        pytest.fail("\n".join(["Nothing is broken. Run `make snapshots` to record:", *added]))


def test_the_settings_found_in_the_code_are_those_in_the_manual():
    page = (ROOT / "docs/reference/settings.md").read_text()
    assert set(re.findall(r"^\| `(RUNTALLY_\w+)`", page, re.M)) == set(
        snapshots.current("settings")
    )


def test_a_refresh_records_an_addition_and_rejects_a_break(monkeypatch, tmp_path):
    monkeypatch.setattr(snapshots, "FOLDER", tmp_path)
    monkeypatch.setattr(refresh.dumps, "versions", lambda: [refresh.dumps.newest_version()])
    migrations = {"0001": {"value": "abc"}}
    monkeypatch.setattr(snapshots, "SURFACES", {"migrations": lambda: migrations})
    refresh.main()
    migrations["0002"] = {"value": "def"}
    refresh.main()
    assert snapshots.recorded("migrations") == migrations

    migrations["0001"] = {"value": "edited"}
    with pytest.raises(SystemExit, match="0001: value was abc, and is edited"):
        refresh.main()
    assert snapshots.recorded("migrations")["0001"] == {"value": "abc"}
