"""`Service`, the shared resources of a process, and `Caller`, one authenticated request."""

from collections.abc import Callable
from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network
from typing import Any, TypeVar, TypeVarTuple

from runtally.contract.errors import Forbidden
from runtally.contract.workspaces import Scope
from runtally.engine.admission.controller import MAX_REQUESTS, AdmissionController
from runtally.engine.admission.rate_limits import RateLimiter
from runtally.engine.admission.request import Admission
from runtally.engine.commands import Command, Outcome
from runtally.engine.idempotency import IdempotencyKey, RetryCheck, digest_of
from runtally.engine.metrics import Metrics
from runtally.engine.offload import Offloader
from runtally.engine.postgres.database import Database
from runtally.engine.read_pool import FairDatabase, ReadPool
from runtally.engine.redis.client import SharedRedis
from runtally.engine.upgrades import UpgradeMonitor
from runtally.engine.writer import Writer
from runtally.models.plans import Plans
from runtally.models.workspaces import KeyState

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_RANKS = {scope: rank for rank, scope in enumerate(Scope)}


@dataclass
class Service:
    """The connections, writer and limits that all requests in a process share."""

    database: Database
    plans: Plans
    public_url: str | None = None
    redis: SharedRedis = field(default_factory=SharedRedis)
    max_requests: int = MAX_REQUESTS
    webhook_networks: tuple[IPv4Network | IPv6Network, ...] = ()
    metrics: Metrics = field(default_factory=Metrics)
    writer: Writer = field(init=False)
    read_pool: ReadPool = field(init=False)
    rate_limiter: RateLimiter = field(init=False)
    admission: AdmissionController = field(init=False)
    upgrades: UpgradeMonitor = field(init=False)
    offloader: Offloader = field(default_factory=Offloader)
    _components: dict[object, Any] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        self.writer = Writer(self.database, self.plans, self.metrics)
        self.read_pool = ReadPool(self.database)
        self.rate_limiter = RateLimiter(self.redis)
        self.upgrades = UpgradeMonitor(self.database)
        self.admission = AdmissionController(
            self.max_requests, self.writer, self.read_pool.connections, self.metrics
        )

    def component(self, kind: Callable[["Service"], T]) -> T:
        """Returns this process's single instance of a feature's class, such as a cache."""
        found: T | None = self._components.get(kind)
        if found is None:
            found = self._components[kind] = kind(self)
        return found


@dataclass(slots=True)
class Caller:
    """One authenticated request. `base_url` is the base of the dashboard links in its reply."""

    service: Service
    workspace_id: str
    key: KeyState
    base_url: str
    admission: Admission
    api_key: str | None = field(default=None, repr=False)
    idempotency_key: str | None = None
    # Arguments of an MCP call that were read in another process, and bypass the SDK.
    detached_arguments: dict[str, Any] = field(default_factory=dict, repr=False)

    @property
    def database(self) -> FairDatabase:
        return FairDatabase(self.service.read_pool, self.admission)

    async def offload(
        self, function: Callable[[*Arguments], T], *arguments: *Arguments, urgent: bool = False
    ) -> T:
        """Runs a CPU-heavy pure function in a child process, within the workspace's share.

        `urgent` work overtakes the workspace's other queued jobs.
        """
        return await self.service.offloader.run(self.admission, function, *arguments, urgent=urgent)

    def require(self, scope: Scope, *, for_customers: bool = False) -> None:
        """Rejects a customer's key too, unless the use case keeps to that customer's data."""
        if self.key.customer is not None and not for_customers:
            raise Forbidden(
                "A customer's key can only read that customer's runs, steps, events, usage and "
                "balance, through the API or MCP."
            )
        if _RANKS[self.key.scope] < _RANKS[scope]:
            raise Forbidden(f"This needs a key of scope {scope}, and yours is {self.key.scope}.")

    def customer_filter(self, requested: str | None) -> str | None:
        """Returns the customer that a read is limited to: the key's own, or the one requested."""
        own = self.key.customer
        if own is not None and requested not in (None, own):
            raise Forbidden("This key belongs to another customer. Leave `customer` out.")
        return own or requested

    async def submit(
        self,
        command: Command[T],
        *content: object,
        scope: Scope = Scope.WRITE,
        is_retry: RetryCheck | None = None,
    ) -> Outcome[T]:
        """Commits a command. `content` is what a retry under an Idempotency-Key must repeat."""
        self.require(scope)
        if command.new_feature is not None:
            await self.service.upgrades.require_complete(command.new_feature)
        command.key_name = self.key.name
        if self.idempotency_key is not None:
            key = IdempotencyKey(
                f"key:{self.idempotency_key}", digest_of(*content), "This Idempotency-Key", is_retry
            )
            command.idempotency_keys = (key, *command.idempotency_keys)
        return await self.service.writer.submit(self.workspace_id, command)
