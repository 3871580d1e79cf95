-- What the writer stores. All the statements that a batch needs are sent as one.
-- Each takes its rows as one JSON array. {columns} are the fields of the record that it stores.
-- {each_workspace} is empty, except in a group: see runtally.engine.write_statements.

-- name: update_rows
-- Update the changed columns of existing rows, in any table. Each row is located by its primary key,
-- whatever the statistics say. The last BETWEEN is always true, but makes the planner expect one row.
-- The two arrays are read side by side: the new values, and the names of the changed columns.
UPDATE {table} AS old SET {assignments}
FROM {each_workspace} LATERAL (
    SELECT stored.row_id, new.value AS changed, new.*
    FROM ROWS FROM (
             json_populate_recordset(NULL::{table}, :updates), jsonb_array_elements(:changed::jsonb)
         ) AS new,
         LATERAL (
             SELECT ctid AS row_id FROM {table} WHERE workspace_id = :workspace_id {and_key}
             ORDER BY {last} LIMIT 1
         ) AS stored
    OFFSET 0
) AS new
WHERE old.workspace_id = :workspace_id AND old.ctid = new.row_id
  AND new.row_id BETWEEN '(0,0)' AND '(4294967295,65535)'
RETURNING 1;

-- name: save_runs
-- New runs.
INSERT INTO runs (workspace_id, {columns})
SELECT :workspace_id, {columns} FROM {each_workspace} json_populate_recordset(NULL::runs, :rows);

-- name: save_pending_stops
-- Stop requests for large trees. A repeated request keeps the first one's message.
INSERT INTO pending_stops (workspace_id, {columns})
SELECT :workspace_id, {columns} FROM json_populate_recordset(NULL::pending_stops, :rows)
ON CONFLICT (workspace_id, run_id, cause, force) DO UPDATE SET ordered_at = excluded.ordered_at;

-- name: save_delivered_stops
-- Delete stop requests that have reached every descendant, unless they were repeated meanwhile.
DELETE FROM pending_stops
WHERE workspace_id = :workspace_id AND (run_id, cause, force, ordered_at) IN (
    SELECT run_id, cause, force, ordered_at FROM json_populate_recordset(NULL::pending_stops, :rows)
);

-- name: save_run_payloads
-- Inputs, outputs and answers. A new answer replaces the previous question's.
INSERT INTO run_payloads (workspace_id, {columns})
SELECT :workspace_id, {columns} FROM {each_workspace} json_populate_recordset(NULL::run_payloads, :rows)
ON CONFLICT (workspace_id, run_id, part) DO UPDATE SET value = excluded.value;

-- name: save_run_counts
-- Changes to the number of runs by agent, kind and status.
INSERT INTO run_counts (workspace_id, {columns})
SELECT :workspace_id, {columns} FROM {each_workspace} json_populate_recordset(NULL::run_counts, :rows)
ON CONFLICT (workspace_id, agent_id, kind, status)
DO UPDATE SET runs = run_counts.runs + excluded.runs;

-- name: save_receipts
-- New idempotency records.
INSERT INTO receipts (workspace_id, {columns})
SELECT :workspace_id, {columns} FROM {each_workspace} json_populate_recordset(NULL::receipts, :rows);

-- name: save_events
-- New events.
INSERT INTO events (workspace_id, {columns})
SELECT :workspace_id, {columns} FROM {each_workspace} json_populate_recordset(NULL::events, :rows);

-- name: save_ledger
-- New ledger entries.
INSERT INTO ledger (workspace_id, {columns})
SELECT :workspace_id, {columns} FROM {each_workspace} json_populate_recordset(NULL::ledger, :rows);

-- name: save_holds
-- New holds.
INSERT INTO holds (workspace_id, {columns})
SELECT :workspace_id, {columns} FROM {each_workspace} json_populate_recordset(NULL::holds, :rows);

-- name: save_agents
-- New agents.
INSERT INTO agents (workspace_id, {columns})
SELECT :workspace_id, {columns} FROM {each_workspace} json_populate_recordset(NULL::agents, :rows);

-- name: save_agent_tools
-- Tools that runs reported, for agents that have a blueprint to compare them with.
INSERT INTO agent_tools (workspace_id, agent_id, blueprint_version, name)
SELECT :workspace_id, tool.agent_id, agent.blueprint_version, tool.name
FROM {each_workspace} json_populate_recordset(NULL::agent_tools, :rows) AS tool, LATERAL (
    SELECT blueprint_version FROM agents
    WHERE workspace_id = :workspace_id AND id = tool.agent_id LIMIT 1
) AS agent
WHERE agent.blueprint_version IS NOT NULL
ON CONFLICT DO NOTHING;

-- name: save_api_keys
-- New keys.
INSERT INTO api_keys (workspace_id, {columns})
SELECT :workspace_id, {columns} FROM json_populate_recordset(NULL::api_keys, :rows);

-- name: save_result_chunks
-- The results of new uploads.
INSERT INTO result_chunks (workspace_id, {columns})
SELECT :workspace_id, upload_id, first_index, marks, decode(test_ids, 'base64'), facts, texts,
       decode(suites, 'base64'), details, metrics
FROM {each_workspace} json_to_recordset(:rows) AS new (
    upload_id uuid, first_index integer, marks text, test_ids text, facts json, texts json,
    suites text, details json, metrics json
);

-- name: save_result_grades
-- New grades.
INSERT INTO result_grades (workspace_id, {columns})
SELECT :workspace_id, {columns} FROM {each_workspace} json_populate_recordset(NULL::result_grades, :rows);

-- name: save_cut_short_uploads
-- Why the runners of new uploads stopped early.
INSERT INTO cut_short_uploads (workspace_id, {columns})
SELECT :workspace_id, {columns} FROM {each_workspace} json_populate_recordset(NULL::cut_short_uploads, :rows);

-- name: save_upload_links
-- New links from runs to uploads.
INSERT INTO upload_links (workspace_id, {columns})
SELECT :workspace_id, {columns} FROM {each_workspace} json_populate_recordset(NULL::upload_links, :rows);

-- name: save_linked_uploads
-- Unstage uploads that a run now links to, so that the sweep does not delete them.
DELETE FROM staged_uploads
WHERE workspace_id = :workspace_id
  AND upload_id IN (SELECT upload_id FROM json_to_recordset(:rows) AS linked (upload_id uuid));
