-- Erasure. The writer erases a run's row; these statements find the runs, and erase other tables.

-- name: pending_erasures
-- Each workspace's oldest erasures that are not done.
SELECT workspace_id::text, requested_at, customer, run_id::text FROM (
    SELECT *, row_number() OVER (PARTITION BY workspace_id ORDER BY requested_at) AS turn FROM (
        SELECT workspace_id, erasure_requested_at AS requested_at, id AS customer, NULL::uuid AS run_id
        FROM customers WHERE erasure_requested_at IS NOT NULL AND erased_at IS NULL
        UNION ALL
        SELECT workspace_id, erasure_requested_at, NULL, id FROM runs WHERE erasure_pending
    ) AS requested
) AS numbered
WHERE turn <= :per_workspace;

-- name: covered_runs
-- Some runs of an erasure, each with how many ledger entries erasing its metadata would move.
SELECT id::text, parent_run_id::text, started_at, is_erased, is_done, (
    SELECT count(*) FROM (
        SELECT FROM ledger
        WHERE workspace_id = :workspace_id AND run.has_metadata AND run_id BETWEEN run.id AND run.id
        ORDER BY run_id LIMIT 10000
    ) AS entry
)
FROM ({runs}) AS run;

-- name: covered_columns
-- What covered_runs needs.
id, parent_run_id, started_at, erasure_requested_at IS NOT NULL AS is_erased,
erased_at IS NOT NULL AS is_done, metadata IS NOT NULL AS has_metadata;

-- name: customer_runs_to_erase
-- A customer's runs before a position, newest first.
SELECT {covered_columns} FROM runs
WHERE workspace_id = :workspace_id AND customer >= :customer
  AND (customer, started_at, id) < (:customer, :at, :id)
ORDER BY customer DESC, started_at DESC, id DESC LIMIT :limit;

-- name: attempts_to_erase
-- All the attempts of a run: those that its retries link, or those of its build.
WITH RECURSIVE named AS (
    SELECT * FROM runs
    WHERE workspace_id = :workspace_id AND id BETWEEN :run_id AND :run_id ORDER BY id LIMIT 1
), linked AS (
    SELECT attempt.* FROM (SELECT coalesce((retry ->> 'first_id')::uuid, id) AS next_id FROM named) AS link,
    LATERAL ({next_attempt}) AS attempt
    UNION ALL
    SELECT attempt.* FROM linked AS link, LATERAL ({next_attempt}) AS attempt
)
SELECT id, parent_run_id, started_at, is_erased, is_done, has_metadata FROM linked
UNION
SELECT attempt.* FROM named, LATERAL (
    SELECT {covered_columns} FROM runs
    WHERE workspace_id = :workspace_id AND build_key = named.build_key AND agent_id = named.agent_id
      AND coalesce(name, '') BETWEEN coalesce(named.name, '') AND coalesce(named.name, '')
    ORDER BY coalesce(name, ''), attempt OFFSET 0
) AS attempt;

-- name: next_attempt
-- The attempt that `link` leads to, with its own link.
SELECT {covered_columns}, (retry ->> 'next_id')::uuid AS next_id FROM runs
WHERE workspace_id = :workspace_id AND id BETWEEN link.next_id AND link.next_id ORDER BY id LIMIT 1;

-- name: children_to_erase
-- The children of some runs, parent by parent and newest first. The first parent's start at a position.
SELECT child.* FROM unnest(:parent_ids::uuid[]) WITH ORDINALITY AS parent (id, number), LATERAL (
    SELECT {covered_columns} FROM runs
    WHERE workspace_id = :workspace_id AND parent_run_id >= parent.id
      AND (parent_run_id, started_at, id)
        < (parent.id, CASE number WHEN 1 THEN :at::timestamptz ELSE 'infinity' END, :id)
    ORDER BY parent_run_id DESC, started_at DESC, id DESC LIMIT :limit
) AS child
LIMIT :limit;

-- name: erased_uploads
-- The uploads of the runs.
SELECT upload_id FROM unnest(:run_ids::uuid[]) AS run (id), LATERAL (
    SELECT upload_id FROM upload_links WHERE workspace_id = :workspace_id AND run_id = run.id OFFSET 0
) AS link;

