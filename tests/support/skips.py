"""A pytest plugin: with `CI=true`, a skip that is not declared here is a failure.

Otherwise a program that CI failed to install would silently turn its tests off.
"""

import os
import re

import pytest

# A pattern for the skip's reason, and why CI may skip the test.
EXPECTED_SKIPS = {
    r"Citus": "It needs a Citus cluster, or cannot run on one. See docs/internals/scaling.md.",
    r"corpus|example blueprint|reference schema": "It reads optional data outside the repository.",
    r"cannot mount a tmpfs": "It needs a privilege that a container may lack and cannot install.",
    r"actionlint": "Debian does not package it, so .ci/run installs it only if it has micromamba.",
}


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _fail_unexpected_skip((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    """Covers a skip of a whole module, such as `pytest.importorskip`."""
    return _fail_unexpected_skip((yield))


def _fail_unexpected_skip(report):
    # pytest reports an expected failure as a skip too.
    if os.environ.get("CI") == "true" and report.skipped and not hasattr(report, "wasxfail"):
        _, _, reason = report.longrepr
        if not any(re.search(pattern, reason) for pattern in EXPECTED_SKIPS):
            report.outcome = "failed"
            report.longrepr = (
                f"Unexpected skip with CI=true: {reason.removeprefix('Skipped: ')}\n"
                "Install what the test needs, or declare the skip in tests/support/skips.py."
            )
    return report
