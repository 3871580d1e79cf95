"""The result types of `runtally verify`."""

from typing import Any

from msgspec import Struct


class Difference(Struct, kw_only=True):
    """A stored total that does not match the rows that it sums."""

    subject: str
    field: str
    stored: Any
    expected: Any


class Verification(Struct, kw_only=True):
    """One workspace's result. `unlisted` counts the differing rows beyond a check's limit."""

    workspace_id: str
    name: str
    differences: list[Difference]
    unlisted: int
