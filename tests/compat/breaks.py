"""Distinguishes a breaking change from an addition.

A surface is a flat map from a path, such as `POST /v1/runs > body > agent`, to its facts. `way`
says whether a program sends the value (`in`) or receives it (`out`). An input may only get wider,
and an output only narrower.
"""

from math import inf

SEPARATOR = " > "
IN, OUT = "in", "out"

_LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
_UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
_SETS = ("type", "enum")
_FIXED = ("way", "default", "value", "async")


def breaks(old, new):
    """Describes each change that could break a program written against `old`."""
    found = []
    for path in sorted(old.keys() | new.keys()):
        parent = path.rpartition(SEPARATOR)[0]
        if parent and not (parent in old and parent in new):
            continue  # it was added or removed with its parent
        if path not in new:
            found.append(f"{path}: removed")
        elif path in old:
            found += [f"{path}: {change}" for change in _changes(old[path], new[path])]
        elif new[path].get("way") == IN and new[path].get("required"):
            found.append(f"{path}: new, and required")
    return found


def _changes(old, new):
    for fact in sorted(old.keys() | new.keys()):
        was, now = old.get(fact), new.get(fact)
        if fact == "default" and old.get("required"):
            continue  # no program has relied on one
        if fact == "type" and old.get("way") == OUT and was in (["None"], ["NoneType"]):
            continue  # a result that was always None told a program nothing
        wide, narrow = (was, now) if old.get("way") == OUT else (now, was)
        if was != now and not _allows_all(fact, wide, narrow):
            yield f"{fact} was {was}, and is {now}"


def _allows_all(fact, wide, narrow):
    """Checks that `wide` allows all that `narrow` does. An unknown fact is treated as a limit."""
    if fact in _FIXED:
        return False
    if wide is None:
        return True
    if fact in _LOWER_BOUNDS:
        return wide <= (-inf if narrow is None else narrow)
    if fact in _UPPER_BOUNDS:
        return wide >= (inf if narrow is None else narrow)
    if fact in _SETS and narrow is not None:
        implied = ["integer"] if fact == "type" and "number" in wide else []
        return all(each in wide + implied for each in narrow)
    return False
