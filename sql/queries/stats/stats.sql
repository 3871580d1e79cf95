-- Statistics of the runs that started in a period.
--
-- A `period_of_` reads ranges of `started_at` from indexes. An index's other columns are given as
-- equalities, since PostgreSQL would not end the scan at the period's end otherwise. No second
-- index has the order that it asks for, so the planner's statistics cannot change the plan.

-- name: period_of_workspace
-- All runs. Both indexes are in about the order of the table, so few pages are read twice.
(
    SELECT {measured_columns} FROM runs
    WHERE workspace_id = :workspace_id AND parent_run_id IS NULL AND {in_period}
    ORDER BY started_at OFFSET 0
) UNION ALL (
    SELECT {measured_columns} FROM runs
    WHERE workspace_id = :workspace_id AND parent_run_id IS NOT NULL AND {in_period}
    ORDER BY started_at OFFSET 0
);

-- name: period_of_kind
-- The runs of one kind.
SELECT run.* FROM unnest(:statuses::text[]) AS statuses (status), LATERAL (
    SELECT {measured_columns} FROM runs
    WHERE workspace_id = :workspace_id AND kind = :kind AND status = statuses.status AND {in_period}
    ORDER BY started_at OFFSET 0
) AS run;

-- name: period_of_agent
-- An agent's runs of any kind.
SELECT {measured_columns} FROM runs
WHERE workspace_id = :workspace_id AND agent_id = :agent_id AND {in_period}
ORDER BY started_at OFFSET 0;

-- name: period_of_customer
-- A customer's runs, of one agent or all.
SELECT {measured_columns} FROM runs
WHERE workspace_id = :workspace_id AND customer = :customer AND {in_period}
  AND agent_id = coalesce(:agent_id, agent_id)
ORDER BY started_at OFFSET 0;

-- name: in_period
-- Whether a run started in the period.
started_at >= :since AND started_at < :until;

-- name: measured_columns
-- What measured_runs needs. With `*`, each scan would also output a null for every other column.
agent_name, name, kind, status, ending, started_at, available_at, running_at, ended_at,
gross, refunded, customer;

-- name: period_is_too_large
-- Whether a period has over :max_runs runs. The counters rule that out for most workspaces.
SELECT CASE
    WHEN (SELECT sum(runs) FROM run_counts WHERE workspace_id = :workspace_id) > :max_runs::bigint
    THEN EXISTS (SELECT FROM ({period}) AS run OFFSET :max_runs)
    ELSE false
END;

-- name: measured_runs
-- What each run can be grouped by, and its measures. "C" sorts by code point in any locale.
SELECT agent_name COLLATE "C" AS agent, name COLLATE "C" AS name, status, customer,
       CASE WHEN status IN ('error', 'cancelled') THEN ending #>> '{failure,cause}' END
           COLLATE "C" AS cause,
       date_bin('24 hours', started_at, 'epoch') AS day,
       date_bin('1 hour', started_at, 'epoch') AS hour,
       {duration_s} AS duration_s, {queue_wait_s} AS queue_wait_s, gross, refunded
FROM ({period}) AS run WHERE kind = coalesce(:kind, kind);

-- name: duration_s
-- Null unless the run ran and has ended. A test run's `running_at` is only when its first results
-- arrived, so it counts from its start.
CASE WHEN running_at IS NOT NULL AND ended_at IS NOT NULL THEN greatest(
    date_part('epoch', ended_at - CASE kind WHEN 'test' THEN started_at ELSE running_at END), 0
) END;

-- name: queue_wait_s
-- Null unless the run was queued and has started. One created as running starts at `started_at`.
CASE WHEN kind = 'agent' AND running_at > started_at THEN greatest(
    date_part('epoch', running_at - coalesce(available_at, started_at)), 0
) END;

-- name: prepare_for_stats
-- Percentiles need a sort, which should fit in memory.
SET LOCAL work_mem = '64MB';

-- name: stats_by_group
-- The sorted items, as the JSON text of the reply, so that the service need not decode them. Null
-- if there are too many.
WITH item AS MATERIALIZED (
    SELECT {labels} count(*) AS runs,
           count(*) FILTER (WHERE status = 'completed') AS completed,
           count(*) FILTER (WHERE status = 'error') AS errors,
           count(*) FILTER (WHERE status = 'cancelled') AS cancelled,
           count(*) FILTER (WHERE status = 'error')::float8 / nullif(
               count(*) FILTER (WHERE status IN ('completed', 'error', 'cancelled')), 0
           ) AS error_rate,
           round(1e6 * percentile_cont(0.5) WITHIN GROUP (ORDER BY duration_s)) / 1e3
               AS duration_p50_ms,
           round(1e6 * percentile_cont(0.95) WITHIN GROUP (ORDER BY duration_s)) / 1e3
               AS duration_p95_ms,
           round(1e6 * percentile_cont(0.95) WITHIN GROUP (ORDER BY queue_wait_s)) / 1e3
               AS queue_wait_p95_ms,
           coalesce(sum(gross), 0) - coalesce(sum(refunded), 0) AS credits
    FROM ({measured_runs}) AS run
    GROUP BY {groups} ORDER BY {group_order} LIMIT :max_items::integer + 1
)
SELECT CASE WHEN (SELECT count(*) FROM item) <= :max_items THEN (
    SELECT convert_to(concat('[', string_agg(row_to_json(item)::text, ','), ']'), 'UTF8') FROM item
) END;

-- name: label_day
-- A group's day, as the reply has it.
to_char(run.day AT TIME ZONE 'UTC', 'YYYY-MM-DD');

-- name: label_hour
-- A group's hour, as the reply has it.
to_char(run.hour AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"');
