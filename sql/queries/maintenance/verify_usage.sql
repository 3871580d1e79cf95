-- Recomputing the daily usage sums. verify.sql explains the form of a check.

-- name: verify_usage_days
-- The daily sums with metadata. The digest joins them as it keys them. Erasure may have deleted a
-- row that is all zeros.
(SELECT * FROM usage_days WHERE workspace_id = :workspace_id AND {is_nonzero}) AS kept FULL JOIN (
    SELECT * FROM (
        SELECT day, {usage_digest} AS digest, agent_id, role, model, customer, metadata, {sums_of_lines}
        FROM (
            SELECT run_id, day, agent_id, role, model, customer, {sums_of_entries} FROM (
                SELECT {entry_as_in_usage_days} FROM ledger
                WHERE workspace_id = :workspace_id AND run_id IS NOT NULL
            ) AS entry
            GROUP BY 1, 2, 3, 4, 5, 6
        ) AS line
        JOIN (SELECT id AS run_id, metadata FROM ({workspace_runs}) AS run) AS run USING (run_id)
        GROUP BY day, agent_id, role, model, customer, metadata
    ) AS line
    WHERE {is_nonzero}
) AS posted USING (day, digest),
LATERAL (
    SELECT format('usage of agent %s on %s', coalesce(kept.agent_id, posted.agent_id),
                  (day AT TIME ZONE 'UTC')::date) AS subject
) AS named,
LATERAL (SELECT {usage_day_columns} FROM (SELECT kept.*) AS line) AS stored,
LATERAL (SELECT {usage_day_columns} FROM (SELECT posted.*) AS line) AS expected;

-- name: usage_day_columns
-- What that check compares.
agent_id, role, model, customer, metadata, {sum_columns};

-- name: sums_of_lines
-- Adds up daily sums.
sum(credits) AS credits, sum(tokens) AS tokens, sum(calls) AS calls,
sum(input_tokens) AS input_tokens, sum(output_tokens) AS output_tokens,
sum(cached_tokens) AS cached_tokens, sum(cache_write_tokens) AS cache_write_tokens,
sum(unpriced_calls) AS unpriced_calls;

-- name: is_nonzero
-- Whether any of a row's sums is not zero.
0 <> ANY (ARRAY[{sum_columns}]::numeric[]);

-- name: verify_usage_totals
-- The daily sums without metadata, against the ledger through their watermark.
(SELECT * FROM usage_totals WHERE workspace_id = :workspace_id) AS kept FULL JOIN (
    SELECT {entry_day} AS day, {usage_totals_digest} AS digest, agent_id, role, model,
           min(seq) AS first_seq, max(seq) AS last_seq, {sums_of_entries}
    FROM ledger
    WHERE workspace_id = :workspace_id AND kind <> 'grant' AND seq <= ({usage_summed_through})
    GROUP BY day, agent_id, role, model
) AS posted USING (day, digest),
LATERAL (
    SELECT format('total usage of agent %s on %s', coalesce(kept.agent_id, posted.agent_id),
                  (day AT TIME ZONE 'UTC')::date) AS subject
) AS named,
LATERAL (SELECT {usage_total_columns} FROM (SELECT kept.*) AS line) AS stored,
LATERAL (SELECT {usage_total_columns} FROM (SELECT posted.*) AS line) AS expected;

-- name: usage_total_columns
-- What that check compares.
agent_id, role, model, first_seq, last_seq, {sum_columns};
