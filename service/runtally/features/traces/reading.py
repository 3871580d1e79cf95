"""Reads an OTLP request into the spans that runs are made from. It may run in a child process."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import Any

import msgspec
from msgspec import Struct

from runtally.contract import limits
from runtally.contract.codec.gzipped import gunzip
from runtally.contract.codec.json_text import clipped, storable
from runtally.contract.errors import TooLarge
from runtally.features.traces.conventions import labels, meaning_of
from runtally.features.traces.conventions.labels import Labels
from runtally.features.traces.conventions.meaning import Meaning
from runtally.features.traces.conventions.providers import fingerprint, identify_provider
from runtally.features.traces.otlp import from_json, from_protobuf
from runtally.features.traces.otlp.raw import Attributes, Malformed, RawSpan, identifier
from runtally.models.spans import ModelCall, Span, SpanKind, SpanTexts

# How far above an agent to look for another agent or a tool.
MAX_ANCESTORS = 64

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)
_TRACE_ID = re.compile("(?!0{32})[0-9a-f]{32}").fullmatch
_SPAN_ID = re.compile("(?!0{16})[0-9a-f]{16}").fullmatch
# A Pydantic AI sub-agent has a conversation of its own.
_CONVERSATION = ("pydantic_ai.root_conversation_id", "gen_ai.conversation.id", "session.id")


class Export(Struct):
    """One request. `messages` say why spans were rejected, or what was ignored in them.

    `other_traces` matter only if they have a run. Their outermost spans stay encoded until then,
    since decoding many would hold up the event loop.
    """

    spans: list[Span] = []
    other_traces: dict[str, bytes] = {}
    rejected: int = 0
    messages: set[str] = set()


def read_export(document: bytes, is_gzipped: bool, is_json: bool, with_content: bool) -> Export:
    if is_gzipped:
        document = gunzip(document, limits.OTLP_BYTES)
    decode = from_json.decode if is_json else from_protobuf.decode
    return _Reader(with_content).read(decode(document))


def read_packed_export(
    document: bytes, is_gzipped: bool, is_json: bool, with_content: bool
) -> bytes:
    """For a child process. MessagePack takes a fraction of the time that pickling does."""
    return msgspec.msgpack.encode(read_export(document, is_gzipped, is_json, with_content))


class _Reader:
    def __init__(self, with_content: bool) -> None:
        self._with_content = with_content
        self._export = Export()
        self._resources: dict[Attributes, Labels] = {}
        # By trace, each span's parent and kind.
        self._trees: defaultdict[str, dict[str, tuple[str | None, SpanKind]]] = defaultdict(dict)

    def read(self, spans: Iterable[RawSpan | Malformed]) -> Export:
        export = self._export
        for count, raw in enumerate(spans):
            if count == limits.OTLP_SPANS:
                raise TooLarge(f"A request may have at most {limits.OTLP_SPANS:,} spans.")
            if isinstance(raw, Malformed):
                self._reject(raw.cause)
            elif fault := _fault(raw):
                self._reject(fault)
            else:
                self._add(raw)
        for span in export.spans:
            if span.kind is SpanKind.AGENT:
                span.is_sub_agent = self._is_sub_agent(span)
        self._set_aside_other_traces()
        return export

    def _set_aside_other_traces(self) -> None:
        export = self._export
        wanted = {span.trace_id for span in export.spans if span.kind is not SpanKind.OTHER}
        others: dict[str, list[Span]] = {id_: [] for id_ in self._trees if id_ not in wanted}
        spans, export.spans = export.spans, []
        for span in spans:
            others.get(span.trace_id, export.spans).append(span)
        export.other_traces = {id_: msgspec.msgpack.encode(each) for id_, each in others.items()}

    def _reject(self, cause: str) -> None:
        self._export.rejected += 1
        self._export.messages.add(storable(cause[: limits.IDENTIFIER_CHARS]))

    def _add(self, raw: RawSpan) -> None:
        raw.scope = raw.scope[: limits.IDENTIFIER_CHARS]  # it is searched for every span
        hex_ = raw.trace_id
        trace_id = f"{hex_[:8]}-{hex_[8:12]}-{hex_[12:16]}-{hex_[16:20]}-{hex_[20:]}"
        parent_id = raw.parent_id if raw.parent_id.strip("0") else None
        meaning = meaning_of(raw)
        kind = meaning.kind if meaning else SpanKind.OTHER
        self._trees[trace_id][raw.id] = parent_id, kind
        if kind in (SpanKind.OTHER, SpanKind.WORKFLOW) and raw.has_local_parent:
            return
        own = self._labels(raw, kind)
        start_ns = raw.start_ns or raw.end_ns
        span = Span(
            trace_id=trace_id,
            id=raw.id,
            kind=kind,
            started_at=_time(start_ns),
            ended_at=_time(max(start_ns, raw.end_ns)),
            agent=own.agent,
            parent_id=parent_id,
            has_remote_parent=raw.has_remote_parent,
            failed=raw.failed,
            run_id=own.run_id,
            customer=own.customer,
            texts=SpanTexts(metadata=own.metadata),
        )
        if raw.failed:
            span.texts.error = _text(_error(raw))
        if meaning is not None:
            self._describe(span, raw, meaning, own)
        self._export.spans.append(span)

    def _labels(self, raw: RawSpan, kind: SpanKind) -> Labels:
        warnings = self._export.messages
        if raw.resource not in self._resources:
            self._resources[raw.resource] = labels.of_resource(raw.resource, warnings)
        own = self._resources[raw.resource]
        if not raw.attributes.has_any_under("runtally."):
            return own
        own = labels.with_run_id(own, raw.attributes, warnings)
        return labels.with_billing(own, raw.attributes, warnings) if kind is SpanKind.MODEL else own

    def _describe(self, span: Span, raw: RawSpan, meaning: Meaning, own: Labels) -> None:
        span.name = identifier(meaning.name)
        span.texts.conversation = raw.attributes.name(*_CONVERSATION)
        if self._with_content:
            span.texts.input, span.texts.output = map(_text, meaning.content(raw))
        if meaning.call is not None:
            span.call = self._call(raw, meaning, meaning.call)
            span.call.role = own.role
            span.call.fingerprint = fingerprint(span, span.call)

    def _call(self, raw: RawSpan, meaning: Meaning, call: ModelCall) -> ModelCall:
        identify_provider(call, raw.scope)
        try:
            call.tokens = meaning.counts and meaning.counts(raw.attributes)
        except ValueError as error:
            self._export.messages.add(f"{error}, so its span's counts were ignored.")
        return call

    def _is_sub_agent(self, span: Span) -> bool | None:
        tree, parent_id = self._trees[span.trace_id], span.parent_id
        for _ in range(MAX_ANCESTORS):
            if parent_id is None:
                return False
            if parent_id not in tree:
                break
            parent_id, kind = tree[parent_id]
            if kind in (SpanKind.AGENT, SpanKind.TOOL):
                return True
        return None


def _fault(raw: RawSpan) -> str | None:
    """Returns why a span can never be stored."""
    if not _TRACE_ID(raw.trace_id):
        return "A span's trace id is not 16 bytes (32 hex digits in JSON), or is all zeros."
    if not _SPAN_ID(raw.id) or (raw.parent_id.strip("0") and not _SPAN_ID(raw.parent_id)):
        return (
            "A span's id, or its parent's, is not 8 bytes (16 hex digits in JSON), or is all zeros."
        )
    return None if raw.start_ns or raw.end_ns else "A span has no start or end time."


def _time(nanoseconds: int) -> datetime:
    return _EPOCH + _MICROSECOND * (nanoseconds // 1_000)


def _error(raw: RawSpan) -> Any:
    exceptions = (event.attributes for event in raw.events() if event.name == "exception")
    messages = (each.get("exception.message", "exception.type") for each in exceptions)
    return raw.status_message or next(messages, None) or raw.attributes.get("error.type")


def _text(value: Any) -> str | None:
    if value is None:
        return None
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return clipped(storable(text[: limits.STEP_TEXT_BYTES + 1]), limits.STEP_TEXT_BYTES)
