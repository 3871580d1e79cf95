"""The short form of `make chaos`."""

from tests.chaos.drill import SHORT, drill


def test_guarantees_hold_under_faults_and_overload(tmp_path):
    assert drill(tmp_path, SHORT) == []
