"""The base class of stored records, and lookups of several records at once."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

import msgspec
from msgspec import Struct

LOWEST_ID = "00000000-0000-0000-0000-000000000000"
HIGHEST_ID = "ffffffff-ffff-ffff-ffff-ffffffffffff"


class Record(Struct, kw_only=True, omit_defaults=True):
    """A row. The statement `load_<table>` finds it by `identity`, and `save_<table>` inserts it.

    A record that rules may change lists its `primary_key` columns, without `workspace_id`. The
    writer then updates whichever fields changed.

    Replace a nested value instead of mutating it: the copies of a record share it.
    """

    table: ClassVar[str]
    primary_key: ClassVar[tuple[str, ...]] = ()
    # Columns that often change with no others, narrowest first. Only an optimisation.
    common_updates: ClassVar[tuple[tuple[str, ...], ...]] = ()
    # Whether it is saved by a statement of its own, which sees the rest of the commit.
    is_follow_up: ClassVar[bool] = False

    @property
    def identity(self) -> Hashable:
        raise NotImplementedError


R = TypeVar("R", bound=Record)


@dataclass(frozen=True, eq=False)
class Lookup(Generic[R]):
    """Finds records by something other than their identity, with the statement `load_<name>`."""

    name: str
    record: type[R]


def compound_key(*parts: str) -> str:
    """Joins a lookup key's parts as a JSON array, since any separator could occur in a part."""
    return msgspec.json.encode(parts).decode()
