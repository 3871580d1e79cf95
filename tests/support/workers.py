"""Helpers for tests of the client's worker loop."""


class NoLiveRuns:
    """A `stop` event for `work`, which is set once the workspace has nothing left to do."""

    def __init__(self, client):
        self._client = client

    def is_set(self):
        return not self._client.list_runs(status=["queued", "running", "awaiting_input"]).items


def attempts(client, run_id):
    """Returns a job's runs, from `run_id` on."""
    run = client.get_run(run_id)
    return [run, *(attempts(client, run.next_attempt_run_id) if run.next_attempt_run_id else ())]


def endings(client, run_id):
    return [run.cause or run.status for run in attempts(client, run_id)]
