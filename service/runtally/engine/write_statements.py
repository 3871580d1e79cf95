"""Composes the statements that load and save a commit, for one workspace or for a group.

Each `load_` and `save_` statement is written for one workspace. For a group, its parameters become
columns of `member`, a relation with a row for each workspace. A `save_` statement joins that
relation in its `{each_workspace}` slot, and one without the slot cannot be used in a group.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from runtally.engine.changes import Changes
from runtally.engine.postgres.statements import Statement, compiled, source, with_parameters
from runtally.models.records import Record
from runtally.models.runs import RunState

# The name of a `load_` statement, and the type of the records that it returns.
Load = tuple[str, type[Record]]

_EACH_WORKSPACE = "{each_workspace}"


class SaveShape(NamedTuple):
    """What a save statement depends on: the tables that it writes, and the columns it updates."""

    inserts: frozenset[tuple[str, type[Struct]]]
    updates: frozenset[tuple[type[Record], tuple[str, ...]]]

    @classmethod
    def of(cls, all_changes: Iterable[Changes]) -> "SaveShape":
        inserts: set[tuple[str, type[Struct]]] = set()
        changed: dict[type[Record], set[str]] = {}
        for changes in all_changes:
            inserts.update((table, type(rows[0])) for table, rows in changes.inserts.items())
            for kind, updates in changes.updates.items():
                changed.setdefault(kind, set()).update(*[update.changed for update in updates])
        columns = frozenset((kind, _columns_to_set(kind, names)) for kind, names in changed.items())
        return cls(frozenset(inserts), columns)


def _columns_to_set(kind: type[Record], changed: set[str]) -> tuple[str, ...]:
    """Rounds up to one of a few sets, since each needs its own prepared statement."""
    fitting = (columns for columns in kind.common_updates if changed.issubset(columns))
    return next(fitting, kind.__struct_fields__)


@cache
def load_statement(loads: tuple[Load, ...], *, for_group: bool) -> Statement:
    """Returns a row for each workspace, in order, with a JSON array of records for each load."""
    selects = [_as_json(name) for name, _ in loads]
    if not for_group:
        return compiled(f"SELECT {', '.join(selects)}")
    keys = [f"{name}_keys" for name, _ in loads]
    selects = [
        f"CASE WHEN :{key} IS NOT NULL THEN {select} END"
        for key, select in zip(keys, selects, strict=True)
    ]
    columns = with_parameters(", ".join(selects), "member_{}")
    fields = ", ".join(f"member_{key} text[]" for key in keys)
    return compiled(source("load_of_group", columns=columns, keys=fields))


@cache
def save_statement(shape: SaveShape, *, for_group: bool) -> Statement:
    """Combines the statements of one commit. It returns how many rows were updated."""
    steps = {f"saved_{table}": _insert(table, kind) for table, kind in shape.inserts}
    updates = {f"updated_{kind.table}": _update(kind, columns) for kind, columns in shape.updates}
    fill = _for_group if for_group else lambda text: text.replace(_EACH_WORKSPACE, "")
    named = [f"{name} AS ({fill(text)})" for name, text in sorted((steps | updates).items())]
    counts = [f"(SELECT count(*) FROM {name})" for name in sorted(updates)]
    return compiled(f"WITH {', '.join(named)} SELECT {' + '.join(counts) or 0}")


def can_save_in_group(changes: Changes) -> bool:
    inserts = changes.inserts.items()
    return not changes.follow_ups and all(
        _has_slot(table, type(rows[0])) for table, rows in inserts
    )


@cache
def _has_slot(table: str, kind: type[Struct]) -> bool:
    return _EACH_WORKSPACE in _insert(table, kind)


def _as_json(name: str) -> str:
    wrapper = "runs_as_json" if name == RunState.table else "rows_as_json"
    return source(wrapper, rows=source(f"load_{name}")).replace(":keys", f":{name}_keys")


def _for_group(text: str) -> str:
    documents = [name for name in compiled(text).parameters if name != "workspace_id"]
    members = source(
        "members",
        arrays=", ".join(f":{name}::text[]::json[]" for name in documents),
        columns=", ".join(f"member_{name}" for name in documents),
    )
    return with_parameters(text, "member_{}").replace(_EACH_WORKSPACE, f"{members},")


def _insert(table: str, kind: type[Struct]) -> str:
    columns = ", ".join(kind.__struct_fields__)
    text = source(f"save_{table}", columns=columns, each_workspace=_EACH_WORKSPACE)
    return text.replace(":rows", f":{table}_rows")


def _update(kind: type[Record], columns: tuple[str, ...]) -> str:
    """The SET list is derived from the record's fields, so that none can be left out."""
    assignments = (
        f"{name} = CASE WHEN changed ? '{name}' THEN new.{name} ELSE old.{name} END"
        for name in columns
        if name not in kind.primary_key
    )
    key = [f"AND {name} = new.{name}" for name in kind.primary_key[:-1]]
    key += [f"AND {name} BETWEEN new.{name} AND new.{name}" for name in kind.primary_key[-1:]]
    text = source(
        "update_rows",
        table=kind.table,
        assignments=", ".join(assignments),
        and_key=" ".join(key),
        last=("workspace_id", *kind.primary_key)[-1],
        each_workspace=_EACH_WORKSPACE,
    )
    return text.replace(":updates", f":{kind.table}_updates").replace(
        ":changed", f":{kind.table}_changed"
    )
