"""`Client` and `AsyncClient`, which have the same methods."""

from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import Self, Unpack

from runtally.client.arguments import RunOptions
from runtally.client.background_sender import BackgroundSender
from runtally.client.blocking import Blocking, blocking, blocking_iterator
from runtally.client.claims import Claim
from runtally.client.connection import find_connection
from runtally.client.live_run import AsyncLiveRun, LiveRun
from runtally.client.routes import Routes
from runtally.client.run_tracker import RunTracker
from runtally.client.session import HttpSession
from runtally.client.transport import AsyncTransport, BlockingTransport, run_blocking
from runtally.client.worker import GRACE_S, StopEvent, TaskWorker, ThreadWorker


class AsyncClient(Routes):
    """The asyncio client. Takes the same arguments as `Client`."""

    def __init__(
        self,
        url: str | None = None,
        api_key: str | None = None,
        *,
        data_dir: str | Path | None = None,
        timeout_s: float = 30,
        retries: int = 3,
        flush_timeout_s: float = 10,
    ) -> None:
        connection = find_connection(url, api_key, data_dir)
        super().__init__(
            HttpSession(connection, AsyncTransport(connection.url), timeout_s, retries)
        )
        self._sender = BackgroundSender(self._session, flush_timeout_s)
        self.url = connection.url

    def run(self, agent: str, **options: Unpack[RunOptions]) -> AsyncLiveRun:
        """Returns a new run. Use it in `async with`: it starts on entry and ends on exit."""
        return AsyncLiveRun(RunTracker.for_new_run(self._session, self._sender, agent, options))

    def take_run(self, run_id: str, *, worker: str | None = None) -> AsyncLiveRun:
        """Like `run`, for a queued run. Entry raises `InvalidTransition` if it is already taken."""
        return AsyncLiveRun(RunTracker(self._session, self._sender, run_id, worker))

    async def claim_run(
        self,
        agents: str | Sequence[str],
        *,
        worker: str | None = None,
        wait_s: float = 0,
        id: str | None = None,
    ) -> AsyncLiveRun | None:
        """Claims the oldest available run of `agents`, or returns None after `wait_s`.

        The run sends heartbeats from now on. Use it in `async with`, which ends it.
        """
        tracker = await Claim(self._session, self._sender, agents, worker, id).send(wait_s)
        return None if tracker is None else AsyncLiveRun(tracker)

    async def work(
        self,
        agents: str | Sequence[str],
        handler: Callable[[AsyncLiveRun], Awaitable[object]],
        *,
        worker: str | None = None,
        grace_s: float = GRACE_S,
        stop: StopEvent | None = None,
    ) -> None:
        """Claims runs one at a time and calls `handler` with each, until SIGTERM or `stop` is set.

        The run in progress then has `grace_s` to finish, after which it is released and its
        handler is cancelled.
        """
        await TaskWorker(self._session, self._sender, agents, worker, handler).run(grace_s, stop)

    async def close(self) -> None:
        """Sends queued commands, logs any that cannot be sent, and closes the connections."""
        await self._sender.flush(self._session.transport)
        await self._session.transport.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()


