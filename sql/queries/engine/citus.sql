-- Distributing the workspaces over the nodes of a Citus cluster.

-- name: has_citus
-- Whether the extension is in this database.
SELECT EXISTS (SELECT FROM pg_extension WHERE extname = 'citus');

-- name: is_distributed
-- Whether the tables have been distributed. Needs the extension.
SELECT EXISTS (SELECT FROM pg_dist_partition WHERE logicalrelid = to_regclass('workspaces'));

-- name: begin_migrating_on_citus
-- One connection to each node, so that each step sees those before it. Workers get the same timeouts.
SET LOCAL citus.multi_shard_modify_mode = sequential;
SET LOCAL citus.propagate_set_commands = 'local';
SET LOCAL lock_timeout = 0;
SET LOCAL statement_timeout = 0;
SET LOCAL idle_in_transaction_session_timeout = 0;
SET LOCAL enable_seqscan = on;
SET LOCAL enable_sort = on;

-- name: role_defaults_on_citus
-- Citus must see the workspace's id to pick its node, and must pass SET LOCAL on to that node.
-- Hiding shards from the catalog makes the driver's look-up of types take a second on each connection.
SELECT * FROM ({role_defaults}) AS plain (name, value) WHERE name <> 'plan_cache_mode'
UNION ALL VALUES
    ('plan_cache_mode', 'auto'),
    ('citus.propagate_set_commands', 'local'),
    ('citus.override_table_visibility', 'off');

-- name: undistributed_tables
-- The tables of workspaces that are still on the coordinator alone, `workspaces` first.
SELECT oid::regclass::text FROM pg_class
WHERE relkind = 'r'
  AND relnamespace = (SELECT relnamespace FROM pg_class WHERE oid = 'workspaces'::regclass)
  AND oid IN (SELECT attrelid FROM pg_attribute WHERE attname = 'workspace_id')
  AND oid NOT IN (SELECT logicalrelid FROM pg_dist_partition)
  AND NOT relation_is_a_known_shard(oid)
ORDER BY relname <> 'workspaces', pg_class.oid;

-- name: distribute_table
-- Move a table's rows to the workers, each beside its workspace's row.
SELECT create_distributed_table(
    :table::text::regclass, 'workspace_id',
    colocate_with => CASE :table WHEN 'workspaces' THEN 'none' ELSE 'workspaces' END
);

-- name: drop_local_rows
-- Remove the copy of a table's rows that distributing leaves on the coordinator.
SELECT truncate_local_data_after_distributing_table(:table::text::regclass);

-- name: distribute_clock
-- Statements that read the clock run on the workers. Citus propagates types by itself.
SELECT create_distributed_function('runtally_now()');
