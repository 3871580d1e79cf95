-- Retention. Nothing here touches runs' figures, results' outcomes or the ledger.

-- name: runs_past_retention
-- For some workspaces, the runs whose events or private history are furthest past retention.
-- The order is random so that one workspace's backlog holds up no other.
SELECT workspace_id::text, run_ids FROM (
    SELECT workspace_id, ARRAY(
        (SELECT id::text FROM runs WHERE runs.workspace_id = workspaces.workspace_id
         AND {events_kept_since} <= now - events_days * interval '24 hours'
         ORDER BY {events_kept_since} LIMIT :runs)
        UNION
        (SELECT id::text FROM runs WHERE runs.workspace_id = workspaces.workspace_id
         AND private_history_expired_at IS NULL
         AND ended_at <= now - private_history_days * interval '24 hours'
         ORDER BY ended_at LIMIT :runs)
    ) AS run_ids
    FROM workspaces, (SELECT runtally_now() AS now) AS clock
    WHERE coalesce(events_days, private_history_days) IS NOT NULL
      AND workspace_id <> ALL (:skipped::uuid[])
    OFFSET 0
) AS due
WHERE cardinality(run_ids) > 0 ORDER BY random() LIMIT :workspaces;

-- name: events_kept_since
-- The expression of the index runs_with_events.
CASE WHEN events_expired_at IS NULL THEN ended_at ELSE events_left_since END;

-- name: load_event_spans
-- The oldest events of runs: 5,000 at most, divided among the runs.
SELECT requested.id AS run_id, seqs[1 : share] AS seqs, cardinality(seqs) <= share AS whole
FROM unnest(:keys::uuid[]) AS requested (id),
     (SELECT greatest(5000 / cardinality(:keys::uuid[]), 1) AS share) AS bound,
     LATERAL (SELECT ARRAY(
         SELECT seq FROM events
         WHERE workspace_id = :workspace_id AND run_id BETWEEN requested.id AND requested.id
         ORDER BY run_id, seq LIMIT share + 1
     ) AS seqs OFFSET 0) AS span;

-- name: is_found_row
-- Joins a table to `found`. The BETWEEN is always true, but makes the planner expect one row, so that
-- it looks each up. With `= ANY (...)` it may read the whole workspace instead.
ctid = found.row_id AND found.row_id BETWEEN '(0,0)' AND '(4294967295,65535)';

-- name: save_event_spans
-- Remove those events.
DELETE FROM events USING ({events_of_spans}) AS found
WHERE workspace_id = :workspace_id AND {is_found_row};

-- name: save_expired_event_kinds
-- Record the last of those events of each kind.
INSERT INTO expired_event_kinds (workspace_id, agent_id, type, status, last_seq)
SELECT :workspace_id, agent_id, type, coalesce(status, ''), max(seq)
FROM ({events_of_spans}) AS event GROUP BY 2, 3, 4
ON CONFLICT (workspace_id, agent_id, type, status)
DO UPDATE SET last_seq = greatest(expired_event_kinds.last_seq, excluded.last_seq);

-- name: events_of_spans
-- The events that some rows list in their `seqs`.
SELECT event.* FROM (
    SELECT unnest(seqs) AS seq FROM json_to_recordset(:rows) AS span (seqs bigint[])
) AS requested, LATERAL (
    SELECT ctid AS row_id, seq, agent_id, type, status FROM events
    WHERE workspace_id = :workspace_id AND seq = requested.seq LIMIT 1
) AS event
OFFSET 0;

-- name: save_expired_payloads
-- Remove runs' inputs, outputs and answers.
DELETE FROM run_payloads USING (
    SELECT payload.row_id FROM json_to_recordset(:rows) AS expired (run_id uuid), LATERAL (
        SELECT ctid AS row_id FROM run_payloads
        WHERE workspace_id = :workspace_id AND run_id = expired.run_id OFFSET 0
    ) AS payload
    OFFSET 0
) AS found
WHERE workspace_id = :workspace_id AND {is_found_row};

