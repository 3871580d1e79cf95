-- Usage reports. Whole days are read from daily sums, and partial days at either end of the period
-- from the ledger. A row with a null role holds refunds. There are two tables of sums:
-- usage_days has the runs' metadata, and every entry. usage_totals has no metadata, and the entries
-- through the watermark workspaces.usage_summed_through. Later entries are the ledger's tail.

-- name: save_usage_days
-- Adds a commit's ledger entries to the daily sums. The rows parameter has the metadata of the
-- entries' runs.
INSERT INTO usage_days
    (workspace_id, day, digest, agent_id, role, model, credits, tokens, calls, metadata)
SELECT :workspace_id, day, {usage_digest}, agent_id, role, model, credits, tokens, calls, metadata
FROM {each_workspace} LATERAL (
    SELECT date_bin('24 hours', occurred_at, 'epoch') AS day, agent_id, role, model, metadata,
           sum(credits) AS credits, sum(tokens) AS tokens, sum(calls) AS calls
    FROM json_to_recordset(:ledger_rows) AS entry (
        run_id uuid, occurred_at timestamptz, agent_id uuid, role text, model text,
        credits numeric, tokens bigint, calls bigint
    ) JOIN json_to_recordset(:rows) AS run (run_id uuid, metadata jsonb) USING (run_id)
    GROUP BY 1, 2, 3, 4, 5
) AS line
ON CONFLICT (workspace_id, day, digest) DO UPDATE SET
    credits = usage_days.credits + excluded.credits,
    tokens = usage_days.tokens + excluded.tokens,
    calls = usage_days.calls + excluded.calls;

-- name: usage_digest
-- The key that identifies a usage_days row within its day. It is stored, so it must not change.
sha256(convert_to(jsonb_build_array(agent_id, role, model, metadata)::text, 'UTF8'));

-- name: save_usage_totals
-- Adds a range of stored ledger entries to the daily sums without metadata.
INSERT INTO usage_totals (workspace_id, day, digest, agent_id, role, model, credits, tokens, calls)
SELECT :workspace_id, date_bin('24 hours', occurred_at, 'epoch') AS day, {usage_totals_digest},
       agent_id, role, model, sum(credits), sum(tokens), sum(calls)
FROM json_to_recordset(:rows) AS summed (after_seq bigint, through_seq bigint), LATERAL (
    SELECT * FROM ledger
    WHERE workspace_id = :workspace_id AND seq > after_seq AND seq <= through_seq
    ORDER BY seq OFFSET 0
) AS entry
WHERE kind <> 'grant'
GROUP BY day, agent_id, role, model
ON CONFLICT (workspace_id, day, digest) DO UPDATE SET
    credits = usage_totals.credits + excluded.credits,
    tokens = usage_totals.tokens + excluded.tokens,
    calls = usage_totals.calls + excluded.calls;

-- name: usage_totals_digest
-- The key that identifies a usage_totals row within its day. It is stored, so it must not change.
sha256(convert_to(jsonb_build_array(agent_id, role, model)::text, 'UTF8'));

-- name: usage_summed_through
-- The last ledger entry that usage_totals includes.
SELECT usage_summed_through FROM workspaces WHERE workspace_id = :workspace_id;

-- name: read_ledger_size
-- How many entries the ledger has, and how many of them are in its tail.
SELECT last_ledger_seq, last_ledger_seq - usage_summed_through
FROM workspaces WHERE workspace_id = :workspace_id;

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

-- name: whole_days_with_metadata
-- The period's whole days, from usage_days.
SELECT day, agent_id, role, model, credits, tokens, calls, metadata FROM usage_days
WHERE workspace_id = :workspace_id AND day >= :days_since AND day < :days_until;

