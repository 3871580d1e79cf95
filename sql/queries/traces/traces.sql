-- Spans. A span's key is its trace's id and its own, joined by a colon.

-- name: stores_trace_content
-- Whether the workspace keeps prompts and replies.
SELECT store_trace_content FROM workspaces WHERE workspace_id = :workspace_id;

-- name: traces_in_progress
-- Which of some traces have a live run of their own, or spans that may yet start one.
SELECT requested.id::text FROM unnest(:trace_ids::uuid[]) AS requested (id)
WHERE coalesce((
    SELECT ended_at IS NULL AND trace IS NOT NULL FROM runs
    WHERE workspace_id = :workspace_id AND id BETWEEN requested.id AND requested.id ORDER BY id LIMIT 1
), (
    SELECT run_id = trace_id FROM pending_spans
    WHERE workspace_id = :workspace_id AND trace_id BETWEEN requested.id AND requested.id
    ORDER BY trace_id LIMIT 1
));

-- name: requested_spans
-- The parts of each key.
(SELECT left(key, 36)::uuid, substr(key, 38) FROM unnest(:keys::text[]) AS key OFFSET 0)
    AS requested (trace_id, id);

-- name: is_requested_span
-- Finds one of them by its table's primary key.
trace_id = requested.trace_id AND id BETWEEN requested.id AND requested.id ORDER BY id LIMIT 1;

-- name: load_model_spans
-- Model spans by key.
SELECT span.* FROM {requested_spans}, LATERAL (
    SELECT trace_id, id, started_at, ended_at, is_billable, is_from_sdk FROM model_spans
    WHERE workspace_id = :workspace_id AND {is_requested_span}
) AS span;

-- name: save_model_spans
-- New model spans.
INSERT INTO model_spans (workspace_id, {columns})
SELECT :workspace_id, {columns} FROM {each_workspace} json_populate_recordset(NULL::model_spans, :rows);

-- name: load_pending_spans
-- Pending spans by key. Only a root comes with its content.
SELECT pending.* FROM {requested_spans}, LATERAL (
    SELECT trace_id, id, run_id, due_at, CASE WHEN id = '' THEN span END AS span
    FROM pending_spans WHERE workspace_id = :workspace_id AND {is_requested_span}
) AS pending;

-- name: save_pending_spans
-- New pending spans.
INSERT INTO pending_spans (workspace_id, {columns})
SELECT :workspace_id, {columns} FROM {each_workspace} json_populate_recordset(NULL::pending_spans, :rows);

-- name: save_settled_spans
-- Delete pending spans.
DELETE FROM pending_spans USING (
    SELECT pending.row_id FROM json_to_recordset(:rows) AS requested (trace_id uuid, id text), LATERAL (
        SELECT ctid AS row_id FROM pending_spans WHERE workspace_id = :workspace_id AND {is_requested_span}
    ) AS pending
    OFFSET 0
) AS found
WHERE workspace_id = :workspace_id AND {is_found_row};

-- name: save_paired_spans
-- Clear the fingerprints of model spans.
UPDATE model_spans SET fingerprint = NULL FROM (
    SELECT span.row_id FROM json_to_recordset(:rows) AS requested (trace_id uuid, id text), LATERAL (
        SELECT ctid AS row_id FROM model_spans WHERE workspace_id = :workspace_id AND {is_requested_span}
    ) AS span
    OFFSET 0
) AS found
WHERE workspace_id = :workspace_id AND {is_found_row};

-- name: spans_due
-- Pending spans whose time has come, oldest first, and those from before a step back of the clock.
SELECT workspace_id::text, trace_id || ':' || id FROM (
    (SELECT * FROM pending_spans WHERE due_at <= :now AND {in_partition} ORDER BY due_at LIMIT :limit)
    UNION ALL
    (SELECT * FROM pending_spans WHERE due_at > :latest AND {in_partition} ORDER BY due_at LIMIT :limit)
) AS due;

-- name: spans_with_fingerprints
-- The keys of the spans that have each fingerprint and ended in its range, if both an SDK and a
-- framework are among them.
SELECT unnest(keys)
FROM unnest(:fingerprints::text[], :firsts::timestamptz[], :lasts::timestamptz[]) AS wanted (value, first_at, last_at),
LATERAL (
    SELECT array_agg(trace_id || ':' || id) AS keys FROM (
        SELECT trace_id, id, is_from_sdk FROM model_spans
        WHERE workspace_id = :workspace_id AND fingerprint <= wanted.value
          AND (fingerprint, ended_at) BETWEEN (wanted.value, first_at) AND (wanted.value, last_at)
        ORDER BY fingerprint, ended_at LIMIT :limit
    ) AS alike
    HAVING bool_or(is_from_sdk) AND NOT bool_and(is_from_sdk)
) AS found
LIMIT :limit;

-- name: read_linked_spans
-- Model spans, each with its content if it is pending, and the keys of some that may be the same
-- call: its parent, its children, and those with its response id that started last before it ended.
SELECT to_json(span)::text, (
    SELECT pending_spans.span::text FROM pending_spans WHERE workspace_id = :workspace_id AND {is_requested_span}
), ARRAY(
    SELECT trace_id || ':' || id FROM (
        (SELECT trace_id, id FROM model_spans
         WHERE workspace_id = :workspace_id AND trace_id = span.trace_id
           AND id BETWEEN span.parent_id AND span.parent_id
         ORDER BY id LIMIT 1)
        UNION ALL
        (SELECT trace_id, id FROM model_spans
         WHERE workspace_id = :workspace_id AND parent_id <= span.id
           AND (parent_id, trace_id) BETWEEN (span.id, span.trace_id) AND (span.id, span.trace_id)
         ORDER BY parent_id, trace_id LIMIT :links)
        UNION ALL
        SELECT trace_id, id FROM (
            SELECT trace_id, id, ended_at FROM model_spans
            WHERE workspace_id = :workspace_id AND response_id >= span.response_id
              AND (response_id, started_at) <= (span.response_id, span.ended_at)
            ORDER BY response_id DESC, started_at DESC LIMIT :links
        ) AS same_response
        WHERE ended_at >= span.started_at
    ) AS linked
)
FROM {requested_spans}, LATERAL (
    SELECT trace_id, id, started_at, ended_at, is_billable, is_from_sdk, parent_id, response_id, fingerprint
    FROM model_spans WHERE workspace_id = :workspace_id AND {is_requested_span}
) AS span;