-- name: erase_payloads
-- Inputs, outputs and answers. Each `erase_` returns how many rows it found, and not how many it
-- changed: it skips a row that another process has changed meanwhile.
WITH found AS MATERIALIZED (
    SELECT row_id FROM unnest(:run_ids::uuid[]) AS covered (id), LATERAL (
        SELECT ctid AS row_id FROM run_payloads
        WHERE workspace_id = :workspace_id AND run_id BETWEEN covered.id AND covered.id
        ORDER BY run_id OFFSET 0
    ) AS stored LIMIT :limit
), erased AS (
    DELETE FROM run_payloads USING found
    WHERE workspace_id = :workspace_id AND {is_found_row}
)
SELECT count(*) FROM found;

-- name: erase_steps
-- Steps' texts, and who answered or cancelled.
WITH found AS MATERIALIZED (
    SELECT row_id FROM unnest(:run_ids::uuid[]) AS covered (id), LATERAL (
        SELECT ctid AS row_id FROM steps
        WHERE workspace_id = :workspace_id AND run_id BETWEEN covered.id AND covered.id
          AND num_nonnulls(texts, actor) > 0
        ORDER BY run_id OFFSET 0
    ) AS stored LIMIT :limit
), erased AS (
    UPDATE steps SET texts = NULL, actor = NULL FROM found
    WHERE workspace_id = :workspace_id AND {is_found_row}
)
SELECT count(*) FROM found;

-- name: erase_pending_spans
-- The texts of the runs' spans that have not settled yet, or without any runs, of the customer's.
-- It scans the workspace's, which are few unless the settler is behind.
WITH found AS MATERIALIZED (
    SELECT ctid AS row_id, (span::jsonb - 'texts')::json AS without_texts FROM (
        SELECT ctid, run_id, span FROM pending_spans WHERE workspace_id = :workspace_id
        ORDER BY trace_id OFFSET 0
    ) AS pending
    WHERE CASE WHEN run_id = ANY (:run_ids::uuid[]) OR (:run_ids = '{}' AND span ->> 'customer' = :customer)
          THEN span -> 'texts' IS NOT NULL END
    LIMIT :limit
), erased AS (
    UPDATE pending_spans SET span = without_texts FROM found
    WHERE workspace_id = :workspace_id AND {is_found_row}
)
SELECT count(*) FROM found;

-- name: erase_refund_reasons
-- The reasons that admins gave for refunds. An automatic one's is a cause.
WITH found AS MATERIALIZED (
    SELECT row_id FROM unnest(:run_ids::uuid[]) AS covered (id), LATERAL (
        SELECT ctid AS row_id FROM ledger
        WHERE workspace_id = :workspace_id AND run_id BETWEEN covered.id AND covered.id
          AND reason IS NOT NULL AND automatic IS NULL
        ORDER BY run_id OFFSET 0
    ) AS stored LIMIT :limit
), erased AS (
    UPDATE ledger SET reason = NULL FROM found
    WHERE workspace_id = :workspace_id AND {is_found_row}
)
SELECT count(*) FROM found;

-- name: erase_stop_reasons
-- The reasons of stop requests that are still being delivered.
WITH found AS MATERIALIZED (
    SELECT stored.* FROM unnest(:run_ids::uuid[]) AS covered (id), LATERAL (
        SELECT ctid AS row_id, json_build_object('cause', cause) AS only_cause FROM pending_stops
        WHERE workspace_id = :workspace_id AND run_id BETWEEN covered.id AND covered.id
          AND failure ->> 'message' IS NOT NULL
        ORDER BY run_id OFFSET 0
    ) AS stored LIMIT :limit
), erased AS (
    UPDATE pending_stops SET failure = only_cause FROM found
    WHERE workspace_id = :workspace_id AND {is_found_row}
)
SELECT count(*) FROM found;

