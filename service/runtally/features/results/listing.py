"""Lists, searches and counts a test run's results."""

from collections import Counter
from collections.abc import AsyncIterator, Callable
from typing import Annotated

from msgspec import Meta

from runtally.contract import limits
from runtally.contract.base import Page
from runtally.contract.codec.cursors import read_cursor, write_cursor
from runtally.contract.results import Result, ResultsQuery, ResultStatus
from runtally.engine.postgres.database import Session
from runtally.engine.service import Caller
from runtally.features.results import queries
from runtally.features.results.chunks import count_of, matching
from runtally.features.results.rules.search import Matcher, by_name
from runtally.features.runs.service import require_stored_run, resolve_run_id
from runtally.models.grades import graded_marks
from runtally.models.uploads import (
    STATUS_BY_CODE,
    OutcomeCode,
    ResultChunk,
    UploadLink,
    decode_facts,
)

# One request reads at most this much, and then ends its page early. A full page of results that
# were appended one by one fits.
CHUNKS_PER_PAGE = 1_250
BYTES_PER_PAGE = 32 * limits.MIB

_Index = Annotated[int, Meta(ge=0, lt=2**31)]


async def list_results(
    caller: Caller, run: str, query: ResultsQuery, search: Callable[[str], Matcher] = by_name
) -> Page[Result]:
    """`search` says how the query's `name` is matched."""
    run_id = await resolve_run_id(caller, run)
    statuses = set(query.status or ResultStatus)
    marks = "".join(mark for mark, status in STATUS_BY_CODE.items() if status in statuses)
    needle = (query.name or "").casefold()
    matcher = search(needle) if needle else None
    cursor_scope = ("results", run_id, marks, needle)
    start = (0, 0)
    if query.cursor is not None:
        start = read_cursor(query.cursor, tuple[_Index, _Index], *cursor_scope)

    items: list[Result] = []
    chunks_read = bytes_read = 0

    def page_up_to(link: UploadLink, index: int) -> Page[Result]:
        return Page(items=items, next_cursor=write_cursor((link.position, index), *cursor_scope))

    async with caller.database.snapshot() as session:
        stored = await require_stored_run(session, caller, run_id)
        texts_expired = stored.state.private_history_expired_at is not None
        links = await queries.read_links(session, caller.workspace_id, run_id)
        links = [link for link in links[start[0] :] if count_of(statuses, link.counts)]
        async for link, chunk in _chunks(session, caller.workspace_id, links, start, marks):
            if chunks_read >= CHUNKS_PER_PAGE or bytes_read >= BYTES_PER_PAGE:
                return page_up_to(link, chunk.first_index)
            chunks_read += 1
            grades = await queries.read_link_grades(
                session, caller.workspace_id, link, chunk, with_messages=True
            )
            bytes_read += chunk.size_bytes + sum(
                len(each.message or "") for each in grades.values()
            )
            for index, result in matching(chunk, grades, marks, matcher):
                if (link.position, index) < start:
                    continue
                if len(items) == query.limit:
                    return page_up_to(link, index)
                items.append(_result_view(result, link, texts_expired))
    return Page(items=items)


async def count_results(
    caller: Caller, run_id: str, matcher: Matcher
) -> Counter[ResultStatus] | None:
    """Counts the results that match. Returns None if they are more than one page may read."""
    counts: Counter[ResultStatus] = Counter()
    workspace_id, chunks_read, bytes_read = caller.workspace_id, 0, 0
    async with caller.database.snapshot() as session:
        links = await queries.read_links(session, workspace_id, run_id)
        async for link, chunk in _chunks(
            session, workspace_id, links, (0, 0), "".join(OutcomeCode)
        ):
            if chunks_read >= CHUNKS_PER_PAGE or bytes_read >= BYTES_PER_PAGE:
                return None
            chunks_read, bytes_read = chunks_read + 1, bytes_read + chunk.size_bytes
            grades = await queries.read_link_grades(session, workspace_id, link, chunk)
            results = zip(graded_marks(chunk.marks, grades), decode_facts(chunk.facts), strict=True)
            counts.update(STATUS_BY_CODE[mark] for mark, facts in results if matcher(facts))
    return counts


async def _chunks(
    session: Session, workspace_id: str, links: list[UploadLink], start: tuple[int, int], marks: str
) -> AsyncIterator[tuple[UploadLink, ResultChunk]]:
    """Yields the chunks that may hold one of `marks`, from a position and an index."""
    for link in links:
        index = start[1] if link.position == start[0] else 0
        stored = marks + OutcomeCode.PENDING if link.grades else marks
        while index < link.counts.total and (
            chunk := await queries.next_chunk(session, workspace_id, link.upload_id, index, stored)
        ):
            yield link, chunk
            index = chunk.first_index + len(chunk.marks)


def _result_view(result: Result, link: UploadLink, texts_expired: bool) -> Result:
    result.variant, result.shard = link.variant or None, link.shard or None
    result.carried = link.carried
    if texts_expired:  # a later attempt may still carry the upload, and keep its texts
        result.message = result.output = result.notes = None
        result.user_message = result.agent_response = None
    return result
