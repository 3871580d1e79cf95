"""The options of one load test: job mix, rate and duration."""

import secrets
from enum import StrEnum

from msgspec import Struct, field

AGENT_PREFIX = "runtally-load-"
TAG_KEY = "runtally_load"


class JobKind(StrEnum):
    AGENT = "agent"
    SYNC = "sync"
    WALK = "walk"  # paginates through a run listing
    QUEUE = "queue"


class LoadPlan(Struct, frozen=True, kw_only=True):
    """`seed` determines the jobs. `tag` makes their ids unique, so that a seed can be reused."""

    urls: tuple[str, ...]
    mix: dict[JobKind, int]
    rate: float | None
    concurrency: int
    duration_s: float
    count: int
    processes: int
    seed: int
    agents: int
    steps: int
    think_s: float
    results: int
    pages: int
    timeout_s: float
    retry_for_s: float
    heartbeat_timeout_s: float
    tag: str = field(default_factory=lambda: secrets.token_hex(6))

    @property
    def agent_names(self) -> list[str]:
        numbered = [f"{AGENT_PREFIX}{number + 1}" for number in range(self.agents)]
        return [*numbered, self.queue_agent] if self.mix.get(JobKind.QUEUE) else numbered

    @property
    def queue_agent(self) -> str:
        """Unique to this test, whose workers would otherwise claim what another test has queued."""
        return f"{AGENT_PREFIX}queue-{self.tag}"

    @property
    def charges(self) -> bool:
        return bool(self.mix.get(JobKind.AGENT) or self.mix.get(JobKind.QUEUE))

    @property
    def writes(self) -> bool:
        return self.charges or bool(self.mix.get(JobKind.SYNC))