-- name: whole_days_without_metadata
-- The period's whole days, from usage_totals and the ledger's tail.
SELECT day, agent_id, role, model, credits, tokens, calls FROM usage_totals
WHERE workspace_id = :workspace_id AND day >= :days_since AND day < :days_until
UNION ALL
SELECT {entry_as_usage} FROM (
    SELECT * FROM ledger WHERE workspace_id = :workspace_id AND seq > ({usage_summed_through})
    ORDER BY seq OFFSET 0
) AS entry
WHERE kind <> 'grant' AND occurred_at >= :days_since AND occurred_at < :days_until;

-- name: entry_as_usage
-- A ledger entry in the shape of a daily sum.
date_bin('24 hours', occurred_at, 'epoch') AS day, agent_id, role, model, credits, tokens, calls;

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
    SELECT FROM ({whole_days}) AS line
    UNION ALL
    SELECT FROM ({usage_of_partial_days}) AS line
    LIMIT :limit
) AS lines;

-- name: usage_with_metadata
-- The whole period, with the runs' metadata if the report groups by it.
{whole_days_with_metadata}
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
) AS line;

-- name: usage_without_metadata
-- The whole period, from the smaller sums.
{whole_days_without_metadata}
UNION ALL
SELECT {entry_as_usage} FROM ({usage_of_partial_days}) AS entry;

-- name: prepare_for_usage
-- Sum many groups in memory. A custom plan drops the columns that are not grouped by.
SET LOCAL work_mem = '64MB';
SET LOCAL plan_cache_mode = force_custom_plan;

-- name: usage_by_group
-- A report's sorted items, as the JSON text of the reply, so that the service need not decode them.
-- Null if there are too many. Columns that are not grouped by are null in `sums`.
WITH sums AS MATERIALIZED (
    SELECT CASE WHEN :by_role THEN role END AS role,
           CASE WHEN :by_model THEN model END AS model,
           CASE WHEN :by_day THEN day END AS day,
           CASE WHEN :by_agent THEN agent_id END AS agent_id,
           {metadata_values} AS metadata_values,
           coalesce(sum(credits) FILTER (WHERE role IS NOT NULL), 0) AS gross,
           coalesce(sum(credits) FILTER (WHERE role IS NULL), 0) AS refunded,
           coalesce(sum(tokens), 0) AS tokens, coalesce(sum(calls), 0) AS calls
    FROM ({lines}) AS line
    WHERE :agent_id::uuid IS NULL OR agent_id = :agent_id
    GROUP BY 1, 2, 3, 4, 5 LIMIT :max_items::integer + 1
)
SELECT CASE WHEN (SELECT count(*) FROM sums) <= :max_items THEN (
    SELECT convert_to(concat('[', string_agg('{' || {label_fields} concat(
        '"gross_micro_usd":', gross, ',"refunded_micro_usd":', refunded,
        ',"credits":', gross - refunded, ',"tokens":', tokens, ',"calls":', calls, '}'
    ), ','), ']'), 'UTF8')
    FROM (SELECT {labels} gross, refunded, tokens, calls FROM sums ORDER BY {label_order}) AS item
) END;

-- name: usage_label
-- The value of the report's field number n. "C" sorts by code point in any database locale.
CASE :field_{n}::text
    WHEN 'role' THEN role
    WHEN 'model' THEN model
    WHEN 'day' THEN to_json((day AT TIME ZONE 'UTC')::date) #>> '{}'
    WHEN 'agent' THEN ({names_of_summed_agents}) ->> agent_id::text
    ELSE metadata_values[(:key_number_{n}::integer)]
END COLLATE "C";

-- name: usage_label_field
-- That value as a field of the item's JSON.
:json_name_{n}::text || ':' || coalesce(to_json(label_{n})::text, 'null') || ',';

-- name: names_of_summed_agents
-- Agents' names by id, so that each is looked up once however many items it has.
SELECT jsonb_object_agg(agent_id, (
    SELECT name FROM agents WHERE workspace_id = :workspace_id AND id BETWEEN agent_id AND agent_id
    ORDER BY id LIMIT 1
))
FROM (SELECT DISTINCT agent_id FROM sums WHERE agent_id IS NOT NULL) AS summed;
