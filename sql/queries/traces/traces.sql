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
workspace_id = :workspace_id AND trace_id = requested.trace_id AND id BETWEEN requested.id AND requested.id
ORDER BY id LIMIT 1;

-- name: load_model_spans
-- Model spans by key.
SELECT span.* FROM {requested_spans}, LATERAL (
    SELECT trace_id, id, started_at, ended_at, is_billable, is_from_sdk FROM model_spans WHERE {is_requested_span}
) AS span;

-- name: save_model_spans
-- New model spans.
INSERT INTO model_spans (workspace_id, {columns})
SELECT :workspace_id, {columns} FROM {each_workspace} json_populate_recordset(NULL::model_spans, :rows);

-- name: load_pending_spans
-- Pending spans by key. Only a root comes with its content.
SELECT pending.* FROM {requested_spans}, LATERAL (
    SELECT trace_id, id, run_id, due_at, CASE WHEN id = '' THEN span END AS span
    FROM pending_spans WHERE {is_requested_span}
) AS pending;

-- name: save_pending_spans
-- New pending spans.
INSERT INTO pending_spans (workspace_id, {columns})
SELECT :workspace_id, {columns} FROM {each_workspace} json_populate_recordset(NULL::pending_spans, :rows);

-- name: save_settled_spans
-- Delete pending spans.
DELETE FROM pending_spans USING (
    SELECT pending.row_id FROM json_to_recordset(:rows) AS requested (trace_id uuid, id text), LATERAL (
        SELECT ctid AS row_id FROM pending_spans WHERE {is_requested_span}
    ) AS pending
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

-- name: is_counted_elsewhere
-- Whether a span's call is counted through a copy that only its fingerprint matches: for an SDK's
-- span, a framework's childless one around it, and for a framework's, an SDK's inside it that was charged.
CASE WHEN span.fingerprint IS NULL THEN false WHEN span.is_from_sdk THEN EXISTS (
    SELECT FROM (
        SELECT trace_id, id, ended_at FROM model_spans
        WHERE workspace_id = :workspace_id AND fingerprint >= span.fingerprint
          AND (fingerprint, is_from_sdk, started_at) <= (span.fingerprint, false, span.started_at)
        ORDER BY fingerprint DESC, is_from_sdk DESC, started_at DESC LIMIT :links
    ) AS outer_span
    WHERE ended_at >= span.ended_at AND (
        SELECT id FROM model_spans
        WHERE workspace_id = :workspace_id AND parent_id <= outer_span.id
          AND (parent_id, trace_id) BETWEEN (outer_span.id, outer_span.trace_id) AND (outer_span.id, outer_span.trace_id)
        ORDER BY parent_id, trace_id LIMIT 1
    ) IS NULL
) ELSE EXISTS (
    SELECT FROM (
        SELECT ended_at, response_id FROM model_spans
        WHERE workspace_id = :workspace_id AND fingerprint <= span.fingerprint
          AND (fingerprint, is_from_sdk, started_at) >= (span.fingerprint, true, span.started_at)
        ORDER BY fingerprint, is_from_sdk, started_at LIMIT :links
    ) AS inner_span
    WHERE ended_at <= span.ended_at AND (
        SELECT trace_id IS NOT NULL FROM ledger
        WHERE workspace_id = :workspace_id AND response_id BETWEEN inner_span.response_id AND inner_span.response_id
        ORDER BY response_id LIMIT 1
    )
) END;

-- name: read_linked_spans
-- Model spans, each with its content if it is pending, and the keys of some that may be the same
-- call: its parent, its children, and those with its response id that started last before it ended.
SELECT to_json(span)::text, (SELECT pending_spans.span::text FROM pending_spans WHERE {is_requested_span}), ARRAY(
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
), {is_counted_elsewhere}
FROM {requested_spans}, LATERAL (
    SELECT trace_id, id, started_at, ended_at, is_billable, is_from_sdk, parent_id, response_id, fingerprint
    FROM model_spans WHERE {is_requested_span}
) AS span;
