"""The base class of the benchmarked products, and the sample data that they share."""

import random
from abc import ABC, abstractmethod
from functools import cached_property

from tests.bench.harness.database import Database

MAX_RUNS_READ = 50_000
QUESTION = {"question": "Where is order 1234, and when will it arrive?"}
METADATA = {"customer": "customer-7", "team": "team-3"}
TIME = "2025-06-01T12:00:00Z"
PROGRESS = {
    "active_tools": [{"id": "call-1", "name": "search_orders", "started_at": TIME}],
    "completed_count": "$serial",
}
TEST_NAMES = [f"test_checkout_keeps_the_cart_{number}" for number in range(100)]


class Product(ABC):
    """Subclasses have one method per operation, which returns its `Workload`."""

    name: str
    seed_files: tuple[str, ...]
    max_finishes_per_s: int  # Sizes the pool of live runs. A faster server uses it up early.
    id_column = "id"

    def __init__(self, servers, folder, runs, database_name=None):
        self.database = Database(
            servers.database_url, database_name or f"{self.name}_bench".lower()
        )
        self.redis_url, self.folder, self.runs = servers.redis_url, folder, runs
        self.servers = []
        self._next_number = runs

    @abstractmethod
    def start(self, stack):
        """Starts `servers` and seeds the database. Closing `stack` stops the servers."""

    def seed(self):
        self.database.seed(range(self.runs), *self.seed_files)
        self.after_loading()
        self.database.execute("VACUUM (FREEZE, ANALYZE)")

    def after_loading(self):  # noqa: B027
        """Waits for any work that the server does on newly loaded runs."""

    def newest(self, limit, depth=0, where="true"):
        return self._ids(f"WHERE {where} ORDER BY n DESC OFFSET {depth} LIMIT {limit}")

    @cached_property
    def _live_ids(self):
        return self._ids("WHERE status = 'running'")

    @cached_property
    def _sampled_ids(self):
        return self._ids(f"ORDER BY id LIMIT {MAX_RUNS_READ}")

    def live_ids(self):
        return random.sample(self._live_ids, len(self._live_ids))

    def any_ids(self):
        return random.sample(self._sampled_ids, len(self._sampled_ids))

    def unfinished_ids(self, seconds):
        """Inserts fresh live runs for one measurement of `finish`, and returns their ids."""
        first = self._next_number
        self._next_number += max(100, int(self.max_finishes_per_s * seconds))
        numbers = range(first, self._next_number)
        self.database.seed(numbers, *self.seed_files, live=True)
        return self.database.select(numbers, f"SELECT {self.id_column} FROM sample", live=True)

    def _ids(self, clauses):
        query = f"SELECT {self.id_column} FROM sample {clauses}"
        return self.database.select(range(self.runs), query)
