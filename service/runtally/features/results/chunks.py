"""Packs results into column-oriented chunks for storage, and unpacks them."""

from collections.abc import Iterable, Iterator, Mapping, Set
from hashlib import blake2b
from itertools import groupby
from operator import attrgetter

import msgspec
from msgspec import Raw

from runtally.contract import limits
from runtally.contract.codec.json_text import clipped
from runtally.contract.errors import TooLarge
from runtally.contract.metric_options import CREDITS, DURATION, SCORE, TOKENS
from runtally.contract.results import Result, ResultStatus
from runtally.contract.runs import TestCounts
from runtally.features.results.fingerprints import (
    failure_signature,
    hash_test,
    is_panic,
    short_hash,
    stable_ids,
)
from runtally.features.results.rules.search import Matcher
from runtally.models.grades import StoredGrade, graded_marks
from runtally.models.metrics import ChunkMetrics, decode_metrics, sums_of
from runtally.models.uploads import (
    CODE_BY_STATUS,
    STATUS_BY_CODE,
    SUITE_RANGE,
    WITH_A_FAILED_TRY,
    ChunkDetails,
    OutcomeCode,
    ResultChunk,
    ResultFacts,
    ResultTexts,
    Upload,
    decode_facts,
)
from runtally.report_formats import ParsedResult, ParsedResults
from runtally.report_formats.metrics import has_metric_fields, metrics_of

# A page of results unpacks whole chunks, so a chunk is bounded in count and in size.
CHUNK_RESULTS = 1_000
CHUNK_TEXT_CHARS = 512 * limits.KIB
# Bounded because tool names are saved under the workspace's lock.
MAX_TOOL_NAMES = 1_000

_encode = msgspec.json.Encoder().encode
_decode_texts = msgspec.json.Decoder(dict[int, ResultTexts]).decode
_NO_TEXTS = ResultTexts()
_get_texts = attrgetter(*ResultTexts.__struct_fields__)
_UNCLIPPED_CHARS = limits.TEST_NAME_BYTES // 4  # a character is at most 4 bytes


def pack(upload_id: str, parsed: ParsedResults) -> Upload:
    results = parsed.results
    measured = list(filter(_has_sums, results))
    chunks = list(_chunks(upload_id, results, parsed.ungated))
    if parsed.aborted and chunks and chunks[0].details:
        chunks[0].details.aborted = True
    digest = blake2b(_encode(parsed.broke_off), digest_size=16)
    for chunk in chunks:
        for column in (chunk.marks.encode(), chunk.test_ids, chunk.facts, chunk.texts):
            digest.update(column)
        # Only where there are any, so that other uploads keep the digests that they always had.
        if chunk.details and chunk.details.retries:
            digest.update(_encode(chunk.details.retries))
    if any(map(has_metric_fields, measured)):
        for chunk in chunks:
            digest.update(chunk.metrics)
    if parsed.cut_short:
        digest.update(b"cut short")
    tools = {tool for result in results for tool in result.tools_called or ()}
    return Upload(
        id=upload_id,
        digest=digest.hexdigest(),
        counts=count_outcomes("".join(chunk.marks for chunk in chunks)),
        chunks=chunks,
        tool_names=sorted(tool for tool in tools if len(tool) <= limits.IDENTIFIER_CHARS)[
            :MAX_TOOL_NAMES
        ],
        warnings=parsed.warnings,
        broke_off=parsed.broke_off,
        cut_short=parsed.cut_short,
        sums=sums_of(map(metrics_of, measured)),
    )


def count_outcomes(marks: str) -> TestCounts:
    flaky = marks.count(OutcomeCode.FLAKY)
    return TestCounts(
        total=len(marks),
        passed=marks.count(OutcomeCode.PASSED) + flaky,
        failed=marks.count(OutcomeCode.FAILED),
        errored=marks.count(OutcomeCode.ERROR),
        skipped=marks.count(OutcomeCode.SKIPPED),
        pending=marks.count(OutcomeCode.PENDING),
        flaky=flaky,
    )


def count_of(statuses: Iterable[ResultStatus], counts: TestCounts) -> int:
    names = ("errored" if status is ResultStatus.ERROR else status.value for status in statuses)
    return sum(getattr(counts, name) for name in names)


def unpack(chunk: ResultChunk, grades: Mapping[int, StoredGrade]) -> list[Result]:
    return [result for _, result in matching(chunk, grades, "".join(OutcomeCode))]


def matching(
    chunk: ResultChunk,
    grades: Mapping[int, StoredGrade],
    marks: str,
    matcher: Matcher | None = None,
) -> Iterator[tuple[int, Result]]:
    """Yields the index and result of each that has one of `marks`, and that matches."""
    texts = None
    metrics = decode_metrics(chunk.metrics)
    graded = graded_marks(chunk.marks, grades)
    retries = chunk.details.retries if chunk.details else {}
    for index, (mark, facts) in enumerate(zip(graded, decode_facts(chunk.facts), strict=True)):
        if mark in marks and (matcher is None or matcher(facts)):
            texts = _decode_texts(chunk.texts) if texts is None else texts
            result = _result(mark, facts, texts.get(index, _NO_TEXTS))
            result.retries = retries.get(index, 0)
            result.agent_run_id = metrics.agent_run_ids[index] if metrics.agent_run_ids else None
            values = metrics.of_result(index)
            if grade := grades.get(index):
                values |= grade.metrics or {}
                result.message = grade.message or result.message
            _set_metrics(result, values)
            yield chunk.first_index + index, result


