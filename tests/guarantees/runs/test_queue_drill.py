"""The short form of `make chaos ARGS=queue`."""

from tests.chaos.queue_drill import SHORT, drill


def test_each_job_completes_once_while_workers_are_killed_frozen_and_terminated(tmp_path):
    assert drill(tmp_path, SHORT) == []
