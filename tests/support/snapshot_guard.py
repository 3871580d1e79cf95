"""Fails any command, in any test, whose rule mutates a nested value of a loaded record.

Copies of a record share their nested values, so such a change would be neither stored nor rolled
back. The check encodes every loaded record twice, which is too slow for production.
"""

import msgspec
import pytest

from runtally.engine.attempt import Attempt


def _encoded(snapshot):
    records = (record for by_id in snapshot.records.values() for record in by_id.values())
    return [hash(msgspec.json.encode(record)) for record in records]


@pytest.fixture(autouse=True)
def snapshot_guard(monkeypatch):
    execute_on = Attempt._execute_on

    def checked(attempt, snapshot):
        before = _encoded(snapshot)
        execute_on(attempt, snapshot)
        assert _encoded(snapshot) == before, "A rule must replace a nested value, not mutate it"

    monkeypatch.setattr(Attempt, "_execute_on", checked)
