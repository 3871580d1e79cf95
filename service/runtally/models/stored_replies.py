"""Stores each ended run's reply in its row, so that a list only has to join them.

The unit of work renders the reply again whenever it stores a change to the run. A reply is used
only if the run's `ending` has today's `reply_version`. The first release does not know the `reply`
column, but drops that key from `ending` on every write, which marks the reply as out of date.
"""

import msgspec
from msgspec.structs import replace

from runtally.contract.limits import LISTED_RUN_TEXT_BYTES
from runtally.contract.workspaces import RetentionPolicy
from runtally.models.run_texts import truncate_for_listing
from runtally.models.run_views import run_view
from runtally.models.runs import Ending, RunState

# Raise it when any run's reply changes: see docs/internals/contributing.md.
REPLY_VERSION = 2
# For the statements that read stored replies. They cut a text to one character more than a list
# shows, to distinguish a truncated text from one that just fits.
PARAMETERS = {"reply_version": str(REPLY_VERSION), "text_chars": LISTED_RUN_TEXT_BYTES + 1}

_encode = msgspec.json.Encoder().encode


def render_reply(run: RunState, workspace_id: str) -> bytes:
    """Leaves out the retention policy, which changes without a write to the run."""
    return _encode(run_view(truncate_for_listing(run), workspace_id, None))


def with_retention(replies: list[bytes], retention: RetentionPolicy | None) -> list[bytes]:
    if retention is None:
        return replies
    field = b',"retention_policy":%b}' % _encode(retention)
    return [reply[:-1] + field for reply in replies]


def set_reply_version(run: RunState) -> None:
    run.ending = replace(run.ending or Ending(), reply_version=REPLY_VERSION)


def store_reply(run: RunState, workspace_id: str) -> None:
    set_reply_version(run)
    run.reply = render_reply(run, workspace_id).decode()
