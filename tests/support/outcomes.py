"""Builds the gate's input in memory."""

from array import array
from itertools import count

import msgspec

from runtally.contract.results import ResultStatus
from runtally.contract.verdicts import CompareQuery
from runtally.features.gate.rules.outcomes import Attempt, OutcomeChunk
from runtally.features.gate.rules.verdict import Candidate, Evidence, judge
from runtally.features.results.chunks import pack
from runtally.models.metrics import ChunkMetrics
from runtally.models.uploads import STATUS_BY_CODE, ChunkDetails
from runtally.report_formats import ParsedResult, ParsedResults

_serial = count()


def chunk(tests, codes, variant="", *, suites=None, **details):
    """Builds a single-chunk upload. `tests` are integer test ids."""
    return OutcomeChunk(
        upload_id=f"upload-{next(_serial)}",
        first_index=0,
        codes=codes,
        test_ids=array("Q", tests).tobytes(),
        variant=variant,
        suites=suites,
        details=msgspec.json.encode(ChunkDetails(**details)).decode(),
    )


def measured(variant="", *, tests=None, codes=None, ungated=(), **values):
    """Builds an upload that has a list of values for each metric. Its tests pass by default."""
    count = len(next(iter(values.values())))
    built = chunk(range(count) if tests is None else tests, codes or "p" * count, variant)
    built.metrics = msgspec.json.encode(ChunkMetrics(values, list(ungated))).decode()
    return built


def result(name, code="p", **fields):
    status = ResultStatus(STATUS_BY_CODE[code])
    return ParsedResult(name=name, status=status, flaky=code == "k", **fields)


def packed(*results, variant=""):
    """Builds a single-chunk upload as the service stores it."""
    [stored] = pack(f"upload-{next(_serial)}", ParsedResults(list(results))).chunks
    return OutcomeChunk(
        upload_id=stored.upload_id,
        first_index=0,
        codes=stored.marks,
        test_ids=stored.test_ids,
        variant=variant,
        suites=stored.suites,
        details=msgspec.json.encode(stored.details).decode(),
        metrics=bytes(stored.metrics).decode(),
    )


def attempt(*chunks, build=None, **fields):
    run_id = f"run-{next(_serial)}"
    return Attempt(run_id=run_id, build=build or run_id, chunks=list(chunks), **fields)


def judged(run, history, *, merge_base=None, pull_requests=(), marks=None, **query):
    """Judges a chunk, a list of chunks or a `Candidate`."""
    if not isinstance(run, Candidate):
        run = Candidate(chunks=run if isinstance(run, list) else [run])
    evidence = Evidence(
        history=history, merge_base=merge_base, pull_requests=list(pull_requests), marks=marks or {}
    )
    return judge(run, evidence, CompareQuery(**query))


def failure_kinds(judgement):
    failing = ("newly_failing", "still_failing", "excused")
    entries = (entry for name in failing for entry in judgement.lists[name].entries)
    return [entry.failure.kind.name.lower() for entry in entries]
