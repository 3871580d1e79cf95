"""Finds which model spans are copies of one call, and merges what the copies say."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from operator import attrgetter
from typing import NamedTuple

from runtally.features.traces.rules.pairing import find_pairs
from runtally.models.prices import Tokens
from runtally.models.spans import ModelCall, ModelSpan, Span, span_key

# How many model spans may be nested in one another. It also ends a cycle of parents.
MAX_NESTING = 8

_Link = tuple[str, str]


class Cluster(NamedTuple):
    """The keys of spans that must be settled together, and of each call's unposted copies.

    A span that wraps several calls is a copy of none. `paired` were matched by fingerprint.
    """

    keys: list[str]
    calls: list[list[str]]
    paired: list[str]


def find_clusters(spans: Mapping[str, ModelSpan], settled: Set[str]) -> list[Cluster]:
    parents = {key: parent for key, span in spans.items() if (parent := _parent(spans, span))}
    wrappers = _wrappers(spans, parents, settled)
    copies = {key: span for key, span in spans.items() if key not in wrappers}
    links = [
        *_same_response(copies),
        *(link for link in parents.items() if wrappers.isdisjoint(link)),
    ]
    calls = _members(_components(copies, links))
    pairs = find_pairs([spans[key] for key in call] for call in calls)
    paired = [(outer.identity, inner.identity) for outer, inner in pairs]
    if paired:
        calls = _members(_components(copies, [*links, *paired]))
    cluster_of = _components(spans, [*links, *paired, *parents.items()])

    clusters: defaultdict[str, Cluster] = defaultdict(lambda: Cluster([], [], []))
    for key in spans:
        clusters[cluster_of[key]].keys.append(key)
    for pair in paired:
        clusters[cluster_of[pair[0]]].paired.extend(pair)
    for call in calls:
        if unposted := _unposted(spans, call, settled):
            clusters[cluster_of[call[0]]].calls.append(unposted)
    return list(clusters.values())


def merged_call(copies: Sequence[Span]) -> ModelCall:
    """Takes the fullest counts, since a copy may lack some, and the innermost names."""
    calls = [span.call for span in sorted(copies, key=_innermost_first) if span.call]
    if len(calls) == 1:
        return calls[0]
    merged = ModelCall()
    for field in (
        "request_model",
        "response_model",
        "provider",
        "response_id",
        "service_tier",
        "role",
    ):
        setattr(merged, field, next(filter(None, map(attrgetter(field), calls)), None))
    if counts := [call.tokens for call in calls if call.tokens]:
        tokens = Tokens(*map(_best_count, zip(*counts, strict=True)))
        is_consistent = tokens.cached + tokens.cache_write <= tokens.input
        merged.tokens = (
            tokens if is_consistent and tokens.reasoning <= tokens.output else max(counts)
        )
    return merged


def _best_count(counts: Sequence[int]) -> int:
    """The largest, unless more copies agree on one just below: some count a stream themselves."""
    votes = Counter(count for count in counts if count >= 0.9 * max(counts))
    return max(votes, key=lambda count: (votes[count], count))


def _unposted(spans: Mapping[str, ModelSpan], call: list[str], settled: Set[str]) -> list[str]:
    """A settled copy stands for its call, unless it is a failed attempt of one that succeeded."""
    is_billable = any(spans[key].is_billable for key in call)
    is_posted = any(spans[key].is_billable == is_billable for key in call if key in settled)
    return [] if is_posted else [key for key in call if key not in settled]


def _innermost_first(span: Span) -> tuple[object, ...]:
    """A failed attempt comes last, as it may have gone to another model."""
    return span.failed, span.ended_at - span.started_at, span.key


def _parent(spans: Mapping[str, ModelSpan], span: ModelSpan) -> str | None:
    """Returns the key of the model span that it is directly under, if they overlap."""
    parent = spans.get(span_key(span.trace_id, span.parent_id or ""))
    return parent.identity if parent and parent is not span and _overlap(parent, span) else None


def _overlap(first: ModelSpan, second: ModelSpan) -> bool:
    """Two that only touch do not overlap, unless one has no length."""
    start, end = max(first.started_at, second.started_at), min(first.ended_at, second.ended_at)
    is_instant = first.started_at == first.ended_at or second.started_at == second.ended_at
    return start < end or (start == end and is_instant)


def _same_response(spans: Mapping[str, ModelSpan]) -> Iterator[_Link]:
    """All the copies of a call overlap one another, so a mock's one id cannot chain every call."""
    ends_first: dict[str, ModelSpan] = {}
    for span in sorted(spans.values(), key=attrgetter("started_at", "ended_at", "identity")):
        if span.response_id is None:
            continue
        earlier = ends_first.get(span.response_id)
        if earlier is not None and _overlap(earlier, span):
            yield span.identity, earlier.identity
            if earlier.ended_at <= span.ended_at:
                continue
        ends_first[span.response_id] = span


def _wrappers(
    spans: Mapping[str, ModelSpan], parents: Mapping[str, str], settled: Set[str]
) -> set[str]:
    """Returns the spans that have several calls under them, and may repeat their totals.

    One that was settled before any of them has been charged in their place.
    """
    billable = {key for key in parents if spans[key].is_billable}
    innermost = billable - {parents[key] for key in billable}
    under = defaultdict(list)
    for key in innermost:
        above = key
        for _ in range(MAX_NESTING):
            if above not in parents:
                break
            above = parents[above]
            under[above].append(key)
    return {
        key
        for key, inner in under.items()
        if _are_several_calls([spans[each] for each in inner])
        and (key not in settled or any(each in settled for each in inner))
    }


def _are_several_calls(siblings: Sequence[ModelSpan]) -> bool:
    last_started = max(siblings, key=attrgetter("started_at"))
    first_ended = min(siblings, key=attrgetter("ended_at"))
    response_ids = {span.response_id for span in siblings} - {None}
    return len(response_ids) > 1 or not _overlap(first_ended, last_started)


def _components(keys: Iterable[str], links: Iterable[_Link]) -> dict[str, str]:
    """Union-find: maps each key to one that stands for all that are linked to it."""
    leaders = {key: key for key in keys}

    def find(key: str) -> str:
        while leaders[key] != key:
            leaders[key] = leaders[leaders[key]]
            key = leaders[key]
        return key

    for first, second in links:
        leaders[find(first)] = find(second)
    return {key: find(key) for key in leaders}


def _members(components: Mapping[str, str]) -> Iterable[list[str]]:
    members = defaultdict(list)
    for key, leader in components.items():
        members[leader].append(key)
    return members.values()
