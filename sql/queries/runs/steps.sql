-- A run's steps. Its charges are steps too, and are read from the ledger.

-- name: load_steps
-- Steps without their texts. A key is the run's id, the kind and the step's id, joined by colons.
SELECT step.* FROM unnest(:keys::text[]) AS requested (key), split_part(key, ':', 2) AS wanted (kind),
LATERAL (
    SELECT run_id, kind, id, name, status, started_at, ended_at, position, digest FROM steps
    WHERE workspace_id = :workspace_id AND run_id = left(key, 36)::uuid AND kind = wanted.kind
      AND id BETWEEN substr(key, 39 + length(wanted.kind)) AND substr(key, 39 + length(wanted.kind))
    ORDER BY id LIMIT 1
) AS step;

-- name: save_steps
-- New steps. A tool's own report replaces the step that says it was interrupted.
INSERT INTO steps (workspace_id, {columns})
SELECT :workspace_id, {columns} FROM {each_workspace} json_populate_recordset(NULL::steps, :rows)
ON CONFLICT (workspace_id, run_id, kind, id) DO UPDATE SET
    name = excluded.name, status = excluded.status, started_at = excluded.started_at,
    ended_at = excluded.ended_at, digest = excluded.digest, texts = excluded.texts;

-- name: read_run_for_steps
-- A run, whether its latest question and its stop request are stored as steps, and else the answer.
SELECT {run_json}, has_question, has_stop, CASE WHEN NOT has_question THEN (
    SELECT value FROM run_payloads
    WHERE workspace_id = :workspace_id AND run_id = run.id AND part = 'answer'
) END
FROM ({load_runs}) AS run, LATERAL (SELECT (
    SELECT id FROM steps
    WHERE workspace_id = :workspace_id AND run_id = run.id AND kind = 'question'
      AND id BETWEEN pause #>> '{question,id}' AND pause #>> '{question,id}'
    ORDER BY id LIMIT 1
) IS NOT NULL AS has_question, (
    SELECT kind FROM steps
    WHERE workspace_id = :workspace_id AND run_id = run.id AND kind = 'stop'
      AND started_at BETWEEN (stop ->> 'requested_at')::timestamptz AND (stop ->> 'requested_at')::timestamptz
    ORDER BY started_at LIMIT 1
) IS NOT NULL AS has_stop OFFSET 0) AS stored;

-- name: read_steps
-- The stored steps after a position. Texts past :max_bytes are left out: the page ends before them.
SELECT kind, id, name, status, started_at, ended_at, position, actor,
       CASE WHEN sum(octet_length(texts)) OVER (ROWS UNBOUNDED PRECEDING) - octet_length(texts) < :max_bytes
       THEN texts END AS texts
FROM (
    SELECT * FROM steps
    WHERE workspace_id = :workspace_id AND run_id = :run_id
      AND (started_at, kind, position) > (:at, :kind, :position)
    ORDER BY started_at, kind, position LIMIT :limit
) AS step;

-- name: read_notable_steps
-- A run's newest questions, stop requests and interrupted tools.
SELECT kind, id, name, status, started_at, ended_at, position, actor, texts FROM steps
WHERE workspace_id = :workspace_id AND run_id = :run_id
  AND (kind IN ('question', 'stop') OR status = 'interrupted')
ORDER BY started_at DESC, kind DESC, position DESC LIMIT :limit;

-- name: read_model_steps
-- A run's charges after a position.
SELECT seq, occurred_at, coalesce(ended_at, occurred_at) AS ended_at, id, role, model, tokens,
       input_tokens, output_tokens, cached_tokens, calls,
       cache_write_tokens, reasoning_tokens, coalesce(pricing, 'reported') AS pricing, credits::bigint
FROM ledger
WHERE workspace_id = :workspace_id AND kind = 'charge' AND run_id = :run_id
  AND (occurred_at AT TIME ZONE 'UTC', seq) > (:at::timestamptz AT TIME ZONE 'UTC', :seq)
ORDER BY occurred_at AT TIME ZONE 'UTC', seq LIMIT :limit;