-- name: save_expired_texts
-- Queue test runs for the erasure of their result texts.
INSERT INTO expired_texts (workspace_id, {columns})
SELECT :workspace_id, {columns} FROM json_populate_recordset(NULL::expired_texts, :rows);

-- name: runs_with_expired_texts
-- The test runs in that queue.
SELECT workspace_id::text, run_id::text FROM expired_texts LIMIT :limit;

-- name: erase_texts
-- Erase the texts of some of a run's chunks and grades, and dequeue it after the last. An upload that an
-- unexpired attempt of the same build links to is kept until that attempt expires.
WITH kept AS MATERIALIZED (
    SELECT link.upload_id FROM (
        SELECT id, private_history_expired_at FROM runs, (
            SELECT build_key AS key FROM runs
            WHERE workspace_id = :workspace_id AND id BETWEEN :run_id AND :run_id ORDER BY id LIMIT 1
        ) AS expired
        WHERE workspace_id = :workspace_id AND build_key BETWEEN key AND key
        ORDER BY build_key OFFSET 0
    ) AS attempt, LATERAL (
        SELECT upload_id FROM upload_links
        WHERE workspace_id = :workspace_id AND run_id = attempt.id OFFSET 0
    ) AS link
    WHERE private_history_expired_at IS NULL
), link AS MATERIALIZED (
    SELECT upload_id FROM upload_links
    WHERE workspace_id = :workspace_id AND run_id = :run_id
      AND upload_id NOT IN (SELECT upload_id FROM kept)
), found AS MATERIALIZED (
    SELECT row_id FROM link, LATERAL (
        SELECT ctid AS row_id FROM result_grades
        WHERE workspace_id = :workspace_id AND upload_id = link.upload_id AND messages IS NOT NULL OFFSET 0
    ) AS graded
    LIMIT 200
), erased_messages AS (
    UPDATE result_grades SET messages = NULL FROM found
    WHERE workspace_id = :workspace_id AND {is_found_row}
), upload AS MATERIALIZED (
    SELECT upload_id AS id, first_index AS first FROM link, LATERAL (
        SELECT first_index FROM result_chunks
        WHERE workspace_id = :workspace_id AND upload_id = link.upload_id AND texts::text <> '{}'
        ORDER BY first_index LIMIT 1
    ) AS chunk
    LIMIT 1
), erased AS (
    UPDATE result_chunks SET texts = '{}'
    WHERE workspace_id = :workspace_id AND upload_id = (SELECT id FROM upload)
      AND first_index BETWEEN (SELECT first FROM upload) AND (SELECT first + :results - 1 FROM upload)
)
DELETE FROM expired_texts
WHERE workspace_id = :workspace_id AND run_id = :run_id
  AND NOT EXISTS (SELECT FROM upload) AND NOT EXISTS (SELECT FROM found);

-- name: runs_with_expired_steps
-- Runs whose private history has expired, and whose steps may still have texts.
SELECT workspace_id::text, array_agg(id::text) FROM (
    SELECT workspace_id, id FROM runs
    WHERE has_step_texts AND private_history_expired_at IS NOT NULL AND workspace_id <> ALL (:skipped::uuid[])
    ORDER BY private_history_expired_at LIMIT :limit
) AS expired
GROUP BY workspace_id;

-- name: erase_step_texts
-- Erase the texts of up to :limit steps of some runs.
UPDATE steps SET texts = NULL FROM (
    SELECT step.row_id FROM unnest(:run_ids::uuid[]) AS expired (id), LATERAL (
        SELECT ctid AS row_id FROM steps
        WHERE workspace_id = :workspace_id AND run_id = expired.id AND texts IS NOT NULL OFFSET 0
    ) AS step
    LIMIT :limit
) AS found
WHERE workspace_id = :workspace_id AND {is_found_row};

-- name: runs_without_step_texts
-- Which of some runs have none left. The count of erased rows cannot tell: another process may have
-- been erasing the same ones.
SELECT id::text FROM unnest(:run_ids::uuid[]) AS expired (id) WHERE NOT EXISTS (
    SELECT FROM steps
    WHERE workspace_id = :workspace_id AND run_id = expired.id AND texts IS NOT NULL OFFSET 0
);
