-- Schema migrations.

-- name: begin_migrating
-- Lift the role's limits, which are meant for requests.
SET LOCAL lock_timeout = 0;
SET LOCAL statement_timeout = 0;
SET LOCAL enable_seqscan = on;
SET LOCAL enable_sort = on;

-- name: take_migration_lock
-- Wait for the lock, however long that takes. Every release uses this same lock.
SELECT pg_advisory_xact_lock(hashtext('runtally migrations'));
DO $$ BEGIN
    IF to_regclass('schema_migrations') IS NULL THEN
        CREATE TABLE schema_migrations (
            version    integer PRIMARY KEY,
            name       text NOT NULL,
            checksum   text NOT NULL,
            applied_at timestamptz NOT NULL DEFAULT now()
        );
    END IF;
    -- A separate table, because every release takes a row in schema_migrations as fully applied.
    IF to_regclass('migration_progress') IS NULL THEN
        CREATE TABLE migration_progress (
            version          integer PRIMARY KEY,
            checksum         text NOT NULL,
            steps_done       integer NOT NULL DEFAULT 0,
            backfill_cursor  text[],
            index_claimed_at timestamptz
        );
    END IF;
END $$;

-- name: applied_migrations
-- The migrations that are fully applied.
SELECT version, checksum FROM schema_migrations;

-- name: started_migrations
-- The migrations of which any part has been committed.
SELECT version, checksum FROM migration_progress;

-- name: read_progress
-- How far a migration has got.
SELECT steps_done, backfill_cursor FROM migration_progress WHERE version = :version;

-- name: record_progress
-- Record that a step or a backfill batch is done.
INSERT INTO migration_progress (version, checksum, steps_done, backfill_cursor)
VALUES (:version, :checksum, :steps_done, :backfill_cursor)
ON CONFLICT (version) DO UPDATE SET
    steps_done = excluded.steps_done, backfill_cursor = excluded.backfill_cursor, index_claimed_at = NULL;

-- name: record_migration
-- Record that a migration is fully applied.
INSERT INTO schema_migrations (version, name, checksum) VALUES (:version, :name, :checksum);

-- name: schema_version
-- The last migration that is fully applied.
SELECT max(version) FROM schema_migrations;

-- name: limit_lock_waits
-- Writers queue behind a step that waits for a lock, so it must give up well within their 2 s.
SET LOCAL lock_timeout = '500ms';

-- name: tables_by_name
-- A comma-separated list of the tables that have one of these names. Null if there are none.
SELECT string_agg(oid::regclass::text, ', ') FROM pg_class
WHERE relname = ANY (:names::name[]) AND relkind = 'r' AND relnamespace = (
    SELECT oid FROM pg_namespace WHERE nspname = current_schema()
);

-- name: outwait_autovacuum
-- Wait for longer than deadlock_timeout, after which PostgreSQL cancels a blocking autovacuum.
SET LOCAL lock_timeout = '3s';

-- name: lock_out_autovacuum
-- This lock conflicts with autovacuum, but not with readers or writers.
LOCK TABLE {tables} IN SHARE UPDATE EXCLUSIVE MODE;

-- name: pause_writes
-- Every writer locks its workspace first, so a step that holds this lock cannot deadlock with one.
DO $$ BEGIN
    IF to_regclass('workspaces') IS NOT NULL THEN
        LOCK TABLE workspaces IN EXCLUSIVE MODE;
    END IF;
END $$;

-- name: transaction_step
-- In a DO block each statement has its own text. Without one, Citus would send the whole step to
-- its workers for some statements.
DO $step$ BEGIN
{statements}
END $step$;

-- name: index_claim_age
-- Seconds since the next step's index build was last claimed. Null if it never was.
SELECT extract(epoch FROM clock_timestamp() - index_claimed_at)::float8
FROM migration_progress WHERE version = :version;

-- name: claim_index_build
-- Tell other migrators that this one is about to build the next step's index.
INSERT INTO migration_progress (version, checksum, index_claimed_at) VALUES (:version, :checksum, now())
ON CONFLICT (version) DO UPDATE SET index_claimed_at = excluded.index_claimed_at;

-- name: is_index_build_running
-- Whether any migrator's build is running, even if the migrator itself has died.
SELECT EXISTS (
    SELECT FROM pg_stat_activity
    WHERE datname = current_database() AND state = 'active' AND starts_with(query, :tag)
);

