-- Usage reports. Whole days are read from the daily sums of usage_sums.sql. The ledger is read for
-- a partial day at either end of the period, and for a day that a range of seqs covers only in part.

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

-- name: days_beyond_seqs
-- The whole days that have entries outside a range of seqs, and whether each may have any within it.
SELECT day, bool_or(last_seq > :after_seq AND first_seq <= :through_seq) FROM (
    SELECT day, first_seq, last_seq FROM usage_totals
    WHERE workspace_id = :workspace_id AND day >= :days_since AND day < :days_until
    UNION ALL
    SELECT {entry_day}, seq, seq FROM ({ledger_tail}) AS entry
) AS line
GROUP BY day HAVING min(first_seq) <= :after_seq OR max(last_seq) > :through_seq;

-- name: ledger_tail
-- The charges and refunds of the period's whole days that usage_totals does not include yet.
SELECT * FROM (
    SELECT * FROM ledger WHERE workspace_id = :workspace_id AND seq > ({usage_summed_through})
    ORDER BY seq OFFSET 0
) AS entry
WHERE kind <> 'grant' AND occurred_at >= :days_since AND occurred_at < :days_until;

-- name: is_summed_day
-- Whether the day of a line is read from the daily sums.
day >= :days_since AND day < :days_until AND day <> ALL (:unsummed_days::timestamptz[]);

-- name: whole_days_with_metadata
-- The period's whole days, from usage_days.
SELECT day, agent_id, role, model, customer, {sum_columns}, metadata FROM usage_days
WHERE workspace_id = :workspace_id AND {is_summed_day};

-- name: whole_days_of_customer
-- The same, for one customer.
SELECT * FROM (
    SELECT day, agent_id, role, model, customer, {sum_columns}, metadata FROM usage_days
    WHERE workspace_id = :workspace_id AND customer = :customer
      AND day AT TIME ZONE 'UTC' >= :days_since::timestamptz AT TIME ZONE 'UTC'
      AND day AT TIME ZONE 'UTC' < :days_until::timestamptz AT TIME ZONE 'UTC'
    ORDER BY day AT TIME ZONE 'UTC' OFFSET 0
) AS line
WHERE {is_summed_day};

-- name: whole_days_without_metadata
-- The period's whole days, from usage_totals and the ledger's tail.
SELECT day, agent_id, role, model, NULL AS customer, {sum_columns} FROM usage_totals
WHERE workspace_id = :workspace_id AND {is_summed_day}
UNION ALL
SELECT * FROM (SELECT {entry_as_usage} FROM ({ledger_tail}) AS entry) AS line WHERE {is_summed_day};

-- name: entry_as_usage
-- A ledger entry in the shape of a daily sum.
{entry_day} AS day, agent_id, role, model, customer, credits, tokens, calls, input_tokens,
output_tokens, cached_tokens, cache_write_tokens, CASE pricing WHEN 'unpriced' THEN calls END;

-- name: usage_of_partial_days
-- The charges and refunds in the parts of the period that are read from the ledger.
SELECT entry.* FROM unnest(:part_starts::timestamptz[], :part_ends::timestamptz[]) AS part (since, until),
LATERAL ({part_entries} OFFSET 0) AS entry
WHERE seq > :after_seq AND seq <= :through_seq;

-- name: workspace_part_entries
-- Those in one part.
SELECT * FROM ledger WHERE workspace_id = :workspace_id AND run_id IS NOT NULL
AND occurred_at >= part.since AND occurred_at < part.until ORDER BY occurred_at;

-- name: customer_part_entries
-- The same, for one customer.
SELECT * FROM ledger WHERE workspace_id = :workspace_id AND customer = :customer AND run_id IS NOT NULL
AND occurred_at AT TIME ZONE 'UTC' >= part.since AT TIME ZONE 'UTC'
AND occurred_at AT TIME ZONE 'UTC' < part.until AT TIME ZONE 'UTC'
ORDER BY occurred_at AT TIME ZONE 'UTC';

