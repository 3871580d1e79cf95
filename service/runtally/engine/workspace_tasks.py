"""Runs background work in a task for each workspace, so that a stuck one delays no other."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextvars import Context

from runtally.contract.errors import RuntallyError

# A workspace that failed is skipped for this long, or its backlog could fill every pass.
BACK_OFF_S = 1

log = logging.getLogger(__name__)

Work = Callable[[], Awaitable[None]]


class WorkspaceTasks(dict[str, asyncio.Task[bool]]):
    """The tasks in progress, by workspace. `owner` names them in the log."""

    def __init__(self, owner: str) -> None:
        self._owner = owner

    def fetch_limit(self, limit: int) -> int:
        """How much work a pass may fetch. `limit` also bounds the workspaces in progress."""
        return limit if len(self) < limit else 0

    def start(self, workspace_id: str, work: Work) -> None:
        """The task gets an empty context, so that it does not log the id of a request."""
        self[workspace_id] = asyncio.create_task(
            self.attempt(workspace_id, work), context=Context()
        )
        self[workspace_id].add_done_callback(lambda _: self.pop(workspace_id))

    async def attempt(self, workspace_id: str, work: Work) -> bool:
        """Returns whether the work succeeded. If it did not, a later pass finds it again."""
        try:
            await work()
        except RuntallyError as error:
            log.warning(
                "The %s could not write to workspace %s: %s", self._owner, workspace_id, error
            )
        except Exception:
            log.exception("The %s failed in workspace %s", self._owner, workspace_id)
        else:
            return True
        await asyncio.sleep(BACK_OFF_S)
        return False
