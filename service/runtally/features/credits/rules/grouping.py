"""Parses the `group_by` of a usage report."""

from typing import Self

from msgspec import Struct

from runtally.contract import limits
from runtally.contract.errors import InvalidRequest

COLUMNS = ("role", "agent", "model", "day", "customer")
_METADATA_PREFIX = "metadata."


class Grouping(Struct, frozen=True):
    """The fields that a usage report is grouped by, in the order requested."""

    fields: tuple[str, ...]

    @classmethod
    def of(cls, group_by: list[str]) -> Self:
        fields = tuple(dict.fromkeys(_parse_field(term) for term in group_by if term))
        if len(fields) > len(COLUMNS) + limits.METADATA_PAIRS:
            raise InvalidRequest(f"`group_by` takes up to {limits.METADATA_PAIRS} metadata keys.")
        return cls(fields)

    @property
    def metadata_keys(self) -> list[str]:
        return [
            field.removeprefix(_METADATA_PREFIX) for field in self.fields if field not in COLUMNS
        ]

    def key_number(self, field: str) -> int | None:
        """Returns a field's position in `metadata_keys`, from 1. None if it is a column."""
        if field in COLUMNS:
            return None
        return self.metadata_keys.index(field.removeprefix(_METADATA_PREFIX)) + 1


def _parse_field(term: str) -> str:
    """Normalizes one `group_by` term. Only a metadata key is case-sensitive."""
    if term.lower() in COLUMNS:
        return term.lower()
    prefix, key = term[: len(_METADATA_PREFIX)], term[len(_METADATA_PREFIX) :]
    if prefix.lower() == _METADATA_PREFIX and key:
        return _METADATA_PREFIX + key
    raise InvalidRequest(
        f"`group_by` takes {', '.join(COLUMNS)} and metadata.KEY, not {term[:100]!r}."
    )
