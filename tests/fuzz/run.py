"""Runs Schemathesis against a test server."""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

from tests.support.paths import ROOT

CHECKS = (
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
    "errors_are_known_problems",
    "webhooks_point_at_the_sink",
)
# Excluded, because its response never ends. A separate test covers it.
STREAM = "stream_events"


def fuzz(cluster, sink_url, folder, seed, *options):
    """Runs Schemathesis. Returns the finished process, and counts by (operation, status)."""
    url, status_log = cluster.urls[-1], folder / "statuses"
    (_, key), (_, spare_key) = cluster.new_workspace(), cluster.new_workspace()
    status_log.touch()
    process = subprocess.run(
        [
            *(Path(sys.executable).with_name("schemathesis"), "run", f"{url}/openapi.json"),
            # Requests change the server's state, so a failing one cannot be shrunk.
            *("--checks", ",".join(CHECKS), "--no-shrink"),
            *("--exclude-operation-id", STREAM, "--mode", "all", "--seed", str(seed)),
            *("--max-redirects", "0", "--request-timeout", "30", "--warnings", "off"),
            *("--generation-database", "none", "--suppress-health-check", "all", *options),
        ],
        env={
            **os.environ,
            "NO_PROXY": "*",
            "PYTHONHASHSEED": "0",
            "PYTHONPATH": str(ROOT),
            "SCHEMATHESIS_HOOKS": "tests.fuzz.hooks",
            "FUZZ_URL": url,
            "FUZZ_SINK_URL": sink_url,
            "FUZZ_KEY": key,
            "FUZZ_SPARE_KEY": spare_key,
            "FUZZ_SEED": str(seed),
            "FUZZ_STATUS_LOG": str(status_log),
        },
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    lines = map(str.split, status_log.read_text().splitlines())
    return process, Counter((operation, int(status)) for operation, status in lines)
