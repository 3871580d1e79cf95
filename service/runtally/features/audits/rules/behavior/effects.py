"""Weighs what a tool declares against what its name and description imply."""

from runtally.features.audits.rules.behavior.changes import (
    change_in_description,
    change_in_name,
)
from runtally.features.audits.rules.behavior.code import runs_arbitrary_code, says_read_only
from runtally.features.audits.rules.blueprint import Behavior, Change, SideEffects, Tool

_DECLARED = {
    SideEffects.NONE: Change.NOTHING,
    SideEffects.READ: Change.NOTHING,
    SideEffects.WRITE: Change.WRITE,
    SideEffects.DELETE: Change.DELETE,
}


def behavior_of(tool: Tool) -> Behavior:
    implied = change_in_name(tool.name)
    if described := change_in_description(tool.description):
        implied = max(described, implied or Change.NOTHING)
    runs_code = runs_arbitrary_code(tool)
    if runs_code and not says_read_only(tool):
        implied = max(Change.WRITE, implied or Change.NOTHING)
    declared = None if tool.side_effects is None else _DECLARED[tool.side_effects]
    return Behavior(declared=declared, implied=implied, runs_code=runs_code)
