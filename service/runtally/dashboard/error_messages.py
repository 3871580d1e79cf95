"""Rewords the API's errors, which name fields and routes, for a person who filled in a form."""

import re

from runtally.contract.errors import InvalidCursor, RuntallyError

# A field's label on the pages, where that is not just its name.
_LABELS = {
    "session_id": "Session",
    "parent_run_id": "Parent run",
    "started_after": "From",
    "started_before": "To",
    "has_failures": "With failing tests",
    "has_parent": "Has a parent",
    "input_status": "Question",
    "key": "Build",
    "url": "URL",
    "types": "Events",
    "window_s": "Window",
    "min_runs": "Minimum runs",
}
_INVALID_FIELD = re.compile(r"(.*) - at `\$\.(\w+)[^`]*`\.(.*)", re.DOTALL)
_PROBLEMS = {
    r"Expected `str` of length <= (\d+)": r"can have at most \1 characters",
    r"Expected `str` of length >= 1": "cannot be empty",
    r"Expected `\w+` >= (\S+?)(?:\.0)?": r"must be at least \1",
    r"Expected `\w+` <= (\S+?)(?:\.0)?": r"can be at most \1",
    r"Expected `bool.*": "must be true or false",
    r"Expected `int.*": "must be a whole number",
    r"Expected `float.*|Invalid decimal.*": "must be a number",
    r"Invalid enum value '(.*)'": r"cannot be “\1”",
    r".*RFC3339.*": "must be a day, such as 2030-01-31, or a time, such as 2030-01-31T09:00:00Z",
    r".* cannot hold (.*)": r"cannot hold \1",
}
_MISSING_FIELD = re.compile(r"Missing field (`\w+`)")
_FIELD = re.compile(r"`(\w+)`")
_CODE = re.compile(r"`([^`]+)`")
_ROUTE_HINT = re.compile(r" GET /v1/\S+ lists them\.")


def field_label(name: str) -> str:
    return _LABELS.get(name) or name.replace("_", " ").capitalize()


def explain(error: RuntallyError) -> str:
    if isinstance(error, InvalidCursor):
        return "This link to a later page is damaged or out of date. Start from the first page."
    detail = _MISSING_FIELD.sub(r"\1 is required", _ROUTE_HINT.sub("", error.detail))
    if invalid := _INVALID_FIELD.fullmatch(detail):
        problem, field, hint = invalid.groups()
        detail = f"`{field}` {_reworded(problem)}.{hint}"
    detail = _FIELD.sub(lambda field: f"“{field_label(field[1])}”", detail)
    return _CODE.sub(r"“\1”", detail)


def _reworded(problem: str) -> str:
    for pattern, words in _PROBLEMS.items():
        if match := re.fullmatch(pattern, problem, re.DOTALL):
            return match.expand(words)
    return "is not valid"
