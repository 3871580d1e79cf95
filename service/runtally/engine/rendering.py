"""Renders a report that PostgreSQL built as JSON, without blocking the event loop."""

from collections.abc import Callable
from typing import TypeVar

import msgspec

from runtally.contract.limits import KIB
from runtally.engine.service import Caller

Report = TypeVar("Report")
T = TypeVar("T")

# A larger report is rendered in a child process.
INLINE_REPORT_BYTES = 32 * KIB


async def render_report(
    caller: Caller, document: bytes, kind: type[Report], render: Callable[[Report], T]
) -> T:
    """Decodes the document as `kind`, and renders it. `render` must be picklable."""
    if len(document) > INLINE_REPORT_BYTES:
        return await caller.offload(_decode_and_render, document, kind, render)
    return _decode_and_render(document, kind, render)


def _decode_and_render(document: bytes, kind: type[Report], render: Callable[[Report], T]) -> T:
    return render(msgspec.json.decode(document, type=kind))
