"""Test runs"""

from runtally.contract.base import Page
from runtally.contract.limits import BATCH_BYTES, UPLOAD_BYTES
from runtally.contract.results import (
    AppendResults,
    CreateTestRun,
    GradeResults,
    ImportQuery,
    Result,
    ResultsQuery,
    TestRunPage,
    TestRunsQuery,
)
from runtally.contract.runs import Run
from runtally.contract.workspaces import Scope
from runtally.engine.commands import Outcome
from runtally.engine.service import Caller
from runtally.features.results import grading
from runtally.features.results import listing as result_listing
from runtally.features.results import service as result_service
from runtally.features.runs import listing as run_listing
from runtally.http.body_schemas import REPORT_FILES
from runtally.http.context import JSON, RawBody
from runtally.http.routing import route


@route(
    "sync_results",
    "POST",
    "/v1/test-runs",
    Scope.WRITE,
    limit_bytes=UPLOAD_BYTES,
    reads={JSON: CreateTestRun},
)
async def sync_results(caller: Caller, body: RawBody) -> Outcome[Run]:
    """Upload results as JSON: a whole test run, or one shard of a build."""
    return await result_service.sync_results(caller, body.data, body.gzipped)


@route(
    "import_results",
    "POST",
    "/v1/test-runs/import",
    Scope.WRITE,
    limit_bytes=UPLOAD_BYTES,
    reads=REPORT_FILES,
)
async def import_results(caller: Caller, query: ImportQuery, body: RawBody) -> Outcome[Run]:
    """Upload test reports, such as JUnit XML.

    Send one file as the body, or several as multipart, gzipped or not. The reply is the test run.
    It is `completed` even if tests failed: `GET /v1/runs/{run}/compare` gives the verdict.
    """
    return await result_service.import_files(
        caller, query, body.data, body.content_type, body.gzipped
    )


@route("list_test_runs", "GET", "/v1/test-runs", Scope.READ)
async def list_test_runs(caller: Caller, query: TestRunsQuery) -> TestRunPage:
    """List test runs, newest first, with their total."""
    return await run_listing.list_test_runs(caller, query)


@route(
    "append_results",
    "POST",
    "/v1/runs/{run}/results",
    Scope.WRITE,
    limit_bytes=UPLOAD_BYTES,
    reads={JSON: AppendResults},
)
async def append_results(caller: Caller, run: str, body: RawBody) -> Run:
    """Add results to a test run that is still open."""
    return await result_service.append_results(caller, run, body.data, body.gzipped)


@route(
    "grade_results",
    "POST",
    "/v1/runs/{run}/grades",
    Scope.WRITE,
    limit_bytes=BATCH_BYTES,
    reads={JSON: GradeResults},
)
async def grade_results(caller: Caller, run: str, body: RawBody) -> Run:
    """Give verdicts to pending results of a test run, open or ended."""
    return await grading.grade_results(caller, run, body.data, body.gzipped)


@route("list_results", "GET", "/v1/runs/{run}/results", Scope.READ)
async def list_results(caller: Caller, run: str, query: ResultsQuery) -> Page[Result]:
    """List a test run's results, in the order of their upload."""
    return await result_listing.list_results(caller, run, query)
