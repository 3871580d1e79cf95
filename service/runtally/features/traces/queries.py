"""Queries about traces and their pending spans. They take no lock."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import datetime
from typing import NamedTuple

from runtally.engine.postgres.database import Session, decode
from runtally.features.runs.queries.reaping import due_parameters, ids_by_workspace
from runtally.features.traces.rules.pairing import MAX_END_GAP
from runtally.models.liveness import Liveness
from runtally.models.spans import ModelSpan, Span

# How many of a span's children are read, and how many spans with its response id.
LINKS_PER_SPAN = 32
# How many spans one command reads for their fingerprints.
PAIRING_CANDIDATES = 1_024


class LinkedSpan(NamedTuple):
    """`pending` is None once it has settled. `links` are the keys of its possible copies."""

    stored: ModelSpan
    pending: Span | None
    links: list[str]


async def stores_content(session: Session, workspace_id: str) -> bool:
    return bool(await session.value("stores_trace_content", workspace_id=workspace_id))


async def traces_in_progress(
    session: Session, workspace_id: str, trace_ids: Collection[str]
) -> set[str]:
    rows = await session.rows("traces_in_progress", workspace_id=workspace_id, trace_ids=trace_ids)
    return {trace_id for (trace_id,) in rows}


async def spans_due(
    session: Session, liveness: Liveness, latest: datetime, busy: Collection[str], limit: int
) -> dict[str, list[str]]:
    """Returns their keys by workspace. A span that is due after `latest` is due now too."""
    rows = await session.rows("spans_due", latest=latest, **due_parameters(liveness, busy, limit))
    return ids_by_workspace(rows)


async def read_linked_spans(
    session: Session, workspace_id: str, keys: Collection[str]
) -> list[LinkedSpan]:
    rows = await session.rows(
        "read_linked_spans", workspace_id=workspace_id, keys=list(keys), links=LINKS_PER_SPAN
    )
    return [
        LinkedSpan(decode(ModelSpan, stored), pending and decode(Span, pending), links)
        for stored, pending, links in rows
    ]


async def pairing_candidates(
    session: Session, workspace_id: str, spans: Iterable[ModelSpan]
) -> set[str]:
    """Returns the keys of spans with the same fingerprints, that ended at about the same time."""
    ends = defaultdict(list)
    for span in spans:
        if span.fingerprint is not None:
            ends[span.fingerprint].append(span.ended_at)
    if not ends:
        return set()
    rows = await session.rows(
        "spans_with_fingerprints",
        workspace_id=workspace_id,
        fingerprints=list(ends),
        firsts=[min(times) - MAX_END_GAP for times in ends.values()],
        lasts=[max(times) + MAX_END_GAP for times in ends.values()],
        limit=PAIRING_CANDIDATES,
    )
    return {key for (key,) in rows}
