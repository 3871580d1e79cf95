"""Forward-only schema migrations that resume after a crash. See docs/internals/contributing.md."""

from runtally.engine.migrations.errors import MigrationError
from runtally.engine.migrations.files import Migration, known_migrations, schema_version
from runtally.engine.migrations.history import is_migrated
from runtally.engine.migrations.runner import migrate

__all__ = [
    "Migration",
    "MigrationError",
    "is_migrated",
    "known_migrations",
    "migrate",
    "schema_version",
]
