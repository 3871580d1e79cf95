"""Pairs a framework's span with its SDK's copy, where no id or parent links the two."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import timedelta
from operator import attrgetter

from runtally.models.spans import ModelSpan

# The most by which a framework's span outlasts its copy. It may start long before it.
MAX_END_GAP = timedelta(seconds=1)

_ended_at = attrgetter("ended_at")


def find_pairs(calls: Iterable[list[ModelSpan]]) -> Iterator[tuple[ModelSpan, ModelSpan]]:
    """Takes the copies of each call. No call is in two pairs, so identical ones stay apart."""
    alike = defaultdict(list)
    for copies in calls:
        is_one_sided = len({span.is_from_sdk for span in copies}) == 1
        if is_one_sided and all(span.fingerprint for span in copies):
            innermost = min(copies, key=lambda span: (span.ended_at, span.identity))
            alike[innermost.fingerprint].append(innermost)
    for spans in alike.values():
        yield from _pair_by_time(spans)


def _pair_by_time(spans: list[ModelSpan]) -> Iterator[tuple[ModelSpan, ModelSpan]]:
    """Giving each SDK's span the enclosing one that ends first leaves the fewest unpaired."""
    started: list[ModelSpan] = []
    for span in sorted(spans, key=attrgetter("started_at", "is_from_sdk", "identity")):
        if not span.is_from_sdk:
            insort(started, span, key=_ended_at)
            continue
        index = bisect_left(started, span.ended_at, key=_ended_at)
        if index < len(started) and started[index].ended_at - span.ended_at <= MAX_END_GAP:
            yield started.pop(index), span