-- name: erase_result_texts
-- The names, messages, outputs and notes of test results. An eval's name may be its prompt.
WITH found AS MATERIALIZED (
    SELECT stored.* FROM ({erased_uploads}) AS covered (id), LATERAL (
        SELECT ctid AS row_id, ({nameless_facts}) AS nameless FROM result_chunks
        WHERE workspace_id = :workspace_id AND upload_id BETWEEN covered.id AND covered.id
          AND (texts::text <> '{}' OR facts::text <> ({nameless_facts})::text)
        ORDER BY upload_id OFFSET 0
    ) AS stored LIMIT :limit
), erased AS (
    UPDATE result_chunks SET texts = '{}', facts = nameless FROM found
    WHERE workspace_id = :workspace_id AND {is_found_row}
)
SELECT count(*) FROM found;

-- name: erase_grade_messages
-- The messages of their grades.
WITH found AS MATERIALIZED (
    SELECT row_id FROM ({erased_uploads}) AS covered (id), LATERAL (
        SELECT ctid AS row_id FROM result_grades
        WHERE workspace_id = :workspace_id AND upload_id BETWEEN covered.id AND covered.id
          AND messages IS NOT NULL
        ORDER BY upload_id OFFSET 0
    ) AS stored LIMIT :limit
), erased AS (
    UPDATE result_grades SET messages = NULL FROM found
    WHERE workspace_id = :workspace_id AND {is_found_row}
)
SELECT count(*) FROM found;

-- name: nameless_facts
-- A chunk's runtally.models.uploads.ResultFacts, without names, suites and scenario ids.
SELECT json_agg(json_build_array(:erased_text::text, NULL, fact -> 2, fact -> 3, NULL, fact -> 5))
FROM json_array_elements(facts) AS fact;

-- name: erase_broke_off_reasons
-- What test tools said when they did not run to their end.
WITH found AS MATERIALIZED (
    SELECT row_id FROM unnest(:run_ids::uuid[]) AS covered (id), LATERAL (
        SELECT ctid AS row_id FROM upload_links
        WHERE workspace_id = :workspace_id AND run_id BETWEEN covered.id AND covered.id
          AND broke_off <> :erased_text
        ORDER BY run_id OFFSET 0
    ) AS stored LIMIT :limit
), erased AS (
    UPDATE upload_links SET broke_off = :erased_text FROM found
    WHERE workspace_id = :workspace_id AND {is_found_row}
)
SELECT count(*) FROM found;

-- name: erase_cut_short_reasons
-- What they said when they stopped early.
WITH found AS MATERIALIZED (
    SELECT row_id FROM ({erased_uploads}) AS covered (id), LATERAL (
        SELECT ctid AS row_id FROM cut_short_uploads
        WHERE workspace_id = :workspace_id AND upload_id BETWEEN covered.id AND covered.id
          AND reason <> :erased_text
        ORDER BY upload_id OFFSET 0
    ) AS stored LIMIT :limit
), erased AS (
    UPDATE cut_short_uploads SET reason = :erased_text FROM found
    WHERE workspace_id = :workspace_id AND {is_found_row}
)
SELECT count(*) FROM found;

-- name: erase_grant_notes
-- The notes of a customer's top-ups.
WITH found AS MATERIALIZED (
    SELECT ctid AS row_id FROM ledger
    WHERE workspace_id = :workspace_id AND customer BETWEEN :customer AND :customer AND note IS NOT NULL
    ORDER BY customer, seq LIMIT :limit
), erased AS (
    UPDATE ledger SET note = NULL FROM found
    WHERE workspace_id = :workspace_id AND {is_found_row}
)
SELECT count(*) FROM found;

-- name: erase_key_names
-- The names of a customer's keys.
WITH found AS MATERIALIZED (
    SELECT ctid AS row_id FROM api_keys
    WHERE workspace_id = :workspace_id AND customer BETWEEN :customer AND :customer
      AND name <> :erased_text
    ORDER BY customer LIMIT :limit
), erased AS (
    UPDATE api_keys SET name = :erased_text FROM found
    WHERE workspace_id = :workspace_id AND {is_found_row}
)
SELECT count(*) FROM found;
