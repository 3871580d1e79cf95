"""Ingests test results: parses an upload, stages it if it is large, and links it to a run."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar
from uuid import uuid4

from msgspec.structs import fields

from runtally.contract import limits
from runtally.contract.errors import RuntallyError, Unavailable, UnreadableFile
from runtally.contract.metric_options import NO_METRIC_OPTIONS, MetricOptions
from runtally.contract.results import AppendResults, CreateTestRun, ImportQuery, UploadOptions
from runtally.contract.runs import Run, TestCounts
from runtally.contract.workspaces import Scope
from runtally.engine.commands import Command, Outcome
from runtally.engine.idempotency import IdempotencyKey, digest_of
from runtally.engine.service import Caller, Service
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.common import renew_grace
from runtally.features.results import queries
from runtally.features.results.parsing import is_quick_to_read, parse_files, parse_json_upload
from runtally.features.results.rules import uploads as rules
from runtally.features.results.rules.retries import retry_check
from runtally.features.runs.commands import run_reply
from runtally.features.runs.service import dashboard_url, read_run, resolve_run_id
from runtally.models.uploads import FILE_READER_VERSION, Upload

Body = TypeVar("Body", CreateTestRun, AppendResults)

# A larger upload is parsed in a child process, and staged before the lock is taken.
SMALL_BYTES = 128 * limits.KIB
SWEPT_PER_PASS = 20

_OPTIONS = fields(UploadOptions)


async def sync_results(caller: Caller, document: bytes, gzipped: bool = False) -> Outcome[Run]:
    """`document` is a `CreateTestRun` in JSON. The outcome is fresh if a run was created."""
    options, upload = await _parse_json(caller, document, gzipped, CreateTestRun)
    return await _sync(caller, options, upload)


async def import_files(
    caller: Caller, query: ImportQuery, body: bytes, content_type: str, gzipped: bool
) -> Outcome[Run]:
    caller.require(Scope.WRITE)
    arguments = (str(uuid4()), body, gzipped, content_type, query)
    try:
        if is_quick_to_read(body):
            upload = parse_files(*arguments)
        else:
            upload = await caller.offload(parse_files, *arguments)
    except UnreadableFile as error:
        if query.key is None and caller.idempotency_key is None:
            raise
        return await _sync_unreadable(caller, query, error.detail)
    return await _sync(caller, query, upload)


async def append_results(caller: Caller, run: str, document: bytes, gzipped: bool = False) -> Run:
    """`document` is an `AppendResults` in JSON."""
    caller.require(Scope.WRITE)
    run_id = await resolve_run_id(caller, run)
    options = (await read_run(caller, run_id)).state.metric_options or NO_METRIC_OPTIONS
    body, upload = await _parse_json(caller, document, gzipped, AppendResults, options)
    command = Command(
        lambda uow: rules.append(uow, run_id, upload, body.complete),
        reply_with_warnings,
        on_retry=renew_grace,
    )
    if body.id is not None:
        key = IdempotencyKey(
            f"results:{run_id}:{body.id}",
            digest_of(body, upload.digest),
            "This upload's `id`",
            retry_check(upload, body),
        )
        command.idempotency_keys = (key,)
    return await _store(caller, upload, command, "results", run_id, body)


async def sweep_abandoned_uploads(service: Service) -> None:
    """Deletes uploads whose process died between staging and linking them."""
    async with service.database.reading() as session:
        for workspace_id, upload_id in await queries.abandoned_uploads(session, SWEPT_PER_PASS):
            await queries.discard_upload(session, workspace_id, upload_id)


async def _parse_json(
    caller: Caller,
    document: bytes,
    gzipped: bool,
    kind: type[Body],
    of_run: MetricOptions = NO_METRIC_OPTIONS,
) -> tuple[Body, Upload]:
    caller.require(Scope.WRITE)
    parse: Callable[..., tuple[Any, Upload]] = parse_json_upload
    arguments = (str(uuid4()), document, gzipped, kind, of_run)
    if gzipped or len(document) > SMALL_BYTES:
        return await caller.offload(parse, *arguments)
    return parse(*arguments)


async def _sync(caller: Caller, options: UploadOptions, upload: Upload) -> Outcome[Run]:
    new_run_id = str(uuid4())
    command = Command(
        lambda uow: rules.sync(uow, new_run_id, options, upload),
        reply_with_warnings,
        prefetch=lambda uow: rules.prefetch_sync(uow, options),
    )
    run = await _store(caller, upload, command, "sync", _non_default_options(options))
    return Outcome(run, run.id == new_run_id)


async def _sync_unreadable(caller: Caller, options: UploadOptions, problem: str) -> Outcome[Run]:
    """Rejects unreadable files, unless they retry an upload that an earlier release accepted."""
    upload = Upload(
        id="",
        digest="",
        counts=TestCounts(),
        chunks=[],
        tool_names=[],
        warnings=[problem],
        reader_version=FILE_READER_VERSION,
    )
    command = Command(
        lambda uow: rules.find_retried_run(uow, options, upload, problem), reply_with_warnings
    )
    return Outcome(
        await _store(caller, upload, command, "sync", _non_default_options(options)), fresh=False
    )


def reply_with_warnings(uow: UnitOfWork, run_id: str) -> Run:
    run = run_reply(uow, run_id)
    run.warnings = list(dict.fromkeys(uow.warnings))
    return run


def _non_default_options(options: UploadOptions) -> dict[str, Any]:
    """Drops defaults by value. `digest_of` drops them by identity, which pickling loses."""
    values = ((field, getattr(options, field.name)) for field in _OPTIONS)
    return {field.name: value for field, value in values if value != field.default}


async def _store(caller: Caller, upload: Upload, command: Command[Run], *content: object) -> Run:
    command.size_bytes = sum(chunk.size_bytes for chunk in upload.chunks)
    if command.size_bytes > SMALL_BYTES:
        async with caller.database.reading() as session:
            await queries.stage_upload(session, caller.workspace_id, upload)
        upload.chunks, upload.staged, command.size_bytes = [], True, 0
    is_retry = retry_check(upload, *content)
    try:
        run = (await caller.submit(command, *content, upload.digest, is_retry=is_retry)).value
    except Unavailable:
        raise  # the commit may still succeed; if not, the sweep deletes the upload
    except RuntallyError:
        await _discard_unless_linked(caller, upload)
        raise
    await _discard_unless_linked(caller, upload)
    run.warnings = [*(run.warnings or ()), *upload.warnings]
    run.dashboard_url = dashboard_url(caller, run.id)
    return run


async def _discard_unless_linked(caller: Caller, upload: Upload) -> None:
    if upload.staged:
        with suppress(Unavailable):  # the sweep deletes it later
            async with caller.service.read_pool.reading(caller.workspace_id) as session:
                await queries.discard_upload(session, caller.workspace_id, upload.id)