-- name: uncounted_charges
-- The charges of whole days whose token counts usage_days lacks. None of them has a customer.
SELECT * FROM (
    SELECT *, {entry_day} AS day FROM ledger
    WHERE workspace_id = :workspace_id AND :customer::text IS NULL
      AND pricing IS NULL AND coalesce(input_tokens, output_tokens, cached_tokens) IS NOT NULL
      AND occurred_at AT TIME ZONE 'UTC' >= :days_since::timestamptz AT TIME ZONE 'UTC'
      AND occurred_at AT TIME ZONE 'UTC' < :days_until::timestamptz AT TIME ZONE 'UTC'
    ORDER BY occurred_at AT TIME ZONE 'UTC' OFFSET 0
) AS entry
WHERE {is_summed_day};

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
{whole_days}
UNION ALL
SELECT day, agent_id, role, model, customer, {sum_columns}, (
    SELECT metadata FROM runs
    WHERE workspace_id = :workspace_id AND id BETWEEN run_id AND run_id
    ORDER BY id LIMIT 1
) FROM (
    SELECT {entry_day} AS day, agent_id, role, model, customer,
           CASE WHEN :by_metadata THEN run_id END AS run_id, {sums_of_entries}
    FROM ({usage_of_partial_days}) AS entry GROUP BY 1, 2, 3, 4, 5, 6
    UNION ALL
    SELECT day, agent_id, role, model, NULL, CASE WHEN :by_metadata THEN run_id END,
           0, 0, 0, sum(input_tokens), sum(output_tokens), sum(cached_tokens), 0, 0
    FROM ({uncounted_charges}) AS entry GROUP BY 1, 2, 3, 4, 6
) AS line;

-- name: usage_without_metadata
-- The whole period, from the smaller sums.
{whole_days}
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
           CASE WHEN :by_customer THEN customer END AS customer,
           {metadata_values} AS metadata_values,
           coalesce(sum(credits) FILTER (WHERE role IS NOT NULL), 0) AS gross,
           coalesce(sum(credits) FILTER (WHERE role IS NULL), 0) AS refunded,
           coalesce(sum(tokens), 0) AS tokens, coalesce(sum(calls), 0) AS calls,
           coalesce(sum(input_tokens), 0) AS input_tokens,
           coalesce(sum(output_tokens), 0) AS output_tokens,
           coalesce(sum(cached_tokens), 0) AS cached_tokens,
           coalesce(sum(cache_write_tokens), 0) AS cache_write_tokens,
           coalesce(sum(unpriced_calls), 0) AS unpriced_calls
    FROM ({lines}) AS line
    WHERE :agent_id::uuid IS NULL OR agent_id = :agent_id
    GROUP BY 1, 2, 3, 4, 5, 6 LIMIT :max_items::integer + 1
)
SELECT CASE WHEN (SELECT count(*) FROM sums) <= :max_items THEN (
    SELECT convert_to(concat('[', string_agg('{' || {label_fields} concat(
        '"gross_micro_usd":', gross, ',"refunded_micro_usd":', refunded,
        ',"credits":', gross - refunded, ',"tokens":', tokens, ',"calls":', calls,
        ',"input_tokens":', input_tokens, ',"output_tokens":', output_tokens,
        ',"cached_tokens":', cached_tokens, ',"cache_write_tokens":', cache_write_tokens,
        ',"unpriced_calls":', unpriced_calls, '}'
    ), ','), ']'), 'UTF8')
    FROM (SELECT {labels} * FROM sums ORDER BY {label_order}) AS item
) END;

-- name: usage_label
-- The value of the report's field number n. "C" sorts by code point in any database locale.
CASE :field_{n}::text
    WHEN 'role' THEN role
    WHEN 'model' THEN model
    WHEN 'customer' THEN customer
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
