-- Usage reports. Whole days are read from the daily sums in usage_days, and partial days at either
-- end of the period from the ledger. A row with a null role holds refunds.

-- name: save_usage_days
-- Adds a commit's ledger entries to the daily sums. The rows parameter has the metadata of the
-- entries' runs.
INSERT INTO usage_days
    (workspace_id, day, digest, agent_id, role, model, credits, tokens, calls, metadata)
SELECT :workspace_id, day, {usage_digest},
       agent_id, role, model, sum(credits), sum(tokens), sum(calls), metadata
FROM (
    SELECT run_id, date_bin('24 hours', occurred_at, 'epoch') AS day, agent_id, role, model,
           sum(credits) AS credits, sum(tokens) AS tokens, sum(calls) AS calls
    FROM json_to_recordset(:ledger_rows) AS entry (
        run_id uuid, occurred_at timestamptz, agent_id uuid, role text, model text,
        credits numeric, tokens bigint, calls bigint
    )
    GROUP BY 1, 2, 3, 4, 5
) AS line JOIN json_to_recordset(:rows) AS run (run_id uuid, metadata jsonb) USING (run_id)
GROUP BY day, agent_id, role, model, metadata
ON CONFLICT (workspace_id, day, digest) DO UPDATE SET
    credits = usage_days.credits + excluded.credits,
    tokens = usage_days.tokens + excluded.tokens,
    calls = usage_days.calls + excluded.calls;

-- name: usage_digest
-- The key that identifies a usage_days row within its day. It is stored, so it must not change.
sha256(convert_to(jsonb_build_array(agent_id, role, model, metadata)::text, 'UTF8'));

-- name: read_workspace_clock
-- A time later than all of the workspace's writes.
SELECT now FROM ({load_workspace}) AS workspace;

-- name: spend_around_period
-- Whether the first day has spend before the period starts, and the last day after it ends.
SELECT (
    SELECT true FROM ledger WHERE workspace_id = :workspace_id AND run_id IS NOT NULL
    AND occurred_at >= :days_since AND occurred_at < :since ORDER BY occurred_at LIMIT 1
), (
    SELECT true FROM ledger WHERE workspace_id = :workspace_id AND run_id IS NOT NULL
    AND occurred_at >= :until AND occurred_at < :days_until ORDER BY occurred_at LIMIT 1
);

-- name: usage_of_whole_days
-- The daily sums for the whole days in the period.
SELECT * FROM usage_days
WHERE workspace_id = :workspace_id AND day >= :days_since AND day < :days_until;

-- name: usage_of_partial_days
-- The period's charges and refunds before and after its whole days.
SELECT entry.* FROM (VALUES
    (:since::timestamptz, least(:days_since::timestamptz, :until::timestamptz)),
    (greatest(:days_until::timestamptz, :days_since, :since), :until)
) AS part (since, until), LATERAL (
    SELECT * FROM ledger WHERE workspace_id = :workspace_id AND run_id IS NOT NULL
    AND occurred_at >= part.since AND occurred_at < part.until ORDER BY occurred_at OFFSET 0
) AS entry;

-- name: count_usage
-- Counts the rows that a usage report would read, up to a limit.
SELECT count(*) FROM (
    SELECT FROM ({usage_of_whole_days}) AS line
    UNION ALL
    SELECT FROM ({usage_of_partial_days}) AS line
    LIMIT :limit
) AS lines;

-- name: prepare_for_usage
-- Raises work_mem, so that many groups can be summed in memory.
SET LOCAL work_mem = '64MB';

-- name: usage_by_group
-- A period's sums by group. Columns that are not grouped by are null.
SELECT json_agg(line) FROM (
    SELECT role, model, (day AT TIME ZONE 'UTC')::date AS day, labels AS metadata,
           (SELECT name FROM agents WHERE workspace_id = :workspace_id AND id = agent_id) AS agent,
           coalesce(gross, 0) AS gross, coalesce(refunded, 0) AS refunded,
           coalesce(tokens, 0) AS tokens, coalesce(calls, 0) AS calls
    FROM (
        SELECT CASE WHEN :by_role THEN role END AS role,
               CASE WHEN :by_model THEN model END AS model,
               CASE WHEN :by_day THEN day END AS day,
               CASE WHEN :by_agent THEN agent_id END AS agent_id,
               {labels} AS labels,
               sum(credits) FILTER (WHERE role IS NOT NULL) AS gross,
               sum(credits) FILTER (WHERE role IS NULL) AS refunded,
               sum(tokens) AS tokens, sum(calls) AS calls
        FROM (
            SELECT day, agent_id, role, model, credits, tokens, calls, metadata
            FROM ({usage_of_whole_days}) AS line
            UNION ALL
            SELECT day, agent_id, role, model, credits, tokens, calls, (
                SELECT metadata FROM runs
                WHERE workspace_id = :workspace_id AND id BETWEEN run_id AND run_id
                ORDER BY id LIMIT 1
            ) FROM (
                SELECT date_bin('24 hours', occurred_at, 'epoch') AS day, agent_id, role, model,
                       CASE WHEN :by_metadata THEN run_id END AS run_id,
                       sum(credits) AS credits, sum(tokens) AS tokens, sum(calls) AS calls
                FROM ({usage_of_partial_days}) AS entry GROUP BY 1, 2, 3, 4, 5
            ) AS line
        ) AS lines
        WHERE :agent_id::uuid IS NULL OR agent_id = :agent_id
        GROUP BY 1, 2, 3, 4, 5 LIMIT :limit
    ) AS sums
) AS line;
