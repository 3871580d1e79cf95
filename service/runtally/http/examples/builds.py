"""Examples of test runs, their verdicts and marks."""

from runtally.http.examples.example import Example
from runtally.http.examples.runs import AGENT

BASE_RUN = "77a1d0b4-3f92-4e6c-b180-2c5d9e7a4f61"
TEST_RUN = "5be0c7a1-94d8-4a37-8c26-e1f30b5d7a92"
OPEN_RUN = "c48e15f9-6b0a-4d73-9f51-8a2e7d3c0b64"
MARK = "e7d2c4f0-9a35-5b18-a6c3-4f1e8b0d2a57"

_JUNIT = """\
<testsuite name="cart" tests="2" failures="1">
  <testcase classname="cart" name="test_add" time="0.02"/>
  <testcase classname="cart" name="test_total" time="0.01">
    <failure message="assert 41 == 42"/>
  </testcase>
</testsuite>
"""
_TOTAL = {"suite": "cart", "name": "test_total"}

EXAMPLES = [
    Example(
        "sync_results",
        "Upload a build of the main branch",
        body={
            "agent": AGENT,
            "key": "build-41",
            "branch": "main",
            "commit": "51b0aa3",
            "results": [
                {"suite": "cart", "name": "test_add", "status": "passed"},
                {**_TOTAL, "status": "passed"},
            ],
        },
        creates=BASE_RUN,
    ),
    Example(
        "import_results",
        "Upload a JUnit file",
        query={"agent": AGENT, "key": "build-42", "branch": "main", "commit": "9c41e07"},
        file="junit.xml",
        body=_JUNIT,
        creates=TEST_RUN,
    ),
    Example("compare_runs", "Get the verdict on a build that broke a test", TEST_RUN),
    Example("list_results", "List the failures", TEST_RUN, query={"status": ["failed", "error"]}),
    Example("list_test_runs", "Find the latest test run", query={"agent": AGENT, "limit": 1}),
    Example("list_agent_tests", "Rank the tests by failures", AGENT, query={"sort": "failing"}),
    Example("get_test_history", "Find where a test broke", AGENT, query={"test": "test_total"}),
    Example(
        "mark_test",
        "Quarantine a test",
        AGENT,
        body={**_TOTAL, "mark": "quarantined", "reason": "Rounding is being fixed"},
        creates=MARK,
    ),
    Example("list_test_marks", "List the marks", AGENT),
    Example("unmark_test", "Remove a mark by the name of its test", AGENT, query=_TOTAL),
    Example("delete_test_mark", "Remove a mark by its id", AGENT, MARK),
    Example(
        "sync_results",
        "Open a run, to append results later",
        headers={"Idempotency-Key": "evals-2026-03-01"},
        body={"agent": AGENT, "name": "evals", "complete": False},
        creates=OPEN_RUN,
    ),
    Example(
        "append_results",
        "Add a scenario that needs a grade, and complete the run",
        OPEN_RUN,
        body={
            "id": "part-1",
            "results": [
                {
                    "scenario_id": "late-order",
                    "user_message": "Where is my order?",
                    "agent_response": "It arrives on Friday.",
                }
            ],
            "complete": True,
        },
    ),
    Example(
        "grade_results",
        "Grade a scenario",
        OPEN_RUN,
        body={
            "id": "review-1",
            "grades": [{"name": "late-order", "status": "passed", "metrics": {"tone": 4}}],
        },
    ),
    Example("void_run", "Void a test run", OPEN_RUN, body={"reason": "It used the wrong prompt"}),
]