-- name: is_index_valid
-- False if its build is running or was interrupted. No row if nothing has that name.
SELECT coalesce(indisvalid, false) FROM pg_class LEFT JOIN pg_index ON indexrelid = pg_class.oid
WHERE pg_class.oid = to_regclass(:index);

-- name: drop_invalid_index
-- Remove what an interrupted build left. Not CONCURRENTLY, so that it runs under the migration lock.
-- IF EXISTS is for Citus, where the build may not have reached every shard.
DROP INDEX IF EXISTS {index};

-- name: disable_session_timeouts
-- Let a concurrent build take as long as it needs. Its waits for locks block no writer.
SET lock_timeout = 0;
SET statement_timeout = 0;

-- name: backend_pid
-- The server process that runs this statement.
SELECT pg_backend_pid();

-- name: primary_key_columns
-- The quoted name and the type of each column of a table's primary key, in order.
SELECT quote_ident(attname), format_type(atttypid, atttypmod)
FROM pg_index, unnest(indkey) WITH ORDINALITY AS part (attnum, position), pg_attribute
WHERE indrelid = :table::text::regclass AND indisprimary
  AND attrelid = indrelid AND pg_attribute.attnum = part.attnum
ORDER BY position;

-- name: prefer_index_scans
-- A backfill batch must not scan or sort its whole table, whatever the statistics say.
SET LOCAL enable_seqscan = off;
SET LOCAL enable_sort = off;
SET LOCAL jit = off;

-- name: next_workspace_to_backfill
-- The first workspace that meets the condition and has rows in the table.
SELECT workspace_id::text FROM (
    SELECT workspace_id FROM {table} WHERE {condition} ORDER BY workspace_id LIMIT 1
) AS found;

-- name: lock_workspace_for_backfill
-- Take the lock that the writer takes.
SELECT FROM workspaces WHERE workspace_id = :workspace_id FOR NO KEY UPDATE;

-- name: last_key_of_batch
-- The primary key at which a full batch ends. No row if the workspace has fewer rows left.
SELECT ARRAY[{key_as_text}] FROM (
    SELECT {key} FROM {table} WHERE {batch} ORDER BY {key} OFFSET :offset LIMIT 1
) AS last_row;

-- name: database_encoding
-- The database's encoding, which must be UTF-8 to store users' text.
SELECT current_setting('server_encoding');

-- name: is_read_only
-- True on a standby, and on a primary that has been set read-only.
SELECT current_setting('transaction_read_only') = 'on';

-- name: role_defaults
-- Query plans are cached, so one made while a table was small must not scan or sort it once it is large.
VALUES
    ('lock_timeout', '2s'),
    ('statement_timeout', '30s'),
    ('idle_in_transaction_session_timeout', '5s'),
    ('plan_cache_mode', 'force_generic_plan'),
    ('enable_seqscan', 'off'),
    ('enable_sort', 'off'),
    ('jit', 'off');

-- name: configure_role
-- Store the defaults on the role, for this database only, so that they also apply behind a pooler.
-- Any other value there was set by the operator, and is kept. A default is removed if it would
-- override what the operator has set for the whole role or the whole database.
DO $$
DECLARE
    alteration text := format('ALTER ROLE SESSION_USER IN DATABASE %I', current_database());
    setting record;
BEGIN
    FOR setting IN
        WITH stored AS (
            SELECT setrole <> 0 AND setdatabase <> 0 AS specific, option_name, option_value
            FROM pg_db_role_setting, pg_options_to_table(setconfig)
            WHERE setrole IN (0, (SELECT oid FROM pg_roles WHERE rolname = session_user))
              AND setdatabase IN (0, (SELECT oid FROM pg_database WHERE datname = current_database()))
              AND (setrole, setdatabase) <> (0, 0)
        )
        SELECT name, value,
               (SELECT option_value FROM stored WHERE option_name = name AND specific) AS present,
               EXISTS (SELECT FROM stored WHERE option_name = name AND NOT specific) AS inherited
        FROM ({defaults}) AS defaults (name, value)
    LOOP
        CONTINUE WHEN setting.present <> setting.value
                  AND (setting.name, setting.present) NOT IN ({role_defaults});
        IF setting.inherited THEN
            EXECUTE format('%s RESET %s', alteration, setting.name);
        ELSE
            EXECUTE format('%s SET %s = %L', alteration, setting.name, setting.value);
        END IF;
    END LOOP;
END $$;
