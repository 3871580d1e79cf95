"""Merges uploads into one test run, and decides when that run is complete."""

from msgspec.structs import replace

from runtally.contract.errors import IdempotencyConflict, InvalidRequest, UnreadableFile
from runtally.contract.metric_options import NO_METRIC_OPTIONS, MetricOptions
from runtally.contract.results import UploadOptions
from runtally.contract.runs import Origin, RunKind, RunStatus, TestCounts
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.common import invalid_transition, require_run
from runtally.features.results.rules.attempts import Attempts, is_sharded
from runtally.features.results.rules.retries import is_retry_of
from runtally.features.results.rules.upload_links import Links, ShardName
from runtally.features.runs.rules.endings import close_test_run
from runtally.features.runs.rules.transitions import (
    add_run,
    assign_worker,
    check_not_in_future,
    record_transition,
)
from runtally.features.workspaces.rules.agents import register_agent, resolve_agent
from runtally.models.metrics import LinkMetrics, ResultTotals
from runtally.models.runs import Build, Limits, RunState
from runtally.models.uploads import (
    UPLOAD_DIGEST_VERSION,
    CutShortUpload,
    LinkedUpload,
    Upload,
    UploadLink,
)
from runtally.models.workspaces import AgentState, ReportedToolName

# An open run takes no heartbeats before its first results, so it waits at least this long for them.
FIRST_RESULTS_TIMEOUT_S = 7_200.0


def prefetch_sync(uow: UnitOfWork, options: UploadOptions) -> None:
    Attempts(uow, options)
    resolve_agent(uow, options.agent)


def sync(uow: UnitOfWork, new_run_id: str, options: UploadOptions, upload: Upload) -> str:
    """Links an upload, as one shard, to its build's run. The first upload creates that run."""
    check_not_in_future(uow, "started_at", options.started_at)
    attempts = Attempts(uow, options)
    run = attempts.own
    name = _shard_name(options, upload, run_exists=run is not None)
    if run is None:
        carried = attempts.shards_to_carry(name)
        agent = resolve_agent(uow, options.agent)
        run = _new_run(uow, new_run_id, agent, options, attempts.earlier if carried else None)
        links = Links(uow, run, is_new=True)
        links.add(*carried, carried=True)
        add_run(uow, run, agent)
    else:
        links = Links(uow, run)
        is_repeat = name is not None and _is_repeat(uow, run, links.shard(name), upload)
        if run.ended_at is not None and (is_repeat or name is None):
            return run.id
        if is_repeat:
            if options.complete and _is_complete(run, links, True):
                close_test_run(uow, run)
            return run.id
        _require_open(run, options)
        register_agent(uow, resolve_agent(uow, options.agent))

    _merge_options(run, links, options)
    if name is not None:
        attempts.carry_forward(name, _link(uow, run, links, upload, *name))
    # Every shard may say `complete`; with no shard, it ends the run as `finish` does.
    if (options.complete and name is None) or _is_complete(run, links, options.complete):
        close_test_run(uow, run)
    return run.id


def find_retried_run(uow: UnitOfWork, options: UploadOptions, upload: Upload, problem: str) -> str:
    """Finds the run that an unreadable upload is a retry for, or rejects it with `problem`."""
    run = Attempts(uow, options).own
    link = Links(uow, run).shard(_given_shard_name(options)) if run else None
    if link is None or link.carried or not is_retry_of(uow, link, upload):
        raise UnreadableFile(problem)
    return link.run_id


def append(uow: UnitOfWork, run_id: str, upload: Upload, complete: bool) -> str:
    run = require_run(uow, run_id)
    if run.kind is not RunKind.TEST:
        raise invalid_transition(run, "it is an agent run, and only a test run takes results.")
    if run.ended_at is not None:
        if complete and not upload.counts.total and run.status is RunStatus.COMPLETED:
            return run_id
        raise invalid_transition(run, "it has ended, and an ended run takes no more results.")
    links = Links(uow, run)
    if upload.counts.total:
        # An append names no variant, so it takes the one that the run was opened with.
        variants = {link.variant for link in links.all_shards().values() if not link.carried}
        _link(uow, run, links, upload, variants.pop() if len(variants) == 1 else "", None)
    if complete or _is_complete(run, links, False):
        close_test_run(uow, run)
    return run_id


def _text(value: str | int | None) -> str | None:
    return None if value is None else str(value)


def _given_shard_name(options: UploadOptions) -> ShardName:
    return options.variant or "", _text(options.shard) or ""


def _shard_name(options: UploadOptions, upload: Upload, *, run_exists: bool) -> ShardName | None:
    """Returns None for an empty upload that only opens or completes a run.

    Any other empty upload is a shard in which no test ran, and replaces the one that was carried.
    """
    name = _given_shard_name(options)
    if upload.counts.total or upload.broke_off or upload.cut_short or any(name):
        return name
    opens = options.complete is False or (options.shards or 1) > 1
    return None if opens or (options.complete and run_exists) else name


