"""Sorts a request into its kind of traffic, before its body is read."""

import re

from runtally.dashboard.request import DASHBOARD_PATH
from runtally.engine.admission.arrival_queue import Traffic
from runtally.engine.admission.request_body import SMALL_BODY_BYTES
from runtally.features.runs.listing import UNINDEXED_FILTERS
from runtally.features.traces.service import INLINE_BYTES

_URGENT_WRITES = ("/heartbeat", "/usage", "/finish", "/release")
_HEAVY_READS = (
    "/compare",
    "/customers",
    "/ledger",
    "/results",
    "/steps",
    "/test-history",
    "/tests",
)
_HEAVY_INTERFACES = (DASHBOARD_PATH, "/mcp")
# Some mixes of indexed filters scan too. They arrive as reads, and then queue for a scan's slot.
_UNINDEXED_FILTER = re.compile(rf"\b(?:{'|'.join(UNINDEXED_FILTERS)})=".encode())


def traffic_of(path: str, query_string: bytes, body_bytes: int, writes: bool) -> Traffic:
    if path.startswith(_HEAVY_INTERFACES):
        return Traffic.OVERVIEW if path.rstrip("/") == DASHBOARD_PATH else Traffic.HEAVY
    if writes:
        if path.endswith(_URGENT_WRITES):
            return Traffic.URGENT
        if path == "/v1/traces":
            return Traffic.LARGE_BATCH if body_bytes > INLINE_BYTES else Traffic.SMALL_EXPORT
        if path != "/v1/batch":
            return Traffic.WRITE
        return Traffic.LARGE_BATCH if body_bytes > SMALL_BODY_BYTES else Traffic.SMALL_BATCH
    if path in ("/v1/usage", "/v1/stats"):
        return Traffic.REPORT
    if path == "/v1/runs" and _UNINDEXED_FILTER.search(query_string):
        return Traffic.SCAN
    # A reader that waits has usually caught up, so its page is short.
    is_feed_page = path == "/v1/events" and b"wait_s=" not in query_string
    return Traffic.HEAVY if is_feed_page or path.endswith(_HEAVY_READS) else Traffic.READ