class Client(Blocking[Routes]):
    """The blocking client. It is thread-safe.

    `url` and `api_key` default to RUNTALLY_URL and RUNTALLY_API_KEY, and then to those of the
    local server in `data_dir`. After an outage or a rate limit, a call is retried up to
    `retries` times and never takes effect twice. If commands are still queued, `close` waits
    up to `flush_timeout_s` for them to be sent.
    """

    def __init__(
        self,
        url: str | None = None,
        api_key: str | None = None,
        *,
        data_dir: str | Path | None = None,
        timeout_s: float = 30,
        retries: int = 3,
        flush_timeout_s: float = 10,
    ) -> None:
        connection = find_connection(url, api_key, data_dir)
        self._session = HttpSession(
            connection, BlockingTransport(connection.url), timeout_s, retries
        )
        super().__init__(Routes(self._session))
        self._sender = BackgroundSender(self._session, flush_timeout_s)
        self.url = connection.url

    def run(self, agent: str, **options: Unpack[RunOptions]) -> LiveRun:
        """Returns a new run. Use it in `with`: it starts on entry and ends on exit."""
        return LiveRun(RunTracker.for_new_run(self._session, self._sender, agent, options))

    def take_run(self, run_id: str, *, worker: str | None = None) -> LiveRun:
        """Like `run`, for a queued run. Entry raises `InvalidTransition` if it is already taken."""
        return LiveRun(RunTracker(self._session, self._sender, run_id, worker))

    def claim_run(
        self,
        agents: str | Sequence[str],
        *,
        worker: str | None = None,
        wait_s: float = 0,
        id: str | None = None,
    ) -> LiveRun | None:
        """Claims the oldest available run of `agents`, or returns None after `wait_s`.

        The run sends heartbeats from now on. Use it in `with`, which ends it.
        """
        tracker = run_blocking(Claim(self._session, self._sender, agents, worker, id).send(wait_s))
        return None if tracker is None else LiveRun(tracker)

    def work(
        self,
        agents: str | Sequence[str],
        handler: Callable[[LiveRun], object],
        *,
        worker: str | None = None,
        grace_s: float = GRACE_S,
        stop: StopEvent | None = None,
    ) -> None:
        """Claims runs one at a time and calls `handler` with each, until SIGTERM or `stop` is set.

        The run in progress then has `grace_s` to finish, after which it is released. Handlers
        run on a daemon thread, so that this call can return while one is still busy.
        """
        loop = ThreadWorker(self._session, self._sender, agents, worker, handler)
        run_blocking(loop.run(grace_s, stop))

    def close(self) -> None:
        """Sends queued commands, logs any that cannot be sent, and closes the connections."""
        run_blocking(self._sender.flush(self._session.transport))
        run_blocking(self._session.transport.close())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    create_run = blocking(Routes.create_run)
    get_run = blocking(Routes.get_run)
    list_runs = blocking(Routes.list_runs)
    iter_runs = blocking_iterator(Routes.iter_runs)
    get_stats = blocking(Routes.get_stats)
    update_run = blocking(Routes.update_run)
    list_steps = blocking(Routes.list_steps)
    iter_steps = blocking_iterator(Routes.iter_steps)
    report_steps = blocking(Routes.report_steps)
    start_run = blocking(Routes.start_run)
    heartbeat = blocking(Routes.heartbeat)
    pause_run = blocking(Routes.pause_run)
    answer_run = blocking(Routes.answer_run)
    resume_run = blocking(Routes.resume_run)
    finish_run = blocking(Routes.finish_run)
    cancel_run = blocking(Routes.cancel_run)
    release_run = blocking(Routes.release_run)
    erase_run = blocking(Routes.erase_run)
    batch = blocking(Routes.batch)

    report_usage = blocking(Routes.report_usage)
    place_hold = blocking(Routes.place_hold)
    release_hold = blocking(Routes.release_hold)
    refund_run = blocking(Routes.refund_run)
    grant_credits = blocking(Routes.grant_credits)
    list_ledger = blocking(Routes.list_ledger)
    iter_ledger = blocking_iterator(Routes.iter_ledger)
    get_usage = blocking(Routes.get_usage)
    get_usage_csv = blocking(Routes.get_usage_csv)

    set_price = blocking(Routes.set_price)
    get_price = blocking(Routes.get_price)

    set_customer = blocking(Routes.set_customer)
    get_customer = blocking(Routes.get_customer)
    list_customers = blocking(Routes.list_customers)
    iter_customers = blocking_iterator(Routes.iter_customers)
    erase_customer = blocking(Routes.erase_customer)

    create_test_run = blocking(Routes.create_test_run)
    import_test_run = blocking(Routes.import_test_run)
    append_results = blocking(Routes.append_results)
    grade_results = blocking(Routes.grade_results)
    list_results = blocking(Routes.list_results)
    iter_results = blocking_iterator(Routes.iter_results)
    list_test_runs = blocking(Routes.list_test_runs)

    compare_run = blocking(Routes.compare_run)
    list_tests = blocking(Routes.list_tests)
    iter_tests = blocking_iterator(Routes.iter_tests)
    get_test_history = blocking(Routes.get_test_history)
    iter_test_history = blocking_iterator(Routes.iter_test_history)
    void_run = blocking(Routes.void_run)

    mark_test = blocking(Routes.mark_test)
    unmark_test = blocking(Routes.unmark_test)
    delete_test_mark = blocking(Routes.delete_test_mark)
    list_test_marks = blocking(Routes.list_test_marks)
    iter_test_marks = blocking_iterator(Routes.iter_test_marks)

    list_events = blocking(Routes.list_events)
    iter_events = blocking_iterator(Routes.iter_events)

    create_webhook = blocking(Routes.create_webhook)
    update_webhook = blocking(Routes.update_webhook)
    rotate_webhook_secret = blocking(Routes.rotate_webhook_secret)
    test_webhook = blocking(Routes.test_webhook)
    delete_webhook = blocking(Routes.delete_webhook)
    get_webhook = blocking(Routes.get_webhook)
    list_webhooks = blocking(Routes.list_webhooks)
    iter_webhooks = blocking_iterator(Routes.iter_webhooks)
    list_webhook_attempts = blocking(Routes.list_webhook_attempts)

    set_alert_rule = blocking(Routes.set_alert_rule)
    get_alert_rule = blocking(Routes.get_alert_rule)
    list_alert_rules = blocking(Routes.list_alert_rules)
    iter_alert_rules = blocking_iterator(Routes.iter_alert_rules)
    delete_alert_rule = blocking(Routes.delete_alert_rule)

    check_health = blocking(Routes.check_health)
    check_ready = blocking(Routes.check_ready)
    get_workspace = blocking(Routes.get_workspace)
    update_workspace = blocking(Routes.update_workspace)
    create_key = blocking(Routes.create_key)
    list_keys = blocking(Routes.list_keys)
    iter_keys = blocking_iterator(Routes.iter_keys)
    revoke_key = blocking(Routes.revoke_key)
    get_agent = blocking(Routes.get_agent)
    list_agents = blocking(Routes.list_agents)
    iter_agents = blocking_iterator(Routes.iter_agents)
    archive_agent = blocking(Routes.archive_agent)

    upload_blueprint = blocking(Routes.upload_blueprint)
    get_blueprint = blocking(Routes.get_blueprint)
    get_audit = blocking(Routes.get_audit)
