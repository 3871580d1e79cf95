"""Checks the range of ledger entries that a query asks for."""

from typing import NamedTuple

from runtally.contract.credits import PeriodQuery
from runtally.contract.errors import InvalidRequest


class SeqRange(NamedTuple):
    after_seq: int
    through_seq: int


def seq_range(query: PeriodQuery, last_seq: int) -> SeqRange:
    """Rejects a bound beyond the ledger, since the answer for it could still change."""
    for name in "after_ledger_seq", "through_ledger_seq":
        if (seq := getattr(query, name) or 0) > last_seq:
            raise InvalidRequest(f"`{name}` is {seq}, but the ledger's last entry is {last_seq}.")
    through = query.through_ledger_seq
    seqs = SeqRange(query.after_ledger_seq or 0, last_seq if through is None else through)
    if seqs.after_seq > seqs.through_seq:
        raise InvalidRequest("`after_ledger_seq` is above `through_ledger_seq`: swap them.")
    return seqs
