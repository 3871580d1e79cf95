"""Test runs and their results."""

import gzip
from collections.abc import AsyncGenerator, Iterable, Mapping
from pathlib import Path
from typing import Any, Literal, Unpack

from runtally.client.arguments import FormatName, ResultFilters, TestRunOptions
from runtally.client.progress_stream import OnProgress
from runtally.client.routes.runs import run_path
from runtally.client.session import RouteGroup
from runtally.client.wire import new_id, with_id
from runtally.contract import limits
from runtally.contract.base import Page
from runtally.contract.codec.gzipped import is_gzipped
from runtally.contract.results import Result, TestRunPage, TestRunStatus
from runtally.contract.runs import Run

Results = Iterable[Result | Mapping[str, Any]]
ReportFile = str | Path | tuple[str, bytes]

UPLOAD_EXTRA_TIMEOUT_S = 120
GZIP_THRESHOLD_BYTES = 64 * limits.KIB


class ResultRoutes(RouteGroup):
    async def create_test_run(
        self,
        agent: str,
        results: Results = (),
        *,
        idempotency_key: str | None = None,
        **options: Unpack[TestRunOptions],
    ) -> Run:
        """Uploads results, as a whole test run or as one shard of a build."""
        return await self._session.call(
            "POST",
            "/v1/test-runs",
            Run,
            body={"agent": agent, "results": list(results), **options},
            idempotency_key=idempotency_key or new_id(),
            extra_timeout_s=UPLOAD_EXTRA_TIMEOUT_S,
        )

    async def import_test_run(
        self,
        agent: str,
        files: Iterable[ReportFile],
        *,
        format: FormatName | None = None,
        on_progress: OnProgress | None = None,
        idempotency_key: str | None = None,
        **options: Unpack[TestRunOptions],
    ) -> Run:
        """Uploads report files in one request. Each is a path or a `(name, content)` pair."""
        return await self._session.call(
            "POST",
            "/v1/test-runs/import",
            Run,
            query={"agent": agent, "format": format, **options},
            files=[_prepare_file(file) for file in ([files] if isinstance(files, str) else files)],
            on_progress=on_progress,
            idempotency_key=idempotency_key or new_id(),
            extra_timeout_s=UPLOAD_EXTRA_TIMEOUT_S,
        )

    async def append_results(
        self, run_id: str, results: Results, *, complete: bool = False, id: str | None = None
    ) -> Run:
        """Adds results to a live test run."""
        body = with_id({"id": id, "results": list(results), "complete": complete})
        path = run_path(run_id, "results")
        return await self._session.call(
            "POST", path, Run, body=body, extra_timeout_s=UPLOAD_EXTRA_TIMEOUT_S
        )

    async def grade_results(
        self, run_id: str, grades: Iterable[Mapping[str, Any]], *, id: str | None = None
    ) -> Run:
        """Gives verdicts to pending results, each as `{name, status}` and its optional fields."""
        body = with_id({"id": id, "grades": list(grades)})
        return await self._session.call("POST", run_path(run_id, "grades"), Run, body=body)

    async def list_results(
        self,
        run_id: str,
        *,
        limit: int = 20,
        cursor: str | None = None,
        **filters: Unpack[ResultFilters],
    ) -> Page[Result]:
        """Returns one page of a test run's results, in upload order."""
        path, query = run_path(run_id, "results"), {"limit": limit, "cursor": cursor, **filters}
        return await self._session.call("GET", path, Page[Result], query=query)

    def iter_results(
        self, run_id: str, **filters: Unpack[ResultFilters]
    ) -> AsyncGenerator[Result, None]:
        """Yields every matching result, in upload order."""
        query = {"limit": 1_000, **filters}
        return self._session.paginate(run_path(run_id, "results"), Page[Result], query)

    async def list_test_runs(
        self,
        *,
        agent: str | None = None,
        status: TestRunStatus | Literal["pending", "running", "completed", "failed"] | None = None,
        limit: int = 10,
        offset: int = 0,
    ) -> TestRunPage:
        """Returns one page of test runs, newest first, and the `total` count."""
        query = {"agent": agent, "status": status, "limit": limit, "offset": offset}
        return await self._session.call("GET", "/v1/test-runs", TestRunPage, query=query)


def _prepare_file(file: ReportFile) -> tuple[str, bytes]:
    name, content = file if isinstance(file, tuple) else (str(file), Path(file).read_bytes())
    if len(content) >= GZIP_THRESHOLD_BYTES and not is_gzipped(content):
        content = gzip.compress(content, compresslevel=1, mtime=0)  # deterministic output
    return name.encode(errors="replace").decode(), content
