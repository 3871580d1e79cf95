"""Stored grades: the verdicts that runs give to the pending results of their uploads.

An upload never changes, and neither does a grade. A link says which grades apply to it, as the
number of gradings that it includes from each run. So a later attempt that carries the link starts
with its grades, and neither attempt sees those that the other adds afterwards.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from msgspec import Struct

from runtally.models.records import Lookup, Record

# A link's `grades`, in a form that can be hashed.
Gradings = tuple[tuple[str, int], ...]


class ChunkGrades(Record, kw_only=True):
    """What one request graded in one chunk. `number` counts that run's gradings of the upload.

    `marks`, `metrics` and `messages` have an item for each of `indexes`.
    """

    table: ClassVar[str] = "result_grades"

    upload_id: str
    first_index: int
    run_id: str
    number: int
    indexes: list[int]
    marks: str
    metrics: list[dict[str, float] | None] | None = None
    messages: list[str | None] | None = None

    @property
    def identity(self) -> tuple[str, int, str, int]:
        return self.upload_id, self.first_index, self.run_id, self.number


LATER_GRADES = Lookup("later_grades", ChunkGrades)


class StoredGrade(Struct, frozen=True, gc=False):
    mark: str
    metrics: dict[str, float] | None
    message: str | None


def gradings_of(grades: Mapping[str, int] | None) -> Gradings:
    return tuple(sorted(grades.items())) if grades else ()


def grades_by_index(rows: Iterable[ChunkGrades], gradings: Gradings) -> dict[int, StoredGrade]:
    """Returns the grades of one chunk that apply to a link."""
    included = dict(gradings)
    return {
        index: StoredGrade(
            row.marks[n],
            row.metrics[n] if row.metrics else None,
            row.messages[n] if row.messages else None,
        )
        for row in rows
        if row.number <= included.get(row.run_id, 0)
        for n, index in enumerate(row.indexes)
    }


def graded_marks(marks: Sequence[str], grades: Mapping[int, StoredGrade]) -> str:
    graded = list(marks)
    for index, grade in grades.items():
        graded[index] = grade.mark
    return "".join(graded)
