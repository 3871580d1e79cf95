"""Run commands and queries."""

from collections.abc import AsyncGenerator, Iterable, Mapping, Sequence
from typing import Any, Unpack

from runtally.client.amounts import round_amounts, round_batch_amounts
from runtally.client.arguments import (
    BatchEntry,
    Credits,
    FinalStatusName,
    FinishOptions,
    FirstStatusName,
    RunFilters,
    RunOptions,
    StatsFilters,
    StepFields,
    ToolProgressFields,
    UntilName,
)
from runtally.client.session import RouteGroup
from runtally.client.wire import path_segment, with_id, without_nulls
from runtally.contract.base import Page
from runtally.contract.commands import BatchReply, BatchResult, HeartbeatReply
from runtally.contract.runs import Run
from runtally.contract.stats import Stats
from runtally.contract.steps import Step, StepPage, StepsReply


def run_path(run_id: str, *segments: str) -> str:
    return "/v1/runs/" + "/".join(map(path_segment, (run_id, *segments)))


class RunRoutes(RouteGroup):
    async def create_run(
        self, agent: str, *, status: FirstStatusName = "queued", **options: Unpack[RunOptions]
    ) -> Run:
        """Creates a run. To execute it in this process, use `run` instead."""
        fields = without_nulls({"agent": agent, "status": status, **options}, "customer")
        body = with_id(round_amounts(fields))
        return await self._session.call("POST", "/v1/runs", Run, body=body)

    async def get_run(self, run_id: str, *, wait_s: float = 0, until: UntilName = "ended") -> Run:
        """Returns a run by its id, or by an id prefix of at least 8 characters.

        Waits up to `wait_s` (at most 60) for the run to have reached the state `until`.
        """
        query = {"wait_s": wait_s, "until": until} if wait_s else None
        return await self._session.call(
            "GET", run_path(run_id), Run, query=query, extra_timeout_s=wait_s
        )

    async def list_runs(
        self, *, limit: int = 20, cursor: str | None = None, **filters: Unpack[RunFilters]
    ) -> Page[Run]:
        """Returns one page of runs, by default newest first."""
        query = {"limit": limit, "cursor": cursor, **filters}
        return await self._session.call("GET", "/v1/runs", Page[Run], query=query)

    def iter_runs(self, **filters: Unpack[RunFilters]) -> AsyncGenerator[Run, None]:
        """Yields every matching run, by default newest first, fetched a page at a time."""
        return self._session.paginate("/v1/runs", Page[Run], {"limit": 100, **filters})

    async def get_stats(
        self, *, group_by: str | Sequence[str] = (), **filters: Unpack[StatsFilters]
    ) -> Stats:
        """Sums up runs by any of `agent`, `name`, `status`, `cause`, `customer`, `day`, `hour`."""
        query = {"group_by": group_by, **filters}
        return await self._session.call("GET", "/v1/stats", Stats, query=query)

    async def update_run(
        self,
        run_id: str,
        *,
        budget: Credits | None = None,
        annotations: Mapping[str, str | None] | None = None,
    ) -> Run:
        """Changes a live run's budget, or merges annotations. A value of None removes its key."""
        body = without_nulls(round_amounts({"budget": budget, "annotations": annotations}))
        return await self._session.call("PATCH", run_path(run_id), Run, body=body)

    async def list_steps(
        self, run_id: str, *, limit: int = 100, cursor: str | None = None
    ) -> StepPage:
        """Returns one page of what a run did, oldest first."""
        query = {"limit": limit, "cursor": cursor}
        return await self._session.call("GET", run_path(run_id, "steps"), StepPage, query=query)

    def iter_steps(self, run_id: str) -> AsyncGenerator[Step, None]:
        """Yields every step of a run, oldest first."""
        return self._session.paginate(run_path(run_id, "steps"), StepPage, {"limit": 1_000})

    async def report_steps(self, run_id: str, steps: Iterable[StepFields]) -> StepsReply:
        """Records up to 1,000 tool calls that have ended."""
        body = {"steps": list(steps)}
        return await self._session.call("POST", run_path(run_id, "steps"), StepsReply, body=body)

    async def start_run(self, run_id: str, *, worker: str) -> Run:
        """Claims a queued run. One worker wins; the others get `InvalidTransition`."""
        return await self._command(run_id, "start", {"worker": worker})

    async def heartbeat(
        self,
        run_id: str,
        *,
        tool_progress: ToolProgressFields | None = None,
        worker: str | None = None,
    ) -> HeartbeatReply:
        """Keeps a run alive. The response says whether it should stop."""
        body = {"tool_progress": tool_progress, "worker": worker}
        path = run_path(run_id, "heartbeat")
        return await self._session.call("POST", path, HeartbeatReply, body=body)

    async def pause_run(
        self,
        run_id: str,
        question: str,
        *,
        id: str | None = None,
        timeout_s: float | None = None,
        worker: str | None = None,
    ) -> Run:
        """Pauses a run until a question is answered. `id` identifies the question."""
        body = with_id({"id": id, "question": question, "timeout_s": timeout_s, "worker": worker})
        return await self._command(run_id, "pause", body)

    async def answer_run(
        self, run_id: str, answer: Any, *, id: str, answered_by: str | None = None
    ) -> Run:
        """Answers the question `id`, which is `run.question.id`."""
        body = {"id": id, "answer": answer, "answered_by": answered_by}
        return await self._command(run_id, "answer", body)

    async def resume_run(self, run_id: str, *, id: str, worker: str) -> Run:
        """Resumes a run after the question `id` was answered."""
        return await self._command(run_id, "resume", {"id": id, "worker": worker})

    async def finish_run(
        self, run_id: str, status: FinalStatusName = "completed", **options: Unpack[FinishOptions]
    ) -> Run:
        """Ends a live run."""
        return await self._command(run_id, "finish", {"status": status, **options})

    async def cancel_run(
        self, run_id: str, *, reason: str | None = None, force: bool = False
    ) -> Run:
        """Sends a stop request. Without a worker, or with `force`, the run ends immediately."""
        return await self._command(run_id, "cancel", {"reason": reason, "force": force})

    async def release_run(self, run_id: str, *, worker: str) -> Run:
        """Hands a run's work back, for another worker to claim. It uses up no attempt."""
        return await self._command(run_id, "release", {"worker": worker})

    async def erase_run(self, run_id: str) -> Run:
        """Starts to erase the texts of a run, its attempts and descendants. Needs an admin key.

        Live runs are force-cancelled. `erased_at` shows when it is done.
        """
        return await self._session.call("POST", run_path(run_id, "erase"), Run)

    async def batch(self, commands: Iterable[BatchEntry]) -> list[BatchResult]:
        """Applies up to 1,000 commands in order. A rejected command's result has a `problem`."""
        entries = list(map(round_batch_amounts, commands))
        reply = await self._session.call(
            "POST", "/v1/batch", BatchReply, body={"commands": entries}
        )
        for entry, result in zip(entries, reply.results, strict=False):
            if isinstance(body := entry.get("body"), Mapping):
                self._session.unpriced.check(result.priced, body)
        return reply.results

    async def _command(self, run_id: str, command: str, body: Mapping[str, object]) -> Run:
        return await self._session.call("POST", run_path(run_id, command), Run, body=body)
