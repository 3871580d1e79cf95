"""What one commit writes: new rows, and the changed columns of existing ones."""

from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from runtally.models.records import Record


class Update(Struct):
    """`row` holds the primary key, and the new value of each column in `changed`."""

    changed: list[str]
    row: dict[str, Any]


class Changes(Struct):
    """`inserts` and `follow_ups` are grouped by table, and `updates` by record type."""

    inserts: dict[str, list[Struct]] = {}
    updates: dict[type[Record], list[Update]] = {}
    follow_ups: dict[str, list[Struct]] = {}


def diff(before: Record, after: Record) -> Update:
    values = zip(after.__struct_fields__, astuple(before), astuple(after), strict=True)
    changed = {name: new for name, old, new in values if old is not new and old != new}
    key = {name: getattr(before, name) for name in before.primary_key}
    if not changed.keys().isdisjoint(key):
        raise ValueError(f"A rule changed the primary key of a row in {before.table}")
    return Update(list(changed), changed | key)
