-- The two tables of daily sums that usage reports read. A row with a null role holds refunds.
--
-- usage_days has the runs' metadata and customers, and every entry. It lacks only the token counts
-- of the charges that an older release stored after the migration, which have no `pricing`.
-- usage_totals has no metadata or customers, and the entries through the watermark
-- workspaces.usage_summed_through. Later entries are the ledger's tail.

-- name: sum_columns
-- The sums that both tables have.
credits, tokens, calls, input_tokens, output_tokens, cached_tokens, cache_write_tokens, unpriced_calls;

-- name: sums_of_entries
-- Those columns, over a group of ledger entries.
sum(credits) AS credits, sum(tokens) AS tokens, sum(calls) AS calls,
coalesce(sum(input_tokens), 0) AS input_tokens, coalesce(sum(output_tokens), 0) AS output_tokens,
coalesce(sum(cached_tokens), 0) AS cached_tokens,
coalesce(sum(cache_write_tokens), 0) AS cache_write_tokens,
coalesce(sum(calls) FILTER (WHERE pricing = 'unpriced'), 0) AS unpriced_calls;

-- name: entry_day
-- The UTC day that a ledger entry counts on.
date_bin('24 hours', occurred_at, 'epoch');

-- name: entry_as_in_usage_days
-- The columns of a ledger entry, without the token counts that usage_days lacks.
run_id, {entry_day} AS day, agent_id, role, model, customer, pricing, credits, tokens, calls,
CASE WHEN pricing IS NOT NULL THEN input_tokens END AS input_tokens,
CASE WHEN pricing IS NOT NULL THEN output_tokens END AS output_tokens,
CASE WHEN pricing IS NOT NULL THEN cached_tokens END AS cached_tokens, cache_write_tokens;

-- name: save_usage_days
-- Adds a commit's ledger entries to the daily sums. The rows parameter has the metadata of the
-- entries' runs.
INSERT INTO usage_days (workspace_id, digest, day, agent_id, role, model, customer, metadata, {sum_columns})
SELECT :workspace_id, {usage_digest}, line.*
FROM {each_workspace} LATERAL (
    SELECT {entry_day} AS day, agent_id, role, model, customer, metadata, {sums_of_entries}
    FROM json_to_recordset(:ledger_rows) AS entry (
        run_id uuid, occurred_at timestamptz, agent_id uuid, role text, model text, customer text,
        pricing text, credits numeric, tokens bigint, calls bigint, input_tokens bigint,
        output_tokens bigint, cached_tokens bigint, cache_write_tokens bigint
    ) JOIN json_to_recordset(:rows) AS run (run_id uuid, metadata jsonb) USING (run_id)
    GROUP BY 1, 2, 3, 4, 5, 6
) AS line
{or_add_to_usage_day};

-- name: or_add_to_usage_day
-- Ends an INSERT into usage_days.
ON CONFLICT (workspace_id, day, digest) DO UPDATE SET
    credits = usage_days.credits + excluded.credits,
    tokens = usage_days.tokens + excluded.tokens,
    calls = usage_days.calls + excluded.calls,
    input_tokens = usage_days.input_tokens + excluded.input_tokens,
    output_tokens = usage_days.output_tokens + excluded.output_tokens,
    cached_tokens = usage_days.cached_tokens + excluded.cached_tokens,
    cache_write_tokens = usage_days.cache_write_tokens + excluded.cache_write_tokens,
    unpriced_calls = usage_days.unpriced_calls + excluded.unpriced_calls;

-- name: usage_digest
-- The key that identifies a usage_days row within its day. It is stored, so it must not change.
sha256(convert_to(CASE
    WHEN customer IS NULL THEN jsonb_build_array(agent_id, role, model, metadata)
    ELSE jsonb_build_array(agent_id, role, model, metadata, customer)
END::text, 'UTF8'));

