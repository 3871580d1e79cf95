"""An example of every route, in an order in which they can be sent to a new workspace.

tests/e2e/http/test_examples.py sends them, and checks or records the replies in `replies.json`.
People paste them, so one must do no lasting harm to data that it did not create.
"""

from functools import cache
from importlib.resources import files
from typing import Any

import msgspec

from runtally.http.examples import builds, runs, workspace

EXAMPLES = [
    *workspace.SETUP,
    *runs.EXAMPLES,
    *builds.EXAMPLES,
    *workspace.READS,
    *workspace.CLEANUP,
]


class RecordedReply(msgspec.Struct, omit_defaults=True):
    """`body` is decoded if it is JSON."""

    status: int
    media_type: str | None = None
    body: Any = None


@cache
def recorded_replies() -> dict[str, RecordedReply]:
    """By the title of the example."""
    recorded = files(__name__).joinpath("replies.json").read_bytes()
    return msgspec.json.decode(recorded, type=dict[str, RecordedReply])
