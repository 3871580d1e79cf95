"""Stored metrics: their values in a chunk, and their sums for an upload and for a run."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from decimal import MAX_PREC, Context, Decimal

import msgspec
from msgspec import Struct

from runtally.contract.metric_options import DURATION
from runtally.contract.runs import MetricSummary, TestCounts

# Sums are exact, so that removing a shard's leaves precisely the others'.
_EXACT = Context(prec=MAX_PREC)


class ChunkMetrics(Struct, omit_defaults=True, gc=False):
    """Each list has an item for each result of a chunk.

    `values` repeats the scores and durations of its `facts`, so that the gate reads no names.
    """

    values: dict[str, list[float | None]] = {}
    ungated: list[str] = []
    agent_run_ids: list[str | None] = []

    def of_result(self, index: int) -> dict[str, float]:
        values = ((name, column[index]) for name, column in self.values.items())
        return {name: value for name, value in values if value is not None}


_decode = msgspec.json.Decoder(ChunkMetrics).decode


def decode_metrics(stored: str | msgspec.Raw | None) -> ChunkMetrics:
    return _decode(stored or "{}")


class MetricSum(Struct, array_like=True, frozen=True, gc=False):
    total: Decimal
    count: int


Sums = dict[str, MetricSum]


class LinkMetrics(Struct, omit_defaults=True, frozen=True):
    """The sums of a link's results, with their grades.

    An older release that replaces the link's upload leaves this as it is, which `upload_id` shows.
    """

    upload_id: str
    sums: Sums = {}


class VariantTotals(Struct, omit_defaults=True, frozen=True):
    tests: TestCounts
    sums: Sums = {}


class ResultTotals(Struct, omit_defaults=True, frozen=True):
    """A test run's counts and sums, by variant. `carried` counts the carried links among them."""

    variants: dict[str, VariantTotals] = {}
    carried: int = 0

    @property
    def size(self) -> int:
        return sum(1 + len(each.sums) for each in self.variants.values())


def sums_of(results: Iterable[Mapping[str, float]]) -> Sums:
    """Leaves out durations, which nearly every plain test has."""
    columns = defaultdict(list)
    for values in results:
        for name, value in values.items():
            if name != DURATION:
                columns[name].append(value)
    return {name: MetricSum(Decimal(repr(math.fsum(v))), len(v)) for name, v in columns.items()}


def combined(added: Iterable[Sums], removed: Iterable[Sums] = ()) -> Sums:
    totals: Sums = {}
    for sign, parts in (1, added), (-1, removed):
        for name, part in (item for sums in parts for item in sums.items()):
            before = totals.get(name) or MetricSum(Decimal(), 0)
            total = _EXACT.fma(sign, part.total, before.total)
            totals[name] = MetricSum(total, before.count + sign * part.count)
    return {name: each for name, each in totals.items() if each.count}


def summaries_of(sums: Sums) -> dict[str, MetricSummary]:
    return {
        name: MetricSummary(mean=rounded(float(each.total) / each.count), count=each.count)
        for name, each in sums.items()
    }


def rounded(value: float) -> float:
    """Drops the digits that are only floating-point error, as in 0.8500000000000001."""
    return float(f"{value:.13g}")
