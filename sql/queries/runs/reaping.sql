-- Queries that find a reaper's work. They take no workspace's lock.

-- name: in_partition
-- Whether a workspace is this reaper's, by the last byte of its id, and has no work in progress.
get_byte(uuid_send(workspace_id), 15) % :partitions = :partition
AND workspace_id NOT IN (SELECT unnest(:busy::uuid[]));

-- name: runs_due
-- Runs that may be overdue, longest first.
SELECT workspace_id::text, id::text FROM runs
WHERE check_at <= :now AND {in_partition} ORDER BY check_at LIMIT :limit;

-- name: runs_due_later
-- Runs that are to be checked after a time. A page takes all ties, so the next starts past them.
SELECT workspace_id::text, id::text, check_at FROM runs
WHERE check_at > :after AND {in_partition} ORDER BY check_at FETCH FIRST (:limit::bigint) ROWS WITH TIES;

-- name: runs_without_reply
-- Ended runs whose stored reply is missing or outdated, newest first. This is the index's predicate.
SELECT workspace_id::text, id::text FROM runs
WHERE ended_at IS NOT NULL AND coalesce((ending ->> 'reply_version')::integer, 0) < 2
  AND workspace_id <> ALL (:skipped::uuid[])
ORDER BY ended_at DESC LIMIT :limit;

-- name: holds_due
-- Expired holds.
SELECT workspace_id::text, run_id::text, id FROM holds
WHERE closed_at IS NULL AND expires_at <= :now AND {in_partition} LIMIT :limit;

-- name: holds_due_since_rewind
-- Holds from before the clock stepped back, whose time to live has passed since it did.
SELECT workspace_id::text, run_id::text, id FROM holds
WHERE closed_at IS NULL AND expires_at > :now AND placed_at > :now
  AND :rewound_at::timestamptz + (expires_at - placed_at) <= :now AND {in_partition}
LIMIT :limit;

-- name: workspaces_with_pending_stops
-- Workspaces that have a large tree to stop.
SELECT DISTINCT workspace_id::text FROM pending_stops WHERE {in_partition} LIMIT :limit;

-- name: read_pending_stops
-- A workspace's stop requests, oldest first.
SELECT json_agg(pending) FROM (
    SELECT * FROM pending_stops WHERE workspace_id = :workspace_id ORDER BY ordered_at LIMIT :limit
) AS pending;

-- name: descendants_to_stop
-- The live descendants of a run that a stop request would change.
SELECT descendant.id::text FROM (SELECT :run_id::uuid AS id) AS top, LATERAL ({descendants}) AS descendant
WHERE ended_at IS NULL
  AND (stop IS NULL OR status <> 'running' OR :force OR (:by_cancel AND stop ->> 'by_cancel' IS NULL))
LIMIT :limit;
