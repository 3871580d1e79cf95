-- Transactions that span workspaces. See runtally.engine.group_commit. They are not used on Citus.

-- name: begin_group
-- A group gives up at once where a workspace alone would wait.
BEGIN ISOLATION LEVEL READ COMMITTED;
SET LOCAL lock_timeout = '20ms';
SET LOCAL statement_timeout = '200ms';

-- name: lock_unlocked_workspaces
-- Lock those of the workspaces that nobody else has locked.
SELECT locked.workspace_id::text FROM unnest(:workspace_ids::uuid[]) AS requested (id), LATERAL (
    SELECT workspace_id FROM workspaces WHERE workspace_id = requested.id
    FOR NO KEY UPDATE SKIP LOCKED
) AS locked;

-- name: load_of_group
-- The `load_` statements of a commit, once for each workspace.
SELECT {columns} FROM json_to_recordset(:members) AS member (member_workspace_id uuid, {keys});

-- name: members
-- Each workspace, with its rows for one `save_` statement. The BETWEEN is always true, but makes the
-- planner expect one workspace, so that it plans the statement as it does outside a group.
(
    SELECT * FROM unnest(:workspace_id::uuid[], {arrays}) AS member (member_workspace_id, {columns})
    WHERE num_nonnulls({columns}) > 0 AND member_workspace_id
        BETWEEN '00000000-0000-0000-0000-000000000000' AND 'ffffffff-ffff-ffff-ffff-ffffffffffff'
    OFFSET 0
) AS member;
