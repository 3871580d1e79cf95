"""Claims the next available run."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import blake2b

from runtally.client import wire
from runtally.client.background_sender import BackgroundSender
from runtally.client.lease import Instant
from runtally.client.run_tracker import RunTracker, default_worker
from runtally.client.session import HttpSession
from runtally.contract.commands import ClaimReply, ClaimRun


class Claim:
    """A request for one run. Sending it again finds the run that a lost response held."""

    def __init__(
        self,
        session: HttpSession,
        sender: BackgroundSender,
        agents: str | Sequence[str],
        worker: str | None,
        claim_id: str | None = None,
    ) -> None:
        self._session = session
        self._sender = sender
        self._may_be_repeat = claim_id is not None
        self._first_sent_at: Instant | None = None
        claim_id = claim_id or wire.new_id()
        # Derived from the id, because a repeat must name the same worker.
        unique = blake2b(wire.encode(claim_id), digest_size=4).hexdigest()
        self._body = {
            "id": claim_id,
            "agents": [agents] if isinstance(agents, str) else list(agents),
            "worker": worker or default_worker(unique),
        }
        wire.validate(self._body, ClaimRun)

    async def send(self, wait_s: float) -> RunTracker | None:
        return await self._send(self._session, wait_s)

    async def send_once(self, wait_s: float, timeout_s: float) -> RunTracker | None:
        """Like `send`, for a caller that does its own retries."""
        return await self._send(replace(self._session, timeout_s=timeout_s, retries=0), wait_s)

    async def _send(self, session: HttpSession, wait_s: float) -> RunTracker | None:
        # Any unanswered request may have got the run, so its lease counts from the first.
        self._first_sent_at = self._first_sent_at or Instant.now()
        body = {**self._body, "wait_s": wait_s}
        reply = await session.call(
            "POST", "/v1/claims", ClaimReply, body=body, extra_timeout_s=wait_s
        )
        sent_at, self._first_sent_at = None if self._may_be_repeat else self._first_sent_at, None
        if reply.run is None:
            return None
        return RunTracker.for_claimed_run(self._session, self._sender, reply.run, sent_at)
