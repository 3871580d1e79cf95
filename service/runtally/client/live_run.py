"""Context managers for a run that this process executes, and for its holds."""

import os
from collections.abc import AsyncIterable, AsyncIterator, Iterable, Iterator, Mapping
from contextlib import (
    AbstractAsyncContextManager,
    AbstractContextManager,
    asynccontextmanager,
    contextmanager,
)
from functools import partial
from typing import Any, Self, TypeVar, Unpack

from runtally.client import spans, wire
from runtally.client.amounts import round_amounts
from runtally.client.arguments import (
    Credits,
    FinalStatusName,
    FinishOptions,
    HoldEstimate,
    RoleName,
    RunOptions,
    UsageDetails,
)
from runtally.client.blocking import Blocking, blocking
from runtally.client.metering import metered, metered_async
from runtally.client.run_tracker import RunTracker
from runtally.client.steps import LiveStep
from runtally.client.transport import run_blocking
from runtally.contract.credits import PlaceHold
from runtally.contract.runs import Question

T = TypeVar("T")


class _LiveRunBase:
    """The members that never block, shared by `LiveRun` and `AsyncLiveRun`."""

    def __init__(self, tracker: RunTracker) -> None:
        self._tracker = tracker

    @property
    def id(self) -> str:
        return self._tracker.id

    @property
    def job_id(self) -> str:
        """The first attempt's id. Every attempt has the same, so it suits idempotency keys."""
        return self._tracker.job.first_attempt_run_id or self.id

    @property
    def attempt(self) -> int:
        """Counts from 1. A release does not raise it."""
        return self._tracker.job.attempt

    @property
    def agent_name(self) -> str:
        return self._tracker.job.agent_name

    @property
    def name(self) -> str | None:
        return self._tracker.job.name

    @property
    def metadata(self) -> Mapping[str, str]:
        return self._tracker.job.metadata

    @property
    def customer(self) -> str | None:
        """The end customer whose run this is, as given or inherited."""
        return self._tracker.job.customer

    @property
    def input(self) -> Any:
        return self._tracker.job.input

    @property
    def question(self) -> Question | None:
        """The answered question, if the claim resumed a paused run."""
        return self._tracker.job.question

    @property
    def answer(self) -> Any:
        """The answer to `question`."""
        return self._tracker.job.answer

    @property
    def output(self) -> Any:
        """The run's result, which you set. It is saved whatever the final status is."""
        return self._tracker.output

    @output.setter
    def output(self, value: Any) -> None:
        self._tracker.output = value

    @property
    def stop_requested(self) -> bool:
        """Whether the run should stop. Once you read it as true, the run ends as `cancelled`."""
        return self._tracker.stop_requested()

    def check_stop(self) -> None:
        """Raises `RunStopped` after a stop request, as `tool`, `hold`, `ask` and `child` do."""
        self._tracker.check_stop()

    def tool(self, name: str, *, input: Any = None) -> AbstractContextManager[LiveStep]:
        """Reports a tool call as active during a `with` block (never `async with`), then as a step.

        Entry raises `RunStopped` if another worker may have taken over the job.
        """
        return self._tracker.tool(name, input)

    def attach_spans(self, tracer_provider: object = None) -> AbstractContextManager[None]:
        """Attaches the OpenTelemetry spans that start in a `with` block (never `async with`).

        `tracer_provider` defaults to the global one. Entry raises `NotConfigured` if the
        OpenTelemetry SDK is not installed, or the provider is not the SDK's.
        """
        return spans.attach_spans(self.id, tracer_provider)


class AsyncLiveHold:
    """Credits reserved for one call. `granted` is false if an outage prevented the hold."""

    def __init__(self, tracker: RunTracker, request: PlaceHold, granted: bool) -> None:
        self.id = request.id
        self.granted = granted
        self._tracker = tracker
        self._role = request.role
        self._open = granted

    async def usage(self, *, response: object = None, **details: Unpack[UsageDetails]) -> None:
        """Records the call's actual cost and closes the hold."""
        if await self._tracker.usage(self._role, {**details, "hold_id": self.id}, response):
            self._open = False

    def meter(
        self, stream: AsyncIterable[T], **details: Unpack[UsageDetails]
    ) -> AbstractAsyncContextManager[AsyncIterator[T]]:
        """Like the run's `meter`, and closes the hold."""
        return metered_async(stream, partial(self.usage, **details))


class LiveHold(Blocking[AsyncLiveHold]):
    """Credits reserved for one call. `granted` is false if an outage prevented the hold."""

    def __init__(self, inner: AsyncLiveHold) -> None:
        super().__init__(inner)
        self.id = inner.id
        self.granted = inner.granted

    usage = blocking(AsyncLiveHold.usage)

    def meter(
        self, stream: Iterable[T], **details: Unpack[UsageDetails]
    ) -> AbstractContextManager[Iterator[T]]:
        """Like the run's `meter`, and closes the hold."""
        return metered(stream, partial(self.usage, **details))


