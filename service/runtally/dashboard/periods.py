"""Periods of whole UTC days, as the pages' date fields give them."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Self

from runtally.contract.errors import InvalidRequest
from runtally.models.customers import midnight

DAY = timedelta(days=1)


@dataclass(frozen=True)
class Period:
    """Both `first` and `last` are included."""

    first: date
    last: date

    @classmethod
    def ending(cls, last: date, days: int) -> Self:
        return cls(last - (days - 1) * DAY, last)

    @property
    def length(self) -> int:
        return (self.last - self.first).days + 1

    @property
    def days(self) -> list[date]:
        return [self.first + n * DAY for n in range(self.length)]

    @property
    def start(self) -> datetime:
        return midnight(self.first)

    @property
    def end(self) -> datetime:
        return midnight(self.last + DAY)


def parse_day(text: str, field: str) -> date:
    with suppress(ValueError):
        if 1000 <= (day := date.fromisoformat(text)).year < 9000:
            return day
    raise InvalidRequest(f"`{field}` must be a day, such as 2030-01-31.")
