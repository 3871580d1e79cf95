"""Positions and ranges in the order of runs, which is by `(started_at, id)`."""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from msgspec import Struct

from runtally.contract.run_queries import Order
from runtally.models.records import HIGHEST_ID, LOWEST_ID


class Position(NamedTuple):
    started_at: datetime
    id: str

    def next_above(self) -> "Position":
        """Returns the lowest position above this one."""
        if self.id == HIGHEST_ID:
            return Position(self.started_at + timedelta.resolution, LOWEST_ID)
        return Position(self.started_at, str(UUID(int=UUID(self.id).int + 1)))


TOP = Position(datetime(9999, 1, 1, tzinfo=UTC), HIGHEST_ID)
BOTTOM = Position(datetime(1, 1, 1, tzinfo=UTC), LOWEST_ID)


class KeyRange(Struct, frozen=True):
    """The positions from `lowest` up to but excluding `below`, to be read in `order`."""

    order: Order
    lowest: Position = BOTTOM
    below: Position = TOP

    def __contains__(self, position: Position) -> bool:
        return self.lowest <= position < self.below

    @property
    def is_empty(self) -> bool:
        return self.lowest >= self.below

    @property
    def start(self) -> Position:
        """The bound that a scan starts from."""
        return self.below if self.order is Order.NEWEST else self.lowest

    @property
    def is_open_ended(self) -> bool:
        return self.lowest is BOTTOM if self.order is Order.NEWEST else self.below is TOP

    def at_or_above(self, position: Position) -> "KeyRange":
        return KeyRange(self.order, max(self.lowest, position), self.below)

    def under(self, position: Position) -> "KeyRange":
        return KeyRange(self.order, self.lowest, min(self.below, position))

    def after(self, position: Position) -> "KeyRange":
        """Returns what is left to read once `position` has been read."""
        if self.order is Order.NEWEST:
            return self.under(position)
        return self.at_or_above(position.next_above())