def _is_repeat(uow: UnitOfWork, run: RunState, existing: UploadLink | None, upload: Upload) -> bool:
    if existing is None or existing.carried:
        return False
    if not is_retry_of(uow, existing, upload):
        raise IdempotencyConflict(
            f"Run {run.id} already has other results for this shard. To add results, send another "
            "`shard` or `variant`; to replace them, send a higher `attempt`."
        )
    return True


def _require_open(run: RunState, options: UploadOptions) -> None:
    if run.ended_at is not None:
        raise invalid_transition(
            run,
            "an ended run takes no more results. Send `shard` or `shards` with every upload of "
            "a build to keep its run open, or send another `name` or a higher `attempt`.",
        )
    shards = run.shards
    if shards and shards.expected and options.shards not in (None, shards.expected):
        raise InvalidRequest(
            f"`shards` is {options.shards}, but earlier uploads of this build said "
            f"{shards.expected}. Send the same number with each."
        )


def _new_run(
    uow: UnitOfWork,
    run_id: str,
    agent: AgentState,
    options: UploadOptions,
    earlier: RunState | None,
) -> RunState:
    """`earlier` is the attempt whose shards the run carries."""
    accepted_at = uow.tick()
    timeout_s = options.heartbeat_timeout_s
    split = earlier.shards if earlier else None
    return RunState(
        id=run_id,
        agent_id=agent.id,
        agent_name=agent.name,
        kind=RunKind.TEST,
        status=RunStatus.QUEUED,
        origin=Origin.BACKGROUND,
        source=options.source,
        session_id=run_id,
        started_at=options.started_at or accepted_at,
        last_seen_at=accepted_at,
        name=options.name,
        metadata=options.metadata,
        limits=Limits(
            heartbeat_timeout_s=timeout_s,
            queue_timeout_s=timeout_s and max(timeout_s, FIRST_RESULTS_TIMEOUT_S),
            queued_at=accepted_at,
        ),
        build_key=_text(options.key),
        attempt=options.attempt,
        build=Build(shards=split and replace(split, received=0, carried=0)),
        tests=TestCounts(expected=earlier.tests.expected if earlier and earlier.tests else None),
        metric_options=_merged(
            options.metric_options(), earlier.metric_options if earlier else None
        ),
        result_totals=ResultTotals(),
    )


def _merged(first: MetricOptions | None, later: MetricOptions | None) -> MetricOptions | None:
    merged = first or NO_METRIC_OPTIONS
    if later is not None and later != NO_METRIC_OPTIONS:
        merged = merged.with_defaults(later)
    return None if merged == NO_METRIC_OPTIONS else merged


def _merge_options(run: RunState, links: Links, options: UploadOptions) -> None:
    """Fills in the options that earlier uploads left out."""
    build = run.build or Build()
    shards = build.shards
    if is_sharded(options):
        expected = (shards.expected if shards else None) or options.shards
        if shards is None or not shards.received + shards.carried:
            shards = links.count_shards()  # some may predate the first sharded upload
        shards = replace(shards, expected=expected)
    run.build = replace(
        build,
        commit=build.commit or options.commit,
        branch=build.branch or options.branch,
        pull_request=build.pull_request or _text(options.pull_request),
        shards=shards,
    )
    run.base_branch = run.base_branch or options.base_branch
    run.base_commit = run.base_commit or options.base_commit
    run.metric_options = _merged(run.metric_options, options.metric_options())
    if not run.exit_code and options.exit_code is not None:
        run.exit_code = options.exit_code
    if options.expected is not None:
        run.tests = replace(run.tests or TestCounts(), expected=options.expected)


def _link(
    uow: UnitOfWork, run: RunState, links: Links, upload: Upload, variant: str, shard: str | None
) -> UploadLink:
    link = UploadLink(
        run_id=run.id,
        position=0,  # `links` chooses it
        upload_id=upload.id,
        digest=upload.digest,
        digest_version=UPLOAD_DIGEST_VERSION,
        counts=upload.counts,
        variant=variant,
        shard=shard,
        broke_off=upload.broke_off,
        metrics=LinkMetrics(upload.id, upload.sums),
    )
    links.add(link)
    for chunk in upload.chunks:
        uow.save(chunk)
    if upload.cut_short:
        uow.save(CutShortUpload(upload_id=upload.id, reason=upload.cut_short))
    if upload.staged:
        uow.save(LinkedUpload(upload_id=upload.id))
    for name in upload.tool_names:
        uow.save(ReportedToolName(agent_id=run.agent_id, name=name))
    if run.status is RunStatus.QUEUED and upload.counts.total:
        assign_worker(uow, run, None)
    elif run.status is RunStatus.QUEUED:
        run.limits = replace(run.limits, queued_at=uow.now)
    run.last_seen_at = uow.now
    record_transition(uow, run, "run.results")
    return link


def _is_complete(run: RunState, links: Links, complete: bool | None) -> bool:
    """Carried shards count only with `complete`, since their jobs may be running again."""
    expected = run.tests.expected if run.tests else None

    def has_all_results() -> bool:
        return bool(expected and links.has_own_results(expected))

    shards = run.shards
    if shards is None or shards.expected is None:
        return (shards is None if complete is None else complete) or has_all_results()
    if complete:
        return shards.received + shards.carried >= shards.expected
    return shards.received >= shards.expected and (complete is None or has_all_results())
