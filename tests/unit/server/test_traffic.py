"""Which arrival queue a request joins."""

import pytest

from runtally.engine.admission.arrival_queue import Traffic
from runtally.server.traffic import traffic_of


@pytest.mark.parametrize(
    ("request_line", "body_bytes", "expected"),
    [
        ("POST /v1/runs/1/heartbeat", 0, Traffic.URGENT),
        ("POST /v1/runs/1/usage", 0, Traffic.URGENT),
        ("POST /v1/runs/1/finish", 10**6, Traffic.URGENT),
        ("POST /v1/runs", 0, Traffic.WRITE),
        ("POST /v1/runs/1/results", 10**6, Traffic.WRITE),
        ("POST /v1/batch", 1_000, Traffic.SMALL_BATCH),
        ("POST /v1/batch", 10**6, Traffic.LARGE_BATCH),
        ("POST /v1/traces", 20_000, Traffic.SMALL_EXPORT),
        ("POST /v1/traces", 10**6, Traffic.LARGE_BATCH),
        ("GET /v1/runs?status=running", 0, Traffic.READ),
        ("GET /v1/events?after=1&wait_s=30", 0, Traffic.READ),
        ("GET /v1/events/stream", 0, Traffic.READ),
        ("GET /v1/events?limit=1000", 0, Traffic.HEAVY),
        ("GET /v1/runs/1/results", 0, Traffic.HEAVY),
        ("GET /v1/runs/1/compare", 0, Traffic.HEAVY),
        ("GET /dashboard/runs", 0, Traffic.HEAVY),
        ("GET /dashboard?agent=a", 0, Traffic.OVERVIEW),
        ("GET /dashboard/", 0, Traffic.OVERVIEW),
        ("POST /mcp", 0, Traffic.HEAVY),
        ("GET /v1/usage", 0, Traffic.REPORT),
        ("GET /v1/runs?limit=5&metadata=a:b", 0, Traffic.SCAN),
        ("GET /v1/runs?annotation=a:b", 0, Traffic.SCAN),
        ("GET /v1/runs?cause=a", 0, Traffic.SCAN),
        ("GET /v1/runs?order=oldest&key=a&has_parent=true&session_id=a", 0, Traffic.READ),
        ("GET /v1/stats", 0, Traffic.REPORT),
    ],
)
def test_each_request_has_its_kind(request_line, body_bytes, expected):
    method, target = request_line.split()
    path, _, query = target.partition("?")
    assert traffic_of(path, query.encode(), body_bytes, writes=method == "POST") is expected
