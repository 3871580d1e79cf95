"""Takes in an OTLP request."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import msgspec

from runtally.contract import limits
from runtally.contract.codec.gzipped import gunzip
from runtally.contract.errors import RuntallyError, TooLarge, Unavailable
from runtally.contract.workspaces import Scope
from runtally.engine.commands import Command, NewFeature
from runtally.engine.service import Caller
from runtally.engine.write_queue import MAX_BYTES_PER_COMMIT
from runtally.features.traces import queries
from runtally.features.traces.reading import Export, read_export, read_packed_export
from runtally.features.traces.rules import receiving
from runtally.models.spans import Span

# An older replica's reaper would never end a traced run, and its reports would repeat a span.
TRACES = NewFeature("Taking in traces", since_version=8)

# A larger body is read in a child process.
INLINE_BYTES = 64 * limits.KIB
# What a span counts against a commit's size limit, apart from its texts. This keeps a commit, and
# so a heartbeat's wait, to about 20 ms.
SPAN_BYTES = MAX_BYTES_PER_COMMIT // 256
TRACES_PER_QUERY = 2_000
MAX_MESSAGES = 10


class ExportResult(NamedTuple):
    """`message` gives the causes of rejections, and warnings about spans that were stored."""

    rejected: int
    message: str


class _TraceSpans(NamedTuple):
    trace_id: str
    spans: list[Span]


async def receive_traces(
    caller: Caller, document: bytes, *, is_gzipped: bool, is_json: bool
) -> ExportResult:
    """Returns once every span is committed or rejected. After an error, a retry is safe."""
    caller.require(Scope.WRITE)
    await caller.service.upgrades.require_complete(TRACES)
    export = await _read(caller, document, is_gzipped, is_json)
    for parts in _slices(await _relevant(caller, export)):
        commands = [_command(part) for part in parts]
        results = await caller.service.writer.submit_slice(caller.workspace_id, commands)
        for part, result in zip(parts, results, strict=True):
            if isinstance(result, Unavailable):
                raise result
            if isinstance(result, RuntallyError):
                export.rejected += len(part.spans)
                export.messages.add(f"Trace {part.trace_id}: {result.detail}")
            else:
                export.messages.update(result.value)
    return ExportResult(export.rejected, " ".join(sorted(export.messages)[:MAX_MESSAGES]))


async def _read(caller: Caller, document: bytes, is_gzipped: bool, is_json: bool) -> Export:
    async with caller.database.reading() as session:
        with_content = await queries.stores_content(session, caller.workspace_id)
    if is_gzipped:
        with suppress(TooLarge):
            document, is_gzipped = gunzip(document, INLINE_BYTES), False
    if not is_gzipped and len(document) <= INLINE_BYTES:
        return read_export(document, False, is_json, with_content)
    if is_gzipped:
        caller.admission.grow_body(limits.OTLP_BYTES)  # what its spans may come to
    packed = await caller.offload(read_packed_export, document, is_gzipped, is_json, with_content)
    return msgspec.msgpack.decode(packed, type=Export)


async def _relevant(caller: Caller, export: Export) -> list[_TraceSpans]:
    """Groups the spans by trace and run. Drops other traces without taking the lock."""
    spans, parts = export.spans, []
    others = list(export.other_traces)
    for start in range(0, len(others), TRACES_PER_QUERY):
        async with caller.database.reading() as session:
            chunk = others[start : start + TRACES_PER_QUERY]
            in_progress = await queries.traces_in_progress(session, caller.workspace_id, chunk)
        for trace_id in in_progress:
            if outermost := msgspec.msgpack.decode(export.other_traces[trace_id], type=list[Span]):
                spans += outermost
            else:
                parts.append(_TraceSpans(trace_id, []))
    groups: defaultdict[tuple[str, str | None], list[Span]] = defaultdict(list)
    for span in spans:
        groups[span.trace_id, span.run_id].append(span)
    return parts + [_TraceSpans(trace_id, each) for (trace_id, _), each in groups.items()]


def _slices(parts: list[_TraceSpans]) -> Iterator[list[_TraceSpans]]:
    """Bounds each commit. A large trace is divided in the order that its spans ended, root last."""
    current: list[_TraceSpans] = []
    size_bytes = 0
    for trace_id, spans in parts:
        if size_bytes >= MAX_BYTES_PER_COMMIT:
            yield current
            current, size_bytes = [], 0
        current.append(_TraceSpans(trace_id, []))
        size_bytes += 0 if spans else SPAN_BYTES
        for span in sorted(spans, key=lambda span: (span.is_root, span.ended_at)):
            if size_bytes >= 2 * MAX_BYTES_PER_COMMIT:
                yield current
                current, size_bytes = [_TraceSpans(trace_id, [])], 0
            current[-1].spans.append(span)
            size_bytes += _size_bytes(span)
    if current:
        yield current


def _size_bytes(span: Span) -> int:
    texts = span.texts
    size_bytes = (
        SPAN_BYTES + len(texts.error or "") + len(texts.input or "") + len(texts.output or "")
    )
    if texts.metadata:
        size_bytes += sum(len(key) + len(value) for key, value in texts.metadata.items())
    return size_bytes


def _command(part: _TraceSpans) -> Command[list[str]]:
    return Command(
        lambda uow: receiving.receive(uow, *part),
        lambda uow, _: uow.warnings,
        size_bytes=sum(map(_size_bytes, part.spans)) or SPAN_BYTES,
        prefetch=lambda uow: receiving.prefetch(uow, *part),
    )