-- name: save_erased_metadata
-- Moves erased runs' entries to the sums whose metadata is null. A row that held no others is deleted.
WITH moved AS MATERIALIZED (
    SELECT line.*, stored.* FROM (
        SELECT {usage_digest} AS old_digest, day, agent_id, role, model, customer,
               metadata AS old_metadata, {sums_of_entries}
        FROM json_to_recordset(:rows) AS erased (run_id uuid, metadata jsonb, through_seq bigint),
        LATERAL (
            SELECT {entry_as_in_usage_days} FROM ledger
            WHERE workspace_id = :workspace_id AND run_id BETWEEN erased.run_id AND erased.run_id
              AND seq <= through_seq
            ORDER BY run_id OFFSET 0
        ) AS entry
        GROUP BY day, agent_id, role, model, customer, metadata
    ) AS line LEFT JOIN LATERAL (
        SELECT ctid AS row_id, ROW({sum_columns})::text AS old_sums FROM usage_days
        WHERE workspace_id = :workspace_id AND day = line.day AND digest = old_digest LIMIT 1
    ) AS stored ON true
), emptied AS (
    DELETE FROM usage_days
    USING (SELECT row_id FROM moved WHERE old_sums = ROW({sum_columns})::text OFFSET 0) AS found
    WHERE workspace_id = :workspace_id AND {is_found_row}
)
INSERT INTO usage_days (workspace_id, digest, day, agent_id, role, model, customer, metadata, {sum_columns})
SELECT :workspace_id, {usage_digest}, day, agent_id, role, model, customer, metadata,
       sum(sign * credits), sum(sign * tokens), sum(sign * calls), sum(sign * input_tokens),
       sum(sign * output_tokens), sum(sign * cached_tokens), sum(sign * cache_write_tokens),
       sum(sign * unpriced_calls)
FROM moved, LATERAL (VALUES (-1, old_metadata), (1, NULL)) AS side (sign, metadata)
WHERE sign = 1 OR old_sums <> ROW({sum_columns})::text
GROUP BY day, agent_id, role, model, customer, metadata
{or_add_to_usage_day};

-- name: save_usage_totals
-- Adds a range of stored ledger entries to the daily sums without metadata.
INSERT INTO usage_totals (workspace_id, day, digest, agent_id, role, model, first_seq, last_seq, {sum_columns})
SELECT :workspace_id, {entry_day} AS day, {usage_totals_digest}, agent_id, role, model,
       min(seq), max(seq), {sums_of_entries}
FROM json_to_recordset(:rows) AS summed (after_seq bigint, through_seq bigint), LATERAL (
    SELECT * FROM ledger
    WHERE workspace_id = :workspace_id AND seq > after_seq AND seq <= through_seq
    ORDER BY seq OFFSET 0
) AS entry
WHERE kind <> 'grant'
GROUP BY day, agent_id, role, model
ON CONFLICT (workspace_id, day, digest) DO UPDATE SET
    last_seq = excluded.last_seq,
    credits = usage_totals.credits + excluded.credits,
    tokens = usage_totals.tokens + excluded.tokens,
    calls = usage_totals.calls + excluded.calls,
    input_tokens = usage_totals.input_tokens + excluded.input_tokens,
    output_tokens = usage_totals.output_tokens + excluded.output_tokens,
    cached_tokens = usage_totals.cached_tokens + excluded.cached_tokens,
    cache_write_tokens = usage_totals.cache_write_tokens + excluded.cache_write_tokens,
    unpriced_calls = usage_totals.unpriced_calls + excluded.unpriced_calls;

-- name: usage_totals_digest
-- The key that identifies a usage_totals row within its day. It is stored, so it must not change.
sha256(convert_to(jsonb_build_array(agent_id, role, model)::text, 'UTF8'));

-- name: usage_summed_through
-- The last ledger entry that usage_totals includes.
SELECT usage_summed_through FROM workspaces WHERE workspace_id = :workspace_id;
