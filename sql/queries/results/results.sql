-- Uploads and their results.

-- name: stage_upload
-- Register an upload before its chunks are inserted, so that the sweep finds it if no run links it.
INSERT INTO staged_uploads (workspace_id, upload_id, staged_at)
VALUES (:workspace_id, :upload_id, runtally_now());

-- name: abandoned_uploads
-- Uploads that were staged long ago and never linked.
SELECT workspace_id::text, upload_id::text FROM staged_uploads
WHERE staged_at < (SELECT runtally_now() - interval '1 hour') LIMIT :limit;

-- name: discard_upload
-- Remove an upload, if it is still only staged.
WITH discarded AS (
    DELETE FROM staged_uploads WHERE workspace_id = :workspace_id AND upload_id = :upload_id
    RETURNING upload_id
)
DELETE FROM result_chunks
WHERE workspace_id = :workspace_id AND upload_id = :upload_id AND EXISTS (SELECT FROM discarded);

-- name: read_upload_links
-- A run's uploads, in order.
SELECT json_agg(link ORDER BY position) FROM upload_links AS link
WHERE workspace_id = :workspace_id AND run_id = :run_id;

-- name: next_result_chunk
-- The first chunk of an upload that reaches an index and holds one of some outcome codes.
SELECT upload_id::text, first_index, marks, test_ids, facts, texts, details, {chunk_metrics} AS metrics FROM result_chunks
WHERE workspace_id = :workspace_id AND upload_id = :upload_id
  AND first_index + length(marks) > :index AND marks ~ :marks_pattern
ORDER BY first_index LIMIT 1;

-- name: chunk_metrics
-- A chunk's metrics. Those of an earlier release's chunk are the scores and durations in its facts.
coalesce(metrics, (
    SELECT json_build_object('values', json_build_object(
        'score', json_agg(CASE WHEN abs((fact ->> 3)::numeric) <= 1e18 THEN fact -> 3 END),
        'duration_ms', json_agg(CASE WHEN (fact ->> 2)::numeric <= 1e18 THEN fact -> 2 END)
    ))
    FROM json_array_elements(facts) AS fact
));

-- name: chunks_of_uploads
-- The chunks of some uploads, without their texts, in order within each upload.
SELECT chunk.upload_id::text, first_index, marks, test_ids, facts, '{}' AS texts, NULL AS details,
       CASE WHEN marks LIKE '%n%' THEN {chunk_metrics} END AS metrics
FROM unnest(:upload_ids::uuid[]) AS requested (upload_id), LATERAL (
    SELECT * FROM result_chunks WHERE workspace_id = :workspace_id AND upload_id = requested.upload_id
    OFFSET 0
) AS chunk
ORDER BY first_index;

-- name: grades_of_chunks
-- Every run's grades of the given chunks, optionally with their messages.
SELECT json_agg(grades) FROM unnest(:upload_ids::uuid[], :first_indexes::integer[])
    AS requested (upload_id, first_index),
LATERAL (
    SELECT upload_id, first_index, run_id, number, indexes, marks, metrics,
           CASE WHEN :with_messages THEN messages END AS messages
    FROM result_grades
    WHERE workspace_id = :workspace_id
      AND upload_id = requested.upload_id AND first_index = requested.first_index
    OFFSET 0
) AS grades;