class AsyncLiveRun(_LiveRunBase):
    """A run that starts on entering `async with`, sends heartbeats, and ends on exit."""

    async def __aenter__(self) -> Self:
        await self._tracker.enter()
        return self

    async def __aexit__(self, _type: object, error: BaseException | None, _trace: object) -> None:
        await self._tracker.exit(error)

    async def usage(
        self,
        role: RoleName = "executor",
        *,
        response: object = None,
        **details: Unpack[UsageDetails],
    ) -> None:
        """Records a charge. During an outage it is queued and sent later.

        Give `credits`, or `model` and its token counts, or an OpenAI or Anthropic `response`.
        """
        await self._tracker.usage(role, details, response)

    def meter(
        self, stream: AsyncIterable[T], role: RoleName = "executor", **details: Unpack[UsageDetails]
    ) -> AbstractAsyncContextManager[AsyncIterator[T]]:
        """Yields a model's stream to iterate over, and records its usage when the block exits."""
        return metered_async(stream, partial(self.usage, role, **details))

    @asynccontextmanager
    async def hold(
        self,
        role: RoleName = "executor",
        *,
        credits: Credits | None = None,
        ttl_s: float = 600,
        required: bool = False,
        **estimate: Unpack[HoldEstimate],
    ) -> AsyncIterator[AsyncLiveHold]:
        """Reserves credits before a call, until the block exits or usage is recorded.

        Give `credits`, or `model`, `input_tokens` and `max_output_tokens`.

        Raises `BudgetExceeded`, `AdvisorLimit` or `InsufficientCredits` at a limit. During an
        outage the block runs without a hold, unless `required`, which raises `Unavailable`.
        """
        body = wire.with_id({"role": role, "credits": credits, "ttl_s": ttl_s, **estimate})
        request = wire.validate(round_amounts(body), PlaceHold)
        granted = await self._tracker.place_hold(request, required=required)
        hold = AsyncLiveHold(self._tracker, request, granted)
        pid = os.getpid()
        try:
            yield hold
        finally:
            if hold._open and pid == os.getpid():  # a forked child must not release it
                await self._tracker.release_hold(hold.id)

    async def ask(self, question: str, *, timeout_s: float | None = None) -> Any:
        """Pauses the run, waits for an answer, resumes, and returns the answer.

        Raises `RunStopped` if the run ends first, for example because `timeout_s` expires.
        """
        return await self._tracker.ask(question, timeout_s)

    async def ask_and_release(self, question: str, *, timeout_s: float | None = None) -> None:
        """Pauses and releases the run. After the answer, a claim resumes it on any worker."""
        await self._tracker.pause(question, timeout_s)
        await self._tracker.release()

    async def release(self) -> None:
        """Hands the job back, without using up an attempt. Exiting the block then has no effect."""
        await self._tracker.release()

    async def finish(
        self, status: FinalStatusName = "completed", **options: Unpack[FinishOptions]
    ) -> None:
        """Ends the run now with the given status. Exiting the block then has no effect."""
        await self._tracker.finish(status, options)

    def child(self, agent: str, **options: Unpack[RunOptions]) -> "AsyncLiveRun":
        """Returns a child run, which shares this run's budget and is cancelled with it."""
        return AsyncLiveRun(self._tracker.child(agent, options))


class LiveRun(_LiveRunBase, Blocking[AsyncLiveRun]):
    """A run that starts on entering `with`, sends heartbeats, and ends on exit."""

    def __init__(self, tracker: RunTracker) -> None:
        _LiveRunBase.__init__(self, tracker)
        Blocking.__init__(self, AsyncLiveRun(tracker))

    def __enter__(self) -> Self:
        run_blocking(self._tracker.enter())
        return self

    def __exit__(self, _type: object, error: BaseException | None, _trace: object) -> None:
        run_blocking(self._tracker.exit(error))

    usage = blocking(AsyncLiveRun.usage)
    ask = blocking(AsyncLiveRun.ask)
    ask_and_release = blocking(AsyncLiveRun.ask_and_release)
    release = blocking(AsyncLiveRun.release)

    def meter(
        self, stream: Iterable[T], role: RoleName = "executor", **details: Unpack[UsageDetails]
    ) -> AbstractContextManager[Iterator[T]]:
        """Yields a model's stream to iterate over, and records its usage when the block exits."""
        return metered(stream, partial(self.usage, role, **details))

    @contextmanager
    def hold(
        self,
        role: RoleName = "executor",
        *,
        credits: Credits | None = None,
        ttl_s: float = 600,
        required: bool = False,
        **estimate: Unpack[HoldEstimate],
    ) -> Iterator[LiveHold]:
        """Reserves credits before a call, until the block exits or usage is recorded.

        Give `credits`, or `model`, `input_tokens` and `max_output_tokens`.

        Raises `BudgetExceeded`, `AdvisorLimit` or `InsufficientCredits` at a limit. During an
        outage the block runs without a hold, unless `required`, which raises `Unavailable`.
        """
        hold_context = self._inner.hold(
            role, credits=credits, ttl_s=ttl_s, required=required, **estimate
        )
        hold = run_blocking(hold_context.__aenter__())
        try:
            yield LiveHold(hold)
        finally:
            run_blocking(hold_context.__aexit__(None, None, None))

    def child(self, agent: str, **options: Unpack[RunOptions]) -> "LiveRun":
        """Returns a child run, which shares this run's budget and is cancelled with it."""
        return LiveRun(self._tracker.child(agent, options))

    finish = blocking(AsyncLiveRun.finish)
