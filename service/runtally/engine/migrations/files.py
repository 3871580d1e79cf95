"""Reads the files of sql/migrations, and splits each into steps at its `-- step:` lines."""

import re
from dataclasses import dataclass
from functools import cache
from hashlib import sha256

from runtally.engine.postgres.statements import SQL_FOLDER

BATCH_SLOT = "{batch}"
DEFAULT_BATCH_ROWS = 1_000

_STEP_HEADER = re.compile(r"^[ \t]*--[ \t]*step:(.*)$", re.MULTILINE | re.IGNORECASE)
_COMMENT_LINE = re.compile(r"^[ \t]*--.*\n?", re.MULTILINE)
_CREATE_INDEX = re.compile(
    r"CREATE\s+(?:UNIQUE\s+)?INDEX\s+CONCURRENTLY\s+(\w+)\s+ON\s(?:'[^']*'|[^';])*;?", re.IGNORECASE
)


@dataclass(frozen=True)
class TransactionStep:
    """Statements that commit together, while writes are paused."""

    sql: str


@dataclass(frozen=True)
class IndexStep:
    """One CREATE INDEX CONCURRENTLY."""

    sql: str
    index: str


@dataclass(frozen=True)
class BackfillStep:
    """One statement that is run for each batch of a table's rows."""

    sql: str
    table: str
    batch_rows: int


MigrationStep = TransactionStep | IndexStep | BackfillStep


@dataclass(frozen=True)
class Migration:
    version: int
    name: str
    checksum: str
    steps: tuple[MigrationStep, ...]

    @classmethod
    def parse(cls, name: str, text: str) -> "Migration":
        """Raises ValueError for a malformed step. SQL before any header is a transaction step."""
        preamble, *pieces = _STEP_HEADER.split(text)
        if _without_comments(preamble) or not pieces:
            pieces = ["transaction", preamble, *pieces]
        try:
            steps = tuple(map(_parse_step, pieces[::2], pieces[1::2]))
        except ValueError as error:
            raise ValueError(f"Migration {name}: {error}") from None
        return cls(int(name.partition("_")[0]), name, sha256(text.encode()).hexdigest(), steps)


@cache
def known_migrations() -> tuple[Migration, ...]:
    return tuple(
        Migration.parse(path.stem, path.read_text(encoding="utf-8"))
        for path in sorted((SQL_FOLDER / "migrations").glob("*.sql"))
    )


def schema_version() -> int:
    """Returns the version of the schema that this release needs."""
    return known_migrations()[-1].version


def _parse_step(header: str, body: str) -> MigrationStep:
    sql = _without_comments(body)
    match header.split():
        case ["transaction"]:
            return TransactionStep(body)
        case ["index"]:
            if found := _CREATE_INDEX.fullmatch(sql):
                return IndexStep(sql, found[1])
            raise ValueError("an index step must be one CREATE INDEX CONCURRENTLY name ON table")
        case ["backfill", table]:
            return _backfill_step(sql, table, DEFAULT_BATCH_ROWS)
        case ["backfill", table, rows] if rows.isdecimal() and int(rows) > 0:
            return _backfill_step(sql, table, int(rows))
    raise ValueError(
        f"the step `{header.strip()}` is not `transaction`, `index` or `backfill TABLE [ROWS]`"
    )


def _backfill_step(sql: str, table: str, batch_rows: int) -> BackfillStep:
    if BATCH_SLOT not in sql:
        raise ValueError(f"a backfill step must select its rows with WHERE {BATCH_SLOT}")
    return BackfillStep(sql, table, batch_rows)


def _without_comments(sql: str) -> str:
    return _COMMENT_LINE.sub("", sql).strip()
