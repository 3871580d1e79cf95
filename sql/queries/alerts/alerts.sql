-- Alert rules, and what they measure.
--
-- A window's sums are kept in memory and moved: see runtally.features.alerts.windows. Each source of
-- rows has an `_in_range`, by time, and an `_added`, by the order of commits. A row is an amount at a
-- time, with its outcome and what rules filter on.

-- name: load_alert_rules_in_use
-- The workspace's rules, by name.
SELECT * FROM alert_rules WHERE workspace_id = :workspace_id AND deleted_at IS NULL ORDER BY name;

-- name: load_alert_rules
-- Rules by name, deleted or not.
SELECT rule.* FROM unnest(:keys::text[]) AS requested (name), LATERAL (
    SELECT * FROM alert_rules WHERE workspace_id = :workspace_id AND name = requested.name LIMIT 1
) AS rule;

-- name: save_alert_rules
-- New rules.
INSERT INTO alert_rules (workspace_id, {columns})
SELECT :workspace_id, {columns} FROM json_populate_recordset(NULL::alert_rules, :rows);

-- name: read_alert_rules
-- The same as JSON.
SELECT json_agg(rule ORDER BY name) FROM ({load_alert_rules_in_use}) AS rule;

-- name: workspaces_with_alert_rules
-- Each with the two counters that show whether anything has changed.
SELECT workspace_id::text, last_seq, alerts_revision FROM workspaces
WHERE has_alert_rules AND {in_partition};

-- name: move_window
-- The sums of the rows that were added to a window, and of a slice of those between its start and a
-- new one. The slice takes all ties, so the next starts past them.
WITH slice AS MATERIALIZED (
    SELECT * FROM ({in_range}) AS found
    ORDER BY at {direction} FETCH FIRST (:limit::bigint) ROWS WITH TIES
)
SELECT json_build_object(
    'mark', {mark}, 'expired_through', events_expired_through,
    'slice_rows', (SELECT count(*) FROM slice),
    'slice_first', (SELECT min(at) FROM slice), 'slice_last', (SELECT max(at) FROM slice),
    'sums', (
        SELECT coalesce(json_agg(json_build_array(agent_id, name, customer, outcome, amount)), '[]') FROM (
            SELECT {filtered_columns}, outcome, sum(sign * amount) AS amount FROM (
                SELECT *, :slice_sign::integer AS sign FROM slice
                UNION ALL
                SELECT *, 1 FROM ({added}) AS added WHERE at > :since
            ) AS signed
            GROUP BY 1, 2, 3, 4
        ) AS summed
    )
)
FROM workspaces WHERE workspace_id = :workspace_id;

-- name: oldest_in_range
-- The time of a source's first row in a range.
SELECT at FROM ({in_range}) AS found ORDER BY at LIMIT 1;

-- name: filtered_columns
-- What rules filter on. A value that no rule names is null, which keeps the groups few.
CASE WHEN agent_id = ANY (:agent_ids::uuid[]) THEN agent_id END AS agent_id,
CASE WHEN name = ANY (:run_names::text[]) THEN name END AS name,
CASE WHEN customer = ANY (:customers::text[]) THEN customer END AS customer;

-- name: endings_in_range
-- The runs that ended in a range of time. Two indexes hold them between them.
(
    SELECT {ending_as_row} FROM runs
    WHERE workspace_id = :workspace_id AND ended_at > :low AND ended_at <= :high
      AND private_history_expired_at IS NULL
    ORDER BY ended_at {direction}
) UNION ALL (
    SELECT {ending_as_row} FROM runs
    WHERE workspace_id = :workspace_id AND ended_at > :low AND ended_at <= :high
      AND private_history_expired_at IS NOT NULL
    ORDER BY ended_at {direction}
);

-- name: endings_added
-- The runs whose end the feed has after a seq.
SELECT run.* FROM (
    SELECT run_id FROM events WHERE workspace_id = :workspace_id AND seq > :mark AND type = 'run.ended'
    ORDER BY seq OFFSET 0
) AS event, LATERAL (
    SELECT {ending_as_row} FROM runs
    WHERE workspace_id = :workspace_id AND id BETWEEN event.run_id AND event.run_id ORDER BY id LIMIT 1
) AS run;

-- name: endings_mark
-- Where the next `endings_added` starts.
last_seq;

-- name: ending_as_row
-- An ended run as a row of a window.
ended_at AS at, agent_id, name, customer, status::text AS outcome, 1::numeric AS amount;

-- name: spend_in_range
-- The charges and refunds that occurred in a range of time.
SELECT {entry_as_row} FROM ledger
WHERE workspace_id = :workspace_id AND run_id IS NOT NULL AND occurred_at > :low AND occurred_at <= :high
ORDER BY occurred_at {direction};

-- name: spend_added
-- Those after a seq of the ledger.
SELECT {entry_as_row} FROM (
    SELECT * FROM ledger WHERE workspace_id = :workspace_id AND seq > :mark ORDER BY seq OFFSET 0
) AS ledger
WHERE run_id IS NOT NULL;

-- name: spend_mark
-- Where the next `spend_added` starts.
last_ledger_seq;

-- name: entry_as_row
-- A ledger entry as a row of a window. Its run is read only if a rule names one.
occurred_at AS at, agent_id, CASE WHEN cardinality(:run_names::text[]) > 0 THEN (
    SELECT name FROM runs
    WHERE workspace_id = :workspace_id AND id BETWEEN ledger.run_id AND ledger.run_id ORDER BY id LIMIT 1
) END AS name, customer, kind::text AS outcome, credits::numeric AS amount;

-- name: longest_waits
-- The run that has been queued, or has had its question open, for longest, by what rules filter on.
SELECT coalesce(json_agg(json_build_array(agent_id, name, customer, since, right(first, 36))), '[]') FROM (
    SELECT {filtered_columns}, min(since) AS since,
           min(to_char(since AT TIME ZONE 'UTC', 'YYYYMMDDHH24MISSUS') || id::text COLLATE "C") AS first
    FROM (VALUES ('agent', 'queued'), ('test', 'queued'), ('agent', 'awaiting_input'), ('test', 'awaiting_input'))
        AS wanted (kind, status),
    LATERAL (
        SELECT id, agent_id, name, customer, CASE
            WHEN status = 'queued' THEN greatest(started_at, available_at)
            WHEN pause ->> 'input_status' = 'pending' AND pause -> 'expired' IS NULL
            THEN (pause #>> '{question,asked_at}')::timestamptz
        END AS since
        FROM runs WHERE workspace_id = :workspace_id AND kind = wanted.kind AND status = wanted.status
        ORDER BY started_at OFFSET 0
    ) AS run
    WHERE since IS NOT NULL GROUP BY 1, 2, 3
) AS longest;