def _set_metrics(result: Result, values: dict[str, float]) -> None:
    credits, tokens = values.pop(CREDITS, None), values.pop(TOKENS, None)
    result.credits = None if credits is None else round(credits)
    result.tokens = None if tokens is None else round(tokens)
    result.duration_ms = values.pop(DURATION, result.duration_ms)
    result.score = values.get(SCORE, result.score)
    result.metrics = values if values.keys() - {SCORE} else None


def _has_sums(result: Result) -> bool:
    return result.score is not None or has_metric_fields(result)


def _chunks(
    upload_id: str, results: list[ParsedResult], ungated: Set[str]
) -> Iterator[ResultChunk]:
    first = facts_bytes = 0
    while first < len(results):
        chunk = _chunk(upload_id, first, results[first : first + CHUNK_RESULTS], ungated)
        first += len(chunk.marks)
        # A report names a suite once, but it is stored with each of its results.
        facts_bytes += len(chunk.facts)
        if facts_bytes > limits.UPLOAD_BYTES:
            raise TooLarge(
                f"The results' names and suites come to over {limits.UPLOAD_BYTES // limits.MIB} "
                "MiB. Shorten them, or send the results as several shards."
            )
        yield chunk


def _chunk(
    upload_id: str, first_index: int, results: list[ParsedResult], ungated: Set[str]
) -> ResultChunk:
    """Packs as many of the results as fit in one chunk."""
    facts: list[ResultFacts] = []
    texts: dict[int, ResultTexts] = {}
    chars = 0
    for result in results:
        name, suite = result.name, result.suite
        if any(result_texts := _get_texts(result)):
            clipped_texts = [
                text and clipped(text, limits.TEST_TEXT_BYTES) for text in result_texts
            ]
            texts[len(facts)] = ResultTexts(*clipped_texts)
            chars += sum(len(text or "") for text in clipped_texts)
        name_chars = len(name) + len(suite or "")
        if name_chars > _UNCLIPPED_CHARS:
            name = clipped(name, limits.TEST_NAME_BYTES)
            suite = suite and clipped(suite, limits.TEST_NAME_BYTES)
        scenario_id = result.scenario_id and clipped(result.scenario_id, limits.TEST_NAME_BYTES)
        tools = result.tools_called
        facts.append(ResultFacts(name, suite, result.duration_ms, result.score, scenario_id, tools))
        chars += name_chars + (sum(map(len, tools)) if tools else 0)
        if chars > CHUNK_TEXT_CHARS:
            break
    packed = results[: len(facts)]
    marks: list[str] = [
        OutcomeCode.FLAKY
        if result.flaky and result.status is ResultStatus.PASSED
        else CODE_BY_STATUS[result.status]
        for result in packed
    ]
    return ResultChunk(
        upload_id=upload_id,
        first_index=first_index,
        marks="".join(marks),
        test_ids=b"".join([hash_test(result.suite, result.name) for result in packed]),
        facts=Raw(_encode(facts)),
        texts=Raw(_encode(texts)),
        suites=b"".join(_suite_ranges(packed)),
        details=_details(packed, marks),
        metrics=Raw(_encode(_metrics(packed, ungated))),
    )


def _metrics(results: list[ParsedResult], ungated: Set[str]) -> ChunkMetrics:
    columns: dict[str, list[float | None]] = {}
    for index, result in enumerate(results):
        for name, value in metrics_of(result).items():
            if name not in columns:
                columns[name] = [None] * len(results)
            columns[name][index] = value
    run_ids = [result.agent_run_id for result in results]
    return ChunkMetrics(columns, sorted(ungated & columns.keys()), run_ids if any(run_ids) else [])


def _suite_ranges(results: list[ParsedResult]) -> Iterator[bytes]:
    first = 0
    for (suite, suite_id), members in groupby(results, attrgetter("suite", "suite_id")):
        yield SUITE_RANGE.pack(first, short_hash(suite), short_hash(suite_id))
        first += len(list(members))


def _details(results: list[ParsedResult], marks: list[str]) -> ChunkDetails:
    failed = [index for index, mark in enumerate(marks) if mark in WITH_A_FAILED_TRY]
    return ChunkDetails(
        retries={index: result.retries for index, result in enumerate(results) if result.retries},
        signatures={index: failure_signature(results[index]) for index in failed},
        stable_ids=stable_ids(results),
        aborted=any(is_panic(results[index]) for index in failed),
    )


def _result(mark: str, facts: ResultFacts, texts: ResultTexts) -> Result:
    return Result(
        name=facts.name,
        status=STATUS_BY_CODE[mark],
        suite=facts.suite,
        duration_ms=facts.duration_ms,
        score=facts.score,
        flaky=mark == OutcomeCode.FLAKY,
        scenario_id=facts.scenario_id,
        tools_called=facts.tools_called,
        message=texts.message,
        output=texts.output,
        user_message=texts.user_message,
        agent_response=texts.agent_response,
        notes=texts.notes,
    )
